"""Released names stay importable and take the same arguments.

Each release's list gives a module and then its names. A parameter with a default ends in `=`.
"""

import inspect
import re
from functools import reduce
from importlib import import_module
from pathlib import Path

import pytest

RELEASED = [
    pytest.param(module, names, id=f"{listed.stem}-{module}")
    for listed in sorted(Path(__file__).parents[2].glob("fixtures/released-names/*.txt"))
    for module, *names in map(str.split, re.split(r"\n(?=\S)", listed.read_text()))
]
BROKEN = (
    "A release had {}, and a program written against it would now break. If you have used that "
    "name for something new, choose another, or take the same arguments."
)


def parameters(function):
    """Each parameter's name, and whether a call may leave it out."""
    return [
        (name, part.default is not part.empty or part.kind == part.VAR_KEYWORD)
        for name, part in inspect.signature(function).parameters.items()
        if name != "self"
    ]


@pytest.mark.parametrize(("module", "names"), RELEASED)
def test_a_program_written_against_a_release_finds_what_it_called(module, names):
    if module in ("papan.cli", "papan.lan"):
        pytest.importorskip("segno")
    for entry in names:
        name, callable_, listed = entry.partition("(")
        found = reduce(getattr, name.split("."), import_module(module))
        if callable_:
            then, now = re.findall(r"(\w+)(=?)", listed), parameters(found)
            why = BROKEN.format(f"{module}.{entry}")
            assert [part for part, _ in now[: len(then)]] == [part for part, _ in then], why
            required = {part for part, optional in now if not optional}
            assert required <= {part for part, default in then if not default}, why
