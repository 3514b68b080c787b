import re
from math import cos, radians, sin
from xml.etree import ElementTree

import pytest

from games.snakes.geometry import along_snake, centre
from games.snakes.rules import KOTA, PARTY
from papan.art import drawings
from papan.builder.checkout import ROOT, pinned, pyscript_toml
from tests.support.contrast import contrast

both = pytest.mark.parametrize("edition", [KOTA, PARTY], ids=["kota", "party"])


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
        for name, drawing in drawings().items()
        if (ROOT / "static" / name).read_text(encoding="utf-8") != drawing
    ]
    assert stale == [], "run `make generate`"


def test_the_module_list_and_the_pinned_versions_are_not_stale():
    assert (ROOT / "pyscript.toml").read_text() == pyscript_toml(), "run `make generate`"
    page = (ROOT / "index.html").read_text(encoding="utf-8")
    assert f"@pyscript/core@{pinned('@pyscript/core')}/" in page


@both
def test_each_ladder_is_drawn_between_the_cells_that_the_rules_use(edition):
    for foot, top in edition.ladders.items():
        ladder = board(edition.name).find(f".//*[@id='ladder-{foot}']")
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
        head = board(edition.name).find(f".//*[@id='snake-{top}']")[-1]
        assert is_inside(
            edition, top if edition is KOTA else bottom, *numbers(head.get("transform"))[:2]
        )
        spine = [along_snake(edition, top, part / 50) for part in range(51)]
        assert all(14 < x < 706 and 14 < y < 706 for x, y in spine)


@both
def test_numbers_are_drawn_last_each_in_its_cell(edition):
    labels = board(edition.name)[-1]
    assert [label.text for label in labels] == [str(square) for square in range(1, 101)]
    for square, label in enumerate(labels, 1):
        x, y = centre(edition, square)
        assert max(abs(float(label.get("x")) - x), abs(float(label.get("y")) - y)) < 36


@both
def test_numbers_on_the_board_meet_aa_contrast_against_their_halo(edition):
    labels = board(edition.name)[-1]
    assert min(contrast(label.get("fill"), label.get("stroke")) for label in labels) >= 4.5
