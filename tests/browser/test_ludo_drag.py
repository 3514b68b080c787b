"""Dragging a piece to its landing, with a real touch and with the mouse."""

from math import dist

import pytest

from games.ludo import geometry
from games.ludo.match import TURN_TIME
from games.ludo.rules import BASE, BLUE, RED
from games.taps import DOUBLE_TAP
from tests.support.staging import match, saved_rooms

COVER = "it => Object.assign(it.style, { position: 'fixed', inset: 0, zIndex: 1, height: '100%' })"
AS_ON_IOS = """for (const axis of "XY")
  Object.defineProperty(Touch.prototype, `screen${axis}`, { get() { return this[`page${axis}`] } })
"""
each_way = pytest.mark.parametrize("way", ["finger", "mouse", "pen"])


def spot(player, progress, piece=0, seat=RED):
    return player.board_spot(*geometry.point(seat, piece, progress))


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


@each_way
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
    player.fingers.stroke(way, start, spot(player, after[piece], piece))
    player.settle()
    assert player.positions[RED] == after
    assert player.screen.locator('.toast[data-mood="refusal"]').count() == 0


@each_way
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
        player.fingers.stroke(way, start, *stops)
        assert (player.game, player.phase) == (before, "choose")
    player.tap_at(own) if way == "finger" else player.page.mouse.click(*own)
    assert player.phase == "busy"


@each_way
@pytest.mark.parametrize("slip", [(-5, 5), (15, 0), (-15, 0), (0, 18)], ids=str)
def test_a_press_that_slips_picks_the_piece_on_which_it_began_once(in_room, way, slip):
    player = in_room(match([12, 13, 11], die=5))
    x, y = spot(player, 12)
    player.fingers.stroke(way, (x, y), (x + slip[0], y + slip[1]))
    player.until(lambda: player.phase == "busy")
    player.settle()
    assert (player.positions[RED][:3], len(player.heard)) == ([17, 13, 11], 1)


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


@each_way
def test_a_drag_that_the_countdown_overtakes_moves_nothing_more(in_room, way):
    player = in_room(match([12, 20], die=6), reduced_motion="reduce")

    def dawdle():
        player.wait(TURN_TIME + 0.1)
        player.settle()

    player.fingers.stroke(way, spot(player, 20), spot(player, 26), before_lifting=dawdle)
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
        player.fingers.stroke("finger", start, end)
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


def test_a_piece_that_is_held_for_long_and_drifts_moves(in_room):
    player = in_room(match([12, 20], die=5))
    x, y = spot(player, 12)

    def hold():
        player.wait(1.3)
        player.page.wait_for_timeout(1300)

    player.fingers.stroke("finger", (x, y), (x + 2, y), before_lifting=hold)
    player.settle()
    assert player.positions[RED][:2] == [17, 20]


@pytest.mark.parametrize("palm_lifts", ["first", "last"])
@pytest.mark.parametrize("palm_on", [40, 20], ids=["nothing", "a piece"])
@pytest.mark.parametrize(("to", "after"), [(20, [12, 20]), (17, [17, 20])])
def test_a_palm_changes_nothing_of_a_pens_drag(in_room, to, after, palm_on, palm_lifts):
    player = in_room(match([12, 20], die=5))
    fingers = player.fingers
    fingers.point("pen", "Pressed", spot(player, 12))
    fingers.point("pen", "Moved", spot(player, 15))
    fingers.press("palm", spot(player, palm_on))
    if palm_lifts == "first":
        fingers.lift("palm")
    fingers.point("pen", "Moved", spot(player, to))
    fingers.point("pen", "Released", spot(player, to))
    if palm_lifts == "last":
        fingers.lift("palm")
    player.settle()
    assert player.positions[RED][:2] == after


@pytest.mark.parametrize("thumb_comes", ["before", "sliding, before", "during"])
def test_a_drag_beside_a_trembling_thumb_moves_the_piece_and_not_the_page(in_room, thumb_comes):
    player = in_room(match([12, 20], die=5))
    fingers, edge = player.fingers, (2, 500)
    if thumb_comes != "during":
        fingers.press("thumb", edge)
    if thumb_comes == "sliding, before":
        fingers.slide(thumb=(0, 30))
    fingers.press("finger", spot(player, 12))
    fingers.slide_to("finger", spot(player, 14))
    if thumb_comes == "during":
        fingers.press("thumb", edge)
    fingers.slide(thumb=(2, 2))
    fingers.slide_to("finger", spot(player, 17))
    fingers.lift("finger", "thumb")
    player.settle()
    assert (player.positions[RED][:2], view(player, "scale")) == ([17, 20], 1)


@pytest.mark.parametrize("steps", [2, 4, 30])
def test_a_pinch_from_a_piece_only_zooms_where_touches_have_page_coordinates(device, steps):
    room = saved_rooms(RAJA42=match([12, 20], die=5))
    player = device(storage=room, before=AS_ON_IOS).visit("#ludo").join()
    x, y = spot(player, 12)
    pinch(player, (x, y + 140), (x, y), steps=steps, finger=(0, -12), thumb=(0, 120))
    assert player.phase == "choose"


def test_a_pinch_from_a_piece_that_can_zoom_out_no_further_moves_nothing(in_room):
    player = in_room(match([12, 20], die=5))
    fingers, (x, y) = player.fingers, spot(player, 12)
    fingers.press("finger", (x, y))
    fingers.press("thumb", (x, y + 200))
    fingers.slide(thumb=(0, -100))
    fingers.lift("finger", "thumb")
    assert (player.phase, view(player, "scale")) == ("choose", 1)


def test_turning_the_phone_under_a_finger_moves_no_other_piece(in_room):
    upright, sideways = (390, 720), (720, 390)
    player = in_room(match([12, 20], die=1), size=sideways)
    turned = {n: spot(player, n) for n in range(52)}
    player.resize(upright)
    pairs = ((one, two) for one in range(52) for two in range(52) if abs(one - two) > 3)
    start = {n: spot(player, n) for n in range(52)}
    one, two = min(pairs, key=lambda pair: dist(start[pair[0]], turned[pair[1]]))
    assert dist(start[one], turned[two]) < 10

    player = in_room(match([one, two], die=1), size=upright)
    player.fingers.stroke("finger", start[one], before_lifting=lambda: player.resize(sideways))
    player.settle()
    assert player.positions[RED][:2] in ([one + 1, two], [one, two])
