"""Runs inside Pyodide, after the rehearsal. Writes the library and the games as two archives.

Stock Pyodide compiles its library from source at every start, which is most of the wait.
"""

import importlib.util
import marshal
import sys
import zipfile
from pathlib import Path

_UNCHECKED_HASH = (1).to_bytes(4, "little") + bytes(8)
# What Python imports before it can read a table of modules.
_EARLY = ("encodings/", "importlib/__init__.", "module_table.", "sitecustomize.", "types.")


def precompile(
    games: list[str], used: dict[str, str], sitecustomize: str, patches: list[str]
) -> None:
    path = next(path for path in sys.path if path.endswith(".zip"))
    with zipfile.ZipFile(path) as stock:
        names = [name for name in stock.namelist() if name.endswith(".py")]
        if "cut-library" in patches:
            names = [name for name in names if f"{path}/{name}" in used.values()]
        library = {name: stock.read(name) for name in names}
    if "pyscript" in used or "cut-library" not in patches:
        library |= {file.as_posix(): file.read_bytes() for file in Path("pyscript").glob("*.py")}
    library["sitecustomize.py"] = sitecustomize.encode()
    tabled = "module-table" in patches
    if tabled:
        library["module_table.py"] = Path("module_table.py").read_bytes()
        library["sitecustomize.py"] = b"import module_table\n" + library["sitecustomize.py"]
    sources = {name: Path(name).read_bytes() for name in games}
    for folder in {folder for name in games for folder in Path(name).parents[:-1]}:
        sources.setdefault(
            f"{folder}/__init__.py", b""
        )  # a checkout runs without; an archive can't
    if "bytecode" in patches:
        library, sources = _compiled(library, optimize=2), _compiled(sources, optimize=0)
    if tabled:
        library, sources = _tabled(library), _tabled(sources)
    _pack("python_stdlib.zip", library)
    _pack("games.zip", sources)


def _compiled(sources: dict[str, bytes], optimize: int) -> dict[str, bytes]:
    header = importlib.util.MAGIC_NUMBER + _UNCHECKED_HASH
    return {
        f"{name}c": header
        + marshal.dumps(compile(source, name, "exec", dont_inherit=True, optimize=optimize))
        for name, source in sources.items()
    }


def _tabled(files: dict[str, bytes]) -> dict[str, bytes]:
    early = {path: content for path, content in files.items() if path.startswith(_EARLY)}
    table = {path: content for path, content in sorted(files.items()) if path not in early}
    return early | {"modules": marshal.dumps(table)}


def _pack(name: str, files: dict[str, bytes]) -> None:
    # Stored, not deflated: xz does better on the whole, and then nothing is inflated in wasm.
    with zipfile.ZipFile(name, "w") as archive:
        for path, content in sorted(files.items()):
            archive.writestr(zipfile.ZipInfo(path), content)
