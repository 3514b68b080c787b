"""Runs in the built site as Python starts, and spares it work that Papan has no use for.

Each public function is the patch of that name. The build adds a call to each at the end.
"""

import site
import sys
from collections import UserString
from importlib.util import find_spec, module_from_spec
from types import ModuleType


def defer_asyncio() -> None:
    """Pyodide imports it to give it the browser's event loop. That can wait until it is used."""
    _defer("pyodide")
    _defer("asyncio", and_then="pyodide")


def defer_colorize() -> None:
    _defer("_colorize")


def no_package_loader() -> None:
    """The site has no packages. Pyodide only asks for these paths, and takes str() of them."""
    _stand_in(
        "pyodide._package_loader",
        SITE_PACKAGES=UserString(site.getsitepackages()[0]),
        DSO_DIR=UserString("/usr/lib"),
        init_loaded_packages=lambda: None,
    )


def _stand_in(name: str, **attributes: object) -> None:
    sys.modules[name] = module = ModuleType(name)
    vars(module).update(attributes)


def _defer(name: str, and_then: str | None = None) -> None:
    """Nothing is taken away: the module loads in full when something first looks inside it."""
    spec = find_spec(name)
    assert spec is not None, name
    assert spec.loader is not None, name
    module, load = module_from_spec(spec), spec.loader.exec_module

    def look_inside(attribute: str) -> object:
        if attribute.startswith("__"):  # only the import system, passing by
            raise AttributeError(attribute)
        del vars(module)["__getattr__"]
        load(module)
        if and_then:
            hasattr(sys.modules[and_then], "anything")
        return getattr(module, attribute)

    vars(module).update(__getattr__=look_inside)
    sys.modules[name] = module
