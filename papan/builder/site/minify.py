"""Stylesheets and scripts as small texts, each with whatever it imports."""

import json
from pathlib import Path

from papan.builder import node
from papan.builder.checkout import OLDEST_BROWSERS


def minified(*paths: Path, **options: object) -> list[str]:
    """The options are esbuild's."""
    jobs = [{"path": path, "target": OLDEST_BROWSERS} | options for path in paths]
    return list(json.loads(node.run(Path(__file__).parent / "node/minify.mjs", jobs)))
