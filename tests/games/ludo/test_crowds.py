"""However the pieces crowd together, each can be read and picked, and so can each mark."""

from itertools import permutations, product
from math import dist, hypot

import pytest

from games.ludo import geometry, rules
from games.ludo.aim import grabbed, has_arrived, meant
from games.ludo.geometry import GLOW_RADIUS, PIECE_RADIUS, SPACE_RADIUS
from games.ludo.match import scene
from games.ludo.pieces import landings, sprites, standing
from games.ludo.rules import BASE, HOME, OFFSETS, RED, SEATS, TRACK
from games.ludo.stacks import layout
from games.ludo.tiles import HALO_TILE, LANDING_SHAPES, NUMERAL_TILES, PIECE_TILES
from games.plane import Point
from tests.support.staging import match

hypothesis = pytest.importorskip("hypothesis", reason="needs Hypothesis: run `make test`")
given, st = hypothesis.given, hypothesis.strategies
seeded = hypothesis.settings(max_examples=150, derandomize=True, deadline=None)

PIECES = {tile for tiles in PIECE_TILES for tile in tiles}
MARKS = {tile for tiles in LANDING_SHAPES.values() for tile in tiles}
SPACES = {geometry.point(seat, 0, progress) for seat in SEATS for progress in range(HOME)}


@st.composite
def crowds(draw):
    """All eight pieces within a few spaces or off the track, often by a lane, and a pending die."""
    middle = draw(st.sampled_from([0, 25, 26, 51]) | st.integers(0, TRACK - 1))
    sides = []
    for offset in OFFSETS:
        near = [(middle + n - offset) % TRACK for n in range(-2, 3)]
        place = st.sampled_from([*near, *near, BASE, *range(TRACK, HOME + 1)])
        places = draw(st.lists(place, min_size=1, max_size=4))
        sides.append([draw(st.sampled_from(places)) for _ in range(4)])
    state = match(*sides, turn=draw(st.sampled_from(SEATS)), die=draw(st.integers(1, 6)))
    hypothesis.assume(state.winner is None)
    hypothesis.assume(not any(rules.captures(state.position, RED, n) for n in state.position.red))
    return state


def from_number(spot, other):
    """How far a point is from the box of a 26-unit digit on this spot."""
    across, down = (
        abs(other.x - spot.x) - 7.3 * spot.scale,
        abs(other.y - spot.y) - 9.3 * spot.scale,
    )
    return hypot(max(across, 0), max(down, 0))


@seeded
@given(crowds())
def test_no_number_is_hidden(state):
    drawn = [spot for tile, spot in sprites(scene(state), 1) if tile in PIECES]
    for spot, over in permutations(drawn, 2):
        assert from_number(spot, over) >= PIECE_RADIUS * over.scale


@seeded
@given(crowds())
def test_a_stack_holds_together_and_spills_over_no_other_space(state):
    spots = layout(state.position)
    places = {(s, p): geometry.point(s, p, state.position[s][p]) for s, p in spots}
    for piece, (x, y, _) in spots.items():
        if (x, y) != places[piece]:
            stack = [spots[p][:2] for p in spots if p != piece and places[p] == places[piece]]
            assert min(dist((x, y), at) for at in (*stack, places[piece])) < 2 * PIECE_RADIUS
            others = SPACES - {places[piece]}
            assert min(dist((x, y), at) for at in others) >= PIECE_RADIUS + SPACE_RADIUS


@seeded
@given(crowds())
def test_a_tap_on_a_mark_moves_a_piece_to_that_mark(state):
    for tile, (x, y, _) in sprites(scene(state), 1):
        if tile in MARKS:
            seat, piece = meant(state, Point(x, y), reach=50)
            landing = geometry.point(seat, piece, state.legal_moves[piece])
            victims = [standing(state)[1 - seat, victim][:2] for victim in state.victims(piece)]
            assert (x, y) in (victims or [landing])


@seeded
@given(crowds())
def test_every_legal_piece_can_be_picked_by_itself(state):
    for piece in state.legal_moves:
        x, y, _ = standing(state)[state.turn, piece]
        for right, down in ((0, 0), (12, 0), (-12, 0), (0, 12), (0, -12)):
            assert meant(state, Point(x + right, y + down), reach=50) == (state.turn, piece)


@seeded
@given(crowds())
def test_every_landing_but_a_capture_shows_its_numeral_clear_of_all_pieces_and_glows(state):
    drawn = sprites(scene(state), 1)
    numerals = {spot: NUMERAL_TILES.index(tile) for tile, spot in drawn if tile in NUMERAL_TILES}
    expected = {at: piece for at, piece in landings(state).items() if not state.victims(piece)}
    assert {spot[:2]: piece for spot, piece in numerals.items()} == expected
    radii = dict.fromkeys(PIECES, PIECE_RADIUS) | {HALO_TILE: GLOW_RADIUS}
    for numeral, (tile, over) in product(numerals, drawn):
        assert from_number(numeral, over) >= radii.get(tile, 0) * over.scale


@seeded
@given(crowds())
def test_every_legal_piece_can_be_dragged_to_its_own_landing_and_to_no_other(state):
    ends = {n: geometry.point(state.turn, n, end) for n, end in state.legal_moves.items()}
    for piece, own in ends.items():
        start = Point(*standing(state)[state.turn, piece][:2])
        assert grabbed(state, start, reach=50) == piece
        for end in (start, *ends.values()):
            assert has_arrived(state, piece, end, reach=50) == (end == own)
