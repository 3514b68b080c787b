"""PyScript, Pyodide and the games' bytecode, cut down to what the page asks for."""

import json
import re
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from papan.builder import node
from papan.builder.assets import Assets
from papan.builder.checkout import NODE_MODULES, game_modules
from papan.builder.wasm import without_unused_exports

_PYSCRIPT = NODE_MODULES / "@pyscript/core/dist"
_PYODIDE = NODE_MODULES / "pyodide"
_UNUSED_PLUGINS = ("codemirror", "deprecations-manager", "donkey", "py-editor", "py-game")
# Runs just before main.py. sitecustomize.py turned the collector off for the start.
_PRELUDE = 'import gc, sys; gc.freeze(); gc.enable(); sys.path.insert(0, "games.zip")\n'


class Runtime(NamedTuple):
    config: dict[str, object]  # PyScript's
    release: dict[str, object]  # the loader's


def add_runtime(assets: Assets, root: Path) -> Runtime:
    before = set(assets.files)
    pyodide = assets.add_folder("pyodide", _pyodide_files())
    pyscript = assets.add_folder("pyscript", _pyscript_files())
    with TemporaryDirectory() as folder:
        node.run("precompile.mjs", root, folder, *game_modules(root))
        library = assets.add("python_stdlib.zip", Path(folder, "python_stdlib.zip").read_bytes())
        games = assets.add("games.zip", Path(folder, "games.zip").read_bytes())

    downloads = []
    for url, content in assets.files.items():
        if url not in before:
            # Kept apart from Pyodide's folder, so that a new import never renames the wasm.
            alias = {"askedAs": pyodide + "python_stdlib.zip"} if url == library else {}
            downloads.append({"url": url, "size": len(content), **alias})
    return Runtime(
        config={
            "interpreter": f"./{pyodide}pyodide.mjs",
            "plugins": [f"!{name}" for name in (*_UNUSED_PLUGINS, "py-terminal", "error")],
            "files": {f"./{games}": "./games.zip"},
        },
        release={
            "pyscript": pyscript + "core.js",
            "prelude": _PRELUDE,
            "files": downloads,
        },
    )


def _pyodide_files() -> dict[str, bytes]:
    lock = json.loads((_PYODIDE / "pyodide-lock.json").read_bytes())
    loader = _script(_PYODIDE / "pyodide.mjs")
    wasm, script = without_unused_exports(
        (_PYODIDE / "pyodide.asm.wasm").read_bytes(),
        _script(_PYODIDE / "pyodide.asm.mjs").decode(),
        caller=loader.decode(),
    )
    return {
        "pyodide.asm.wasm": wasm,
        "pyodide.asm.mjs": _eager(_without_opengl(script)).encode(),
        "pyodide.mjs": loader,
        "pyodide-lock.json": json.dumps(lock | {"packages": {}}).encode(),
    }


def _without_opengl(script: str) -> str:
    """Linking each of 274 OpenGL functions compiles a wasm module. Leave them null instead."""
    linking = "if(entry.value==-1){var value=resolveGlobalSymbol("
    assert script.count(linking) == 1, "Pyodide's script has changed"
    return script.replace(
        linking, f'if(symName.startsWith("emscripten_gl"))entry.value=0;{linking}'
    )


def _eager(script: str) -> str:
    """The script is one huge function. In parentheses, it is parsed once, off the main thread."""
    factory, _, _ = script.rpartition("export default")
    return f"export default ({factory});\n"


def _pyscript_files() -> dict[str, bytes]:
    # The error plugin is imported even when it is turned off.
    patterns = ("core.js", "core-*.js", "error-*.js")
    return {path.name: _script(path) for glob in patterns for path in sorted(_PYSCRIPT.glob(glob))}


def _script(path: Path) -> bytes:
    """Without its pointer to a source map, which the site does not carry."""
    return re.sub(rb"\n//# sourceMappingURL=\S+\s*$", b"\n", path.read_bytes())
