"""Start-up and Join with 1,000 stored rooms, against the same with one."""

from collections import defaultdict
from random import Random
from statistics import median

from games.ludo.rooms import Rooms
from papan.builder.checkout import ROOT
from tests.bench.report import row
from tests.support import chromium
from tests.support.doubles import MemoryStorage
from tests.support.host import Host
from tests.support.player import Player, new_context

TIME_READY = "addEventListener('papan:ready', () => { window.readyAt = performance.now() })"
TIME_JOIN = """() => {
  const start = performance.now();
  document.querySelector('[data-action="join"]').click();
  return performance.now() - start;
}"""


def _stored(count):
    storage = MemoryStorage()
    rooms = Rooms(storage, Random(1))
    for _ in range(count):
        rooms.enter(rooms.create("guest"))
    return storage.items


def measure(playwright, runs):
    browser = chromium.launch(playwright)
    times = defaultdict(list)
    with Host(ROOT / "dist") as host:
        for _ in range(runs):
            for count in (1, 1000):
                context = new_context(browser)
                context.add_init_script(TIME_READY)
                player = Player(context.new_page(), host.url).visit("#ludo")
                player.store(_stored(count)).reload()
                player.page.wait_for_timeout(1500)
                times["start-up", count].append(player.page.evaluate("readyAt"))
                times["Join", count].append(player.page.evaluate(TIME_JOIN))
                assert player.data["screen"] == "ludo-arena"
                context.close()
    for what in ("start-up", "Join"):
        one, many = median(times[what, 1]), median(times[what, 1000])
        row(f"{what}, 1,000 rooms / one room", f"{many:.0f} / {one:.0f} ms = {many / one:.2f}")
    browser.close()
