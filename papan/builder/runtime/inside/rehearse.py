"""Runs inside Pyodide. Does all that could make the page import something.

The build rehearses twice: on stock Pyodide to learn which modules to keep, and on what it made.
"""

import ast
import builtins
import importlib
import sys
import traceback
import warnings
from contextlib import suppress
from types import ModuleType
from typing import Any

# Loaded by name at the moment of need, so no import statement leads to them.
_CODECS = ("ascii", "latin_1", "cp437", "utf_8_sig", "unicode_escape", "raw_unicode_escape")
# Deferred modules that bring in an event loop, a tenth of the download. Few games want one.
_ONLY_IF_ASKED = {"asyncio", "pyodide"}


class _Browser(ModuleType):
    """Stands in for the browser's side of the bridge, far enough to let modules be imported."""

    def __getattr__(self, name: str) -> "_Browser":
        if name.startswith("__"):
            raise AttributeError(name)
        return self

    def __call__(self, *_: object) -> str:
        return "{}"


def rehearse(games: list[str], main: str = "") -> dict[str, str]:
    """Gives where each module came from, by its name. `main` is the page's own script."""
    for name in ("js", "polyscript", "_pyscript"):
        sys.modules[name] = _Browser(name)
    sys.modules["ssl"] = None  # type: ignore[assignment]  # asyncio does without, and a page must
    asked = _import_games(games, main)
    if any(name.partition(".")[0] == "asyncio" for name in asked):
        importlib.import_module("asyncio").get_event_loop()
    for codec in _CODECS:
        importlib.import_module(f"encodings.{codec}")
    _go_wrong()
    for name in sys.modules.keys() - (_ONLY_IF_ASKED - asked):
        hasattr(sys.modules[name], "anything")  # which makes a deferred module load in full
    specs = (getattr(module, "__spec__", None) for module in list(sys.modules.values()))
    return {spec.name: spec.origin for spec in specs if spec}


def _import_games(games: list[str], main: str) -> set[str]:
    """Gives every name asked for on the way. Importing a deferred module leaves no other trace."""
    asked, real = set(), builtins.__import__

    def noting(name: str, *arguments: Any, **options: Any) -> ModuleType:
        asked.add(name)
        return real(name, *arguments, **options)

    builtins.__import__ = noting
    for path in games:
        module = importlib.import_module(
            path.removesuffix(".py").removesuffix("/__init__").replace("/", ".")
        )
        # The second time, there is only bytecode.
        with suppress(FileNotFoundError), open(path, "rb") as source:  # noqa: PTH123
            _import_all(ast.parse(source.read()), module.__package__)
    _import_all(ast.parse(main), None)
    builtins.__import__ = real
    return asked


def _import_all(node: ast.AST, package: str | None) -> None:
    """An import in a function or in a branch not taken here would first run with its module cut."""
    if isinstance(node, ast.Import | ast.ImportFrom):
        with suppress(ImportError):  # which the code may be ready for
            exec(compile(ast.Module([node], []), "", "exec"), {"__package__": package})
    inside = list(ast.iter_child_nodes(node))
    match node:
        case ast.If(test=ast.Name("TYPE_CHECKING") | ast.Attribute(attr="TYPE_CHECKING")):
            inside = [*node.orelse]  # the rest never runs
    for inner in inside:
        _import_all(inner, package)


def _go_wrong() -> None:
    """Error paths import late."""
    for mistake in ("sys.vrsion", "undefined", "from sys import vrsion", "fro x in é", "1 / 0"):
        try:
            exec(mistake)
        except Exception:
            traceback.format_exc()
    warnings.formatwarning("", UserWarning, "", 1)
