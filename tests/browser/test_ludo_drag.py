"""Dragging a piece to its landing, with a real touch and with the mouse."""

import pytest

from games.ludo import geometry
from games.ludo.match import TURN_TIME
from games.ludo.rules import BASE, BLUE, RED
from games.taps import DOUBLE_TAP
from tests.support.staging import match, saved_rooms

COVER = "it => Object.assign(it.style, { position: 'fixed', inset: 0, zIndex: 1, height: '100%' })"
both_ways = pytest.mark.parametrize("way", ["finger", "mouse"])


def spot(player, progress, piece=0, seat=RED):
    return player.board_spot(*geometry.point(seat, piece, progress))


def drag(player, way, start, *stops, before_letting_go=lambda: None):
    fingers, mouse = player.fingers, player.page.mouse
    if way == "finger":
        fingers.press("finger", start)
        for stop in stops:
            fingers.slide_to("finger", stop)
        before_letting_go()
        fingers.lift("finger")
    else:
        mouse.move(*start)
        mouse.down()
        for stop in stops:
            mouse.move(*stop, steps=4)
        before_letting_go()
        mouse.up()


def view(player, name):
    return player.page.evaluate(f"visualViewport.{name}")


def pinch(player, thumb_at, finger_at, **offsets):
    player.fingers.press("finger", finger_at)
    player.fingers.press("thumb", thumb_at)
    player.fingers.slide(**offsets)
    player.fingers.lift("thumb", "finger")
    player.until(lambda: view(player, "scale") > 1.1)


def unzoom(player):
    player.until(lambda: player.fingers.unzoom() or view(player, "scale") == 1)


@both_ways
@pytest.mark.parametrize(
    ("red", "die", "piece", "after"),
    [
        pytest.param([2, 7, 30], 6, 1, [2, 13, 30, BASE], id="along the track"),
        pytest.param([], 6, 2, [BASE, BASE, 0, BASE], id="out of base"),
        pytest.param([12, 13], 1, 0, [13, 13, BASE, BASE], id="one space, onto a legal piece"),
        pytest.param([9, 54], 3, 1, [9, 57, BASE, BASE], id="home"),
    ],
)
def test_a_drag_to_its_own_landing_moves_the_piece_and_does_no_more(
    in_room, way, red, die, piece, after
):
    player = in_room(state := match(red, die=die))
    start = spot(player, state.position.red[piece], piece)
    drag(player, way, start, spot(player, after[piece], piece))
    player.settle()
    assert player.positions[RED] == after
    assert player.screen.locator('.toast[data-mood="refusal"]').count() == 0


@both_ways
def test_a_drag_that_ends_elsewhere_moves_nothing_and_a_tap_then_does(in_room, way):
    player = in_room(match([12, 20], [4], die=5))
    before, own = player.game, spot(player, 12)
    for start, *stops in (
        (own, spot(player, 25)),  # another piece's landing
        (own, spot(player, 10)),
        (own, spot(player, 17), own),  # thought better of
        (own, player.spot("piece-2")),
        (spot(player, 4, seat=BLUE), spot(player, 25)),
        (player.board_spot(*geometry.CENTRE), spot(player, 17)),
    ):
        drag(player, way, start, *stops)
        assert (player.game, player.phase) == (before, "choose")
    player.tap_at(own) if way == "finger" else player.page.mouse.click(*own)
    assert player.phase == "busy"


@both_ways
@pytest.mark.parametrize("slip", [(-5, 5), (15, 0), (-15, 0), (0, 18)], ids=str)
def test_a_press_that_slips_picks_the_piece_on_which_it_began_once(in_room, way, slip):
    player = in_room(match([12, 13, 11], die=5))
    x, y = spot(player, 12)
    drag(player, way, (x, y), (x + slip[0], y + slip[1]))
    player.until(lambda: player.phase == "busy")
    player.settle()
    assert (player.positions[RED][:3], player.clicks) == ([17, 13, 11], 2)  # Join was the first


