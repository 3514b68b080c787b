"""Colours that stylelint can't see where they stand: in the art, and in or beside a `var()`.

Each is given as a plain declaration for it to judge, with the slip to report if it is refused.
"""

import re
from collections.abc import Iterator

from papan.slips import pictures
from papan.slips.source import Slip, holding, lines, paths

ALLOWED = "A colour is an English name, or # and 3, 4, 6 or 8 digits of 0 to 9 and a to f."
_PAINTS = r"[\w-]*(?:color|background|shadow)|border|outline"
_VAR = r"var\((--[\w-]+)(?:,([^()]*))?\)"


def doubtful() -> Iterator[tuple[str, Slip]]:
    for colour in pictures.colours():
        for slip in holding(colour, f"{colour!r} is no colour. {ALLOWED}"):
            yield f"fill: {colour or '?'}", slip

    declared = list(_declarations())
    paints = " ".join(value for name, value, _ in declared if re.fullmatch(_PAINTS, name))
    painted_with = {name for name, _ in re.findall(_VAR, paints)}
    own = {name for name, _, _ in declared}
    colours = {name for name, value, _ in declared if re.fullmatch(r"#\w+", value)}

    def filled_in(found: re.Match[str]) -> str:
        name, fallback = found.groups()
        return fallback or ("red" if name in colours else found[0] if name in own else "undeclared")

    for name, value, slip in declared:
        if name in painted_with and re.fullmatch(r"""["'a-zA-Z][^(]*|[\da-fA-F]{6}""", value):
            yield f"background: {value}", slip
        elif re.fullmatch(_PAINTS, name) and "var(" in value:
            yield f"{name}: {re.sub(_VAR, filled_in, value)}", slip


def _declarations() -> Iterator[tuple[str, str, Slip]]:
    for path in paths("static/**/*.css"):
        sheet = "\n".join(lines(path))
        for found in re.finditer(r"(?m)^ *([\w-]+): *([^;{}]+);", sheet):
            name, value = found[1], " ".join(found[2].split())
            problem = f"{value} has a wrong colour, or a var() that no stylesheet sets. {ALLOWED}"
            yield name, value, Slip(path, sheet.count("\n", 0, found.start()) + 1, problem)
