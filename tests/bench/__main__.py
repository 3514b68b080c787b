"""`make bench`: measures dist/ against the targets in docs/performance.md."""

import argparse

from playwright.sync_api import sync_playwright

from tests.bench import frames, memory, pace, rooms, start_up

PARTS = {"start-up": start_up, "frames": frames, "memory": memory, "rooms": rooms, "pace": pace}

parser = argparse.ArgumentParser(prog="python -m tests.bench")
parser.add_argument("--only", choices=PARTS)
parser.add_argument("--runs", type=int, default=7)
options = parser.parse_args()
with sync_playwright() as playwright:
    for name, part in PARTS.items():
        if options.only in (None, name):
            print(f"\n{name}")
            part.measure(playwright, options.runs)
