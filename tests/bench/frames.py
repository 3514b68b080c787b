"""Frame rate while a piece moves, against an empty page's, with the CPU four times slower."""

from statistics import median

from papan.builder.checkout import ROOT
from tests.bench.report import row
from tests.support import chromium, staging
from tests.support.host import Host
from tests.support.player import Player, new_context
from tests.support.stages import store

# Taps after `delay`, then counts frames for as long as the piece is known to be moving.
COUNT_FRAMES = """async ([action, delay, span]) => {
  document.querySelector(`[data-screen]:not([hidden]) [data-action="${action}"]`)?.click();
  await new Promise((done) => setTimeout(done, delay));
  const frame = () => new Promise(requestAnimationFrame);
  const start = await frame();
  let frames = 0, now = start;
  for (; now - start < span; frames++) now = await frame();
  return frames / (now - start) * 1000;
}"""


def _kota(player):
    player.go("#kota")
    player.control("reset").click()
    player.script_dice(2)  # two steps, then up the ladder
    return ["roll", 700, 1250]


def _party(player):
    player.go("#party")
    player.control("reset").click()
    player.script_dice(6)
    return ["roll", 0, 700]


def _ludo(player):
    player.go("#ludo")
    store(player, staging.saved_room(staging.match((4, 20, 40), (36, 5, 15), die=6)))
    player.join()  # six steps, and a capture
    return ["piece-1", 0, 1550]


def measure(playwright, runs):
    browser = chromium.launch(playwright)
    with Host(ROOT / "dist") as host:
        for name, prepare in (("Kota", _kota), ("Party", _party), ("Ludo", _ludo)):
            rates, empty = [], []
            for _ in range(runs):
                context = new_context(browser)
                page = context.new_page()
                slow = context.new_cdp_session(page)
                slow.send("Emulation.setCPUThrottlingRate", {"rate": 4})
                empty.append(page.evaluate(COUNT_FRAMES, ["", 200, 1000]))
                move = prepare(Player(page, host.url).visit())
                page.wait_for_timeout(1000)
                rates.append(page.evaluate(COUNT_FRAMES, move))
                context.close()
            ratio = median(rates) / median(empty)
            figure = f"{median(rates):.1f} / {median(empty):.1f} fps = {ratio:.2f}"
            row(name, figure, ">= 0.95", ratio >= 0.95)
    browser.close()
