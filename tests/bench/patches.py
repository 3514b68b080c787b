"""What each patch gains, found by building the site without it: `python -m tests.bench.patches`."""

import argparse
import random
import shutil
from collections import defaultdict
from contextlib import ExitStack
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

from papan.builder.checkout import ROOT
from papan.builder.runtime import make_runtime
from papan.builder.runtime.patches import Patch, without
from papan.builder.site import assemble
from papan.export import write_site
from tests.bench.report import row
from tests.bench.start_up import PHONE, PROFILES, new_profile, visit
from tests.support.host import Host

# The build leaves each of these out only with others. Edits take out one: (script, old, new).
LOADER = {
    "fetch-early": [
        ("downloads", ": load(file);", ": { then: (...all) => load(file).then(...all) };"),
    ],
    "wasm-stand-in": [
        ("downloads", "compile(url, bytes) : bytes", "bytes : bytes"),
        ("downloads", 'if (!url.endsWith(".wasm")) return', "return"),
        (
            "downloads",
            "new Response(bytes)",
            "new Response(bytes, {headers: {'Content-Type': 'application/wasm'}})",
        ),
        ("downloads", "= release.reader &&", "= false &&"),
    ],
    "unpack-in-worker": [
        ("downloads", "? unpack(body)", "? new Response(new XzReadableStream(body)).arrayBuffer()"),
        (
            "downloads",
            "let received",
            'import {XzReadableStream} from "xz-decompress"; let received',
        ),
    ],
}
NAMES = [*map(str, Patch)]


def build_without(name, folder):
    root = folder / str(name)
    for part in ("games", "static"):
        shutil.copytree(ROOT / part, root / part)
    shutil.copy(ROOT / "index.html", root)
    for script, old, new in LOADER.get(name, ()):
        path = root / f"static/loader/{script}.js"
        source = path.read_text("utf-8")
        assert source.count(old) == 1, f"{name}: {path.name} should hold {old!r} once"
        path.write_text(source.replace(old, new), "utf-8")
    # The build's own check is left out, since it counts on the loader's patches.
    patches = without([] if name in (None, *LOADER) else [name])
    if name == Patch.DEFER_ASYNCIO:
        patches |= {Patch.DEFER_CONSOLE}  # or this row would count that one's gain too
    files = assemble(root, make_runtime(root, patches))
    write_site(files, root / "dist")
    return root / "dist"


def first_visit(context, host):
    """Time to ready on the phone profile. A new port is a new site to the browser."""
    with Host(host.site) as fresh:
        slowdown, fresh.bits_per_second = PROFILES[PHONE]
        return visit(context, fresh, slowdown, rest=500)["ready"]


def return_visit(context, host):
    """The main thread's own time until ready, which the machine's load changes least."""
    return visit(context, host, rest=100)["busy"]


def measure(playwright, names, runs, sample):
    with ExitStack() as stack:
        folder = Path(stack.enter_context(TemporaryDirectory()))
        hosts = {n: stack.enter_context(Host(build_without(n, folder))) for n in (None, *names)}
        context = stack.enter_context(new_profile(playwright))
        sizes, times = {}, defaultdict(list)
        for name, host in hosts.items():
            visit(context, host, rest=0)
            sizes[name] = sum(size for _, size in host.log)
        # The whole build is the yardstick for all the rest, so it gets more turns.
        turns = [*names, *[None] * (1 + len(names) // 4)]
        for run in range(runs):
            for name in random.Random(run).sample(turns, len(turns)):
                times[name].append(sample(context, hosts[name]))
    row("without", "bytes, time")
    for name in names:
        size, time = sizes[name] / sizes[None], median(times[name]) / median(times[None])
        row(name, f"{size - 1:+.1%}, {time - 1:+.1%}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(prog="python -m tests.bench.patches")
    parser.add_argument("patches", nargs="*", help=f"default: {' '.join(NAMES)}")
    parser.add_argument("--first", action="store_true", help="time first visits, not return ones")
    parser.add_argument("--runs", type=int, default=15)
    options = parser.parse_args()
    if unknown := set(options.patches) - set(NAMES):
        parser.error(f"no such patch: {', '.join(sorted(unknown))}")
    with sync_playwright() as playwright:
        sample = first_visit if options.first else return_visit
        measure(playwright, options.patches or NAMES, options.runs, sample)
