"""Words shrink to their box when they must, and only then. test_layout.py sweeps the windows."""

import pytest

from tests.browser.test_layout import READERS, SPACING, WIDE, faults, restyle
from tests.support import staging

_SIZE = "it => parseFloat(getComputedStyle(it).fontSize)"


def size_of(player, selector):
    return player.screen.locator(selector).first.evaluate(_SIZE)


def test_words_follow_a_readers_spacing_and_the_window_and_get_their_size_back(edited):
    player = edited("kota", "NAMES", ("Player Biru", "Player Tamu"))
    player.resize((640, 360))
    designed = size_of(player, ".tamu strong")
    restyle(player, WIDE + SPACING)
    player.until(lambda: 11 <= size_of(player, ".tamu strong") < designed)
    player.resize((768, 1024))
    player.until(lambda: size_of(player, ".tamu strong") > designed)
    player.resize((640, 360))
    restyle(player, "")
    player.until(lambda: size_of(player, ".tamu strong") == designed)


@pytest.mark.parametrize("name", staging.EDITIONS)
def test_new_words_shrink_and_what_is_too_long_even_then_makes_its_box_grow(papan, name):
    player = papan(f"#{name}", size=(390, 844))
    words = player.screen.locator(".status .live > span").last
    designed, height = size_of(player, ".status .live"), player.box(".status")["height"]

    def say(text, size):
        words.evaluate(
            "(it, text) => { it.style.whiteSpace = 'normal'; it.textContent = text }", text
        )
        player.until(lambda: size_of(player, ".status .live") == size)
        assert faults(player) == []
        return player.box(".status")["height"]

    assert say(" dan lagi" * 28, 11) > height
    assert say("", designed) == height


@pytest.mark.parametrize("reader", ["default", "narrow", "wide"])
def test_partys_counter_is_large_and_whole_on_a_small_phone(papan, reader):
    stored = staging.saved_race("party", (57, 77, 30, 13))
    player = papan("#party", storage=stored, size=(375, 553))
    restyle(player, READERS[reader])
    assert faults(player) == []
    assert player.box(".card b")["height"] > size_of(player, ".square") >= 18.66  # WCAG's "large"
