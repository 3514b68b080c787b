import re

import pytest

from games.ludo import geometry
from games.ludo.rules import BLUE, RED, Position, legal_moves
from tests.support import staging

two_screens = pytest.mark.parametrize(("size", "ratio"), [((360, 640), 3), ((1366, 650), 1)])


def in_room(device, state, **options):
    return device(storage=staging.saved_room(state), **options).visit("#ludo").join()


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


@two_screens
def test_a_whole_match_against_the_bot(device, size, ratio):
    # Without the travel, or the match would be some 20,000 frames.
    player = device(size=size, ratio=ratio, reduced_motion="reduce").visit("#ludo")
    player.tap("ai")
    code = player.data["room"]
    assert re.fullmatch("[A-Z2-9]{6}", code)
    assert player.text(".room .code") == code
    assert (player.text(".blue .name"), player.text(".blue .avatar")) == ("Royal Bot", "🤖")
    player.seed_dice(size[0])
    taps = 0
    while (data := player.data)["phase"] != "over":
        if data["turn"] == "0" and data["phase"] != "busy":
            taps += take_turn(player, data)
        else:
            player.wait(1.5)
    winner = player.positions.index([57] * 4)
    assert taps > 40
    assert player.text("dialog h2") == ("You win!", "Royal Bot wins!")[winner]
    assert code in player.text("dialog")
    assert player.screen.locator(".home").all_inner_texts()[winner] == "4/4 home"

    with player.page.expect_event("load"):
        player.tap("again")
    player.wait_for("ready")
    assert player.data["screen"] == "ludo-lobby"
    assert code not in str(player.storage)


@two_screens
def test_in_a_room_for_two_guest_rolls_and_moves_too(device, size, ratio):
    player = device(size=size, ratio=ratio).visit("#ludo")
    player.tap("create")
    assert (player.text(".blue .name"), player.text(".hud")) == ("Guest", "Your turn · 15s")
    player.play(3)
    assert player.text(".hud") == "Opponent turn · 15s"
    assert player.text(".card[aria-current] .name") == "Guest"
    player.play(6)
    player.tap_piece(BLUE, 1)
    player.settle()
    assert player.text(".toast") == "Six! Extra turn"
    player.play(4)
    player.tap_piece(BLUE, 1, off=(15, 15))  # a near miss
    player.settle()
    assert (player.positions[BLUE], player.data["turn"]) == ([-1, 4, -1, -1], "0")


@two_screens
def test_a_timeout_rolls_and_moves(device, size, ratio):
    player = in_room(device, staging.match(red=[-1, 10, 20]), size=size, ratio=ratio)
    player.script_dice(2)
    for _ in range(7):  # taps that are refused must not hold the countdown back
        player.wait(2.1)
        player.tap("piece-1")
    assert (player.text(".hud"), player.data["rolls"]) == ("Your turn · 1s", "20")
    player.wait(0.35)
    player.settle()
    assert (player.positions[RED], player.data["turn"]) == ([-1, 12, 20, -1], "1")


@two_screens
def test_an_invalid_tap_shows_the_toast_and_moves_nothing(device, size, ratio):
    player = in_room(device, staging.match(red=[53, 55], die=4), size=size, ratio=ratio)
    before = player.game
    player.tap_piece(RED, 1)
    assert player.text(".toast span:first-child") == "That piece can't move now"
    assert player.text('.toast [lang="bn"]') == "এই গুটি এখন চালানো যাবে না"
    player.wait(3)
    assert (player.game, player.screen.locator(".toast").is_hidden()) == (before, True)


@two_screens
def test_leaving_and_joining_keeps_the_pending_die(device, size, ratio):
    player = device(size=size, ratio=ratio).visit("#ludo")
    player.tap("ai")
    player.play(6)
    code, before = player.data["room"], player.game
    assert player.reload().data["room"] == code
    player.tap("back")
    assert player.screen.locator("input").input_value() == code
    tab = player.another_tab().visit("#ludo")
    tab.screen.locator("input").fill(f" {code[:3].lower()}-{code[3:]}\u200b")
    tab.page.keyboard.press("Enter")
    assert (tab.game, tab.phase, tab.text(".blue .name")) == (before, "choose", "Royal Bot")


def test_join_refuses_clearly_and_changes_nothing(device):
    player = device(storage=staging.saved_room(staging.match())).visit("#ludo")
    stored = player.storage
    for typed in ("ZZZZZZ", staging.ROOM.ljust(65), "<img src=x onerror=alert(1)>", ""):
        player.wait(3)
        player.join(typed)
        expected = "Room not found in this preview." if typed else "Enter a room code"
        assert player.text(".toast") == expected
        assert player.screen.locator("input").input_value() == typed
    assert player.storage == stored


def test_each_piece_of_a_stack_can_be_tapped(device):
    player = in_room(device, staging.match(red=[8] * 4, blue=[34] * 4, die=6), size=(320, 568))
    for piece in (2, 0, 3, 1):
        player.tap_piece(RED, piece)
        player.settle()
        assert player.positions[RED][piece] == 14
        player.play(6)


def test_a_captured_piece_is_seen_travelling_back_to_base(device):
    player = in_room(device, staging.match(red=[29], blue=[4], die=1))
    start, base = geometry.track_point(30), geometry.point(BLUE, 0, -1)
    midway = (start.x + base.x) / 2, (start.y + base.y) / 2
    ground = player.canvas_colour(*midway)
    player.tap("piece-1")
    player.wait(0.51)
    assert player.canvas_colour(*midway) != ground
    player.settle()
    assert (player.canvas_colour(*midway), player.positions[BLUE][0]) == (ground, -1)


def test_nobody_can_play_for_the_bot(device):
    player = in_room(device, staging.match(blue=[3], opponent="bot", turn=BLUE, die=2))
    before = player.game
    player.tap("roll")
    player.tap("piece-1")
    player.tap_piece(BLUE, 0)
    player.page.keyboard.press("1")
    assert (player.game, player.phase) == (before, "choose")


def test_a_toast_can_be_read_before_the_next_one(device):
    player = in_room(device, staging.match(red=[24], blue=[4], die=6), reduced_motion="reduce")
    player.tap("piece-2")
    player.wait(0.7)
    player.play(6)
    player.wait(3)
    player.tap("piece-1")
    player.wait(0.69)
    assert player.text(".toast") == "Captured! Back to base"
    player.wait(0.1)
    assert player.text(".toast") == "Six! Extra turn"
