"""A landing says whose it is, and a tap or a drag that is aimed at it gets there."""

from math import dist, tau

import pytest

from games.ludo import geometry
from games.ludo.aim import grabbed, has_arrived, meant
from games.ludo.match import scene
from games.ludo.pieces import sprites, standing
from games.ludo.rules import BASE, BLUE, RED, SEATS
from games.ludo.stacks import layout
from games.ludo.tiles import HALO_TILE, LANDING_SHAPES, NUMERAL_TILES, PIECE_TILES
from games.plane import Point
from tests.support.staging import match

PX = 720 / 342  # board units in a pixel of a phone that is 360 wide
REACH = 26 * PX
space = geometry.track_point


def marks(state):
    """Each marked place, with its kind and the number that it shows."""
    drawn = sprites(scene(state), 1)
    kinds = {tiles[state.turn]: kind for kind, tiles in LANDING_SHAPES.items()}
    numbers = {at[:2]: NUMERAL_TILES.index(tile) + 1 for tile, at in drawn if tile in NUMERAL_TILES}
    return {at[:2]: (kinds[tile], numbers.get(at[:2])) for tile, at in drawn if tile in kinds}


def test_with_red_on_2_7_and_30_and_one_in_base_a_six_marks_four_landings_with_their_numbers():
    assert marks(match([2, 7, 30], die=6)) == {
        space(8): ("star", 1),
        space(13): ("star", 2),
        space(36): ("plain", 3),
        space(0): ("star", 4),
    }


@pytest.mark.parametrize("seat", SEATS)
def test_a_landing_has_the_movers_colour_and_the_shape_of_what_it_is(seat):
    mover, rival = [54, 50, 5, 27], [4]
    state = match(*((mover, rival) if seat == RED else (rival, mover)), turn=seat, die=3)
    assert marks(state) == {
        geometry.point(seat, 0, 57): ("home", 1),
        geometry.point(seat, 1, 53): ("plain", 2),
        geometry.point(seat, 2, 8): ("star", 3),
        geometry.point(seat, 3, 30): ("capture", None),
    }
    assert [state.victims(piece) for piece in range(4)] == [[], [], [], [0]]


def test_every_piece_that_would_be_captured_is_in_the_sights():
    state = match([27], [4, 9, 4], die=3)
    assert marks(state) == {standing(state)[BLUE, n][:2]: ("capture", None) for n in (0, 2)}


def test_marks_lie_beneath_every_piece_and_only_legal_pieces_glow():
    drawn = sprites(scene(match([5, 56, 27], [4], die=3)), 1)
    lowest = min(n for n, (tile, _) in enumerate(drawn) if any(tile in own for own in PIECE_TILES))
    assert lowest == 3  # a star, its numeral and the sights
    assert [at[:2] for tile, at in drawn if tile == HALO_TILE] == [space(5), space(27)]


@pytest.mark.parametrize(
    ("state", "piece"),
    [(match([5], [34], die=3), (BLUE, 0)), (match([53, 56], die=3), (RED, 1))],
    ids=["a rival on a star", "one's own in the lane"],
)
def test_a_piece_on_a_landing_stands_beside_its_numeral_and_still_counts_as_it(state, piece):
    ((landing, (_, number)),) = marks(state).items()
    beside = Point(*standing(state)[piece][:2])
    assert (number, dist(beside, landing)) == (1, pytest.approx(31))
    assert meant(state, beside, REACH) == (RED, 0)


def test_a_piece_with_no_landing_beside_it_keeps_its_size_and_its_place():
    state = match([2, 30], [40], die=3)
    assert standing(state) == layout(state.position)


@pytest.mark.parametrize("turn", range(12))
def test_a_tap_3_px_off_a_landing_beside_a_glow_moves_the_landings_piece(turn):
    tap = geometry.step(space(8), 3 * PX, turn * tau / 12)
    assert meant(match([2, 7], die=6), tap, REACH) == (RED, 0)


def test_only_a_legal_piece_can_be_taken_up():
    state = match([15, 55, BASE], [4], die=3)
    assert grabbed(state, geometry.step(space(15), 8 * PX, 0), REACH) == 0
    for at in (space(18), space(30), geometry.point(RED, 1, 55), geometry.CENTRE):
        assert grabbed(state, at, REACH) is None


def test_a_drag_may_miss_its_landing_as_a_tap_may_unless_another_is_nearer():
    state = match([15, 16], die=5)
    ends = {n: has_arrived(state, 0, space(n), REACH) for n in (15, 18, 19, 20, 21)}
    assert ends == {15: False, 18: False, 19: True, 20: True, 21: False}
    assert not has_arrived(state._replace(pending=False), 0, space(20), REACH)


def test_a_drag_reaches_a_landing_that_has_no_mark_of_its_own():
    assert has_arrived(match([5, 8], die=3), 0, space(8), REACH)  # under a legal piece
    assert has_arrived(match(die=6), 3, space(0), REACH)  # marked with a 1
