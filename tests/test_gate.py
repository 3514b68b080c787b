"""`make gate` lets every invited edit through, and stops a game that is really broken.

A page that does not start is stopped by the build and by `make visit`: see test_shipped.py.
"""

import subprocess
import sys

import pytest

from tests.support import edits

pytest.importorskip("hypothesis", reason="needs the tools of `make test`")

BREAKS = {
    "a piece passes home": ("games/ludo/rules.py", r"die <= HOME", "die <= HOME + 5"),
    "a piece needs no exact roll": ("games/ludo/rules.py", r"<= HOME else None", "<= HOME else 57"),
    "a race's save no longer opens": ("games/snakes/codec.py", r", earlier=\[\]", ""),
    "a message asks for what it is not given": ("games/snakes/kota.py", r"\{steps\}", "{langkah}"),
}


def gate(root):
    command = [sys.executable, "-m", "pytest", "-qx", "-m", "gate", "tests/games"]
    return subprocess.run(command, cwd=root, capture_output=True, text=True, check=False)


@pytest.mark.parametrize("pace", [0.1, 6])
def test_all_the_invited_edits_together_pass(tmp_path, pace):
    done = gate(edits.make_all(edits.copy_tree(tmp_path), pace))
    assert done.returncode == pytest.ExitCode.OK, done.stdout


@pytest.mark.parametrize(("name", "old", "new"), BREAKS.values(), ids=BREAKS)
def test_a_broken_game_is_stopped(tmp_path, name, old, new):
    edits.edit(edits.copy_tree(tmp_path) / name, old, new)
    assert gate(tmp_path).returncode == pytest.ExitCode.TESTS_FAILED
