"""Puts the built site together."""

import json
from collections.abc import Iterable
from hashlib import sha256
from pathlib import Path, PurePosixPath

from papan.builder.checkout import MAIN, ROOT
from papan.builder.runtime import Runtime, make_runtime, packed, patches, trial
from papan.builder.runtime.patches import Patch
from papan.builder.site import page
from papan.builder.site.assets import Assets, fingerprint
from papan.builder.site.check import check
from papan.builder.site.listings import check_listings
from papan.builder.site.markup import check_markup
from papan.builder.site.minify import minified
from papan.builder.site.notices import notices
from papan.export import write_site


def build(target: Path, root: Path = ROOT, *, url: str = "", without: Iterable[str] = ()) -> None:
    """Write the site that the sources under `root` make. `url` is its public address, if known."""
    check_listings(root)
    check_markup(root)
    runtime = make_runtime(root, patches.without(without))
    files = assemble(root, runtime, url=url)
    check(files, trial(root, runtime.patches))
    write_site(files, target)


def assemble(root: Path, runtime: Runtime, *, url: str = "") -> dict[str, bytes]:
    """The site's files, by their paths."""
    assets = Assets()
    html = page.with_static_files(root, assets)
    preview = page.preview(html)
    if url:
        html = page.with_address(html, url)
    add = _add_for_loader if Patch.FETCH_EARLY in runtime.patches else _add_for_pyodide
    release = add(assets, root, runtime)
    release["storageStandIn"] = Patch.STORAGE_STAND_IN in runtime.patches
    games = PurePosixPath(str(release["pyodide"])).with_name("games.zip")
    config = {"interpreter": f"./{release['pyodide']}", "files": {f"./{games}": "games.zip"}}
    (worker,) = minified(root / "static/service-worker.js")
    packages = [*runtime.packages, "xz-decompress"]
    named = {
        page.MANIFEST: page.manifest(root, assets),
        "licences.txt": notices(packages, runtime.imported, runtime.cut, runtime.patches).encode(),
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


def _add_for_loader(assets: Assets, root: Path, runtime: Runtime) -> dict[str, object]:
    """Gives the release as static/loader/start.js reads it."""
    loader = root / "static/loader"
    unpacker, reader = minified(loader / "unpacker.js", loader / "reader.js")
    pack = Patch.XZ in runtime.patches
    scripts = {"unpacker": assets.add("unpacker.js", unpacker.encode())} if pack else {}
    scripts["pyodide"] = assets.add("pyodide.mjs", runtime.pyodide)
    scripts["pyscript"] = assets.add("pyscript.js", runtime.pyscript)
    files = [{"url": url, "size": len(assets.files[url])} for url in scripts.values()]
    for name, content in runtime.data.items():
        url = (
            assets.add_packed(name, content, packed(content)) if pack else assets.add(name, content)
        )
        files.append({"url": url, "size": len(assets.files[url]), "askedAs": f"assets/{name}"})
    if Patch.READ_IN_WORKER in runtime.patches:
        scripts["reader"] = assets.add("reader.js", reader.encode())
    return {**scripts, "files": files}


def _add_for_pyodide(assets: Assets, _: Path, runtime: Runtime) -> dict[str, object]:
    """The same, where the runtime fetches its own files, by names that can take no hash."""
    folder = assets.add_folder("pyodide", {"pyodide.mjs": runtime.pyodide} | runtime.data)
    pyscript = assets.add("pyscript.js", runtime.pyscript)
    return {"pyodide": f"{folder}/pyodide.mjs", "pyscript": pyscript, "files": []}
