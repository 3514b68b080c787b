"""Time to ready and bytes, beside stock PyScript, on a host like Pages."""

import shutil
from collections import Counter, defaultdict
from contextlib import contextmanager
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

# A board is painted when its last layer is. Element Timing needs the attribute before that.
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
new PerformanceObserver((list) => { times.painted = list.getEntries().at(-1).startTime; })
  .observe({ type: "element" });
"""

LOOPBACK, PHONE = "loopback", "phone (4x CPU, 9 Mbit/s)"
PROFILES = {LOOPBACK: (1, None), PHONE: (4, 9_000_000)}
TARGETS = {  # as parts of stock's time
    LOOPBACK: {"first": 0.5, "return": 0.35, "painted": 0.1},
    PHONE: {"first": 0.25, "return": 0.25, "painted": None},
}


def measure(playwright, runs):
    with (
        TemporaryDirectory() as folder,
        Host(ROOT / "dist") as papan,
        Host(_stock(Path(folder))) as stock,
    ):
        hosts = {"papan": papan, "stock": stock}
        with new_profile(playwright) as context:
            for host in hosts.values():  # so that the server has gzipped everything already
                visit(context, host, rest=0)
        for profile, (slowdown, speed) in PROFILES.items():
            samples = defaultdict(list)
            for run in range(runs):
                # Stock takes longer than all the rest together, so it sits out every second run.
                for name in ["papan"] if run % 2 else hosts:
                    hosts[name].bits_per_second = speed
                    for what, value in _visit_twice(playwright, hosts[name], slowdown).items():
                        samples[name, what].append(value)
            _report(profile, {key: median(values) for key, values in samples.items()})


def compare(playwright, runs, other_site):
    """Return visits on the phone profile. Two builds differ little, so they take many turns."""
    with (
        Host(ROOT / "dist") as papan,
        Host(other_site) as other,
        new_profile(playwright) as context,
    ):
        times = {papan: [], other: []}
        for host in times:
            visit(context, host, rest=0)
        for run in range(3 * runs):
            for host in reversed(times) if run % 2 else times:
                times[host].append(visit(context, host, PROFILES[PHONE][0], rest=300)["ready"])
    ours, theirs = median(times[papan]), median(times[other])
    figure = f"{ours:.0f} / {theirs:.0f} ms = {ours / theirs:.3f}"
    row("return visit, phone, Papan / the other build", figure, "<= 1", ours <= theirs)


def _stock(site):
    shutil.copytree(NODE_MODULES / "@pyscript/core/dist", site / "assets/pyscript")
    shutil.copytree(NODE_MODULES / "pyodide", site / "assets/pyodide")
    (site / "index.html").write_text(STOCK)
    return site


@contextmanager
def new_profile(playwright):
    """A phone's window in a new profile, with a real disk cache."""
    with TemporaryDirectory() as profile:
        context = chromium.launch_on(profile, playwright, device_scale_factor=2)
        context.add_init_script(STOPWATCH)
        yield context
        context.close()


def _visit_twice(playwright, host, slowdown):
    with new_profile(playwright) as context:
        host.log.clear()
        first = visit(context, host, slowdown)
        log = list(host.log)
        again = visit(context, host, slowdown)
    screen = [size for name, size in log if name == "" or name.endswith(".svg")]
    return {
        "first": first["ready"],
        "return": again["ready"],
        "painted": first.get("painted", float("nan")),
        "bytes": sum(size for _, size in log),
        "screen bytes": sum(screen),
        "twice": sum(count > 1 for count in Counter(name for name, _ in log).values()),
    }


def visit(context, host, slowdown=1, rest=2000):
    """Opens Kota in a new tab. `busy` is the main thread's own time, which load changes least."""
    page = context.new_page()
    page.wait_for_timeout(rest)  # the browser's own start-up is no page's time
    session = context.new_cdp_session(page)
    session.send("Performance.enable")
    session.send("Emulation.setCPUThrottlingRate", {"rate": slowdown})
    # Polling would run Playwright's own scripts inside the page that is being timed.
    with page.expect_console_message(lambda note: note.text == "ready", timeout=120_000):
        page.goto(host.url + "#kota", wait_until="commit")
    metrics = session.send("Performance.getMetrics")["metrics"]
    busy = next(metric["value"] for metric in metrics if metric["name"] == "ThreadTime")
    if (host.site / "service-worker.js").exists():
        page.wait_for_function("navigator.serviceWorker.controller", polling=250)
    times = page.evaluate("times")
    page.close()
    return times | {"busy": busy}


def _report(profile, medians):
    def check(measure, figure, value, limit):
        row(measure, figure, *((f"<= {limit:g}", value <= limit) if limit is not None else ()))

    print(f" {profile}")
    for kind, limit in TARGETS[profile].items():
        papan = medians["papan", kind]
        stock = medians["stock", "first" if kind == "painted" else kind]
        if kind != "painted":
            row(f"{kind} visit, stock", f"{stock:.0f} ms")
        name = "board painted" if kind == "painted" else f"{kind} visit, Papan"
        check(name, f"{papan:.0f} ms = {papan / stock:.3f}", papan / stock, limit)
    if profile == LOOPBACK:
        row("first visit, stock", f"{medians['stock', 'bytes'] / 1e6:.2f} MB")
        size, screen = medians["papan", "bytes"] / 1e6, medians["papan", "screen bytes"] / 1e3
        check("first visit with the offline copy, Papan", f"{size:.2f} MB", size, 1.95)
        check("the page and all its images", f"{screen:.1f} KB", screen, 60)
        twice = medians["papan", "twice"]
        check("files fetched twice", f"{twice:g}", twice, 0)
