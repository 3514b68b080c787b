"""Ludo's pieces and effects from frame to frame."""

from itertools import pairwise
from math import dist, tau

import pytest

from games.ludo import effects, geometry
from games.ludo.match import Scene, scene
from games.ludo.pieces import sprites
from games.ludo.rules import BASE, BLUE, HOME, RED
from games.ludo.state import Turn
from games.ludo.tiles import BURST_TILE, PIECE_TILES
from games.plane import LARGEST, Point, Spot, ease
from tests.games.film import played, room
from tests.support.staging import match, position

AT, PARTS = Point(300, 200), [n / 10 for n in range(11)]
PIECES = {tile: (seat, n) for seat in (RED, BLUE) for n, tile in enumerate(PIECE_TILES[seat])}


def pieces(shown, progress):
    """Back to front."""
    return {PIECES[tile]: spot for tile, spot in sprites(shown, progress) if tile in PIECES}


def rises(values):
    return all(one < following for one, following in pairwise(values))


def test_a_movement_eases_in_and_out_and_a_pop_peaks_in_the_middle():
    assert [ease(part) for part in (0, 0.25, 0.5, 0.75, 1)] == [0, 0.15625, 0.5, 0.84375, 1]
    assert Spot(10, 20, 1).towards(Spot(50, 100, 3), 0.25) == (20, 40, 1.5)
    assert [Spot(1, 2, 2).popped(part, 0.5) for part in (0, 0.5, 1)] == [
        (1, 2, scale) for scale in (2, 3, 2)
    ]


def test_an_arc_bows_to_the_right_and_a_flight_by_a_quarter_of_its_length_at_most():
    assert geometry.arc(Point(10, 10), Point(110, 10), 30, 0.5) == (60, 40)
    assert geometry.arc(Point(10, 10), Point(10, 110), 30, 0.5) == (-20, 60)
    ends = Point(300, 350), Point(400, 350)
    assert (geometry.flight_bow(*ends), geometry.flight_bow(*ends[::-1])) == (-25, 25)


@pytest.mark.parametrize(
    ("before", "piece"),
    [
        (match(red=[BASE, 0], blue=[26], die=6), 0),
        (match(red=[5, 9], blue=[34, 34], die=4), 0),
        (match(red=[3, 30], blue=[2, 1], turn=BLUE, die=3), 1),
        (match(red=[57, 54], die=3), 1),
        (match(red=[2, 7], blue=[34], die=6), 1),
    ],
    ids=["entering", "past a stack", "capturing", "home", "after making way"],
)
def test_nothing_jumps_between_beats_and_the_mover_is_on_top(before, piece):
    table, mover = room(before), (before.turn, piece)
    shown = [scene(before), *(frame.scene for frame in played(table, f"piece-{piece + 1}"))]
    for one, following in pairwise([*shown, table.scene]):
        ended, begun = pieces(one, 1), pieces(following, 0 if following.phase == "busy" else 1)
        assert all(begun[key] == pytest.approx(ended[key]) for key in ended)
    for hop in shown:
        if hop.effect or (hop.leaving and hop.leaving[mover[0]] != hop.match.position[mover[0]]):
            *_, top = halfway = pieces(hop, 0.5)
            assert top == mover or hop is shown[-1]
            assert 1.2 < halfway[mover].scale < 1.6


def test_a_hop_goes_straight_and_those_who_make_room_keep_their_size():
    hop = Scene("busy", match(red=[9, 8]), leaving=position(red=[8, 8]))
    (x, y), (to_x, to_y) = geometry.track_point(8), geometry.track_point(9)
    halfway = pieces(hop, 0.5)
    assert halfway[RED, 0] == pytest.approx(((x + to_x) / 2, (y + to_y) / 2, 1.22))
    assert halfway[RED, 1].scale == 1


def test_a_captured_piece_flies_over_the_others_along_its_dotted_line():
    *_, flight, _ = played(room(match([27], [4], die=3)), "piece-1")
    ends = geometry.track_point(30), geometry.point(BLUE, 0, BASE)
    *_, top = halfway = pieces(flight.scene, 0.5)
    assert top == (BLUE, 0)
    assert dist(halfway[top][:2], geometry.arc(*ends, geometry.flight_bow(*ends), 0.5)) < 25
    assert pieces(flight.scene, 1)[top] == pytest.approx((*ends[1], LARGEST))
    bursts = [sprite for sprite in sprites(flight.scene, 0.5) if sprite.tile == BURST_TILE]
    assert bursts == effects.impact(ends[0], 1)


def test_a_piece_at_rest_is_still_whatever_the_last_move_was():
    resting = scene(match(red=[12], turn=BLUE)._replace(last=Turn(RED, 3, 0, 9)))
    assert sprites(resting, 0.5) == sprites(resting, 1)


def test_legal_pieces_lie_on_top_then_the_others_on_turn_and_finished_ones_lowest():
    order = list(pieces(scene(match([9, HOME, 55, 3], [HOME, 1, 2, 3], die=4)), 1))
    assert order == [(1, 0), (0, 1), (1, 1), (1, 2), (1, 3), (0, 2), (0, 0), (0, 3)]


def test_a_burst_starts_behind_its_piece_overshoots_and_settles():
    sizes = [effects.impact(AT, part)[0].spot.scale for part in PARTS]
    assert 0 < sizes[0] < 1 < sizes[-1] < max(sizes) < 2


def test_the_sun_rises_and_sparks_fly_out_all_round_a_piece_that_is_home():
    frames = [[spot for _, spot in effects.welcome(AT, part)] for part in PARTS]
    for one in zip(*frames, strict=True):
        assert rises([0, *(spot.scale for spot in one), 2])
    _, *sparks = zip(*frames, strict=True)
    for spark in sparks:
        assert spark[0][:2] == AT
        assert rises([*(dist(AT, spot[:2]) for spot in spark), 100])
        assert spark[-1].scale < 1
    bearings = sorted(geometry.bearing(AT, Point(*spark[-1][:2])) for spark in sparks)
    assert [b - a for a, b in pairwise(bearings)] == pytest.approx([tau / 6] * 5)