def test_a_second_finger_picks_nothing_beside_a_drag_and_does_beside_a_thumb_at_rest(in_room):
    player = in_room(match([12, 20], die=5))
    fingers = player.fingers
    fingers.press("finger", spot(player, 20))
    fingers.slide_to("finger", spot(player, 23))
    fingers.tap(spot(player, 12))
    fingers.tap(player.spot("piece-1"))
    fingers.lift("finger")
    assert player.phase == "choose"

    fingers.press("thumb", spot(player, 20))
    fingers.tap(spot(player, 12))
    fingers.lift("thumb")
    player.settle()
    assert player.positions[RED][:2] == [17, 20]


@both_ways
def test_a_drag_that_the_countdown_overtakes_moves_nothing_more(in_room, way):
    player = in_room(match([12, 20], die=6), reduced_motion="reduce")

    def dawdle():
        player.wait(TURN_TIME + 0.1)
        player.settle()

    drag(player, way, spot(player, 20), spot(player, 26), before_letting_go=dawdle)
    assert (player.positions[RED][:2], player.phase) == ([18, 20], "roll")


def test_the_tap_rule_judges_a_drag_by_where_it_began(papan):
    player = papan("#ludo", storage=saved_rooms(RAJA42=(state := match([12, 20], die=5))))
    start, end = spot(player.join(), 12), spot(player, state.legal_moves[0])
    player.press("back")
    player.wait_for_screen("ludo-lobby")
    player.control("join").evaluate(COVER)
    player.tap_at(start)
    player.wait_for_screen("ludo-arena")
    for phase in ("choose", "busy"):  # at first it is the rest of a double tap
        player.wait(0.6 * DOUBLE_TAP)
        drag(player, "finger", start, end)
        assert player.phase == phase


def test_a_touch_that_the_system_takes_away_moves_nothing(in_room):
    player = in_room(match([12, 20], die=5))
    player.fingers.press("finger", spot(player, 12))
    player.fingers.slide_to("finger", spot(player, 17))
    player.fingers.cancel()
    assert player.phase == "choose"


def test_a_pinch_whose_finger_goes_from_a_piece_to_its_landing_zooms_and_moves_nothing(in_room):
    player = in_room(match([12, 20], die=5))
    (x, y), (to_x, to_y) = spot(player, 12), spot(player, 17)
    pinch(player, (x - 80, y - 120), (x, y), finger=(to_x - x, to_y - y), thumb=(-60, -10))
    unzoom(player)
    assert player.phase == "choose"


def test_zoomed_in_a_piece_is_dragged_and_the_rest_of_the_board_moves_the_page(in_room):
    player = in_room(match([12, 20], die=3))
    pinch(player, (110, 200), (250, 200), finger=(60, 0), thumb=(-60, 0))

    def on_glass(at):
        return at[0] - view(player, "offsetLeft"), at[1] - view(player, "offsetTop")

    top, (x, y) = view(player, "offsetTop"), on_glass(player.board_spot(*geometry.CENTRE))
    player.fingers.press("finger", (x, y))
    player.fingers.slide(finger=(0, -40))
    player.until(lambda: view(player, "offsetTop") > top + 5)
    player.fingers.cancel()  # so that the page does not glide on
    still = view(player, "offsetLeft"), view(player, "offsetTop")
    (x, y), (to_x, to_y) = on_glass(spot(player, 12)), on_glass(spot(player, 15))
    player.fingers.press("finger", (x, y))
    player.fingers.slide(steps=100, finger=(to_x - x, to_y - y))  # a real one goes 1 px at a time
    assert (view(player, "offsetLeft"), view(player, "offsetTop")) == still
    player.fingers.lift("finger")
    unzoom(player)
    player.settle()
    assert player.positions[RED][:2] == [15, 20]
