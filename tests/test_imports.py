"""The import rules in docs/architecture.md. The games are found from the catalog."""

import ast
import re
import subprocess
import sys
from functools import cache

import pytest

from games.web.catalog import GAMES
from papan.builder.checkout import MAIN, ROOT, game_modules

MODULES = sorted([MAIN, *game_modules()])
SCRIPTS = sorted(path.relative_to(ROOT / "static") for path in ROOT.glob("static/**/*.*js"))
BROWSER = ("js", "pyodide", "pyodide_js", "pyscript", "polyscript")


@cache
def walk(module):
    return list(ast.walk(ast.parse((ROOT / module).read_text(encoding="utf-8"))))


@cache
def imports(module):
    found = set()
    for node in walk(module):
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
    modules = [module for module in MODULES if module.startswith(folder)]
    assert modules
    return modules


def reach(*starts):
    """Every module of games/ that importing these brings in, themselves included."""
    found, waiting = set(), list(starts)
    while waiting:
        parts = waiting.pop().split(".")
        for length in range(1, len(parts) + 1):
            stem = "/".join(parts[:length])
            for module in {f"{stem}.py", f"{stem}/__init__.py"} & {*MODULES} - found:
                found.add(module)
                waiting += imports(module)
    return found


def families(modules):
    """The folders beside games/web/ that these lie in. Each holds a game, or editions of one."""
    return {module.split("/")[1] for module in modules if module.count("/") > 1} - {"web"}


FAMILIES = sorted(families(MODULES))
each_game = pytest.mark.parametrize("game", GAMES, ids=lambda game: game.route)


def test_only_the_web_layer_touches_the_browser_and_nothing_imports_it():
    tooling = [path.relative_to(ROOT).as_posix() for path in ROOT.glob("papan/**/*.py")]
    trial = "papan/builder/runtime/inside/examine.py"  # the build runs it in the page's place
    outside = sorted({*MODULES, *tooling} - {*within("games/web/"), trial})
    assert importers(outside, "games.web", *BROWSER) == []
    assert importers(within("games/web/bridge/"), *BROWSER)


def test_no_game_needs_the_tooling():
    assert importers(MODULES, "papan") == []


def test_every_module_belongs_to_the_shell_or_to_a_game_in_the_catalog():
    assert reach("games.web.main", *(game.views for game in GAMES)) == {*MODULES}


@each_game
def test_a_game_brings_in_one_family_and_no_other_games_views(game):
    reached = reach(game.views)
    assert len(families(reached)) == 1
    assert [other for other in GAMES if reach(other.views) <= reached] == [game]


def test_the_shell_and_the_hub_import_no_game():
    reached = reach("games.web.main")
    assert "games/web/views/hub.py" in reached
    assert families(reached) == set()
    assert not any(reach(game.views) <= reached for game in GAMES)


def test_the_bridge_knows_no_game_and_no_view():
    bridge = within("games/web/bridge/")
    reached = reach(*(module.removesuffix(".py").replace("/", ".") for module in bridge))
    assert families(reached) == set()
    assert importers(reached, "games.web.views", "games.web.catalog", "games.web.app") == []


def test_what_the_games_share_imports_none_of_them():
    shared = [module for module in MODULES if module.count("/") == 1]
    assert importers(shared, *(f"games.{family}" for family in FAMILIES)) == []


@pytest.mark.parametrize("family", FAMILIES)
def test_rules_know_no_time_randomness_text_or_pixels(family):
    """They may take their board from `editions.py`, which is data and computes nothing."""
    rules, data = f"games/{family}/rules.py", f"games/{family}/editions.py"
    reached = {module for module in reach(f"games.{family}.rules") if "__init__" not in module}
    assert {rules} <= reached <= {rules, data, "games/plane.py"}
    for module in reached:
        assert {name.split(".")[0] for name in imports(module)} <= {"__future__", "typing", "games"}
    assert importers([rules], "games.plane") == []
    used = {node.attr for node in walk(rules) if isinstance(node, ast.Attribute)}
    assert not used & {"name", "windings", "places", "coats", "edges", "build"}


def test_the_only_randomness_is_the_browsers_entropy():
    """Whatever else needs a `Random` is handed one."""
    taken = {name for module in MODULES for name in imports(module) if name.startswith("random")}
    assert taken == {"random.Random", "random.SystemRandom"}
    calls = (node for module in MODULES for node in walk(module) if isinstance(node, ast.Call))
    assert {"SystemRandom", "Random"} & {ast.unparse(call.func) for call in calls} == {
        "SystemRandom"
    }


def test_javascript_is_only_the_loader_and_the_service_worker():
    assert {path.parts[0] for path in SCRIPTS} == {"loader", "service-worker.js"}


@pytest.mark.parametrize("path", SCRIPTS, ids=str)
def test_javascript_holds_no_game_logic_and_names_no_game_or_room(path):
    text = (ROOT / "static" / path).read_text(encoding="utf-8")
    code = re.sub(r"(?<!:)//.*|(?s:/\*\*.*?\*/)", "", text)
    assert not re.findall(r"random|localStorage|data-(?:action|phase|positions)", text, re.I)
    names = {*FAMILIES, *(name for game in GAMES for name in (game.route, *game.screens))}
    words = {word for name in names for word in name.split("-")}
    used = {word.lower() for word in re.findall(r"[A-Z]{2,}|[A-Za-z][a-z]*", code)}
    assert not used & {word + plural for word in ("room", *words) for plural in ("", "s")}


def test_no_text_is_ever_treated_as_markup():
    for path in (*MODULES, *ROOT.glob("static/**/*.js")):
        text = (ROOT / path).read_text(encoding="utf-8")
        assert not re.search(r"innerHTML|outerHTML|insertAdjacentHTML|document\.write", text), path


def test_the_tests_can_be_collected_with_only_pytest_installed():
    absent = "PIL", "hatchling", "hypothesis", "playwright", "resvg_py", "segno", "selenium"
    code = f"""if True:
        import os, sys, pytest
        os.environ["PYTEST_DISABLE_PLUGIN_AUTOLOAD"] = "1"
        sys.modules.update(dict.fromkeys({absent}))
        sys.exit(pytest.main(["--collect-only", "-qq", "-p", "no:cacheprovider"]))"""
    command = [sys.executable, "-c", code]
    run = subprocess.run(command, cwd=ROOT, capture_output=True, encoding="utf-8", check=False)
    assert run.returncode == 0, run.stdout
