from io import BytesIO

import pytest

from games.plane import BOARD
from games.snakes.geometry import along_snake, centre, in_lane, ribs, rungs
from games.snakes.pieces import kota_labels, kota_number, party_labels, party_number
from games.snakes.rules import KOTA, PARTY, Edition, Move
from games.snakes.scene import Scene
from games.snakes.trail import trail
from papan.art.svg import document, line, shape

both = pytest.mark.parametrize("edition", [KOTA, PARTY], ids=["kota", "party"])


def after(edition, start, die, seat=0):
    """The scene at rest, when the turn has already passed on."""
    move = Move(seat, die, start, start + die, edition.after_jump(start + die))
    squares = tuple(move.end if n == seat else 1 for n in range(edition.players))
    return Scene("roll", (seat + 1) % edition.players, 1, die, squares, "", trace=move)


def painted(edition, scene):
    image = pytest.importorskip("PIL.Image", reason="needs Pillow: run `make test`")
    resvg = pytest.importorskip("resvg_py", reason="needs resvg: run `make test`")
    strokes = (
        line(*stroke) if stroke.width else shape(stroke.path, stroke.colour)
        for stroke in trail(edition, scene)
    )
    return image.open(BytesIO(bytes(resvg.svg_to_bytes(svg_string=document(*strokes)))))


def colour_at(picture, x, y):
    """None where the paint is not solid."""
    *colour, alpha = picture.getpixel((min(round(x), BOARD - 1), min(round(y), BOARD - 1)))
    return "#" + bytes(colour).hex() if alpha == 255 else None


def frame_of(picture, edition, square):
    x, y = centre(edition, square)
    return {colour_at(picture, x + dx, y + dy) for dx in (-15, 15) for dy in (-35, 35)} - {None}


def test_there_is_no_trail_until_a_piece_has_landed():
    assert trail(KOTA, after(KOTA, 4, 2)._replace(trace=None)) == ()


@both
def test_a_walk_is_drawn_round_the_turn_of_the_row_in_the_movers_colour(edition):
    for seat, (main, accent) in enumerate(edition.coats):
        picture = painted(edition, after(edition, 38, 4, seat))
        for square in (38, 39, 40, 41):
            here, ahead = in_lane(edition, square), in_lane(edition, square + 1)
            assert colour_at(picture, *here) == (main if square == 38 else accent)  # beads to count
            assert (
                colour_at(picture, (2 * here.x + ahead.x) / 3, (2 * here.y + ahead.y) / 3) == main
            )
        assert frame_of(picture, edition, 42) == {main}
        assert colour_at(picture, *in_lane(edition, 37)) is None
        assert colour_at(picture, *in_lane(edition, 43)) is None


@both
def test_the_start_of_a_walk_is_a_bar_that_nobody_takes_for_a_piece(edition):
    picture = painted(edition, after(edition, 82, 3))
    start, step = in_lane(edition, 82), in_lane(edition, 83)
    assert colour_at(picture, start.x, start.y - 17)
    assert not colour_at(picture, step.x, step.y - 17)
    behind = start.x - (step.x - start.x) / 5
    assert not colour_at(picture, behind, start.y)


def test_the_ladder_that_was_climbed_lights_up_with_both_its_ends():
    picture = painted(KOTA, after(KOTA, 26, 2))
    above_the_walk = [rung for rung in rungs(KOTA, 28) if rung.point.y < 460]
    [gold] = {colour_at(picture, *rung.off(rung.radius)) for rung in above_the_walk}
    assert gold in frame_of(picture, KOTA, 28) & frame_of(picture, KOTA, 57)
    assert colour_at(picture, *rungs(KOTA, 51)[3].point) is None


@pytest.mark.parametrize(("edition", "top"), [(KOTA, 87), (PARTY, 88)], ids=["kota", "party"])
def test_the_snake_that_bit_lights_up_with_both_its_ends(edition, top):
    picture = painted(edition, after(edition, top - 2, 2))
    flanks = (rib.off(rib.radius + 2) for rib in ribs(edition, top)[4:-4])
    [red] = {colour_at(picture, *flank) for flank in flanks}
    assert red in frame_of(picture, edition, top) & frame_of(picture, edition, edition.snakes[top])
    assert red not in {stroke.colour for stroke in trail(edition, after(edition, 2, 1))}
    assert colour_at(picture, *along_snake(edition, 98, 0.5)) is None


@pytest.mark.parametrize(
    ("edition", "printed", "labels"),
    [(KOTA, kota_number, kota_labels), (PARTY, party_number, party_labels)],
    ids=["kota", "party"],
)
def test_every_number_that_a_trail_touches_is_shown_again_over_it(edition, printed, labels):
    for landing in (*edition.ladders, *edition.snakes, 12, 23, 44, 100):
        die = min(4, landing - 1)
        scene = after(edition, landing - die, die)
        assert len(trail(edition, scene)) <= 12
        cover = painted(edition, scene).getchannel("A")
        repeated = {label.text for label in labels(scene)}
        for text, x, y, size, *_ in map(printed, range(1, 101)):
            half = len(text) * 0.278 * size
            _, thickest = cover.crop((x - half, y - 0.72 * size, x + half, y)).getextrema()
            assert thickest < 140 or text in repeated, (landing, text)


@pytest.mark.parametrize(("start", "end"), [(5, 6), (5, 4), (5, 96), (95, 2)])
def test_an_edition_that_gives_only_its_rules_has_a_trail(start, end):
    jump = {start: end}
    edition = Edition(
        "desa", 3, jump if end > start else {}, {} if end > start else jump, False, False
    )
    assert frame_of(painted(edition, after(edition, start - 3, 3, seat=2)), edition, end)
