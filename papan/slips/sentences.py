"""Sentences that are put together in code, where a slip would show a player braces or Python."""

import ast
from collections.abc import Iterator

from papan.slips.source import Slip, tree
from papan.slips.values import SCENE, WORDS

_WHOLES = ("Match", "Turn", "Move", "Edition")


def garbled_sentences() -> Iterator[Slip]:
    for path in (WORDS, SCENE):
        functions = [node for node in tree(path).body if isinstance(node, ast.FunctionDef)]
        for function in functions:
            yield from _garbled(path, function, {each.name for each in functions})


def _garbled(path: str, function: ast.FunctionDef, functions: set[str]) -> Iterator[Slip]:
    nodes = list(ast.walk(function))
    types = {it.arg: it.annotation and ast.unparse(it.annotation) for it in function.args.args}
    own = {it.id for it in nodes if isinstance(it, ast.Name) and isinstance(it.ctx, ast.Store)}
    no_words = (functions - own - {*types}) | {name for name in types if types[name] in _WHOLES}
    for node in nodes:
        match node:
            case ast.Constant(str(text)) if {"{", "}"} & {*text}:
                problem = 'A player would see these braces. A text with fields starts with f".'
                yield Slip(path, node.lineno, problem)
            case ast.FormattedValue(format_spec=ast.expr()):
                yield Slip(path, node.lineno, "A field takes no colon. Put that after the brace.")
            case ast.FormattedValue(ast.Name(name)) if name in no_words:
                problem = f"A player would see {{{name}}} as code. Keep a field whole, as it was"
                yield Slip(path, node.lineno, f"{problem}: {{name(match, seat)}}, for example.")
