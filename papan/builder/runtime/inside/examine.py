"""Runs inside the finished runtime, when the build has started it through PyScript."""

import ast
import random
import sys

import js
from pyodide.ffi import JsException, create_proxy, to_js

# What each start-up patch should have brought about, with no more imported than the page imports.
_EFFECTS = {
    "bytecode": "sys.modules['typing'].__spec__.origin.endswith('.pyc')",
    "cut-library": "not __import__('importlib.util').util.find_spec('tabnanny')",
    "module-table": "type(sys.modules['typing'].__loader__).__module__ == 'module_table'",
    "defer-asyncio": "'asyncio.events' not in sys.modules",
    "defer-console": "not {'_colorize', '_tokenize', 'dis', 'textwrap'} & set(sys.modules)",
    "no-package-loader": "'zipfile' not in sys.modules",
}


def examine(patches: list[str]) -> None:
    effects = {name: test for name, test in _EFFECTS.items() if name in patches}
    lacking = {name: test for name, test in effects.items() if not eval(test, {"sys": sys})}
    assert not lacking, "; ".join(
        f'the patch "{name}" does not apply: it expects {test}' for name, test in lacking.items()
    )
    # Both ways across the bridge, with a callback, an exception and the entropy for the dice.
    try:
        js.JSON.parse("{")
    except JsException:
        two = to_js([random.SystemRandom().randint(2, 2)])
    assert js.JSON.stringify(two.map(create_proxy(lambda n, *_: n * 2))) == "[4]"


def import_for(main: str) -> None:
    """The page's script needs a real page, so only its imports are run."""
    statements = ast.parse(main, "main.py").body
    imports = [found for found in statements if isinstance(found, ast.Import | ast.ImportFrom)]
    exec(compile(ast.Module([*imports], []), "main.py", "exec"), {})
