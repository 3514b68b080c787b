"""Runs inside Pyodide, both stock and cut. The build goes on only if the two answer alike.

A table that was blanked by mistake raises no error, so the large ones are read in full.
"""

import _imp
import binascii
import builtins
import importlib
import json
import math
import random
import re
import sys
import traceback
import unicodedata
from collections.abc import Iterator

_EVERYTHING = "".join(map(chr, range(sys.maxunicode + 1)))
_CODECS = "utf-8 utf-16 utf-32 utf-7 ascii latin-1 cp437 unicode_escape raw_unicode_escape"
_PROPERTIES = "bidirectional combining mirrored east_asian_width decomposition"


def survey(cut: list[str]) -> str:
    """Gives a checksum for each subject, as JSON."""
    answers = (*_unicode(), *_library(), *_modules(cut))
    return json.dumps({subject: _checksum(answer) for subject, answer in answers})


def _unicode() -> Iterator[tuple[str, object]]:
    apart = " ".join(_EVERYTHING)
    decomposed = unicodedata.normalize("NFD", _EVERYTHING)  # has every pair that composes
    for form in ("NFC", "NFD", "NFKC", "NFKD"):
        yield form, [unicodedata.normalize(form, text) for text in (apart, decomposed)]
    yield "letter case", [apart.upper(), apart.lower(), apart.title(), apart.casefold()]
    yield "kinds of character", [repr(apart), *(re.sub(kind, "", apart) for kind in (r"\w", r"\d"))]
    yield "categories", list(map(unicodedata.category, _EVERYTHING))
    printable = "".join(filter(str.isprintable, _EVERYTHING))
    for name in _PROPERTIES.split():
        yield name, list(map(getattr(unicodedata, name), printable))
    for codec in _CODECS.split():
        encoded = printable.encode(codec, "backslashreplace")
        yield codec, [encoded, encoded.decode(codec)]
    text = json.dumps({"text": printable, "numbers": [1 / 3, 1e300, -(2**70)], "none": None})
    yield "JSON", [text, json.loads(text)]


def _library() -> Iterator[tuple[str, object]]:
    dice = random.Random("a text, which is hashed")
    yield "random", [dice.choices(range(1, 7), k=2000), dice.gauss(), dice.sample(range(99), 99)]
    functions = (math.sin, math.tan, math.atan, math.exp, math.log, math.sqrt, math.gamma)
    yield "math", [function(n / 7) for function in functions for n in range(1, 1000)]
    for mistake in ("sys.vrsion", "'棋' + 1 / 0", "fro x in é", "b'\\xff'.decode()"):
        try:
            exec(mistake)
        except Exception:
            yield f"the traceback of {mistake}", traceback.format_exc()


def _modules(cut: list[str]) -> Iterator[tuple[str, object]]:
    for name in sorted(set(sys.builtin_module_names) - {*cut, "sys"}):
        members = vars(importlib.import_module(name))
        yield name, [(key, member.__doc__) for key, member in members.items() if callable(member)]
    yield "types", [vars(kind).keys() for kind in vars(builtins).values() if isinstance(kind, type)]
    for name in _imp._frozen_module_names():  # type: ignore[attr-defined]
        yield name, bytes(_imp.find_frozen(name, withdata=True)[0])  # type: ignore[index, arg-type]


def _checksum(answer: object) -> int:
    return binascii.crc32(repr(answer).encode())
