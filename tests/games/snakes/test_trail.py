from io import BytesIO
from statistics import mode

import pytest

from games.snakes.editions import KOTA, PARTY, Edition
from games.snakes.geometry import Rib, along_snake, centre, in_lane, ribs, rungs, towards
from games.snakes.rules import Move
from games.snakes.scene import Scene
from games.snakes.trail import tint, trail
from papan.art.svg import document, line, shape

both = pytest.mark.parametrize("edition", [KOTA, PARTY], ids=["kota", "party"])


def after(edition, start, die, seat=0):
    """The scene at rest, when the turn has already passed on."""
    move = Move(seat, die, start, start + die, edition.after_jump(start + die))
    squares = tuple(move.end if n == seat else 1 for n in range(edition.players))
    return Scene("roll", (seat + 1) % edition.players, 1, die, squares, "", trace=move)


def painted(strokes):
    """Gives the colour at any point, or None where the paint is not solid."""
    image = pytest.importorskip("PIL.Image", reason="needs Pillow: run `make test`")
    resvg = pytest.importorskip("resvg_py", reason="needs resvg: run `make test`")
    paths = (line(*each) if each.width else shape(each.path, each.colour) for each in strokes)
    picture = image.open(BytesIO(bytes(resvg.svg_to_bytes(svg_string=document(*paths)))))

    def colour_at(point):
        *colour, alpha = picture.getpixel(tuple(map(round, point)))
        return "#" + bytes(colour).hex() if alpha == 255 else None

    return colour_at


def tinted(edition, scene):
    colour_at = painted(tint(edition, scene))
    return {n: colour for n in range(1, 101) if (colour := colour_at(centre(edition, n)))}


def test_there_is_no_trail_until_a_piece_has_landed():
    walking = after(KOTA, 4, 2)._replace(trace=None)
    assert tint(KOTA, walking) == trail(KOTA, walking) == ()


@both
def test_a_walk_tints_its_squares_and_its_arrow_is_in_the_movers_colour(edition):
    for seat, main in enumerate(edition.coats):
        scene = after(edition, 42, 4, seat)
        cells, colour_at = tinted(edition, scene), painted(trail(edition, scene))
        assert list(cells) == [42, 43, 44, 45, 46]
        assert cells[42] == cells[45] != cells[46]
        along = [colour_at(in_lane(edition, square)) for square in range(41, 48)]
        assert along == [None, main, main, main, main, None, None]


@both
def test_the_arrow_follows_a_walk_round_the_end_of_a_row(edition):
    colour_at = painted(trail(edition, after(edition, 38, 5)))
    for square in (39, 40, 41):
        here, there = in_lane(edition, square), in_lane(edition, square + 1)
        halfway = [(a + b) / 2 for a, b in zip(here, there, strict=True)]
        assert colour_at(halfway) == edition.coats[0]


@both
@pytest.mark.parametrize("start", [34, 40, 44])
def test_the_arrow_of_one_step_has_a_shaft_between_its_dot_and_its_head(edition, start):
    colour_at = painted(trail(edition, after(edition, start, 1)))
    here, there = in_lane(edition, start), in_lane(edition, start + 1)
    way = Rib(here, towards(here, there), 0)
    shaft = [n for n in range(-30, 50) if colour_at(way.off(0, n)) and not colour_at(way.off(6, n))]
    assert len(shaft) >= 12


def test_the_ladder_that_was_climbed_turns_gold_with_both_its_ends():
    scene = after(KOTA, 26, 2)
    cells, colour_at = tinted(KOTA, scene), painted(trail(KOTA, scene))
    gold = mode(colour_at(rung.off(rung.radius + 3)) for rung in rungs(KOTA, 28))
    assert (list(cells), cells[28], cells[57]) == ([26, 27, 28, 57], gold, gold)
    assert colour_at(rungs(KOTA, 8)[3].point) is None


@pytest.mark.parametrize(
    ("edition", "top", "other"), [(KOTA, 87, 17), (PARTY, 88, 19)], ids=["kota", "party"]
)
def test_the_snake_that_bit_is_edged_in_coral_and_both_its_ends_are_tinted(edition, top, other):
    scene = after(edition, top - 2, 2)
    cells, colour_at = tinted(edition, scene), painted(trail(edition, scene))
    [coral] = {colour_at(rib.off(rib.radius + 2)) for rib in ribs(edition, top)[5:-5]}
    assert cells[top] == cells[edition.snakes[top]] != cells[top - 1]
    climb = after(edition, 2, 1)
    no_bite = {stroke.colour for stroke in tint(edition, climb) + trail(edition, climb)}
    assert not {coral, cells[top], None} & no_bite
    assert coral
    assert colour_at(along_snake(edition, other, 0.5)) is None


@pytest.mark.parametrize(("start", "end"), [(5, 6), (5, 4), (5, 96), (95, 2)])
def test_an_edition_that_gives_only_its_rules_has_a_trail(start, end):
    jump = {start: end}
    edition = Edition(
        "desa", 3, jump if end > start else {}, {} if end > start else jump, False, False
    )
    scene = after(edition, start - 3, 3, seat=2)
    assert end in tinted(edition, scene)
    assert painted(trail(edition, scene))(in_lane(edition, start - 3)) == edition.coats[2]
