"""`make bench`: measures dist/ against the targets in docs/performance.md."""

import argparse
from functools import partial
from pathlib import Path

from playwright.sync_api import sync_playwright

from tests.bench import frames, memory, pace, rooms, start_up

PARTS = {"start-up": start_up, "frames": frames, "memory": memory, "rooms": rooms, "pace": pace}

parser = argparse.ArgumentParser(prog="python -m tests.bench")
parser.add_argument("--only", choices=[*PARTS, "against"])
parser.add_argument("--runs", type=int, default=5)
parser.add_argument(
    "--against", type=Path, metavar="DIR", help="another build, to compare return visits with"
)
options = parser.parse_args()
if options.against and not (options.against / "index.html").is_file():
    parser.error(f"{options.against} holds no built site")
if options.only == "against" and not options.against:
    parser.error("--only against needs --against DIR")
measures = {name: part.measure for name, part in PARTS.items()}
if options.against:
    measures["against"] = partial(start_up.compare, other_site=options.against)
with sync_playwright() as playwright:
    for name, measure in measures.items():
        if options.only in (None, name):
            print(f"\n{name}")
            measure(playwright, options.runs)
