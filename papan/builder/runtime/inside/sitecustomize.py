"""Runs in the built site as Python starts, and spares it work that Papan has no use for.

Each public function is the patch of that name. The build adds a call to each at the end.
"""

import ast
import site
import sys
from collections import UserString
from collections.abc import Callable
from importlib.machinery import ModuleSpec
from importlib.util import module_from_spec
from types import ModuleType


def defer_asyncio() -> None:
    """Pyodide imports it to give it the browser's event loop. That can wait until it is used."""
    _defer("pyodide")
    _defer("asyncio", and_then="pyodide")


def defer_console() -> None:
    """Pyodide readies itself for someone at a prompt: help(), rewritten code, rich tracebacks.

    Those modules import one another, so none is spared unless all are.
    """
    _defer("inspect", iscoroutinefunction=_late("inspect", "iscoroutinefunction"))
    _defer("traceback", print_exception=_late("traceback", "print_exception"))
    _defer("_pyodide._base", eval_code=_eval_code)
    _defer("pyodide.code", eval_code=_eval_code)
    _stand_in("_pyodide.docstring", get_cmeth_docstring=lambda _: "")
    _stand_in("_pyodide.jsbind", no_default=object(), __getattr__=_default_signature)


def no_package_loader() -> None:
    """The site has no packages. Pyodide only asks for these paths, and takes str() of them."""
    _stand_in(
        "pyodide._package_loader",
        SITE_PACKAGES=UserString(site.getsitepackages()[0]),
        DSO_DIR=UserString("/usr/lib"),
        init_loaded_packages=lambda: None,
    )


def _eval_code(source: str, globals: dict[str, object] | None = None, **options: object) -> object:
    """What `runPython` calls: it runs the code, and gives the value of its last expression."""
    if options:
        return _loaded("_pyodide._base").eval_code(source, globals, **options)
    globals = {} if globals is None else globals
    tree = ast.parse(source, "<exec>")
    last = tree.body[-1] if tree.body else None
    if not isinstance(last, ast.Expr):
        exec(source, globals)
        return None
    exec(compile(ast.Module(tree.body[:-1], []), "<exec>", "exec"), globals)
    return eval(compile(ast.Expression(last.value), "<exec>", "eval"), globals)


def _default_signature(attribute: str) -> object:
    """How Python calls any JavaScript function: as `f(*args, **kwargs)`, converted as usual."""
    if attribute != "default_signature":
        raise AttributeError(attribute)
    core = sys.modules["_pyodide_core"]  # it is what asks, while it is being made
    usual, result = core.py2js_default, core.js2py_default_call_result
    # patches.py lists these fields and checks them. The first is only named in error messages.
    return core.JsFuncSignature(print, False, 0, (), (), usual, (), (), (), usual, result)


def _stand_in(name: str, **attributes: object) -> None:
    sys.modules[name] = module = ModuleType(name)
    vars(module).update(attributes)


def _defer(name: str, and_then: str | None = None, **early: object) -> None:
    """The module loads in full when something first looks inside it for more than `early`."""
    spec = _find(name)
    assert spec.loader is not None, name
    module, load = module_from_spec(spec), spec.loader.exec_module

    def look_inside(attribute: str) -> object:
        if attribute.startswith("__"):  # only the import system, passing by
            raise AttributeError(attribute)
        del vars(module)["__getattr__"]
        load(module)
        if and_then:
            _loaded(and_then)
        return getattr(module, attribute)

    vars(module).update(early, __getattr__=look_inside)
    sys.modules[name] = module


def _find(name: str) -> ModuleSpec:
    """As `importlib.util.find_spec`, which would import the module's package."""
    package = name.rpartition(".")[0]
    path = _find(package).submodule_search_locations if package else None
    return next(filter(None, (finder.find_spec(name, path) for finder in sys.meta_path)))


def _loaded(name: str) -> ModuleType:
    hasattr(sys.modules[name], "anything")  # a look inside
    return sys.modules[name]


def _late(name: str, function: str) -> Callable[..., object]:
    """A deferred module's function, which can be kept for later without loading the module."""

    def call(*arguments: object, **options: object) -> object:
        return getattr(_loaded(name), function)(*arguments, **options)

    return call
