import sys
from collections.abc import Callable
from importlib import import_module
from importlib.util import find_spec
from pkgutil import resolve_name
from types import ModuleType
from typing import Any


def restore(path: str, *definitions: Any, **values: object) -> None:
    """Put functions, classes and values on a module or class. A deleted module is made again.

    A name that is in use again stays as it is, or the tests would run other code than the page.
    """
    owner = _owner(path)
    for name, value in ({each.__name__: each for each in definitions} | values).items():
        if not hasattr(owner, name):
            getter = value.fget if isinstance(value, property) else None
            setattr(owner, name, _Computed(getter) if getter else value)


def _owner(path: str) -> object:
    try:
        return resolve_name(path)
    except AttributeError:
        if find_spec(path):  # it is there, and `resolve_name` has hidden why it won't import
            return import_module(path)
    package, _, name = path.rpartition(".")
    sys.modules[path] = module = ModuleType(path)
    setattr(resolve_name(package), name, module)
    return module


class _Computed:
    """As a property, except that it gives way to an instance's own attribute of that name."""

    def __init__(self, getter: Callable[[Any], object]) -> None:
        self._getter = getter

    def __get__(self, instance: object, _: type) -> object:
        return self if instance is None else self._getter(instance)
