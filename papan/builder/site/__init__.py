"""Puts the built site together."""

import json
from hashlib import sha256
from pathlib import Path

from papan.builder.checkout import MAIN, ROOT
from papan.builder.runtime import Runtime, make_runtime, packed, trial
from papan.builder.site import page
from papan.builder.site.assets import Assets, fingerprint
from papan.builder.site.check import check
from papan.builder.site.minify import minified
from papan.builder.site.notices import notices
from papan.export import write_site


def build(target: Path, root: Path = ROOT, *, url: str = "") -> None:
    """Write the site that the sources under `root` make. `url` is its public address, if known."""
    files = assemble(root, make_runtime(root), url=url)
    check(files, trial(root))
    write_site(files, target)


def assemble(root: Path, runtime: Runtime, *, url: str = "", pack: bool = True) -> dict[str, bytes]:
    """The site's files, by their paths."""
    assets = Assets()
    html = page.with_static_files(root, assets)
    preview = page.preview(html)
    if url:
        html = page.with_address(html, url)
    release = _add_runtime(assets, root, runtime, pack=pack)
    config = {
        "interpreter": f"./{release['pyodide']}",
        "files": {"./assets/games.zip": "games.zip"},
    }
    (worker,) = minified(root / "static/service-worker.js")
    named = {
        page.MANIFEST: page.manifest(root, assets),
        "licences.txt": notices([*runtime.packages, "xz-decompress"], runtime.cut).encode(),
    }
    texts = (html, worker, (root / MAIN).read_text(encoding="utf-8"), repr(release))
    release["id"] = fingerprint(*(text.encode() for text in texts), *named.values())
    index = page.with_runtime(html, root, config, release).encode()

    kept = {"": index} | named | assets.files | assets.unpacked
    del kept[preview]  # only chats ask for it
    offline = {
        "id": release["id"],
        "files": {url: sha256(content).hexdigest() for url, content in kept.items()},
    }
    rest = {
        "index.html": index,
        "service-worker.js": f"const RELEASE = {json.dumps(offline)};\n{worker}\n".encode(),
        ".nojekyll": b"",
    }
    return assets.files | named | rest


def _add_runtime(assets: Assets, root: Path, runtime: Runtime, *, pack: bool) -> dict[str, object]:
    """Gives the release as static/loader/start.js reads it."""
    loader = root / "static/loader"
    unpacker, reader = minified(loader / "unpacker.js", loader / "reader.js")
    scripts = {
        "unpacker": assets.add("unpacker.js", unpacker.encode()),
        "pyodide": assets.add("pyodide.mjs", runtime.pyodide),
        "pyscript": assets.add("pyscript.js", runtime.pyscript),
    }
    files = [{"url": url, "size": len(assets.files[url])} for url in scripts.values()]
    for name, content in runtime.data.items():
        url = (
            assets.add_packed(name, content, packed(content)) if pack else assets.add(name, content)
        )
        files.append({"url": url, "size": len(assets.files[url]), "askedAs": f"assets/{name}"})
    return {**scripts, "reader": assets.add("reader.js", reader.encode()), "files": files}
