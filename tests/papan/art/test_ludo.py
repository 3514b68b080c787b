import gzip
import re
from itertools import product
from math import cos, radians, sin
from xml.etree import ElementTree

import pytest

from games.ludo.geometry import track_point
from games.ludo.rules import PIECES, SEATS, STARS
from games.ludo.tiles import COLOURS, LANDING_SHAPES, NUMERAL_TILES, PIECE_TILES, TILE_COUNT
from games.plane import TILE
from papan.art.ludo import drawings
from tests.support.contrast import contrast

SVGS = drawings()
BOARD, SHEET, EMBLEM = (
    ElementTree.fromstring(SVGS[f"boards/{name}.svg"])
    for name in ("ludo", "ludo-pieces", "hub-ludo")
)


def tile(n):
    return SHEET.find(f"*[@transform='translate({(n + 0.5) * TILE:g} {TILE / 2:g})']")


def parts(element):
    """The element, its children, and all that they refer to."""
    for part in element.iter():
        yield part
        for name in re.findall(r"(?:^|url\()#([a-z-]+)", part.get("href", part.get("fill", ""))):
            for definition in SHEET.findall(f".//*[@id='{name}']"):
                yield from parts(definition)


def colours(element):
    return {value for part in parts(element) for value in part.attrib.values()} & set(COLOURS)


def test_the_stars_are_on_the_safe_spaces():
    for star, space in zip(BOARD.findall(".//*[@href='#star']"), sorted(STARS), strict=True):
        drawn = float(star.get("x")), float(star.get("y"))
        assert drawn == pytest.approx(track_point(space), abs=0.06)


def test_every_other_space_is_drawn_where_its_pieces_stand():
    radius = float(BOARD.find(".//*[@id='pearl']").get("cx"))
    plain = [space for space in range(52) if space not in STARS]
    for pearl, space in zip(BOARD.findall(".//*[@href='#pearl']"), plain, strict=True):
        turn = radians(float(pearl.get("transform").removeprefix("rotate(")[:-1]))
        drawn = 360 + radius * cos(turn), 360 + radius * sin(turn)
        assert drawn == pytest.approx(track_point(space), abs=0.3)


def test_the_sheet_is_as_wide_as_its_tiles():
    assert float(SHEET.get("width")) == TILE_COUNT * TILE


def test_each_piece_wears_its_own_number_and_colour():
    for seat, piece in product(SEATS, PIECES):
        drawn = tile(PIECE_TILES[seat][piece])
        assert drawn.find("{*}text").text == str(piece + 1)
        assert colours(drawn) == {COLOURS[seat]}


def test_each_landing_has_its_own_shape_and_its_seats_colour_and_no_pieces_white():
    for seat in SEATS:
        drawn = [tile(tiles[seat]) for tiles in LANDING_SHAPES.values()]
        assert len({each.find("{*}path").get("d") for each in drawn}) == len(LANDING_SHAPES)
        for each in drawn:
            assert colours(each) == {COLOURS[seat]}
            assert not any("#fff" in part.attrib.values() for part in parts(each))


def test_a_landings_numeral_meets_aaa_contrast():
    for seat, piece in product(SEATS, PIECES):
        numeral = tile(NUMERAL_TILES[piece]).find("{*}text")
        assert numeral.text == str(piece + 1)
        assert (
            contrast(numeral.get("fill"), tile(LANDING_SHAPES["plain"][seat])[-1].get("fill")) >= 7
        )


def test_the_sides_differ_in_shape_and_neither_outline_is_dashed():
    red, blue = (list(parts(tile(tiles[0]))) for tiles in PIECE_TILES)
    assert {part.get("d") for part in red} != {part.get("d") for part in blue}
    assert not any(part.get("stroke-dasharray") for part in red + blue)


def test_numbers_meet_aa_contrast():
    for tiles in PIECE_TILES:
        assert contrast("#ffffff", tile(tiles[0]).find("{*}text").get("stroke")) >= 4.5


def test_no_text_is_under_11_px_on_a_board_of_320():
    for drawing in (BOARD, SHEET):
        assert (
            min(float(t.get("font-size")) for t in drawing.findall(".//{*}text")) * 320 / 720 >= 11
        )
        assert not [
            g for g in drawing.findall(".//{*}text/..") if "scale" in g.get("transform", "")
        ]
    assert EMBLEM.find(".//{*}text") is None


def test_the_art_is_light_and_has_no_filters():
    board, sheet, emblem = (len(gzip.compress(svg.encode())) for svg in SVGS.values())
    assert board + sheet <= 6000
    assert emblem <= 2200
    assert not any("filter" in svg for svg in SVGS.values())
