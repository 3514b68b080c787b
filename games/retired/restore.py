import sys
from pkgutil import resolve_name
from types import ModuleType
from typing import Any


def restore(path: str, *definitions: Any, **values: object) -> None:
    """Put functions, classes and values on a module or class. A deleted module is made again."""
    try:
        owner = resolve_name(path)
    except AttributeError:
        package, _, name = path.rpartition(".")
        owner = sys.modules[path] = ModuleType(path)
        setattr(resolve_name(package), name, owner)
    for name, value in ({each.__name__: each for each in definitions} | values).items():
        setattr(owner, name, value)
