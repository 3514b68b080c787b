"""Android 10's font stops at Emoji 12, and shows a newer character as an empty box."""

import json
import re

import pytest

from papan.builder.checkout import NODE_MODULES, ROOT, game_modules

DRAWN = {"🪜"}  # Kota's brief has it, so a drawing stands in
ESCAPE = r"\\U([0-9a-f]{8})|&#x([0-9a-f]+);|\\(1f[0-9a-f]{3})"  # in Python, markup and styles


def characters(text):
    escaped = map("".join, re.findall(ESCAPE, text, re.I))
    return {*text, *(chr(int(number, 16)) for number in escaped)}


def test_no_emoji_on_any_screen_is_an_empty_box_on_android_10():
    listing = NODE_MODULES / "unicode-emoji-json/data-by-emoji.json"
    if not listing.is_file():
        pytest.skip("needs the npm packages: run `make test`")
    newer = {
        emoji
        for emoji, about in json.loads(listing.read_bytes()).items()
        if float(about["emoji_version"]) > 12
    }
    assert newer > DRAWN
    static = (path for kind in ("css", "js", "svg") for path in ROOT.glob(f"static/**/*.{kind}"))
    for path in ("index.html", *game_modules(), *static):
        assert characters((ROOT / path).read_text(encoding="utf-8")) & newer <= DRAWN, path
