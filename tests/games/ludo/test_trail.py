"""The story on the board: the trail's strokes, and the sprites of a capture and of home."""

import re
from itertools import product
from math import dist

import pytest

from games.ludo import geometry, rules
from games.ludo.match import Scene, scene
from games.ludo.pieces import sprites
from games.ludo.rules import BASE, BLUE, HOME, PIECES, RED, SEATS
from games.ludo.state import Turn
from games.ludo.tiles import BLAZE, BURST_TILE, COLOURS, MARK, PIECE_TILES, RAYS_TILE, SPARK_TILE
from games.ludo.trail import trail
from tests.support.staging import match, position

STRUCK = match(red=[12], blue=[38])._replace(last=Turn(BLUE, 3, 0, 35, taken=(0,)))
CAPTURED = STRUCK._replace(position=position(blue=[38]))


def points(strokes, colour, filled=None):
    paths = (s.path for s in strokes if s.colour == colour and filled in (None, s.width == 0))
    return [(float(x), float(y)) for x, y in re.findall(r"[ML]([-\d.]+) ([-\d.]+)", "".join(paths))]


def spots(shown, progress, tile):
    return [spot for n, spot in sprites(shown, progress) if n == tile]


@pytest.mark.parametrize("seat", SEATS)
def test_every_move_leaves_an_arrow_on_the_board_from_its_start_to_its_end(seat):
    for piece, start, die in product(PIECES, range(BASE, HOME), range(1, 7)):
        end = rules.landing(start, die)
        if end is None or (piece and start != BASE and end != HOME):
            continue
        after = position().placed(seat, piece, end)
        strokes = trail(scene(match()._replace(position=after, last=Turn(seat, die, piece, start))))
        line, (tip, *barbs) = points(strokes, COLOURS[seat]), points(strokes, COLOURS[seat], True)
        goal = geometry.point(seat, piece, end)
        assert dist(line[0], geometry.point(seat, piece, start)) < 25
        assert dist(tip, goal) < 36
        assert dist(tip, goal) < max(dist(barb, goal) for barb in barbs)
        assert all(8 < x < 712 and 8 < y < 712 for x, y in line)
        assert points(strokes, COLOURS[rules.other(seat)]) == []


def test_a_capture_shows_where_it_was_and_who_went_back_to_base():
    base, strokes = geometry.point(RED, 0, BASE), trail(scene(CAPTURED))
    assert [spot[:2] for spot in spots(scene(CAPTURED), 1, BURST_TILE)] == [
        geometry.track_point(12),
        base,
    ]
    assert dist(points(strokes, COLOURS[RED], filled=True)[0], base) < 40
    assert len(strokes) <= 12


def test_the_way_back_to_base_never_crosses_the_title():
    for space, seat, piece in product(range(52), SEATS, PIECES):
        ends = geometry.track_point(space), geometry.point(seat, piece, BASE)
        way = (geometry.arc(*ends, geometry.flight_bow(*ends), n / 20) for n in range(21))
        assert min(dist(at, geometry.CENTRE) for at in way) > geometry.DIAMOND


def test_a_hop_and_a_pass_leave_no_trail():
    assert trail(Scene("busy", match(red=[4]), leaving=position(red=[3]))) == ()
    assert trail(scene(match(red=[4])._replace(last=Turn(RED, 3)))) == ()


def test_the_pins_of_a_choice_replace_the_last_move():
    choosing = scene(CAPTURED._replace(die=6, pending=True))
    assert points(trail(choosing), MARK)
    assert points(trail(choosing), COLOURS[BLUE]) == spots(choosing, 1, BURST_TILE) == []


def test_only_a_pin_that_captures_has_spikes():
    assert points(trail(scene(match(red=[27], blue=[4], die=3))), BLAZE)
    assert not points(trail(scene(match(red=[27], blue=[4], die=2))), BLAZE)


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


def test_a_still_impact_is_larger_than_what_it_leaves_behind():
    still = Scene("busy", CAPTURED, effect="capture")
    during, after = (
        max(s.scale for s in spots(x, 1, BURST_TILE)) for x in (still, scene(CAPTURED))
    )
    assert during >= 1.5 * after


def test_home_is_still_celebrated_when_its_beat_has_played_out():
    arrived = match(red=[57])._replace(last=Turn(RED, 2, 0, 55))
    still, home = Scene("busy", arrived, effect="home"), geometry.point(RED, 0, HOME)
    assert [spot[:2] for spot in spots(still, 1, RAYS_TILE)] == [home]
    assert min(dist(spot[:2], home) for spot in spots(still, 1, SPARK_TILE)) > 50
    assert spots(scene(arrived), 1, RAYS_TILE) == []
