"""Puts the built site together."""

import json
from hashlib import sha256
from pathlib import Path

from papan.builder import page
from papan.builder.assets import Assets, fingerprint
from papan.builder.checkout import MAIN, ROOT
from papan.builder.notices import notices
from papan.builder.runtime import add_runtime
from papan.export import write_site


def build(target: Path, root: Path = ROOT) -> None:
    """Write the site that the sources under `root` make."""
    assets = Assets()
    html = page.with_static_files(root, assets)
    runtime = add_runtime(assets, root)
    worker = (root / "static/service-worker.js").read_bytes()
    parts = (html.encode(), worker, (root / MAIN).read_bytes(), repr(runtime).encode())
    release_id = fingerprint(*parts)
    index = page.with_runtime(html, root, runtime.config, runtime.release | {"id": release_id})

    offline = {
        "id": release_id,
        "page": sha256(index.encode()).hexdigest(),
        "files": {url: sha256(content).hexdigest() for url, content in assets.files.items()},
    }
    files = assets.files | {
        "index.html": index.encode(),
        "service-worker.js": f"const RELEASE = {json.dumps(offline)};\n".encode() + worker,
        "licences.txt": notices().encode(),
        ".nojekyll": b"",
    }
    write_site(files, target)
