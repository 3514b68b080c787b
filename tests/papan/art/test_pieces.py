"""What can be seen of the races' pieces, from their own pixels."""

from io import BytesIO
from itertools import product

import pytest

from games.plane import TILE
from games.snakes.pieces import party_pawns
from games.snakes.scene import Scene
from papan.art import drawings

# A pawn's eyes and mouth, in its tile.
FACE = [*product((-10, -4, 4, 10), (-11, -4)), (-3, 3), (0, 4), (3, 3)]


def tiles(name):
    """Gives the colour at a point of any tile of a sprite sheet."""
    image = pytest.importorskip("PIL.Image", reason="needs Pillow: run `make test`")
    resvg = pytest.importorskip("resvg_py", reason="needs resvg: run `make test`")
    sheet = image.open(BytesIO(resvg.svg_to_bytes(svg_string=drawings()[f"boards/{name}.svg"])))

    def colour_at(tile, x, y):
        if max(abs(x), abs(y)) >= TILE / 2:
            return 0, 0, 0, 0
        return sheet.getpixel((int((tile + 0.5) * TILE + x), int(TILE / 2 + y)))

    return colour_at


@pytest.mark.parametrize(
    "squares",
    [(1, 2, 19, 20), (45, 46, 55, 56), (99, 98, 82, 83), (100, 81, 80), (91, 92, 90), (10, 11, 9)],
)
def test_every_pawns_face_shows_wherever_the_others_stand(squares):
    colour_at = tiles("party-pawns")
    for standing, turn in product(product(squares, repeat=4), range(4)):
        drawn = party_pawns(Scene("roll", turn, 1, 1, standing, ""), 1)
        for n, (_, (x, y, scale)) in enumerate(drawn[:4]):
            face = [(x + across * scale, y + down * scale) for across, down in FACE]
            for (tile, over), (left, top) in product(drawn[n + 1 :], face):
                at = (left - over.x) / over.scale, (top - over.y) / over.scale
                assert colour_at(tile, *at)[3] < 128, (standing, turn)


def test_one_of_kotas_tokens_reads_as_white_and_the_other_as_royal_blue():
    colour_at = tiles("kota-tokens")
    top = [(x, y - 3) for x, y in product(range(-30, 31), repeat=2) if x * x + y * y < 900]

    def share(seat, is_colour):
        return sum(is_colour(*colour_at(seat, *point)[:3]) for point in top) / len(top)

    assert share(0, lambda *rgb: min(rgb) > 220) > 0.8
    assert share(1, lambda red, green, blue: blue > 180 > 100 > max(red, green)) > 0.65
