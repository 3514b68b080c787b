"""What a first push runs, and what a first `make test` installs."""

import os
import re
import shutil
import subprocess
from unittest.mock import Mock

import pytest

from papan.builder.checkout import ROOT

WORKFLOW = (ROOT / ".github/workflows/pages.yml").read_text("utf-8")
JOBS = dict(re.findall(r"(?m)^  (\w+):\n((?:    .*\n)+)", WORKFLOW.partition("\njobs:")[2]))
# Chromium starts once it has been installed, and so have its libraries.
STAND_INS = {
    ".venv/bin/python": "test -e install && test -e install-deps",
    ".venv/bin/playwright": 'test "$1" = install -o -e sudoer && touch "$1"',
    "bin/apt-get": "true",
}


def test_deploy_waits_for_the_rule_tests_the_build_and_the_visit_alone():
    assert re.findall(r"needs: (.*)", WORKFLOW) == re.findall(r"needs: (.*)", JOBS["deploy"])
    assert "needs: build\n" in JOBS["deploy"]
    assert re.findall(r"make ([\w-]+)", JOBS["build"]) == ["test-rules", "build", "visit"]


def test_the_long_suites_run_beside_it_and_a_failure_shows():
    assert "target: [test, test-engines]" in JOBS["test"]
    assert "run: make ${{ matrix.target }}" in JOBS["test"]
    assert "continue-on-error" not in WORKFLOW


def test_the_workflow_visits_the_folder_last_thing_before_it_uploads_it():
    assert re.search(r"run: make visit\s+- uses: \S+upload-pages\S+\s+with:\s+path: dist", WORKFLOW)
    assert re.search(r"\nvisit: browser\n.*tests.visit dist\n", (ROOT / "Makefile").read_text())


def install_chromium(folder, *present):
    shutil.copytree(ROOT / ".ci", folder / ".ci")
    for name, script in STAND_INS.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(f"#!/bin/sh\n{script}\n")
        (folder / name).chmod(0o755)
    for name in present:
        (folder / name).touch()
    path = f"{folder / 'bin'}{os.pathsep}{os.environ['PATH']}"
    ubuntu = os.environ | {"PATH": path, "PAPAN_CHROMIUM": "none"}  # which passes over Debian's
    command = [folder / ".ci/install", "chromium"]
    return subprocess.run(command, env=ubuntu, capture_output=True, text=True, check=False)


@pytest.mark.parametrize("present", [[], ["install"]])
def test_playwrights_chromium_gets_the_libraries_that_it_needs(tmp_path, present):
    assert install_chromium(tmp_path, "sudoer", *present).returncode == 0
    assert (tmp_path / "install-deps").exists()


def test_whoever_may_not_install_them_is_given_the_one_command(tmp_path):
    done = install_chromium(tmp_path)
    assert done.returncode
    assert done.stderr.endswith("sudo .venv/bin/playwright install-deps chromium\n")


def test_a_script_that_only_asks_for_a_snap_is_not_taken_for_chromium(tmp_path, monkeypatch):
    pytest.importorskip("playwright", reason="needs Playwright: run `make test`")
    from tests.support import chromium  # noqa: PLC0415

    for name, script in (("chromium-browser", "exec /snap/bin/chromium"), ("google-chrome", "")):
        (tmp_path / name).write_text(f"#!/bin/sh\n{script}\n")
        (tmp_path / name).chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.delenv("PAPAN_CHROMIUM", raising=False)
    playwright = Mock(**{"chromium.executable_path": ""})
    assert chromium.find(playwright) == str(tmp_path / "google-chrome")
