"""`make visit`: plays a built folder in Chromium, as a last check before it is published."""

import sys
from pathlib import Path

from games.web.catalog import GAMES
from tests.support.host import Host
from tests.support.player import Player, new_context

# Gives the worker's last state. The page's own attempt would fail in silence.
INSTALL = """async () => {
  const registration = await navigator.serviceWorker.register("service-worker.js");
  const worker = registration.installing ?? registration.waiting ?? registration.active;
  while (!["activated", "redundant"].includes(worker.state))
    await new Promise((done) => worker.addEventListener("statechange", done));
  return worker.state;
}"""
PICTURES = "Promise.all([...document.images].map((image) => image.decode()))"


def visit(browser, folder):
    """Rolls in every game, then again from the offline copy. Any error in the page is a failure."""
    with Host(folder) as host, new_context(browser, ratio=1, service_workers="allow") as context:
        player = Player(context.new_page(), host.url)
        _start(player)
        assert player.page.evaluate(INSTALL) == "activated", "the offline copy can't be made"
        _play(player)

        host.faults = {"*": "unreachable"}
        context.new_cdp_session(player.page).send("Network.clearBrowserCache")
        _start(player)
        _play(player)


def _start(player):
    player.page.goto(player.url)
    state = "document.documentElement.dataset.state"
    player.until(lambda: player.errors or player.page.evaluate(state) != "loading")
    outcome = player.page.evaluate(state), player.errors
    assert outcome == ("ready", []), f"it did not start: {outcome}"
    player.page.evaluate(PICTURES)


def _play(player):
    for game in GAMES:
        player.go(f"#{game.route}")
        if not player.control("roll").count():  # a lobby
            player.press("create")
            player.wait_for_screen(game.screens[-1])
        _roll(player)
        player.go("")
    assert not player.errors, player.errors


def _roll(player):
    player.until(lambda: player.phase == "roll")
    saves = player.storage
    player.script_dice(1)
    player.press("roll")
    player.until(lambda: player.storage != saves)


if __name__ == "__main__":
    from playwright.sync_api import sync_playwright

    from tests.support import chromium

    site = Path(sys.argv[1])
    if not (site / "index.html").is_file():
        sys.exit(f"{site} holds no built site. Run `make build` first.")
    with sync_playwright() as playwright:
        visit(chromium.launch_shell(playwright), site)
    print(f"Every game in {site} plays, from the host and from the offline copy.")
