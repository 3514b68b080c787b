import re

import pytest

from games.dice import TUMBLE_TIME
from games.game import READING_TIME
from games.ludo import geometry, words
from games.ludo.match import (
    _FLIGHT_TIME,
    _IMPACT_TIME,
    _STEP_TIME,
    _TOAST_TIME,
    _TUMBLES,
    TURN_TIME,
)
from games.ludo.rules import BLUE, RED, Position, legal_moves
from games.taps import DOUBLE_TAP
from tests.support import staging

two_screens = pytest.mark.parametrize("size", [(360, 640), (1366, 650)], ids=str)


def hud(turn, seconds=TURN_TIME):
    return words.hud(staging.match(turn=turn), seconds)


def take_turn(player, data):
    """Roll, or tap the furthest piece that can move. True if it was a tap on the canvas."""
    if data["phase"] == "roll":
        player.tap("roll")
        return False
    seat, position = int(data["turn"]), Position(*map(tuple, player.positions))
    moves = legal_moves(position, seat, int(data["die"]))
    piece = max(moves, key=moves.get)
    player.tap_piece(seat, piece)
    player.settle()
    assert player.positions[seat][piece] == moves[piece]
    return True


def test_a_whole_match_against_the_bot(papan):
    # Without the travel, or the match would be some 20,000 frames.
    player = papan("#ludo", reduced_motion="reduce")
    player.tap("ai")
    code = player.data["room"]
    assert re.fullmatch("[A-Z2-9]{6}", code)
    assert player.text(".room .code") == code
    assert (player.text(".blue .name"), player.text(".blue .avatar")) == (
        words.OPPONENTS["bot"],
        words.AVATARS["bot"],
    )
    player.seed_dice(360)
    player.wait(DOUBLE_TAP)
    taps = 0
    while (data := player.data)["phase"] != "over":
        if data["turn"] == "0" and data["phase"] != "busy":
            taps += take_turn(player, data)
            if taps == 25:
                player.resize((1366, 650))
        else:
            player.wait(3)
    winner = player.positions.index([57] * 4)
    assert taps > 40
    won = staging.match(*player.positions, opponent="bot", turn=winner)
    assert player.text("dialog h2") == words.victory(won)
    assert code in player.text("dialog")
    assert player.screen.locator(".home").all_inner_texts()[winner] == words.home_count(won, winner)


@two_screens
def test_in_a_room_for_two_guest_rolls_and_moves_too(papan, size):
    player = papan("#ludo", size=size)
    player.press("create")
    assert (player.text(".blue .name"), player.text(".hud")) == (words.OPPONENTS["guest"], hud(RED))
    player.play(3)
    assert player.text(".hud") == hud(BLUE)
    assert player.text(".card[aria-current] .name") == words.OPPONENTS["guest"]
    player.play(6)
    player.tap_piece(BLUE, 1)
    player.settle()
    assert player.text(".toast .line") == words.SIX
    player.play(4)
    player.tap_piece(BLUE, 1, off=(15, 15))  # a near miss
    player.settle()
    assert (player.positions[BLUE], player.data["turn"]) == ([-1, 4, -1, -1], "0")


@two_screens
def test_a_timeout_rolls_and_moves(in_room, size):
    player = in_room(staging.match(red=[-1, 10, 20]), size=size)
    player.script_dice(2)
    for _ in range(7):  # taps that are refused must not hold the countdown back
        player.wait((TURN_TIME - 0.3) / 7)
        player.tap("piece-1")
    assert (player.text(".hud"), player.data["rolls"]) == (hud(RED, 1), "20")
    player.wait(0.35)
    player.settle()
    assert (player.positions[RED], player.data["turn"]) == ([-1, 12, 20, -1], "1")


@two_screens
def test_an_invalid_tap_shows_the_toast_and_moves_nothing(in_room, size):
    player = in_room(staging.match(red=[53, 55], die=4), size=size)
    before = player.game
    player.tap_piece(RED, 1)
    assert player.text(".toast .line") == words.CANT_MOVE
    assert player.text('.toast [lang="bn"]') == words.CANT_MOVE_BENGALI
    player.wait(_TOAST_TIME + 0.3)
    assert (player.game, player.screen.locator(".toast").is_hidden()) == (before, True)


