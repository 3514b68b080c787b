"""PyScript, Pyodide and the games' bytecode, cut down to what the page asks for.

The scripts in node/ run under Node, and those in inside/ run inside Pyodide.
"""

import json
import lzma
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from papan.builder import node
from papan.builder.cache import cached
from papan.builder.checkout import MAIN, NODE_MODULES, OLDEST_BROWSERS, ROOT, game_modules
from papan.builder.runtime import unused
from papan.builder.runtime.patches import Patch, check_needs

_HERE = Path(__file__).parent
# Runs just before main.py.
_PRELUDE = 'import sys; sys.path.insert(0, "games.zip")'
_OF_PYODIDE = {
    Patch.PRUNE_WASM,
    Patch.CUT_MODULES,
    Patch.CUT_TABLES,
    Patch.NO_DEOPT,
    Patch.PRUNE_SCRIPT,
    Patch.COMPILE_HINT,
}
# The code of each step, besides its own script. A change to it makes the step run again.
_PARTS = {
    "pyodide": ["node/pyodide/*.mjs", "inside/survey.py"],
    "pyscript": [],
    "precompile": ["inside/module_table.py", "inside/precompile.py", "inside/rehearse.py"],
}
# The page's decoder knows only this checksum. The dictionary is also the memory that it takes.
_XZ_CHECK = lzma.CHECK_CRC32
_XZ_FILTER = {"id": lzma.FILTER_LZMA2, "preset": 6, "dict_size": 8 << 20, "pb": 0}


class Runtime(NamedTuple):
    pyscript: bytes
    pyodide: bytes
    data: dict[str, bytes]  # the wasm and the archives, by the names that those scripts ask for
    packages: list[str]  # the folders in node_modules/ whose code is in PyScript's bundle
    imported: list[str]  # the modules that the games lead to
    cut: list[str]  # the built-in modules that are not in the wasm
    patches: frozenset[Patch]


def make_runtime(root: Path, patches: frozenset[Patch]) -> Runtime:
    """Raises BuildError if a patch does not apply."""
    check_needs(NODE_MODULES, patches)
    games = game_modules(root)
    pyscript = _step("pyscript", patches, prelude=_PRELUDE, browsers=OLDEST_BROWSERS)
    python = {"games": games, "main": MAIN, "sitecustomize": _sitecustomize(patches)}
    archives = _step("precompile", patches, root, [*games, MAIN], **python)
    imported = json.loads((archives / "imported.json").read_bytes())
    cut = sorted(unused.MODULES.difference(imported)) if Patch.CUT_MODULES in patches else []
    pyodide = _step("pyodide", patches & _OF_PYODIDE, modules=cut, libraries=unused.LIBRARIES)
    data = (archives / "games.zip", archives / "python_stdlib.zip", pyodide / "pyodide.asm.wasm")
    return Runtime(
        pyscript=(pyscript / "pyscript.js").read_bytes(),
        pyodide=(pyodide / "pyodide.mjs").read_bytes(),
        data={path.name: path.read_bytes() for path in data},
        packages=json.loads((pyscript / "packages.json").read_bytes()),
        imported=imported,
        cut=cut,
        patches=patches,
    )


def trial(root: Path, patches: frozenset[Patch]) -> str:
    """A script that tries the finished runtime out. It expects the page's own script as MAIN."""
    parts = [(_HERE / f"inside/{name}.py").read_text("utf-8") for name in ("examine", "rehearse")]
    names = sorted(map(str, patches))
    calls = f"examine({names})\nrehearse({game_modules(root)})\nimport_for(MAIN)\n"
    return "\n".join([*parts, calls])


def packed(content: bytes) -> bytes:
    """The patch "xz". GitHub Pages compresses no archive, and the wasm only with gzip."""

    def write(folder: Path) -> None:
        (folder / "xz").write_bytes(lzma.compress(content, check=_XZ_CHECK, filters=[_XZ_FILTER]))

    return (
        cached("xz", [content, repr((_XZ_CHECK, _XZ_FILTER)).encode()], write) / "xz"
    ).read_bytes()


def _step(
    name: str,
    patches: frozenset[Patch],
    root: Path = ROOT,
    sources: Iterable[str] = (),
    /,
    **details: object,
) -> Path:
    """The folder that node/NAME.mjs writes. `sources` are the files under `root` that it reads."""
    job = details | {"patches": sorted(patches)}
    patterns = ("node/job.mjs", f"node/{name}.mjs", *_PARTS[name])
    code = sorted(path for pattern in patterns for path in _HERE.glob(pattern))
    stock = [NODE_MODULES / f"pyodide/pyodide.{kind}" for kind in ("mjs", "asm.mjs", "asm.wasm")]
    read = [ROOT / "package-lock.json", *stock, *code, *(root / source for source in sources)]
    inputs = [json.dumps(job).encode(), *(path.read_bytes() for path in read)]
    places = {"checkout": root, "packages": NODE_MODULES.resolve()}
    script = _HERE / f"node/{name}.mjs"
    return cached(name, inputs, lambda folder: node.run(script, job | places | {"output": folder}))


def _sitecustomize(patches: frozenset[Patch]) -> str:
    source = (_HERE / "inside/sitecustomize.py").read_text(encoding="utf-8")
    calls = (f"{patch.name.lower()}()" for patch in sorted(patches))
    return source + "".join(f"{call}\n" for call in calls if f"def {call}" in source)
