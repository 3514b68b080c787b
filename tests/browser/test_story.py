"""The screen tells what the table knows of the last turn. The choreography has its own tests."""

from games.ludo import geometry, words
from games.ludo.match import _TOAST_TIME, BOT_TIME, TURN_TIME
from games.ludo.rules import BASE, BLUE, RED
from games.ludo.state import Turn
from games.snakes import kota, party
from games.snakes.editions import KOTA, PARTY
from games.snakes.geometry import centre
from games.snakes.rules import Move
from games.taps import DOUBLE_TAP
from tests.support import staging


def attribute(player, selector, name):
    return player.screen.locator(selector).get_attribute(name)


def covers(one, other):
    a, b = one.bounding_box(), other.bounding_box()
    return all(
        min(a[at] + a[side], b[at] + b[side]) - max(a[at], b[at]) > 0
        for at, side in (("x", "width"), ("y", "height"))
    )


def test_kotas_card_follows_the_token_down_a_snake_and_the_trail_stays(papan):
    player = papan("#kota", storage=staging.saved_race("kota", (45, 83), turn=1))
    player.roll(4)
    player.until(lambda: player.wait(0.1) or attribute(player, ".status", "data-mood") == "snake")
    player.wait(kota.JUMP_TIME / 2)
    assert (player.text(".card.tamu .square"), player.phase) == ("87", "busy")
    player.settle()
    assert player.text(".card.tamu .square") == "24"
    assert attribute(player, ".status", "data-mood") == "snake"
    assert player.text(".status .live") == kota.told(kota.SLIDE, Move(1, 4, 83, 87, 24))
    x, y = centre(KOTA, 84)
    walked = player.canvas_colour(x + 20, y - 20)
    player.roll(1)
    assert walked[2] < 150 < player.canvas_colour(x + 20, y - 20)[2]  # gold, and then blue


def test_only_the_movers_card_has_partys_roll_and_the_winner_hides_nobody(papan):
    race = staging.saved_race("party", (9, 30, 97, 66))
    player = papan("#party", storage=race, reduced_motion="reduce")
    player.play(5)
    player.roll(2)
    assert player.control("roll").inner_text() == party.ROLL_LABEL
    player.settle()
    assert player.screen.locator(".rolled").all_inner_texts() == ["", "+2", "", ""]
    assert player.screen.locator(".podium").is_hidden()
    player.play(3)
    assert player.text(".podium") == "JUARA!"
    podium = player.box(".podium")
    for square in player.positions:
        x, y = player.board_spot(*centre(PARTY, square))
        assert not (podium["left"] < x < podium["right"] and podium["top"] < y < podium["bottom"])


def test_ludo_has_one_die_and_says_why_not_and_who_took_whom(papan):
    room = staging.saved_room(staging.match(red=[27, 56], blue=[4]))
    player = papan("#ludo", storage=room).join()
    player.wait(DOUBLE_TAP)
    player.play(3)
    assert attribute(player, ".controls .die", "data-face") == "3"
    assert player.screen.locator(".die:not(nav *):visible").count() == 1
    player.tap("piece-2")
    assert player.text(".toast .detail") == words.needed((56,))
    player.tap("piece-1")
    player.settle()
    after = staging.match([30, 56], turn=BLUE)._replace(last=Turn(RED, 3, 0, 27, (0,)))
    assert player.text(".toast .detail") == words.who_took_whom(after)
    assert not covers(player.screen.locator(".toast"), player.screen.locator(".board"))
    assert attribute(player, ".controls .die", "data-face") == ""  # Guest has yet to roll
    player.wait(_TOAST_TIME)
    assert player.text(".story") == words.story(after, after.last)


def test_after_the_bots_reply_the_line_and_the_board_tell_what_the_countdown_took(in_room):
    player = in_room(staging.match([27], [9, 4], opponent="bot"), jerky=True)
    x, y = geometry.point(BLUE, 1, BASE)
    socket = player.canvas_colour(x, y - 26)
    player.script_dice(3, 2)
    player.wait(TURN_TIME + 0.1)
    player.settle()
    player.wait(BOT_TIME + 0.1)
    player.settle()
    after = staging.match([30], [11], opponent="bot")
    reply = Turn(BLUE, 2, 0, 9, automatic=True)
    assert player.text(".story") == words.story(after, reply, missed=(1,))
    assert player.canvas_colour(x, y - 26)[0] > socket[0] + 100  # a burst, behind the piece


def test_only_a_persons_win_gets_confetti(papan):
    nearly = [57, 57, 57, 56]
    rooms = staging.saved_room(staging.match([57], nearly, opponent="bot", turn=1, die=1))
    rooms |= staging.saved_room(staging.match(nearly, opponent="bot", die=1), "MENANG")
    player = papan("#ludo", storage=rooms).join()
    confetti = player.screen.locator("dialog .confetti")
    player.wait(5)
    assert (player.text("dialog .avatar"), confetti.is_visible()) == (words.AVATARS["bot"], False)
    assert player.text(".farewell") == words.farewell(
        staging.match([57], [57] * 4, opponent="bot", turn=BLUE)
    )
    player.page.keyboard.press("Escape")
    player.wait_for_screen("ludo-lobby")
    player.join("MENANG").tap("piece-4")
    player.settle()
    assert player.text("dialog .avatar") == words.avatar(staging.match(), RED)
    assert confetti.is_visible()
