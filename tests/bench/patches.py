"""What each patch gains, found by building the site without it: `python -m tests.bench.patches`."""

import argparse
from collections import defaultdict
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

from papan.builder.runtime.patches import ALL, Patch
from papan.builder.site import build
from tests.bench.report import row
from tests.bench.start_up import new_profile, visit
from tests.support.host import Host


def sample(context, site):
    """A new port is a new site to the browser, so each sample has a first and a return visit."""
    with Host(site) as host:
        visit(context, host, rest=200)
        size = sum(size for _, size in host.log)
        return size, visit(context, host, rest=200)["busy"]


def measure(playwright, patches, runs):
    with TemporaryDirectory() as folder, new_profile(playwright) as context:
        sites = {patch: Path(folder, str(patch)) for patch in (None, *patches)}
        for patch, site in sites.items():
            build(site, patches=ALL - {patch})
        ratios = defaultdict(list)
        for _ in range(runs):
            # The machine's speed drifts, so each is set against the whole build on either side.
            before = sample(context, sites[None])
            for patch in patches:
                size, busy = sample(context, sites[patch])
                after = sample(context, sites[None])
                ratios[patch].append((size / before[0], busy * 2 / (before[1] + after[1])))
                before = after
    row("without", "bytes, main thread's time")
    for patch, pairs in ratios.items():
        row(patch, ", ".join(f"{median(values) - 1:+.1%}" for values in zip(*pairs, strict=True)))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(prog="python -m tests.bench.patches")
    parser.add_argument("patches", nargs="*", type=Patch, help="default: all of them")
    parser.add_argument("--runs", type=int, default=9)
    options = parser.parse_args()
    with sync_playwright() as playwright:
        measure(playwright, options.patches or list(Patch), options.runs)
