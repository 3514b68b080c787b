"""Runs in the built site as Python starts, and spares it work that Papan has no use for.

Nothing is taken away: a deferred module loads in full when something first looks inside it.
"""

import sys
import zipimport
from importlib.util import find_spec, module_from_spec

# Pyodide imports these as it starts, and then leaves them unused. All that the `pyodide`
# package does on import is to give asyncio the browser's event loop.
_DEFERRED = ("_colorize", "asyncio", "pyodide")


def _filename(importer: zipimport.zipimporter, name: str) -> str:
    """The stock method unmarshals the whole module to learn this, so each was read twice."""
    leaf = name.rpartition(".")[2] + ("/__init__" if importer.is_package(name) else "")
    return f"{importer.archive}/{importer.prefix}{leaf}.pyc"


def _defer(name: str) -> None:
    spec = find_spec(name)
    assert spec is not None and spec.loader is not None
    module, load = module_from_spec(spec), spec.loader.exec_module

    def look_inside(attribute: str) -> object:
        if attribute.startswith("__"):  # only the import system, passing by
            raise AttributeError(attribute)
        del vars(module)["__getattr__"]
        load(module)
        if name == "asyncio":
            hasattr(sys.modules["pyodide"], "webloop")  # wakes that too, for the event loop
        return getattr(module, attribute)

    vars(module)["__getattr__"] = look_inside
    sys.modules[name] = module


zipimport.zipimporter.get_filename = _filename  # type: ignore[assignment]
for _name in _DEFERRED:
    _defer(_name)
