"""Patches are left out by name. tests/browser/test_untuned.py plays what is built without them."""

import subprocess
import sys

import pytest

from papan.builder.checkout import ROOT
from papan.builder.runtime import patches
from papan.builder.runtime.patches import ALL, check_needs, without


@pytest.mark.parametrize(
    ("name", "resting"),
    [
        ("cut-tables", ""),
        ("cut-modules", "cut-tables"),
        ("prune-wasm", "cut-modules cut-tables no-deopt"),
        ("defer-asyncio", "defer-console"),
        ("bytecode", "module-table"),
        ("wasm-stand-in", "fetch-early unpack-in-worker read-in-worker xz"),
    ],
)
def test_a_patch_takes_with_it_those_that_rest_on_it(monkeypatch, name, resting):
    monkeypatch.setattr(patches, "LEFT_OUT", "")
    assert ALL - without([name]) == {name, *resting.split()}
    monkeypatch.setattr(patches, "LEFT_OUT", name)
    assert ALL - without(["no-plugins"]) == {name, *resting.split(), "no-plugins"}


def test_a_patch_that_is_left_out_asks_nothing_of_the_packages(tmp_path):
    with pytest.raises(patches.BuildError, match="storage-stand-in"):
        check_needs(tmp_path, ALL - {"fetch-early", "wasm-stand-in"})
    check_needs(tmp_path, without(["fetch-early", "storage-stand-in", "defer-console"]))


def test_a_mistyped_name_is_refused_with_the_right_ones(tmp_path):
    command = [sys.executable, "-m", "papan.builder", tmp_path, "--without", "xz cut-table"]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=False)
    assert done.returncode
    assert "No patch is named cut-table. The patches are: prune-wasm cut-modules" in done.stderr


def test_make_hands_the_names_to_the_build():
    command = ["make", "--dry-run", "build", "WITHOUT=cut-modules cut-tables"]
    recipe = subprocess.check_output(command, cwd=ROOT, text=True)
    assert '--without "cut-modules cut-tables"' in recipe
