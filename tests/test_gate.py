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
    "a snake's trail crashes": ("games/snakes/trail.py", r"outline, _CORAL", "outline, _KORAL"),
    "an edited board loses a race": (
        "games/snakes/codec.py",
        r"return after.last if (.*) else None",
        r"require(\1)\n    return after.last",
    ),
    "a tap acts while beats play": ("games/table.py", r"self._beats or self.sync", "self.sync"),
    "the countdown moves the last piece": ("games/ludo/match.py", r"min\(moves\)", "max(moves)"),
}

# Where the gate's test of each is, so that the rest need not run first.
STOPPED_BY = {
    "games/ludo/rules.py": "ludo/test_rules.py",
    "games/ludo/match.py": "ludo/test_match.py",
    "games/snakes/codec.py": "",
    "games/snakes/kota.py": "test_whole_games.py",
    "games/snakes/trail.py": "test_whole_games.py",
    "games/table.py": "test_table.py",
}


def gate(root, tests="tests/games"):
    """Its tests alone. test_slips.py has what comes before them."""
    command = [sys.executable, "-m", "pytest", "-qx", "-m", "gate", tests]
    return subprocess.run(command, cwd=root, capture_output=True, text=True, check=False)


def test_any_set_of_sound_edits_passes(tmp_path, edit_set):
    edits.make_at_random(edits.copy_tree(tmp_path), edit_set)
    edits.run(tmp_path, "-m", "papan.slips", "--lint")
    done = gate(tmp_path)
    assert done.returncode == pytest.ExitCode.OK, done.stdout


def test_a_bot_that_a_child_can_follow_passes(tmp_path):
    edits.edit(edits.copy_tree(tmp_path) / "games/ludo/match.py", "BOT_TIME = .*", "BOT_TIME = 1.5")
    edits.run(tmp_path, "-m", "pytest", "-q", "tests/games/test_resuming.py")


@pytest.mark.parametrize(("name", "old", "new"), BREAKS.values(), ids=BREAKS)
def test_a_broken_game_is_stopped(tmp_path, name, old, new):
    edits.edit(edits.copy_tree(tmp_path) / name, old, new)
    assert (
        gate(tmp_path, f"tests/games/{STOPPED_BY[name]}").returncode == pytest.ExitCode.TESTS_FAILED
    )
