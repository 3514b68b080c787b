"""The tests' browsers draw in the locked fonts, whatever the machine has installed."""

import sys

import pytest

from tests.support import fonts

__test__ = sys.platform == "linux"  # only there does a browser ask fontconfig

DRAWN_IN = [
    ("1em system-ui", "Player Tamu — 57 · • …", fonts.DEFAULT),
    ("bold 1em system-ui", "Player Tamu", fonts.DEFAULT),
    ("1em Arial", "Royal Bot → 57", fonts.ARIAL),
    (f"1em '{fonts.NARROW}'", "Player Tamu", fonts.NARROW),
    (f"bold 1em '{fonts.WIDE}'", "Player Tamu", fonts.WIDE),
    ("1em 'Liberation Serif', Lato, system-ui", "Player Tamu", fonts.DEFAULT),
    ("1em system-ui", "↻→", fonts.WIDE),
    ("1em system-ui", "✨🎉🎲🏆🐍🤖🦊🪜🧑🏻‍🚀", fonts.EMOJI),
    ("1em Arial", "এখন", fonts.BENGALI),
]


def drawn_in(page, font, text):
    page.set_content(f'<p style="font: {font}">{text}</p>')
    session = page.context.new_cdp_session(page)
    session.send("DOM.enable")
    session.send("CSS.enable")
    root = session.send("DOM.getDocument")["root"]["nodeId"]
    node = session.send("DOM.querySelector", {"nodeId": root, "selector": "p"})
    return [it["familyName"] for it in session.send("CSS.getPlatformFontsForNode", node)["fonts"]]


@pytest.mark.parametrize("chromium", ["browser", "whole_browser"])
def test_each_kind_of_text_is_drawn_in_its_locked_font(chromium, request):
    with request.getfixturevalue(chromium).new_page() as page:
        for font, text, family in DRAWN_IN:
            assert drawn_in(page, font, text) == [family], (font, text)
