"""The build's steps that run under Node."""

import subprocess
from pathlib import Path

from papan.builder.checkout import ROOT

_HERE = Path(__file__).parent


def run(script: str, *arguments: str | Path) -> str:
    command = ["node", str(_HERE / script), *map(str, arguments)]
    done = subprocess.run(command, cwd=ROOT, check=True, stdout=subprocess.PIPE, encoding="utf-8")
    return done.stdout


def minified(*paths: Path) -> str:
    """Stylesheets or scripts as one small text, with whatever they import."""
    return run("minify.mjs", *paths).strip()
