"""Runs in the built site as Python starts, and spares it work that Papan has no use for.

Nothing is taken away: a deferred module loads in full when something first looks inside it.
"""

import gc
import site
import sys
import zipimport
from collections import UserString
from importlib.util import find_spec, module_from_spec


def _filename(importer: zipimport.zipimporter, name: str) -> str:
    """The stock method unmarshals the whole module to learn this, so each was read twice."""
    leaf = name.rpartition(".")[2] + ("/__init__" if importer.is_package(name) else "")
    return f"{importer.archive}/{importer.prefix}{leaf}.pyc"


def _defer(name: str, **known: object) -> None:
    """Load a module only once an attribute other than the known ones is asked for."""
    spec = find_spec(name)
    assert spec is not None
    assert spec.loader is not None
    module, load = module_from_spec(spec), spec.loader.exec_module

    def look_inside(attribute: str) -> object:
        if attribute.startswith("__"):  # only the import system, passing by
            raise AttributeError(attribute)
        del vars(module)["__getattr__"]
        load(module)
        if name == "asyncio":
            hasattr(sys.modules["pyodide"], "webloop")  # wakes that too, for the event loop
        return getattr(module, attribute)

    vars(module).update(known, __getattr__=look_inside)
    sys.modules[name] = module


gc.disable()  # starting makes no garbage worth looking for; the prelude turns it back on
zipimport.zipimporter.get_filename = _filename  # type: ignore[assignment]
# Pyodide imports these as it starts, and then leaves them all but unused.
_defer("_colorize")
_defer("asyncio")
_defer("pyodide")  # on import it only gives asyncio the browser's event loop
_defer(
    "pyodide._package_loader",
    SITE_PACKAGES=UserString(site.getsitepackages()[0]),  # paths, of which it only takes str()
    DSO_DIR=UserString("/usr/lib"),
    init_loaded_packages=lambda: None,  # there are none
)