def test_a_reload_leaving_and_joining_in_a_new_tab_all_keep_the_pending_die(papan):
    player = papan("#ludo")
    player.press("ai")
    player.play(6)
    code, before = player.data["room"], player.game
    assert (player.reload().data["room"], player.game) == (code, before)
    player.tap("back")
    player.wait_for_screen("ludo-lobby")
    assert player.screen.locator("input").input_value() == code
    tab = player.another_tab().visit("#ludo")
    tab.screen.locator("input").fill(f" {code[:3].lower()}-{code[3:]}\u200b")
    tab.page.keyboard.press("Enter")
    assert (tab.game, tab.phase) == (before, "choose")
    assert tab.text(".blue .name") == words.OPPONENTS["bot"]


def test_the_countdown_starts_again_on_joining(in_room):
    player = in_room(staging.match())
    player.wait(TURN_TIME - 1)
    player.tap("back")
    player.wait_for_screen("ludo-lobby")
    assert player.join().text(".hud") == hud(RED)


def test_a_tap_on_the_die_rolls_and_the_pass_is_gone_by_the_next_roll(in_room):
    player = in_room(staging.match(blue=[3]))
    player.script_dice(2)
    player.tap(".controls .die")
    player.wait(_TUMBLES * TUMBLE_TIME)
    assert (player.data["die"], player.text(".toast .line")) == ("2", words.NO_MOVE)
    player.settle()
    player.roll(2)
    assert player.screen.locator(".toast").is_hidden()


def test_join_refuses_clearly_and_changes_nothing(papan):
    player = papan("#ludo", storage=staging.saved_room(staging.match()))
    stored = player.storage
    for typed in ("ZZZZZZ", staging.ROOM.ljust(65), "<img src=x onerror=alert(1)>", ""):
        player.wait(3)
        player.join(typed)
        expected = words.NO_ROOM if typed else words.NO_CODE
        assert player.text(".toast") == expected
        assert player.screen.locator("input").input_value() == typed
    assert player.storage == stored


def test_each_piece_of_a_stack_can_be_tapped(in_room):
    player = in_room(staging.match(red=[8] * 4, blue=[34] * 4, die=6), size=(320, 568))
    for piece in (2, 0, 3, 1):
        player.tap_piece(RED, piece)
        player.settle()
        assert player.positions[RED][piece] == 14
        player.play(6)


def test_a_captured_piece_is_seen_travelling_back_to_base(in_room):
    player = in_room(staging.match(red=[29], blue=[4], die=1))
    start, base = geometry.track_point(30), geometry.point(BLUE, 0, -1)
    midway = geometry.arc(start, base, geometry.flight_bow(start, base), 0.5)
    player.tap("piece-1")
    player.wait(_STEP_TIME + _IMPACT_TIME + 0.2 * _FLIGHT_TIME)
    ground = player.canvas_colour(*midway)
    player.wait(0.31 * _FLIGHT_TIME)
    assert player.canvas_colour(*midway) != ground
    player.settle()
    assert (player.canvas_colour(*midway), player.positions[BLUE][0]) == (ground, -1)


def test_the_cards_and_the_hud_tell_of_a_win_only_once_the_piece_has_landed(in_room):
    player = in_room(before := staging.match([57, 57, 57, 56], die=1))
    player.tap("piece-4")
    for told in (before, staging.match([57] * 4)):
        player.wait(0.7 * _STEP_TIME)
        expected = [
            words.hud(told, TURN_TIME),
            words.standing(told, RED),
            words.home_count(told, RED),
        ]
        assert [player.text(part) for part in (".hud", ".red .turn", ".red .home")] == expected


def test_nobody_can_play_for_the_bot(in_room):
    player = in_room(staging.match(blue=[3], opponent="bot", turn=BLUE, die=2))
    before = player.game
    player.tap("roll")
    player.tap("piece-1")
    player.tap_piece(BLUE, 0)
    player.page.keyboard.press("1")
    assert (player.game, player.phase) == (before, "choose")


def test_a_toast_can_be_read_before_the_next_one(in_room):
    player = in_room(staging.match(red=[24], blue=[4], die=6), reduced_motion="reduce")
    player.tap("piece-2")
    player.wait(READING_TIME)
    player.play(6)
    player.wait(3)
    player.tap("piece-1")
    player.wait(READING_TIME - 0.01)
    assert player.text(".toast .line") == words.captured(1)
    player.wait(0.1)
    assert player.text(".toast .line") == words.SIX
