import gzip
import re
from colorsys import rgb_to_hsv
from itertools import combinations
from math import cos, radians, sin
from xml.etree import ElementTree

import pytest

from games.plane import BOARD, TILE
from games.snakes.editions import KOTA, PARTY
from games.snakes.geometry import along_snake, centre
from games.tones import accent
from papan.art import coats, drawings
from papan.art.jumps import SnakeLook, jumps
from papan.builder.checkout import ROOT, pinned, pyscript_toml
from tests.support.contrast import contrast

both = pytest.mark.parametrize("edition", [KOTA, PARTY], ids=["kota", "party"])
NAMES = sorted(path.stem for path in ROOT.glob("static/boards/*.svg") if "ludo" not in path.stem)


def board(name):
    return ElementTree.parse(ROOT / f"static/boards/{name}.svg").getroot()


def numbers(text):
    return [float(number) for number in re.findall(r"-?[\d.]+", text)]


def is_inside(edition, square, x, y):
    middle = centre(edition, square)
    return max(abs(x - middle.x), abs(y - middle.y)) <= 26  # 10 clear of the cell's edge


def test_the_committed_art_is_not_stale():
    stale = [
        name
        for name, drawing in (drawings() | {"styles/coats.css": coats.stylesheet()}).items()
        if (ROOT / "static" / name).read_text(encoding="utf-8") != drawing
    ]
    assert stale == [], "run `make generate`"


def test_the_link_preview_shows_todays_games():
    pytest.importorskip("resvg_py", reason="needs resvg: run `make test`")
    from PIL import Image, ImageChops, ImageStat  # noqa: PLC0415

    from papan.art.bitmaps import preview  # noqa: PLC0415

    path = "static/icons/preview.png"
    assert f'"og:image" content="{path}"' in (ROOT / "index.html").read_text(encoding="utf-8")
    with Image.open(ROOT / path) as committed:
        apart = ImageChops.difference(committed.convert("RGB"), preview())
    # Its palette of 256 colours accounts for about one level.
    assert max(ImageStat.Stat(apart).mean) < 2, "run `make generate`"


def test_the_module_list_and_the_pinned_versions_are_not_stale():
    assert (ROOT / "pyscript.toml").read_text() == pyscript_toml(), "run `make generate`"
    page = (ROOT / "index.html").read_text(encoding="utf-8")
    assert f"@pyscript/core@{pinned('@pyscript/core')}/" in page


@both
def test_each_ladder_is_drawn_between_the_cells_that_the_rules_use(edition):
    for foot, top in edition.ladders.items():
        ladder = board(f"{edition.name}-jumps").find(f".//*[@id='ladder-{foot}']")
        x, y, turn = numbers(ladder.get("transform"))
        length = numbers(ladder.find(f".//*[@id='rails-{foot}']").get("d"))[2]
        assert is_inside(edition, foot, x, y)
        assert is_inside(
            edition, top, x + length * cos(radians(turn)), y + length * sin(radians(turn))
        )


@both
def test_each_snake_is_drawn_between_the_cells_that_the_rules_use(edition):
    for top, bottom in edition.snakes.items():
        assert is_inside(edition, top, *along_snake(edition, top, 0))
        assert is_inside(edition, bottom, *along_snake(edition, top, 1))
        head = board(f"{edition.name}-jumps").find(f".//*[@id='snake-{top}']")[-1]
        assert is_inside(
            edition, top if edition is KOTA else bottom, *numbers(head.get("transform"))[:2]
        )
        spine = [along_snake(edition, top, part / 50) for part in range(51)]
        assert all(14 < x < 706 and 14 < y < 706 for x, y in spine)


@both
def test_numbers_are_each_in_its_cell(edition):
    labels = board(f"{edition.name}-numbers")[-1]
    assert [label.text for label in labels] == [str(square) for square in range(1, 101)]
    for square, label in enumerate(labels, 1):
        x, y = centre(edition, square)
        assert max(abs(float(label.get("x")) - x), abs(float(label.get("y")) - y)) < 36


@both
def test_numbers_on_the_board_meet_aa_contrast_against_their_halo(edition):
    labels = board(f"{edition.name}-numbers")[-1]
    assert min(contrast(label.get("fill"), label.get("stroke")) for label in labels) >= 4.5


@pytest.mark.parametrize(("name", "least_side"), [("kota", 320), ("party", 310)])
def test_no_text_is_under_11_pixels_on_the_smallest_board(name, least_side):
    labels = board(f"{name}-numbers")[-1]
    assert float(labels.get("font-size")) * least_side / BOARD >= 11


def test_only_the_top_layer_has_text():
    with_text = [name for name in NAMES if board(name).find(".//{*}text") is not None]
    assert with_text == ["kota-numbers", "party-numbers"]


def test_kotas_glyphs_are_faint():
    assert float(board("kota-jumps").find(".//*[@id='glyphs']").get("opacity")) <= 0.14


def test_a_snake_that_lies_across_another_is_a_different_green():
    crossed = PARTY._replace(ladders={}, snakes={19: 8, 25: 5, 98: 78})
    looks = (SnakeLook("", green, "", "", lambda *_: "") for green in ("leaf", "jade"))
    drawn = ElementTree.fromstring(jumps(crossed, None, *looks))
    greens = {top: drawn.find(f".//*[@id='body-{top}']/..").get("fill") for top in crossed.snakes}
    assert greens == {19: "leaf", 25: "jade", 98: "leaf"}


@pytest.mark.parametrize(
    ("name", "players", "count"), [("kota-tokens", 2, 6), ("party-pawns", 4, 10)]
)
def test_a_sheet_has_the_pieces_then_four_pointers_then_partys_two_jumps(name, players, count):
    tiles = board(name)[1:]
    assert [numbers(tile.get("transform"))[0] // TILE for tile in tiles] == [*range(count)]
    assert [tile[0].get("id") for tile in tiles[:players]] == [f"piece-{n}" for n in range(players)]


def test_pawns_are_blue_pink_yellow_and_green_and_differ_in_shape_too():
    sheet = board("party-pawns")
    mains = [sheet.find(f".//*[@id='coat-{seat}']")[1].get("stop-color") for seat in range(4)]
    hues = [rgb_to_hsv(*bytes.fromhex(coat[1:]))[0] * 360 for coat in mains]
    assert hues == pytest.approx([210, 345, 50, 135], abs=15)
    pawns = (sheet.find(f".//*[@id='piece-{seat}']") for seat in range(4))
    shapes = [{path.get("d") for path in pawn.findall(".//{*}path")} for pawn in pawns]
    assert all(shapes)
    assert not any(one & other for one, other in combinations(shapes, 2))


def test_badges_on_pawns_meet_aa_contrast_against_their_outline():
    assert min(contrast("#ffffff", accent(coat)) for coat in PARTY.coats) >= 4.5


def test_every_party_square_where_a_jump_begins_has_a_pill():
    pills = board("party-numbers").findall("{*}rect")
    starts = [*PARTY.snakes, *PARTY.ladders]
    for square, pill in zip(starts, pills, strict=True):
        assert is_inside(PARTY, square, float(pill.get("x")), float(pill.get("y")))


def test_the_art_is_light_and_needs_no_filter():
    art = {name: (ROOT / f"static/boards/{name}.svg").read_bytes() for name in NAMES}
    weights = {name: len(gzip.compress(drawing)) for name, drawing in art.items()}
    assert sum(weights.values()) <= 26_000
    assert max(weights["hub-kota"], weights["hub-party"]) <= 2_500
    assert not any(b"filter" in drawing for drawing in art.values())
