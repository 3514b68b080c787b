"""Every way in which the build changes Pyodide and PyScript.

docs/performance.md has the gain of each, and `python -m tests.bench.patches` measures it.
"""

import re
from enum import StrEnum
from pathlib import Path

from papan.builder.node import BuildError


class Patch(StrEnum):
    # In node/, each in the script of its own name, or else in pyscript.mjs
    PRUNE_WASM = "prune-wasm"
    PRUNE_SCRIPT = "prune-script"
    NO_BOOTSTRAP = "no-bootstrap"
    NO_PLUGINS = "no-plugins"
    # In inside/precompile.py
    BYTECODE = "bytecode"
    CUT_LIBRARY = "cut-library"
    # In inside/sitecustomize.py
    DEFER_ASYNCIO = "defer-asyncio"
    DEFER_COLORIZE = "defer-colorize"
    NO_PACKAGE_LOADER = "no-package-loader"
    # In __init__.py
    XZ = "xz"


ALL = frozenset(Patch)

# The loader's patches are in static/loader/. Each takes something for granted of a package's file.
_LOADER_NEEDS = (
    ("fetch-early", "pyodide/pyodide.mjs", r"new URL\(\w+,location\);return\{response:fetch\("),
    ("fetch-early", "pyodide/pyodide.mjs", r'\+"python_stdlib\.zip".*\+"pyodide\.asm\.wasm"'),
    ("wasm-stand-in", "pyodide/pyodide.mjs", r"WebAssembly\.instantiateStreaming\(\w+,"),
    ("storage-stand-in", "@webreflection/idb-map/index.js", r"prefix: 'IDBMap'"),
)


def check_loader(packages: Path) -> None:
    for patch, name, pattern in _LOADER_NEEDS:
        if not re.search(pattern, (packages / name).read_text(encoding="utf-8"), re.DOTALL):
            raise BuildError(f'the patch "{patch}" does not apply: it expects {pattern} in {name}')
