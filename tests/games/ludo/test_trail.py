"""The story on the board: the trail's strokes, and the sprites of a capture and of home."""

import re
from itertools import pairwise, product
from math import dist
from statistics import fmean

import pytest

from games.ludo import geometry, rules
from games.ludo.marks import HEAD_RADIUS, marks
from games.ludo.match import Scene, scene
from games.ludo.pieces import sprites
from games.ludo.rules import BASE, BLUE, HOME, PIECES, RED, SEATS
from games.ludo.state import Turn
from games.ludo.tiles import (
    BLAZE,
    BURST_TILE,
    COLOURS,
    INK,
    MARK,
    PIECE_TILES,
    RAYS_TILE,
    SPARK_TILE,
)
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


def after(last, red=(), blue=()):
    return trail(scene(match(red, blue)._replace(last=last)))


def near(found, wanted):
    return len(found) == len(wanted) and max(map(dist, found, wanted), default=0) < 0.1


def shaft(strokes, seat):
    """The one line in the seat's colour that is neither a ring nor dots."""
    (line,) = (s for s in strokes if s.colour == COLOURS[seat] and s.width and "L" in s.path)
    assert line.path.count("M") == 1
    return points([line], COLOURS[seat])


def dots(strokes, colour):
    paths = "".join(s.path for s in strokes if s.colour == colour)
    return [(float(x), float(y)) for x, y in re.findall(r"M([\d.]+) ([\d.]+)h\.1", paths)]


def test_each_space_passed_has_a_dot_and_the_start_a_hole_but_no_star_is_covered():
    strokes = after(Turn(RED, 5, 0, 6), red=[11])
    assert near(dots(strokes, COLOURS[RED]), [geometry.track_point(n) for n in (7, 9, 10)])
    x, y = geometry.track_point(6)
    ring = f"M{x - 14.5:.1f} {y:.1f}a14.5 14.5 0 0 0 29.0 0a14.5 14.5 0 0 0 -29.0 0"
    assert [(s.colour, s.width > 0) for s in strokes if s.path == ring] == [
        (INK, False),
        (COLOURS[RED], True),
    ]
    assert [s.colour for s in after(Turn(RED, 2, 0, 8), red=[10]) if "a" in s.path] == [
        COLOURS[RED]
    ]


def test_an_arrow_swings_inside_the_ring_unless_a_stack_or_a_capture_is_there():
    def swings_out(last, **pieces):
        line = shaft(after(last, **pieces), RED)
        return dist(line[len(line) // 2], geometry.CENTRE) > geometry.RING

    move = Turn(RED, 4, 0, 15)
    assert not swings_out(move, red=[19], blue=[10, 10])
    assert swings_out(move, red=[19], blue=[43, 43])
    assert swings_out(move._replace(taken=(0,)), red=[19])


@pytest.mark.parametrize("last", [Turn(RED, 6, 0, BASE), *(Turn(RED, 3, n, 54) for n in PIECES)])
def test_the_way_out_of_base_goes_round_the_ring_and_the_way_home_round_the_title(last):
    for seat in SEATS:
        ended = position().placed(seat, last.piece, last.end)
        line = shaft(after(last._replace(seat=seat), *ended), seat)
        if last.start == BASE and seat == RED:
            assert min(dist(at, geometry.CENTRE) for at in line) > geometry.RING
        if last.end == HOME:
            away = 1 if geometry.point(seat, last.piece, HOME).y > 360 else -1
            assert min((y - 360) * away for _, y in line) > 0


@pytest.mark.parametrize("taken", [(), (0,)])
def test_an_arrowhead_is_even_and_stops_short_of_the_piece_and_of_any_burst(taken):
    strokes = after(Turn(RED, 4, 0, 15, taken), red=[19])
    tip, left, right = points(strokes, COLOURS[RED], filled=True)
    assert dist(tip, geometry.track_point(19)) > geometry.PIECE_RADIUS + (15 if taken else 4)
    assert dist(left, right) == pytest.approx(dist(tip, left), rel=0.15)
    end = shaft(strokes, RED)[-1]
    assert dist(end, left) == pytest.approx(dist(end, right), abs=0.2)
    assert dist(end, left) < dist(end, tip)


def test_a_dotted_line_leads_all_the_way_from_a_capture_to_the_base():
    way = dots(trail(scene(CAPTURED)), COLOURS[RED])
    assert all(15 < dist(*pair) < 30 for pair in pairwise(way))
    assert 36 < dist(way[0], geometry.track_point(12)) < 66
    assert 62 < dist(way[-1], geometry.point(RED, 0, BASE)) < 92


def test_a_pin_joins_its_heads_and_points_at_its_landing_and_its_spikes_go_all_round():
    state = match(red=[27, 27], blue=[4], die=3)
    (mark,), strokes = marks(state), trail(scene(state))
    heads, (piece, tip) = list(mark.heads.values()), mark.needle
    (row,) = (s for s in strokes if s.colour == MARK and s.width)
    assert (row.width, row.path.count("M")) == (2 * HEAD_RADIUS, 1)
    assert near(points([row], MARK), heads)
    assert [s.width > row.width for s in strokes if s.path == row.path] == [True, False]
    point, left, right = points(strokes, MARK, filled=True)
    assert near([point], [tip])
    assert dist(left, right) > HEAD_RADIUS
    assert dist(left, heads[piece]) == pytest.approx(HEAD_RADIUS, abs=0.1)
    star = points(strokes, BLAZE, filled=True)[:20]
    assert min(dist(at, heads[0]) for at in star) > HEAD_RADIUS
    assert near([(fmean(x for x, _ in star), fmean(y for _, y in star))], heads[:1])
