"""The errors that ruff, mypy and stylelint find. No matter of style is among them."""

import json
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from papan.builder.checkout import NODE_MODULES, ROOT
from papan.slips import colours
from papan.slips.source import Slip
from papan.slips.values import SCENE, WORDS

_RUFF = "E9,F50,F52,F601,F7,F82,PLE1"
_MYPY = ("attr-defined", "call-arg", "index", "name-defined", "operator", "used-before-def")
_MYPY_IN_SENTENCES = ("arg-type", "comparison-overlap", "possibly-undefined", "return-value")
_NAMES = "Put words between quotes, and leave the code's own names, in { } too, as they were."


def _run(*command: str | Path, given: str = "") -> str:
    done = subprocess.run(
        command, cwd=ROOT, input=given, capture_output=True, encoding="utf-8", check=False
    )
    return done.stdout or done.stderr  # stylelint reports on the second


def _relative(path: str) -> str:
    return (ROOT / path).resolve().relative_to(ROOT.resolve()).as_posix()


def ruff() -> Iterator[Slip]:
    options = ("--select", _RUFF, "--output-format", "json")
    for found in json.loads(
        _run(sys.executable, "-m", "ruff", "check", *options, "games", "papan")
    ):
        problem = f"{found['message']}. {_NAMES}"
        yield Slip(_relative(found["filename"]), found["location"]["row"], problem)


def mypy() -> Iterator[Slip]:
    options = ("--enable-error-code", "possibly-undefined", "--cache-dir", ".mypy_cache/slips")
    told = _run(sys.executable, "-m", "mypy", *options, "--output", "json", "games")
    for found in map(json.loads, filter(None, told.splitlines())):
        # Elsewhere a type may be wrong and do no harm, as with a list in place of a tuple.
        in_sentence = found["file"] in (WORDS, SCENE) and found["code"] in _MYPY_IN_SENTENCES
        if in_sentence or found["code"] in _MYPY:
            yield Slip(found["file"], found["line"], f"{found['message']}. {_NAMES}")


def _stylelint(*arguments: str, given: str = "") -> Iterator[tuple[str, Any]]:
    program = NODE_MODULES / "stylelint/bin/stylelint.mjs"
    options = ("--config", Path(__file__).with_name("stylelint.json"), "--formatter", "json")
    for result in json.loads(_run("node", program, *options, *arguments, given=given)):
        yield from ((result["source"], warning) for warning in result["warnings"])


def stylelint() -> Iterator[Slip]:
    for path, found in _stylelint("static/**/*.css"):
        problem = found["text"].removesuffix(f" ({found['rule']})")
        is_value = found["rule"] in (
            "color-no-invalid-hex",
            "declaration-property-value-no-unknown",
        )
        yield Slip(
            _relative(path), found["line"], f"{problem}. {colours.ALLOWED * is_value}".strip()
        )


def hidden_colours() -> Iterator[Slip]:
    doubtful = list(colours.doubtful())
    sheet = "".join(f"a {{ {declaration} }}\n" for declaration, _ in doubtful)
    for _, found in _stylelint("--stdin", given=sheet):
        yield doubtful[found["line"] - 1][1]
