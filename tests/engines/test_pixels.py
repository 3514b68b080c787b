"""As tests/browser/test_pixels.py. WebKit can't say how many pixels a box has, so this looks."""

import pytest

from tests.browser.test_pixels import CHEQUER, greys
from tests.engines.test_engines import host, on_phone  # noqa: F401

pytestmark = pytest.mark.engines

RESIZE = "Object.assign(frameElement, { width: arguments[0], height: arguments[1] })"
# To the middle of a pixel, where the least error in its width moves one edge and not the other.
NUDGE = """const board = arguments[0];
board.style.left = "";
board.style.left = `${0.5 - (board.getBoundingClientRect().x % 1)}px`"""


def chequered(player, ratio):
    canvas = player.find("canvas")
    player.run(f"({CHEQUER})(arguments[0])", canvas)
    box = player.run("return arguments[0].getBoundingClientRect().toJSON()", canvas)
    player.driver.switch_to.default_content()
    screenshot = player.driver.get_screenshot_as_png()
    player.driver.switch_to.frame(0)
    return greys(screenshot, box, ratio)


@pytest.mark.parametrize(("engine", "ratio"), [("firefox-dense", 1.25), ("webkit-dense", 3)])
def test_a_board_is_never_resampled(driver, host, engine, ratio):  # noqa: F811
    player = on_phone(driver, host)
    assert player.run("return devicePixelRatio") == ratio
    player.go("kota", "kota")
    for window in ((360, 640), (353, 640), (375, 553)):
        player.run(RESIZE, *window)
        driver.execute_async_script("requestAnimationFrame(() => setTimeout(arguments[0]))")
        player.run(NUDGE, player.find(".board"))
        # Painting may lag, and the board may yet be drawn over the squares.
        assert any(chequered(player, ratio) == {0, 255} for _ in range(10)), window
