"""The import rules in docs/architecture.md."""

import ast
import re

import pytest

from papan.builder.checkout import ROOT

GAMES = sorted(path.relative_to(ROOT).as_posix() for path in ROOT.glob("games/**/*.py"))
BROWSER = ("js", "pyodide", "pyodide_js", "pyscript", "polyscript")


def imports(module):
    found = set()
    for node in ast.walk(ast.parse((ROOT / module).read_text(encoding="utf-8"))):
        if isinstance(node, ast.Import):
            found |= {alias.name for alias in node.names}
        elif isinstance(node, ast.ImportFrom):
            assert node.level == 0, "a relative import would slip past these rules"
            found |= {f"{node.module}.{alias.name}" for alias in node.names}
    return found


def importers(modules, *packages):
    return [
        module
        for module in modules
        if any(
            f"{name}.".startswith(f"{package}.") for name in imports(module) for package in packages
        )
    ]


def within(folder):
    modules = [module for module in GAMES if module.startswith(folder)]
    assert modules
    return modules


def test_only_the_web_layer_touches_the_browser_and_nothing_imports_it():
    tooling = [path.relative_to(ROOT).as_posix() for path in ROOT.glob("papan/**/*.py")]
    outside = sorted({*GAMES, *tooling} - {*within("games/web/")})
    assert importers(outside, "games.web", *BROWSER) == []
    assert "games/web/browser.py" in importers(GAMES, *BROWSER)


@pytest.mark.parametrize("module", ["games/snakes/rules.py", "games/ludo/rules.py"])
def test_rules_know_no_time_randomness_text_or_pixels(module):
    assert {name.split(".")[0] for name in imports(module)} <= {"__future__", "typing"}


def test_the_two_families_of_game_keep_apart_and_neither_needs_the_tooling():
    assert importers(within("games/snakes/"), "games.ludo") == []
    assert importers(within("games/ludo/"), "games.snakes") == []
    assert importers(GAMES, "papan") == []


def test_javascript_is_only_the_loader_and_the_service_worker():
    scripts = {path.relative_to(ROOT / "static") for path in ROOT.glob("static/**/*.*js")}
    assert {path.parts[0] for path in scripts} == {"loader", "service-worker.js"}
    for path in scripts:
        text = (ROOT / "static" / path).read_text(encoding="utf-8")
        assert not re.search(r"random|localStorage|data-(action|phase|positions)", text, re.I)


def test_no_text_is_ever_treated_as_markup():
    for path in (*GAMES, *ROOT.glob("static/**/*.js")):
        text = (ROOT / path).read_text(encoding="utf-8")
        assert not re.search(r"innerHTML|outerHTML|insertAdjacentHTML|document\.write", text), path
