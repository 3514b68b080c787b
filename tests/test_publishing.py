"""What a first push runs, and what a first `make test` installs."""

import json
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


def test_deploy_waits_for_the_gate_the_build_and_the_visit_alone():
    assert re.findall(r"needs: (.*)", WORKFLOW) == re.findall(r"needs: (.*)", JOBS["deploy"])
    assert "needs: build\n" in JOBS["deploy"]
    assert re.findall(r"make ([\w-]+)", JOBS["build"]) == ["gate", "build", "visit"]


def test_the_long_suites_run_beside_it_and_a_failure_shows():
    assert "target: [test, test-engines]" in JOBS["test"]
    assert "run: make ${{ matrix.target }}" in JOBS["test"]
    assert "continue-on-error" not in WORKFLOW


def test_the_workflow_visits_the_folder_last_thing_before_it_uploads_it():
    assert re.search(r"run: make visit\s+- uses: \S+upload-pages\S+\s+with:\s+path: dist", WORKFLOW)
    assert re.search(r"\nvisit: browser\n.*tests.visit dist\n", (ROOT / "Makefile").read_text())


def test_the_default_branch_is_published_whatever_its_name():
    assert 'branches: ["**"]' in WORKFLOW
    assert "github.event.repository.default_branch" in JOBS["deploy"]
    assert "workflow_dispatch:" in WORKFLOW  # for the first run after Pages is turned on


def test_no_script_needs_its_mode_or_gets_windows_line_ends():
    for name in ("Makefile", ".ci/run"):
        assert not re.search(r"(?<!bash )\.ci/install", (ROOT / name).read_text("utf-8"))
    assert re.search(r"(?m)^\* .*eol=lf", (ROOT / ".gitattributes").read_text("utf-8"))


def stand_in(folder, scripts):
    for name, script in scripts.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(f"#!/bin/sh\n{script}\n")
        (folder / name).chmod(0o755)


@pytest.mark.parametrize(
    "version", ["18.20", "20.10", "20.19", "21.7", "22.12", "22.13", "23.11", "24.0", "26.1"]
)
def test_make_accepts_the_nodes_that_the_locked_linter_does(tmp_path, version):
    locked = json.loads((ROOT / "package-lock.json").read_text("utf-8"))["packages"]
    assert locked["node_modules/eslint"]["engines"]["node"] == "^20.19.0 || ^22.13.0 || >=24"
    if not shutil.which("make"):
        pytest.skip("needs make")
    stand_in(tmp_path, {"node": f"echo v{version}.0", "npm": "", "python3": ""})
    env = {"PATH": f"{tmp_path}{os.pathsep}{os.environ['PATH']}"}
    done = subprocess.run(
        ["make", "prerequisites"], cwd=ROOT, env=env, capture_output=True, text=True, check=False
    )
    is_refused = version not in ("20.19", "22.13", "24.0", "26.1")
    assert (bool(done.returncode), "Node 20.19+" in done.stderr) == (is_refused, is_refused)


@pytest.mark.parametrize("micromamba", [False, True])
def test_on_ubuntu_firefox_comes_from_conda_forge_or_is_asked_for(tmp_path, micromamba):
    """Its apt has no firefox-esr, and its firefox is a script that starts a snap."""
    shutil.copytree(ROOT / ".ci", tmp_path / ".ci")
    tools = dict.fromkeys(("WebKitWebDriver", "Xvfb", "geckodriver"), "") | {
        "apt-get": 'test "$1" = update',
        "firefox": "exec /snap/bin/firefox",
        "id": "echo 0",
    }
    stand_in(tmp_path / "bin", tools | ({"micromamba": 'echo "$@"'} if micromamba else {}))
    for name in ("bash", "dirname", "grep", "ln", "mkdir"):
        (tmp_path / "bin" / name).symlink_to(shutil.which(name))
    command, env = ["bash", tmp_path / ".ci/install", "engines"], {"PATH": str(tmp_path / "bin")}
    done = subprocess.run(command, env=env, capture_output=True, text=True, check=False)
    if micromamba:
        assert (done.returncode, done.stdout.split()[-2:]) == (0, ["conda-forge", "firefox"])
    else:
        assert done.returncode
        assert done.stderr.startswith("Put firefox on PATH (from mozilla.org, not as a snap)")


def install_chromium(folder, *present):
    shutil.copytree(ROOT / ".ci", folder / ".ci")
    stand_in(folder, STAND_INS)
    for name in present:
        (folder / name).touch()
    path = f"{folder / 'bin'}{os.pathsep}{os.environ['PATH']}"
    ubuntu = os.environ | {"PATH": path, "PAPAN_CHROMIUM": "none"}  # which passes over Debian's
    command = ["bash", folder / ".ci/install", "chromium"]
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
