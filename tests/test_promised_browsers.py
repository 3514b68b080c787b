"""`make lint` holds the styles and scripts to the promised browsers. These hold it to that."""

import json
import shutil
import subprocess

import pytest

from papan.builder.checkout import NODE_MODULES, OLDEST_BROWSERS, ROOT

TOO_NEW = {
    ("stylelint", "static/new.css"): [
        "a:has(b) { color: red }",
        'a::after { content: "✓" / "" }',
        "a { & b { color: red } }",
        "a { color: color-mix(in srgb, red, blue) }",
        "a { field-sizing: content }",
    ],
    ("eslint", "static/new.js"): [
        "list.toSorted();",
        "Promise.withResolvers();",
        "requestIdleCallback(work);",
    ],
}


def test_the_checkers_and_the_build_promise_the_same_browsers():
    listed = json.loads((ROOT / "package.json").read_bytes())["browserslist"]
    assert {name.replace(" ", "").replace("ios_saf", "safari") for name in listed} == {
        *OLDEST_BROWSERS
    }


@pytest.mark.parametrize(("checker", "name"), TOO_NEW)
def test_a_checker_finds_each_line_that_a_promised_browser_cannot_read(checker, name):
    program = shutil.which(checker, path=NODE_MODULES / ".bin")
    if not program:
        pytest.skip("needs the npm packages: run `make test`")
    lines = TOO_NEW[checker, name]
    command = [program, "--stdin", "--stdin-filename", name, "-f", "json"]
    run = subprocess.run(
        command,
        input="\n".join(lines),
        cwd=ROOT,
        capture_output=True,
        encoding="utf-8",
        check=False,
    )
    (found,) = json.loads(run.stdout if checker == "eslint" else run.stderr)
    problems = found["messages" if checker == "eslint" else "warnings"]
    assert {problem["line"] for problem in problems} == set(range(1, len(lines) + 1))
