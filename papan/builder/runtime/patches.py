"""Every way in which the build changes Pyodide and PyScript.

docs/performance.md has the gain of each, and `python -m tests.bench.patches` measures it.
"""

from enum import StrEnum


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
    NO_SIGNATURES = "no-signatures"
    READ_ONCE = "read-once"
    PAUSE_COLLECTOR = "pause-collector"
    # In __init__.py
    XZ = "xz"


ALL = frozenset(Patch)
