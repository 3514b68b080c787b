"""Every way in which the build changes Pyodide and PyScript.

docs/performance.md has the gain of each, and `python -m tests.bench.patches` measures it.
"""

import re
import zipfile
from collections.abc import Iterable
from enum import StrEnum
from pathlib import Path

from papan.builder.node import BuildError

# Patches that every build leaves out, as "cut-modules cut-tables": make, the tests and the wheel.
LEFT_OUT = ""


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
    # In static/loader/, which learns of them from the release that ../site/__init__.py describes
    FETCH_EARLY = "fetch-early"
    WASM_STAND_IN = "wasm-stand-in"
    UNPACK_IN_WORKER = "unpack-in-worker"
    READ_IN_WORKER = "read-in-worker"
    STORAGE_STAND_IN = "storage-stand-in"


ALL = frozenset(Patch)

_RESTS_ON = {
    Patch.CUT_MODULES: Patch.PRUNE_WASM,  # nothing falls away while it is exported
    Patch.CUT_TABLES: Patch.CUT_MODULES,
    Patch.NO_DEOPT: Patch.PRUNE_WASM,
    Patch.MODULE_TABLE: Patch.BYTECODE,
    Patch.DEFER_CONSOLE: Patch.DEFER_ASYNCIO,  # which imports all that this one defers
    Patch.XZ: Patch.UNPACK_IN_WORKER,
    Patch.UNPACK_IN_WORKER: Patch.FETCH_EARLY,
    Patch.READ_IN_WORKER: Patch.FETCH_EARLY,
    # The one fetches the wasm, and only the other can hand it to Pyodide.
    Patch.FETCH_EARLY: Patch.WASM_STAND_IN,
    Patch.WASM_STAND_IN: Patch.FETCH_EARLY,
}
_COMPLAINT = r'the patch "([\w-]+)" does not apply'

_SIGNATURE_FIELDS = (
    "f should_construct posparams_nmandatory posparams posparams_defaults varpos "
    "kwparam_names kwparam_converters kwparam_defaults varkwd result"
)
# What a patch takes for granted of a package's file, where a boot under Node would not name it.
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


def without(names: Iterable[str] = ()) -> frozenset[Patch]:
    """What is left when these and LEFT_OUT go, with any patches that rest on them."""
    gone = {*names, *LEFT_OUT.split()}
    if unknown := gone - ALL:
        raise BuildError(
            f"No patch is named {', '.join(sorted(unknown))}. The patches are: {' '.join(Patch)}"
        )
    while more := {patch for patch, base in _RESTS_ON.items() if base in gone} - gone:
        gone |= more
    return ALL - gone


def way_out(error: BuildError, names: list[str]) -> str:
    """How to build without the patches that this error names, as well as those in `names`."""
    failed = re.findall(_COMPLAINT, str(error))
    if not failed:
        return ""
    listed = " ".join(dict.fromkeys([*LEFT_OUT.split(), *names, *failed]))
    return (
        f'\nTo build a larger or slower site without it: make build WITHOUT="{listed}"'
        f'\nTo make that last, set LEFT_OUT = "{listed}" in papan/builder/runtime/patches.py'
    )


def check_needs(packages: Path, patches: frozenset[Patch]) -> None:
    for patch, name, pattern in (need for need in _NEEDS if need[0] in patches):
        archive, zipped, member = name.partition(".zip/")
        file = zipfile.Path(packages / f"{archive}.zip", member) if zipped else packages / name
        if not (file.is_file() and re.search(pattern, file.read_text("utf-8"), re.DOTALL)):
            raise BuildError(f'the patch "{patch}" does not apply: it expects {pattern} in {name}')
