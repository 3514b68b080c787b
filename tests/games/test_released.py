"""Released names under games/, outside web/, stay importable and take the same arguments.

The list gives a module and then its names. A parameter with a default ends in `=`.
"""

import inspect
import re
from functools import reduce
from importlib import import_module
from pathlib import Path

import pytest

LISTED = (Path(__file__).parents[1] / "fixtures/released-names.txt").read_text()
RELEASED = {module: names for module, *names in map(str.split, re.split(r"\n(?=\S)", LISTED))}


def parameters(function):
    """Each parameter's name, and whether a call may leave it out."""
    return [
        (name, part.default is not part.empty or part.kind == part.VAR_KEYWORD)
        for name, part in inspect.signature(function).parameters.items()
        if name != "self"
    ]


@pytest.mark.parametrize("module", RELEASED)
def test_a_program_written_against_a_release_finds_what_it_called(module):
    for entry in RELEASED[module]:
        name, callable_, listed = entry.partition("(")
        found = reduce(getattr, name.split("."), import_module(module))
        if callable_:
            then, now = re.findall(r"(\w+)(=?)", listed), parameters(found)
            assert [part for part, _ in now[: len(then)]] == [part for part, _ in then], entry
            required = {part for part, optional in now if not optional}
            assert required <= {part for part, default in then if not default}, entry
