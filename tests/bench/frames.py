"""Frame rate while a piece moves, against an empty page's, with the CPU four times slower."""

from statistics import median

from papan.builder.checkout import ROOT
from tests.bench.report import row
from tests.support import chromium
from tests.support.host import Host
from tests.support.player import Player, new_context
from tests.support.staging import match, saved_room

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


_CROWD = (4, 20, 40), (36, 5, 15)
_NEARLY_HOME = (53, 20, 40), (36, 5, 15)
# The route, the match if it is Ludo's, the die, and COUNT_FRAMES's arguments.
MOVES = {
    "Kota: two steps and a ladder": ("#kota", None, 2, ["roll", 700, 1250]),
    "Party: six steps": ("#party", None, 6, ["roll", 0, 700]),
    "Ludo: the die, then pieces to choose": ("#ludo", match(*_CROWD), 6, ["roll", 0, 1500]),
    "Ludo: six steps and a capture": ("#ludo", match(*_CROWD, die=6), 6, ["piece-1", 0, 1450]),
    "Ludo: four steps and home": ("#ludo", match(*_NEARLY_HOME, die=4), 4, ["piece-1", 0, 1000]),
}


def measure(playwright, runs):
    browser = chromium.launch(playwright)
    with Host(ROOT / "dist") as host:
        for name, (route, room, die, move) in MOVES.items():
            rates, empty = [], []
            for _ in range(runs):
                context = new_context(browser, storage=room and saved_room(room), url=host.url)
                page = context.new_page()
                slow = context.new_cdp_session(page)
                slow.send("Emulation.setCPUThrottlingRate", {"rate": 4})
                empty.append(page.evaluate(COUNT_FRAMES, ["", 200, 1000]))
                slow.send("Emulation.setCPUThrottlingRate", {"rate": 1})  # a start is not timed
                player = Player(page, host.url).visit(route)
                slow.send("Emulation.setCPUThrottlingRate", {"rate": 4})
                if room:
                    player.join()
                player.script_dice(die)
                page.wait_for_timeout(1000)
                rates.append(page.evaluate(COUNT_FRAMES, move))
                assert player.data["die"] == str(die)
                context.close()
            ratio = median(rates) / median(empty)
            figure = f"{median(rates):.1f} / {median(empty):.1f} fps = {ratio:.2f}"
            row(name, figure, ">= 0.95", ratio >= 0.95)
    browser.close()
