"""The project's own text, and a slip in it."""

import ast
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from papan.builder.checkout import ROOT


class Slip(NamedTuple):
    path: str
    line: int  # 0 if the fault lies in no one line
    problem: str

    def __str__(self) -> str:
        if not self.line:
            return f"{self.path}: {self.problem}"
        shown = "".join(lines(self.path)[self.line - 1 : self.line]).strip()
        return f"{self.path}:{self.line}: {shown}\n    {self.problem}"


def paths(*patterns: str) -> list[str]:
    found = (path for pattern in patterns for path in sorted(ROOT.glob(pattern)))
    return [path.relative_to(ROOT).as_posix() for path in found]


def modules() -> list[str]:
    return paths("games/**/*.py", "papan/art/**/*.py")


def lines(path: str) -> list[str]:
    return (ROOT / path).read_text(encoding="utf-8", errors="replace").split("\n")


@cache
def tree(path: str) -> ast.Module:
    return ast.parse((ROOT / path).read_bytes(), path)


def holding(text: str, problem: str) -> Iterator[Slip]:
    """A slip for each place where the Python has this very text in quotes."""
    for path in modules():
        for node in ast.walk(tree(path)):
            if isinstance(node, ast.Constant) and node.value == text:
                yield Slip(path, node.lineno, problem)


def unreadable() -> Iterator[Slip]:
    for path in modules():
        try:
            tree(path)
        except IndentationError as error:
            yield Slip(path, error.lineno or 0, "Keep the spaces that start a line as they were.")
        except SyntaxError as error:
            advice = 'Words go between straight quotes ("), numbers are bare, as in 0.5'
            yield Slip(path, error.lineno or 0, f"{error.msg}. {advice}, and commas part a list.")
