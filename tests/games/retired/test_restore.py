"""A retired name never replaces a live one. Each test edits a copy of games/, as an owner would."""

import shutil
import subprocess
import sys

import pytest

from papan.builder.checkout import ROOT

SLOT = "from games.slot import Slot; slot = Slot.__new__(Slot)"


@pytest.fixture
def after_adding(tmp_path):
    def run(file, addition, program):
        shutil.copytree(ROOT / "games", tmp_path / "games")
        with (tmp_path / "games" / file).open("a", encoding="utf-8") as source:
            source.write(f"\n{addition}\n")
        command = [sys.executable, "-c", program]
        done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, check=False)
        return (done.stdout + done.stderr).splitlines()[-1]

    return run


@pytest.mark.parametrize(
    ("file", "addition", "name"),
    [
        ("ludo/words.py", "def prompt(): return 'live'", "games.ludo.words.prompt()"),
        ("ludo/tiles.py", "INK = 'live'", "games.ludo.tiles.INK"),
        ("plane.py", "class Label: text = 'live'", "games.plane.Label.text"),
        ("table.py", "Table.flush = lambda: 'live'", "games.table.Table.flush()"),
        ("ludo/marks.py", "def marks(): return 'live'", "games.ludo.marks.marks()"),
    ],
)
def test_a_name_that_is_used_again_is_the_live_one(after_adding, file, addition, name):
    assert after_adding(file, addition, f"import games; print({name})") == "live"


def test_the_retired_names_beside_it_are_still_there(after_adding):
    program = "from games.ludo.marks import HEAD_RADIUS, Mark; print(Mark.__name__)"
    assert after_adding("ludo/marks.py", "def marks(): pass", program) == "Mark"


def test_an_instance_can_have_an_attribute_with_a_retired_propertys_name(after_adding):
    program = f"{SLOT}; slot.vanished = 'live'; print(slot.vanished)"
    assert after_adding("slot.py", "", program) == "live"


def test_a_live_module_that_will_not_import_is_not_passed_over(after_adding):
    outcome = after_adding("gestures.py", "from games.dice import nothing", "import games.gestures")
    assert outcome.startswith("ImportError: cannot import name 'nothing'")
