from pathlib import Path

import pytest

from games.ludo.rules import RED
from tests.support import staging
from tests.support.player import SIZES
from tests.support.stages import STORAGE, stages

FAULTS = (Path(__file__).parents[1] / "support/layout.js").read_text().strip().rstrip(";")
# Beyond the seven that the screenshots show: phones inside their browser's bars, and others.
MORE_SIZES = [(375, 553), (412, 732), (667, 331), (820, 820), (1024, 768), (1440, 900)]


def faults(player):
    player.page.evaluate("document.getAnimations().forEach((animation) => animation.cancel())")
    return player.page.evaluate(FAULTS)


@pytest.mark.parametrize("size", SIZES + MORE_SIZES, ids=str)
def test_nothing_scrolls_is_clipped_overlaps_or_is_too_small(device, size):
    player = device(size=size, ratio=1, storage=STORAGE).visit()
    assert {stage: found for stage in stages(player) if (found := faults(player))} == {}


@pytest.mark.parametrize("size", [(320, 568), (844, 390)], ids=str)
def test_the_longest_messages_and_a_notice_fit(device, size):
    player = device(size=size, storage={"papan:party": "{", "papan:kota": "{"}).visit("#party")
    player.tap("back")
    assert faults(player) == []
    player.go("#kota")
    player.play(4)
    assert faults(player) == []


def test_a_notch_and_a_home_bar_are_kept_clear(device):
    player = device(size=(844, 390)).visit("#party")
    insets = {"left": 47, "right": 47, "bottom": 21}
    session = player.page.context.new_cdp_session(player.page)
    session.send("Emulation.setSafeAreaInsetsOverride", {"insets": insets})
    assert player.screen.bounding_box() == {"x": 47, "y": 0, "width": 750, "height": 369}
    assert faults(player) == []


def test_pinch_zoom_stays_and_quick_taps_select_nothing(device):
    player = device().visit("#kota")
    viewport = player.page.get_attribute('meta[name="viewport"]', "content")
    assert "user-scalable" not in viewport
    assert "maximum-scale" not in viewport
    player.screen.locator(".status").dblclick()
    assert player.page.evaluate("getSelection().toString()") == ""


def test_rotating_in_mid_move_keeps_the_game_a_sharp_canvas_and_accurate_taps(device):
    room = staging.saved_room(staging.match(red=[5, 30], die=6))
    player = device(size=(390, 844), ratio=3, storage=room).visit("#ludo").join()
    player.tap_piece(RED, 0)
    player.wait(0.3)
    player.page.set_viewport_size({"width": 844, "height": 390})
    canvas = player.screen.locator("canvas")
    player.until(
        lambda: int(canvas.get_attribute("width")) == round(canvas.bounding_box()["width"] * 3)
    )
    player.settle()
    player.play(2)
    player.tap_piece(RED, 1)
    player.settle()
    assert player.positions[RED] == [11, 32, -1, -1]
