"""Every way in which the build changes Pyodide and PyScript.

docs/performance.md has the gain of each, and `python -m tests.bench.patches` measures it.
"""

import re
import zipfile
from enum import StrEnum
from pathlib import Path

from papan.builder.node import BuildError


class Patch(StrEnum):
    # In node/pyodide/, each in the script of its own name
    PRUNE_WASM = "prune-wasm"
    CUT_MODULES = "cut-modules"
    CUT_TABLES = "cut-tables"
    NO_DEOPT = "no-deopt"
    PRUNE_SCRIPT = "prune-script"
    # In node/pyscript.mjs
    NO_BOOTSTRAP = "no-bootstrap"
    NO_PLUGINS = "no-plugins"
    # In node/pyodide.mjs
    COMPILE_HINT = "compile-hint"
    # In inside/precompile.py
    BYTECODE = "bytecode"
    CUT_LIBRARY = "cut-library"
    # In inside/module_table.py
    MODULE_TABLE = "module-table"
    # In inside/sitecustomize.py
    DEFER_ASYNCIO = "defer-asyncio"
    DEFER_CONSOLE = "defer-console"
    NO_PACKAGE_LOADER = "no-package-loader"
    # In __init__.py
    XZ = "xz"


ALL = frozenset(Patch)

_SIGNATURE_FIELDS = (
    "f should_construct posparams_nmandatory posparams posparams_defaults varpos "
    "kwparam_names kwparam_converters kwparam_defaults varkwd result"
)
# What a patch takes for granted of a package's file, where a boot under Node would not name it.
# The first four are the loader's, in static/loader/.
_NEEDS = (
    ("fetch-early", "pyodide/pyodide.mjs", r"new URL\(\w+,location\);return\{response:fetch\("),
    ("fetch-early", "pyodide/pyodide.mjs", r'\+"python_stdlib\.zip".*\+"pyodide\.asm\.wasm"'),
    ("wasm-stand-in", "pyodide/pyodide.mjs", r"WebAssembly\.instantiateStreaming\(\w+,"),
    ("storage-stand-in", "@webreflection/idb-map/index.js", r"prefix: 'IDBMap'"),
    (
        Patch.DEFER_CONSOLE,
        "pyodide/python_stdlib.zip/_pyodide/jsbind.py",
        r"\W+(?:tuple\()?".join(["return JsFuncSignature", *_SIGNATURE_FIELDS.split()]) + r",\s+\)",
    ),
)


def check_needs(packages: Path) -> None:
    for patch, name, pattern in _NEEDS:
        archive, zipped, member = name.partition(".zip/")
        file = zipfile.Path(packages / f"{archive}.zip", member) if zipped else packages / name
        if not re.search(pattern, file.read_text(encoding="utf-8"), re.DOTALL):
            raise BuildError(f'the patch "{patch}" does not apply: it expects {pattern} in {name}')
