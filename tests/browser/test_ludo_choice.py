"""Choosing a piece, or being spared the choice, as a thumb does it at 360 by 640."""

import pytest

from games.ludo import geometry, words
from games.ludo.match import HURRY_TIME, TURN_TIME
from games.ludo.rules import BASE, RED
from games.taps import DOUBLE_TAP
from tests.support.staging import match


@pytest.mark.parametrize(
    ("red", "die", "piece", "after"),
    [
        ([BASE, 9], 3, 1, [-1, 12, -1, -1]),
        ([9, 9], 3, 0, [12, 9, -1, -1]),
        ([], 6, 0, [0, -1, -1, -1]),
    ],
)
def test_an_only_move_is_one_tap_where_the_roll_was(in_room, red, die, piece, after):
    player = in_room(match(red))
    thumb = player.spot("roll")
    player.play(die)
    assert player.control("move").inner_text() == words.move_label(match(red), piece)
    assert player.control("roll").get_attribute("aria-disabled") == "true"
    waiting = player.game
    player.press("roll")
    player.wait(DOUBLE_TAP)
    assert player.game == waiting
    player.tap_at(thumb)
    player.settle()
    assert (player.positions[RED], player.control("move").is_hidden()) == (after, True)


def test_with_a_real_choice_a_tap_there_moves_nothing(in_room):
    player = in_room(match([3, 9], die=2))
    before = player.game
    player.wait(1)
    player.tap("roll")
    assert (player.game, player.phase) == (before, "choose")
    assert player.screen.inner_text().count(words.roll_label(choosing=True)) == 1  # the one prompt


@pytest.mark.parametrize("motion", ["no-preference", "reduce"])
@pytest.mark.parametrize("share", [0.1, 0.6, 0.9])
def test_a_double_tap_on_roll_never_plays_the_move(in_room, share, motion):
    player = in_room(match([9]), reduced_motion=motion)
    thumb = player.spot("roll")
    player.roll(3)
    player.wait(share * DOUBLE_TAP)
    player.tap_at(thumb)
    player.wait(2)
    assert (player.phase, player.positions[RED][0]) == ("choose", 9)


def test_the_move_takes_the_focus_from_roll_and_gives_it_back(in_room):
    player = in_room(match([9]))
    player.script_dice(3)
    for focus in ("move", "roll"):
        player.wait(DOUBLE_TAP)
        player.page.keyboard.press("Enter")
        player.settle()
        assert player.focus == (focus, True)
    assert player.positions[RED][0] == 12


def test_a_tap_in_a_glow_takes_that_piece_and_not_the_mark_beside_it(in_room):
    player = in_room(match([11, 13], die=1))
    player.tap_piece(RED, 1, off=(-9, 0))
    player.settle()
    assert player.positions[RED][:2] == [11, 14]


@pytest.mark.parametrize(("red", "die", "space"), [([5, 8], 3, 11), ([BASE, 0], 6, 6)])
def test_a_tap_on_the_one_mark_moves_a_piece_to_it(in_room, red, die, space):
    player = in_room(match(red, die=die))
    player.tap_board(*geometry.track_point(space))
    player.settle()
    assert player.positions[RED][:2] == [red[0], space]


def test_a_tap_3_px_off_a_landing_towards_a_glow_moves_the_landings_piece(in_room):
    player = in_room(match([2, 7], die=6))
    player.tap_board(*geometry.track_point(8), off=(-2.6, 1.5))
    player.settle()
    assert player.positions[RED][:2] == [8, 7]


def test_the_button_of_a_piece_that_would_capture_carries_its_victim_until_the_move(in_room):
    player = in_room(match([5, 27, 20], [34, BASE, 4], die=3))  # blue's 34 is on a star
    carried = "buttons => buttons.map((it) => getComputedStyle(it, '::after').content)"
    buttons = player.screen.locator(".picks button")
    assert buttons.evaluate_all(carried) == ["none", '"3"', "none", "none"]
    player.tap("piece-3")
    assert buttons.evaluate_all(carried) == ["none"] * 4


def test_the_countdown_is_quiet_until_its_last_seconds_and_starts_again_on_return(in_room):
    player = in_room(match([9]))
    hud = player.screen.locator(".hud")
    for seconds, hurry in ((TURN_TIME - HURRY_TIME - 0.1, None), (0.4, ""), (HURRY_TIME - 2.2, "")):
        player.wait(seconds)
        assert hud.get_attribute("data-hurry") == hurry
    assert hud.inner_text() == words.hud(match(), 2)
    player.hide()
    player.hide(False)
    assert hud.inner_text() == words.hud(match(), TURN_TIME)
    assert hud.get_attribute("data-hurry") is None
    player.wait(TURN_TIME - 0.5)
    assert player.data["rolls"] == "20"
