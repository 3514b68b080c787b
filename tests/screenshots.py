"""`make screenshots`: every stage of every screen at every size, into screenshots/.

With `--readme`, it takes the README's three pictures instead.
"""

import sys

from playwright.sync_api import sync_playwright

from papan.builder.checkout import ROOT
from tests.support import chromium
from tests.support.host import Host
from tests.support.player import SIZES, Player, new_context, stop_clock
from tests.support.stages import STORAGE, stages

# Confetti is caught in mid-fall, and everything else at its end.
HOLD_ANIMATIONS = "document.getAnimations().forEach((a) => { a.pause(); a.currentTime = 1500 })"
IN_README = {"kota-middle": "kota", "party-middle": "party", "arena-middle": "ludo"}


def pages(size, ratio):
    """Each stage's name, with the page held still on it."""
    with sync_playwright() as playwright, Host(ROOT / "dist") as host:
        context = new_context(chromium.launch(playwright), size, ratio, STORAGE, host.url)
        stop_clock(context)
        player = Player(context.new_page(), host.url).visit()
        for stage in stages(player):
            player.page.evaluate(HOLD_ANIMATIONS)
            yield stage, player.page
        assert not player.errors, player.errors


def main():
    if "--readme" in sys.argv:
        for stage, page in pages((390, 844), 1.5):
            if stage in IN_README:
                page.screenshot(path=ROOT / f"docs/images/{IN_README[stage]}.jpg", quality=82)
        return
    for width, height in SIZES:
        for stage, page in pages((width, height), 2 if width < 1000 else 1):
            page.screenshot(path=ROOT / f"screenshots/{width}x{height}-{stage}.png")
    print("Wrote screenshots/")


if __name__ == "__main__":
    main()
