"""A new owner's first day, in a copy of the tree: docs/adding-a-game.md, and a ladder moved."""

import re
import shutil

import pytest

from games.snakes.editions import KOTA
from games.taps import DOUBLE_TAP
from papan.builder.checkout import ROOT
from tests.support.edits import build, copy_tree, run
from tests.support.host import Host

BLOCK = r"(?s)(?:`(\S+)`:\n\n)?```(\w+)\n(.*?)```"
FOOT = min(KOTA.ladders)
TOP = min(
    square for square in range(KOTA.ladders[FOOT] + 1, 101) if KOTA.after_jump(square) == square
)

LATE = "def hue():\n    import colorsys\n\n    return colorsys.rgb_to_hsv(0, 1, 1)[0]\n"
AWAITING = """import asyncio
from pyscript import document

async def title():
    return await asyncio.sleep(0, document.title)
"""


def replace_once(path, old, new):
    text = path.read_text("utf-8")
    assert text.count(old) == 1, f"{path.name} should hold {old!r} once"
    path.write_text(text.replace(old, new), "utf-8")


def follow_the_manual(root):
    """A block is a new file, or lines to add to one. It goes to the file that was last named."""
    for name, kind, block in re.findall(BLOCK, (ROOT / "docs/adding-a-game.md").read_text("utf-8")):
        if name:
            path = root / name
        if kind != "diff":
            path.parent.mkdir(exist_ok=True)
            path.write_text(block, "utf-8")
        elif re.search(r"(?m)^\+(.+)", block)[1] not in path.read_text("utf-8"):  # or Dash is there
            before, after = re.sub(r"(?m)^(\+.*\n| )", "", block), re.sub(r"(?m)^.", "", block)
            replace_once(path, f"\n{before}", f"\n{after}")


@pytest.fixture(scope="module")
def tree(site, tmp_path_factory):
    root = copy_tree(tmp_path_factory.mktemp("fourth"))
    follow_the_manual(root)
    (root / "games/dash/spare").mkdir(exist_ok=True)  # with no __init__.py
    (root / "games/dash/spare/late.py").write_text(LATE, "utf-8")
    (root / "games/dash/spare/awaiting.py").write_text(AWAITING, "utf-8")
    editions = root / "games/snakes/editions.py"  # in which Kota comes first
    old, new = str((FOOT, KOTA.ladders[FOOT])), str((FOOT, TOP))
    editions.write_text(editions.read_text("utf-8").replace(old, new, 1), "utf-8")
    build(root)
    assert "games/dash/spare/late.py" in (root / "pyscript.toml").read_text("utf-8")
    shutil.rmtree(root / "games/dash/spare")  # which is no part of the manual's game
    build(root, "boards")
    return root


@pytest.fixture
def host(tree):
    with Host(tree / "dist") as host:
        yield host


def test_a_fourth_game_is_routed_guarded_timed_saved_and_found_again(device):
    player = device().visit().store({"papan:dash": "{"})
    player.screen.locator('a[href="#dash"]').tap()
    player.wait_for_screen("dash")
    assert (player.page.title(), player.focus[0]) == ("Dash", "roll")
    assert "was damaged" in player.notice

    player.wait(2 * DOUBLE_TAP)
    player.script_dice(4, 6)
    player.hold("Enter", 2, every=0.5)
    assert (player.positions, player.heard, player.notice) == ([5], ["A 4, to square 5."], None)
    assert player.text(".status") == "A 4, to square 5."

    player.page.go_back()
    player.wait_for_screen("hub")
    assert player.text('a[href="#dash"][data-waiting] .standing') == "Di kotak 5"
    player.reload()
    player.page.go_forward()
    player.wait_for_screen("dash")
    player.wait(2 * DOUBLE_TAP)
    player.play(6, 6, 6, 6, 6)
    runner = player.screen.locator("meter").evaluate("meter => meter.value")
    assert (player.phase, player.data["rolls"], runner) == ("over", "6", 30)


def test_the_moved_ladder_is_both_drawn_and_climbed(device, tree):
    (drawn,) = tree.glob("dist/assets/kota-jumps-*.svg")
    assert drawn.read_bytes() != (ROOT / "static/boards/kota-jumps.svg").read_bytes()
    player = device().visit("#kota")
    player.play(*[1] * 2 * (FOOT - 1))
    assert player.positions == [TOP, TOP]


def test_a_new_module_runs_in_a_bare_folder_and_may_import_inside_a_function(device):
    assert device().visit().python("from games.dash.spare.late import hue; hue()") == 0.5


def test_a_game_that_imports_asyncio_and_pyscript_gets_them_and_their_notices(device, tree):
    player = device(real_time=True).visit()
    player.python("from games.dash.spare.awaiting import *; task = asyncio.ensure_future(title())")
    player.until(lambda: player.python("task.done()"))
    assert player.python("task.result()") == "Papan"
    assert "Python's logging package" in (tree / "dist/licences.txt").read_text("utf-8")


def test_the_new_game_keeps_the_rules_of_the_tree_and_nothing_generated_is_stale(tree):
    tests = ("tests/test_imports.py", "tests/test_markup.py", "tests/papan/art/test_drawings.py")
    run(tree, "-m", "pytest", "-q", "-k", "stale or not (collected or drawings)", *tests)
    run(tree, "-m", "ruff", "check", "games")
    run(tree, "-m", "ruff", "format", "--check", "games")
    run(tree, "-m", "mypy", "games/web/views/dash.py")
