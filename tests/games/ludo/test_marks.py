"""Where a pin or a stack goes when it has the room, and what a tap beside it means."""

from math import dist

import pytest

from games.ludo import geometry
from games.ludo.geometry import CENTRE, PIECE_RADIUS, RING
from games.ludo.marks import marks
from games.ludo.pieces import layout, meant, piece_at
from games.ludo.rules import BASE, BLUE, HOME, PIECES, RED, SEATS
from games.plane import Point
from tests.support.staging import match, position

CLEAR_OF_THE_LANES = [*range(2, 23), *range(28, 49)]


def test_a_single_pin_stands_outside_the_ring_and_a_row_inside_it():
    for space in (11, 12, 13, 24, 38, 50):  # by a base or a lane it may have to go elsewhere
        (single,) = marks(match(red=[space - 3], die=3))
        assert dist(single.heads[0], CENTRE) > RING + 40
        assert dist(single.heads[0], single.landing) == pytest.approx(47)
    for space in (7, 12, 19, 33, 38, 45):
        (row,) = marks(match(red=[space - 3] * 2, die=3))
        away = sorted(dist(head, CENTRE) for head in row.heads.values())
        assert away == pytest.approx([RING - 47 - 28, RING - 47])


def test_a_pin_with_spikes_stands_further_off():
    (mark,) = marks(match(red=[9], blue=[38], die=3))
    assert dist(mark.heads[0], mark.landing) == pytest.approx(54)


def test_a_pin_for_home_points_at_it_from_the_outside():
    for piece in PIECES:
        (mark,) = marks(match(red=[*[HOME] * piece, 54], die=3))
        assert dist(mark.heads[piece], CENTRE) - dist(mark.landing, CENTRE) == pytest.approx(47)


def test_a_row_reads_left_to_right_or_downwards_and_its_point_just_clears_the_piece():
    for space in range(3, 52):
        (mark,) = marks(match(red=[space - 3] * 2, die=3))
        (x, y), (next_x, next_y) = mark.heads[0], mark.heads[1]
        assert (next_x - x) + (next_y - y) / 2 > 0
        piece, tip = mark.needle
        assert dist(mark.heads[piece], mark.landing) < dist(mark.heads[1 - piece], mark.landing)
        assert PIECE_RADIUS < dist(tip, mark.landing) < PIECE_RADIUS + 4


def test_a_stack_fans_towards_the_centre_or_across_its_lane():
    for space in CLEAR_OF_THE_LANES:
        second = layout(position(red=[space] * 2))[RED, 1]
        assert dist(second[:2], CENTRE) == pytest.approx(RING - 31)
    for seat, down in ((RED, 31), (BLUE, -31)):
        spots = layout(position().placed(seat, 0, 54).placed(seat, 1, 54))
        assert spots[seat, 1][:2] == pytest.approx((spots[seat, 0].x, spots[seat, 0].y + down))


def test_a_stack_of_eight_bunches_up_instead_of_reaching_across_the_board():
    spots = layout(position(red=[13] * 4, blue=[39] * 4))
    assert max(dist(spot[:2], geometry.track_point(13)) for spot in spots.values()) < 100


def test_the_title_the_edge_and_every_place_are_kept_clear():
    def is_open(x, y, but=CENTRE):
        return geometry.is_open(Point(x, y), 33, but)

    assert (is_open(360, 360 - 107), is_open(360, 360 - 109)) == (False, True)
    assert (is_open(200, 699), is_open(200, 697)) == (False, True)
    assert (is_open(360, 78), is_open(360, 78, but=geometry.track_point(12))) == (False, True)


@pytest.mark.parametrize("turn", SEATS)
def test_a_piece_in_base_is_larger_and_is_hit_over_its_whole_face(turn):
    x, y = geometry.point(1 - turn, 0, BASE)
    state = match(turn=turn)
    for away, picked in ((23, (1 - turn, 0)), (24, None)):
        assert meant(state, Point(x, y - away), reach=50) == picked
        assert piece_at(state.position, turn, Point(x, y - away), reach=50) == picked


@pytest.mark.parametrize("turn", SEATS)
def test_where_two_pieces_overlap_piece_at_prefers_the_one_on_turn(turn):
    shared = position(red=[BASE, BASE, 13], blue=[BASE, BASE, 39])
    between = layout(shared)[RED, 2].towards(layout(shared)[BLUE, 2], 0.5)
    assert piece_at(shared, turn, Point(*between[:2]), reach=0) == (turn, 2)


def test_of_two_pieces_in_reach_the_nearer_is_picked():
    x, y = geometry.track_point(12)
    assert piece_at(position(red=[11, 12]), RED, Point(x, y - 30), reach=60) == (RED, 1)
