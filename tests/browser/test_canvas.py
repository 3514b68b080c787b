"""The canvas that every board is drawn on."""

import pytest

from games.snakes.editions import KOTA, PARTY
from games.snakes.geometry import centre
from tests.support import staging

SQUARES = (29, 9, 9, 9)
# As a phone that is short of memory does: every canvas, on the page or off it, and with no event.
WATCH_CANVASES = """() => {
  const { getContext } = HTMLCanvasElement.prototype, contexts = new Set();
  HTMLCanvasElement.prototype.getContext = function (kind) {
    contexts.add(getContext.call(this, kind));
    return getContext.call(this, kind);
  };
  window.wipeCanvases = () => contexts.forEach((context) => context.reset());
}"""


def picture(player):
    return player.screen.locator("canvas").evaluate("canvas => canvas.toDataURL()")


def test_partys_canvas_is_sharp_at_any_pixel_ratio_and_a_pawn_leaves_no_trail(device):
    player = device(storage=staging.saved_race("party", SQUARES)).visit("#party")
    canvas = player.screen.locator("canvas")
    session = player.page.context.new_cdp_session(player.page)

    def is_sharp(ratio):
        width, frame = player.box("canvas")["width"], player.box(".board")["width"]
        return canvas.get_attribute("width") == str(round(width * ratio)) and abs(width - frame) < 1

    for width, ratio in ((360, 1), (390, 3), (412, 2.625)):
        metrics = {"width": width, "height": 800, "deviceScaleFactor": ratio, "mobile": True}
        session.send("Emulation.setDeviceMetricsOverride", metrics)
        player.until(lambda: player.page.evaluate("innerWidth") == width)  # noqa: B023
        player.until(lambda: is_sharp(ratio))  # noqa: B023

    x, y = centre(PARTY, 29)
    red, _, blue, _ = player.canvas_colour(x - 16, y + 23)
    assert blue > red + 80
    player.play(2, 1)  # the second move takes the first one's trail away
    assert player.canvas_colour(x - 16, y + 23) == [255, 250, 240, 255]


def test_tokens_that_only_change_order_are_redrawn(papan):
    player = papan("#kota")
    player.play(4, 4)
    x, y = centre(KOTA, 5)
    # Biru is on turn again, so its white covers Tamu's dark edge where the two overlap.
    assert min(player.canvas_colour(x + 3, y - 5)) > 200


@pytest.mark.parametrize("fragment", ["#kota", "#party", "#ludo"])
def test_a_wiped_canvas_is_repainted_when_the_page_comes_back_into_view(papan, fragment):
    stored = staging.saved_race("party", SQUARES) | staging.saved_room(staging.match([5], die=3))
    papan().page.evaluate(WATCH_CANVASES)
    player = papan(fragment, storage=stored)
    if fragment == "#ludo":
        player.join()
    whole = picture(player)
    for come_back in (
        lambda: player.hide(False),
        lambda: player.page.evaluate("dispatchEvent(new PageTransitionEvent('pageshow'))"),
    ):
        player.page.evaluate("wipeCanvases()")
        assert picture(player) != whole
        come_back()
        assert picture(player) == whole
