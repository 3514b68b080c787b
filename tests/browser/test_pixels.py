"""Each of a canvas's pixels lands on one of the screen's, wherever the layout puts its box."""

from io import BytesIO

import pytest

from tests.support import staging
from tests.support.player import SCREEN, Player, new_context

WINDOWS = [(412, 783), (1093, 614), (851, 393)]
# The browser's own count of the screen's pixels under the canvas, and the canvas's of its own.
SIZES = """(canvas) => new Promise((done) => new ResizeObserver(([entry]) => {
  const [{ inlineSize, blockSize }] = entry.devicePixelContentBoxSize;
  done([[inlineSize, blockSize], [canvas.width, canvas.height]]);
}).observe(canvas))"""
# Any resampling turns some of these squares grey.
CHEQUER = """(canvas) => {
  const pen = canvas.getContext("2d"), tile = new OffscreenCanvas(2, 2).getContext("2d");
  const greys = [0, 255, 255, 0].flatMap((grey) => [grey, grey, grey, 255]);
  tile.putImageData(new ImageData(Uint8ClampedArray.from(greys), 2), 0, 0);
  pen.fillStyle = pen.createPattern(tile.canvas, "repeat");
  pen.fillRect(0, 0, canvas.width, canvas.height);
}"""


@pytest.fixture(params=[1.25, 2.625])
def player(playwright, host, request):
    """An emulated ratio only magnifies a page that is laid out at 1, so this one is real."""
    from tests.support import chromium  # noqa: PLC0415

    ratio = request.param
    with chromium.launch_shell(playwright, f"--force-device-scale-factor={ratio}") as browser:
        room = staging.saved_room(staging.match([5], die=3))
        context = new_context(browser, WINDOWS[0], ratio, room, host.url, is_mobile=False)
        yield Player(context.new_page(), host.url).visit()


def boards(player):
    for fragment in ("#kota", "#party", "#ludo"):
        player.go(fragment)
        if fragment == "#ludo":
            player.join()
        for window in WINDOWS:
            player.resize(window)
            player.page.evaluate(
                "new Promise((done) => requestAnimationFrame(() => setTimeout(done)))"
            )
            player.screen.locator(".board[data-drawn]").wait_for()
            yield fragment, window


def greys(screenshot, box, ratio):
    """Those in the middle of a box, clear of its round corners."""
    image = pytest.importorskip("PIL.Image", reason="needs Pillow: run `make test`")
    left, top, side = (round(box[edge] * ratio) for edge in ("x", "y", "width"))
    shot = image.open(BytesIO(screenshot)).crop((left, top, left + side, top + side))
    middle = shot.crop((side // 8, side // 8, side * 7 // 8, side * 7 // 8))
    return {grey for _, grey in middle.convert("L").getcolors()}


def test_a_board_is_never_resampled(player):
    canvas = player.screen.locator("canvas")
    ratio = player.page.evaluate("devicePixelRatio")
    for where in boards(player):
        for nudge in (0.5, 0.3, 0.75, 0):  # a move, of which no observer hears
            move = "(board, by) => { board.style.inset = `${by / devicePixelRatio}px` }"
            player.page.locator(f"{SCREEN} .board").evaluate(move, nudge)
            on_screen, own = canvas.evaluate(SIZES)
            assert on_screen == own, (where, nudge)
        box, frame = player.box("canvas"), player.box(".board")
        assert all(0 <= box[side] - frame[side] < 1 for side in ("width", "height")), where

        canvas.evaluate(CHEQUER)
        assert greys(player.page.screenshot(), box, ratio) == {0, 255}, where
