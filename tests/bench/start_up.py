"""Time to ready and bytes, beside stock PyScript and the floor, interleaved in one run."""

import shutil
from collections import Counter, defaultdict
from contextlib import ExitStack
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from papan.builder.checkout import NODE_MODULES, ROOT
from tests.bench.report import row
from tests.support import chromium
from tests.support.host import Host

STOCK = """<!doctype html><meta charset="utf-8"><link rel="icon" href="data:,">
<script type="module" src="assets/pyscript/core.js"></script>
<script type="py" config='{"interpreter": "./assets/pyodide/pyodide.mjs"}'>
import js
js.document.documentElement.dataset.state = "ready"
</script>"""

FLOOR = """<!doctype html><meta charset="utf-8"><link rel="icon" href="data:,">
<script type="module">
await WebAssembly.compileStreaming(fetch("assets/pyodide/pyodide.asm.wasm"));
document.documentElement.dataset.state = "ready";
</script>"""

# The board's paint time comes from Element Timing, which needs the attribute before it paints.
STOPWATCH = """
window.times = {};
new MutationObserver(() => {
  for (const art of document.querySelectorAll(".board-art:not([elementtiming])"))
    art.setAttribute("elementtiming", "board");
  if (document.documentElement?.dataset.state === "ready" && !times.ready) {
    times.ready = performance.now();
    console.info("ready");
  }
}).observe(document, { subtree: true, childList: true, attributeFilter: ["data-state"] });
new PerformanceObserver((list) => { times.painted ??= list.getEntries()[0].startTime; })
  .observe({ type: "element" });
"""

PROFILES = {"loopback": (1, None), "phone (4x CPU, 9 Mbit/s)": (4, 9_000_000)}


def measure(playwright, runs):
    with ExitStack() as stack:
        folder = Path(stack.enter_context(TemporaryDirectory()))
        sites = {"papan": ROOT / "dist", "stock": _reference(folder / "stock", STOCK)}
        sites["floor"] = _reference(folder / "floor", FLOOR)
        hosts = {name: stack.enter_context(Host(site)) for name, site in sites.items()}
        for host in hosts.values():  # so that the server has gzipped everything already
            _visit_twice(playwright, host, 1)
        for profile, (slowdown, speed) in PROFILES.items():
            samples = defaultdict(list)
            for _ in range(runs):
                for name, host in hosts.items():
                    host.bits_per_second = speed
                    for what, value in _visit_twice(playwright, host, slowdown).items():
                        samples[name, what].append(value)
            _report(profile, {key: median(values) for key, values in samples.items()}, not speed)


def _reference(site, page):
    shutil.copytree(NODE_MODULES / "@pyscript/core/dist", site / "assets/pyscript")
    shutil.copytree(NODE_MODULES / "pyodide", site / "assets/pyodide")
    (site / "index.html").write_text(page)
    return site


def _visit_twice(playwright, host, slowdown):
    """A first and a return visit to Kota, in a new profile with a real disk cache."""
    with TemporaryDirectory() as profile:
        context = playwright.chromium.launch_persistent_context(
            profile,
            executable_path=chromium.find(playwright),
            args=chromium.ARGUMENTS,
            viewport={"width": 360, "height": 640},
            device_scale_factor=2,
        )
        context.add_init_script(STOPWATCH)
        host.log.clear()
        first = _visit(context, host, slowdown)
        log = list(host.log)
        again = _visit(context, host, slowdown)
        context.close()
    screen = [size for name, size in log if name == "" or name.endswith(".svg")]
    return {
        "first": first["ready"],
        "return": again["ready"],
        "painted": first.get("painted", float("nan")),
        "bytes": sum(size for _, size in log),
        "screen bytes": sum(screen),
        "twice": sum(count > 1 for count in Counter(name for name, _ in log).values()),
    }


def _visit(context, host, slowdown):
    page = context.new_page()
    page.wait_for_timeout(2000)  # the browser's own start-up is no page's time
    context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": slowdown})
    # Polling would run Playwright's own scripts inside the page that is being timed.
    with page.expect_console_message(lambda note: note.text == "ready", timeout=120_000):
        page.goto(host.url + "#kota", wait_until="commit")
    if (host.site / "service-worker.js").exists():
        page.wait_for_function("navigator.serviceWorker.controller", polling=250)
    times = page.evaluate("times")
    page.close()
    return times


def _report(profile, medians, has_targets):
    def check(measure, figure, value, limit):
        row(measure, figure, *((f"<= {limit:g}", value <= limit) if has_targets else ()))

    print(f" {profile}")
    for visit, limit in (("first", 0.5), ("return", 0.35)):
        stock = medians["stock", visit]
        row(f"{visit} visit, stock", f"{stock:.0f} ms")
        floor, papan = medians["floor", visit], medians["papan", visit]
        row(f"{visit} visit, floor", f"{floor:.0f} ms = {floor / stock:.2f}")
        check(
            f"{visit} visit, Papan", f"{papan:.0f} ms = {papan / stock:.2f}", papan / stock, limit
        )
    painted = medians["papan", "painted"]
    ratio = painted / medians["stock", "first"]
    check("board painted", f"{painted:.0f} ms = {ratio:.3f}", ratio, 0.1)
    if has_targets:
        row("first visit, stock", f"{medians['stock', 'bytes'] / 1e6:.2f} MB")
        size, screen = medians["papan", "bytes"] / 1e6, medians["papan", "screen bytes"] / 1e3
        check("first visit with the offline copy, Papan", f"{size:.2f} MB", size, 5.2)
        check("the page and all its images", f"{screen:.1f} KB", screen, 60)
        twice = medians["papan", "twice"]
        check("files fetched twice", f"{twice:g}", twice, 0)
