"""The same 30 games twice in one page: wasm memory and live proxies after each round.

The first round imports each game and fills its caches. The second can add nothing but a leak.
"""

from games.web.catalog import GAMES
from papan.builder.checkout import ROOT
from tests.bench.report import row
from tests.support import chromium
from tests.support.host import Host
from tests.support.player import INTERPRETER, SCREEN, Player, new_context

ROUND = 30  # games
# Playwright's clock yields between timers, which would make these games take half an hour.
# This one takes over just before main.py, which keeps hold of the functions that it finds.
INSTANT_CLOCK = """addEventListener("py:ready", () => {
  let now = 0, last = 1e6;
  const waiting = new Map(), clear = clearTimeout;
  performance.now = () => now;
  window.setTimeout = (wake, ms) => (waiting.set(++last, [now + ms, wake]), last);
  window.requestAnimationFrame = (wake) => setTimeout(wake, 100);
  window.clearTimeout = window.cancelAnimationFrame = (id) => waiting.delete(id) || clear(id);
  window.wakeNext = () => {
    const [id, [at, wake]] = [...waiting].sort((a, b) => a[1][0] - b[1][0])[0];
    waiting.delete(id);
    now = at;
    wake();
  };
})"""
PLAY_A_GAME = f"""async (seed) => {{
  const find = (selector) => document.querySelector(`{SCREEN} ${{selector}}`);
  (find('[data-action="reset"]') ?? find('[data-action="ai"]')).click();
  outside.seed = seed;
  while (find("").dataset.phase !== "over") {{
    const control = find(':is([data-action="roll"], .picks button):not([aria-disabled])');
    control ? control.click() : wakeNext();
    if (Math.random() < 0.02) await scheduler.yield();
  }}
}}"""
TRACE = f"async () => ({INTERPRETER})._module.enable_pyproxy_allocation_tracing()"
COUNT = f"""async () => {{
  const pyodide = {INTERPRETER};
  pyodide.runPython("import gc; gc.collect()");
  const {{ HEAP8, pyproxy_alloc_map, hiwire }} = pyodide._module;
  return {{
    "wasm memory, bytes": HEAP8.length,
    "proxies of Python objects": pyproxy_alloc_map.size,
    "proxies of JavaScript objects": hiwire.num_keys(),
  }};
}}"""


def measure(playwright, _runs):
    browser = chromium.launch(playwright)
    with Host(ROOT / "dist") as host:
        context = new_context(browser, ratio=1)
        context.add_init_script(INSTANT_CLOCK)
        player = Player(context.new_page(), host.url).visit()
        player.page.evaluate(TRACE)
        first, second = _play_a_round(player), _play_a_round(player)
        assert not player.errors, player.errors
    for name, count in first.items():
        row(name, f"{count} -> {second[name]}", "flat", second[name] <= count)
    browser.close()


def _play_a_round(player):
    for game in range(ROUND):
        player.go(f"#{GAMES[game % len(GAMES)].route}")
        player.page.evaluate(PLAY_A_GAME, game + 1)
        player.go("")
    return player.page.evaluate(COUNT)
