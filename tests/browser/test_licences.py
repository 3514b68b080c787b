"""Lisensi is a screen inside the hub. test_start.py has it without Python, and without its file."""

import pytest

from games.taps import DOUBLE_TAP
from games.web.catalog import HUB, LICENCES

LINK = 'a[href="licences.txt"]'


def open_licences(player):
    player.tap(LINK)
    player.screen.get_by_text("Mozilla Public License").wait_for()
    player.wait(DOUBLE_TAP)
    return player


@pytest.mark.parametrize("fragment", ["", "#nonsense"])
def test_back_goes_up_to_the_hub_and_then_out_and_a_reload_stays(device, fragment):
    player = open_licences(device().visit(fragment))
    player.reload().screen.get_by_text("Mozilla Public License").wait_for()
    player.page.go_back()
    player.wait_for_screen(HUB)
    assert player.focus[0] == "licences.txt"
    player.page.go_back()
    assert player.page.url == "about:blank"


def test_a_double_tap_on_kembali_opens_no_game(papan):
    player = open_licences(papan())
    spot = player.spot("header a")
    cover = "card => Object.assign(card.style, { position: 'fixed', inset: 0, zIndex: 1 })"
    player.page.locator('a[href="#kota"]').evaluate(cover)
    player.tap_at(spot)
    player.wait_for_screen(HUB)
    player.wait(0.13)
    player.tap_at(spot)
    assert player.page.evaluate("outside.clicks") == [HUB, LICENCES]


def test_its_lines_wrap_to_a_phones_width_and_no_word_is_lost(papan, site):
    player = open_licences(papan(size=(320, 568)))
    shown = player.text("pre")
    assert player.screen.evaluate("it => it.scrollWidth == it.clientWidth")
    assert "and PyScript's Python package, if it is used" in shown  # two lines in the file
    assert "=" * 10 not in shown

    def words(text):
        return [word for word in text.split() if word.strip("=*-—")]

    assert words(shown) == words((site / "licences.txt").read_text("utf-8"))
