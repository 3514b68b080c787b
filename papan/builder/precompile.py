"""Runs inside Pyodide. Finds the library modules that the page uses, and compiles them.

Stock Pyodide compiles its library from source at every start, which is most of the wait.
"""

import importlib
import importlib.util
import marshal
import sys
import traceback
import warnings
import zipfile
from contextlib import suppress
from pathlib import Path
from types import ModuleType

# Loaded by name at the moment of need, so no import statement leads to them.
_CODECS = ("ascii", "latin_1", "cp437", "utf_8_sig", "unicode_escape", "raw_unicode_escape")
_UNCHECKED_HASH = (1).to_bytes(4, "little") + bytes(8)


class _Browser(ModuleType):
    """Stands in for the browser's side of the bridge, far enough to let modules be imported."""

    def __getattr__(self, name: str) -> "_Browser":
        if name.startswith("__"):
            raise AttributeError(name)
        return self

    def __call__(self, *_: object) -> str:
        return "{}"


def import_all(games: list[Path]) -> None:
    for name in ("js", "polyscript", "_pyscript"):
        sys.modules[name] = _Browser(name)
    importlib.import_module("pyscript")
    for path in games:
        importlib.import_module(".".join(path.with_suffix("").parts).removesuffix(".__init__"))
    for codec in _CODECS:
        importlib.import_module(f"encodings.{codec}")


def go_wrong() -> None:
    """Error paths import late. Walk them now, so that what they need is kept."""
    for mistake in ("sys.vrsion", "undefined", "from sys import vrsion", "fro x in é", "1 / 0"):
        try:
            exec(mistake)
        except Exception:
            traceback.format_exc()
    with suppress(Warning):
        warnings.formatwarning("", UserWarning, "", 1)


def pack(name: str, sources: dict[str, bytes], optimize: int) -> None:
    # Stored, not deflated: the host's gzip does better, and nothing is inflated in wasm.
    with zipfile.ZipFile(name, "w") as archive:
        for path, source in sorted(sources.items()):
            code = compile(source, path, "exec", dont_inherit=True, optimize=optimize)
            header = importlib.util.MAGIC_NUMBER + _UNCHECKED_HASH
            archive.writestr(zipfile.ZipInfo(path + "c"), header + marshal.dumps(code))


def main() -> None:
    games = sorted(Path("games").rglob("*.py"))
    import_all(games)
    go_wrong()
    library = next(path for path in sys.path if path.endswith(".zip"))
    specs = (getattr(module, "__spec__", None) for module in list(sys.modules.values()))
    files = {spec.origin for spec in specs if spec}  # frozen modules are in the wasm already
    with zipfile.ZipFile(library) as stock:
        used = {path: stock.read(path) for path in stock.namelist() if f"{library}/{path}" in files}
    for path in (*Path("pyscript").glob("*.py"), Path("sitecustomize.py")):
        used[path.as_posix()] = path.read_bytes()
    pack("python_stdlib.zip", used, optimize=2)
    pack("games.zip", {path.as_posix(): path.read_bytes() for path in games}, optimize=0)


main()
