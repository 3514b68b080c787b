"""`make screenshots`: every stage of every screen at every size, into screenshots/."""

from playwright.sync_api import sync_playwright

from papan.builder.checkout import ROOT
from tests.support import chromium
from tests.support.host import Host
from tests.support.player import SIZES, Player, new_context, stop_clock
from tests.support.stages import STORAGE, stages

# Confetti is caught in mid-fall, and everything else at its end.
HOLD_ANIMATIONS = "document.getAnimations().forEach((a) => { a.pause(); a.currentTime = 1500 })"


def main():
    with sync_playwright() as playwright, Host(ROOT / "dist") as host:
        browser = chromium.launch(playwright)
        for size in SIZES:
            context = new_context(browser, size, 2 if size[0] < 1000 else 1, STORAGE, host.url)
            stop_clock(context)
            player = Player(context.new_page(), host.url).visit()
            for stage in stages(player):
                player.page.evaluate(HOLD_ANIMATIONS)
                player.page.screenshot(path=ROOT / f"screenshots/{size[0]}x{size[1]}-{stage}.png")
            assert not player.errors, player.errors
            context.close()
    print("Wrote screenshots/")


if __name__ == "__main__":
    main()
