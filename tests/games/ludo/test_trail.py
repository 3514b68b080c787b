"""The story on the board: the trail's strokes, and the sprites of a capture and of home."""

import re
from itertools import product
from math import dist

import pytest

from games.ludo import geometry
from games.ludo.match import Scene, scene
from games.ludo.pieces import sprites
from games.ludo.rules import BASE, BLUE, HOME, PIECES, RED, SEATS
from games.ludo.state import Turn
from games.ludo.tiles import BURST_TILE, COLOURS, PIECE_TILES, RAYS_TILE, SPARK_TILE
from games.ludo.trail import trail
from tests.support.staging import match, position

STRUCK = match(red=[12], blue=[38])._replace(last=Turn(BLUE, 3, 0, 35, taken=(0,)))
CAPTURED = STRUCK._replace(position=position(blue=[38]))


def spots(shown, progress, tile):
    return [spot for n, spot in sprites(shown, progress) if n == tile]


def test_the_way_back_to_base_never_crosses_the_title():
    for space, seat, piece in product(range(52), SEATS, PIECES):
        ends = geometry.track_point(space), geometry.point(seat, piece, BASE)
        way = (geometry.arc(*ends, geometry.flight_bow(*ends), n / 20) for n in range(21))
        assert min(dist(at, geometry.CENTRE) for at in way) > geometry.DIAMOND


def test_a_hop_and_a_pass_leave_no_trail():
    assert trail(Scene("busy", match(red=[4]), leaving=position(red=[3]))) == ()
    assert trail(scene(match(red=[4])._replace(last=Turn(RED, 3)))) == ()


def test_a_captures_trail_waits_until_its_pieces_have_stopped():
    assert trail(Scene("busy", STRUCK, effect="capture")) == ()
    assert trail(Scene("busy", CAPTURED, STRUCK.position)) == ()
    assert trail(scene(CAPTURED))


def test_an_impact_knocks_the_victim_off_the_space_and_its_flight_starts_there():
    impact, flight = (
        Scene("busy", STRUCK, effect="capture"),
        Scene("busy", CAPTURED, STRUCK.position),
    )
    assert spots(impact, 1, PIECE_TILES[BLUE][0])[0][:2] == pytest.approx(geometry.track_point(12))
    for tile in (PIECE_TILES[RED][0], PIECE_TILES[BLUE][0]):
        assert spots(flight, 0, tile)[0] == pytest.approx(spots(impact, 1, tile)[0])
    assert spots(flight, 1, PIECE_TILES[RED][0])[0] == pytest.approx(
        spots(scene(CAPTURED), 1, PIECE_TILES[RED][0])[0]
    )


def test_home_is_still_celebrated_when_its_beat_has_played_out():
    arrived = match(red=[57])._replace(last=Turn(RED, 2, 0, 55))
    still, home = Scene("busy", arrived, effect="home"), geometry.point(RED, 0, HOME)
    assert [spot[:2] for spot in spots(still, 1, RAYS_TILE)] == [home]
    assert min(dist(spot[:2], home) for spot in spots(still, 1, SPARK_TILE)) > 50
    assert spots(scene(arrived), 1, RAYS_TILE) == []


def tinted(last, red=(), blue=()):
    (tint,) = trail(scene(match(red, blue)._replace(last=last)))
    assert tint.colour.startswith(COLOURS[last.seat])
    return [(float(x), float(y)) for x, y in re.findall(r"M([\d.]+) ([\d.]+)", tint.path)]


def places(seat, *progresses):
    return [pytest.approx(geometry.point(seat, 0, each), abs=0.1) for each in progresses]


def test_the_spaces_that_a_move_has_left_behind_are_tinted_but_no_star():
    assert tinted(Turn(RED, 5, 0, 6), red=[11]) == places(RED, 6, 7, 9, 10)
    assert tinted(Turn(BLUE, 3, 0, 51), blue=[54]) == places(BLUE, 51, 52, 53)
    assert tinted(Turn(RED, 6, 0, BASE), red=[0]) == places(RED, BASE)


@pytest.mark.parametrize("last", [CAPTURED.last, Turn(BLUE, 3, 0, 35, taken_earlier=(0,))])
def test_a_captured_piece_keeps_a_burst_in_its_base(last):
    bursts = spots(scene(CAPTURED._replace(last=last)), 1, BURST_TILE)
    assert [spot[:2] for spot in bursts] == [geometry.point(RED, 0, BASE)]


def test_the_marks_of_a_choice_replace_the_last_move():
    choosing = scene(CAPTURED._replace(die=6, pending=True))
    assert (trail(choosing), spots(choosing, 1, BURST_TILE)) == ((), [])


def test_a_still_impact_shows_where_it_was():
    bursts = spots(Scene("busy", CAPTURED, effect="capture"), 1, BURST_TILE)
    assert max(bursts, key=lambda spot: spot.scale)[:2] == geometry.track_point(12)
