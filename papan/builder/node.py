"""Runs the build's steps that need Node."""

import json
import subprocess
from pathlib import Path

from papan.builder.checkout import ROOT


class BuildError(Exception):
    """A step failed. The message says which, and why."""


def run(script: Path, job: object) -> str:
    """Hands the script its job as JSON on standard input, and gives what it prints."""
    done = subprocess.run(
        ["node", script],
        input=json.dumps(job, default=str),
        cwd=ROOT,
        capture_output=True,
        encoding="utf-8",
        check=False,
    )
    if done.returncode:
        raise BuildError(f"{script.name} failed: {done.stderr.strip()}")
    return done.stdout
