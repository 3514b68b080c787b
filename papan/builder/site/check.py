"""Checks the finished files before any is written, as far as that goes without a browser."""

import re
from pathlib import Path
from tempfile import TemporaryDirectory

from papan.builder import node
from papan.builder.cache import cached
from papan.builder.node import BuildError
from papan.export import write_site

_NODE = Path(__file__).parent / "node"
_HASHED_NAME = rb"assets/[\w-]+-[0-9a-f]{10}[\w.]+"
_READY = 'js.dispatchEvent(js.Event.new("papan:ready"))'


def check(files: dict[str, bytes], trial: str) -> None:
    """Raises BuildError. `trial` is Python that runs in the place of the page's own script."""
    _check_links(files)
    code = [(_NODE / name).read_bytes() for name in ("boot.mjs", "stage.mjs")]
    cached("booted", [trial.encode(), *code, *files.values()], lambda _: _boot(files, trial))


def _check_links(files: dict[str, bytes]) -> None:
    for name, content in files.items():
        links = () if name.startswith("assets/") else re.findall(_HASHED_NAME, content)
        if missing := {link.decode() for link in links} - files.keys():
            raise BuildError(f"{name} names {', '.join(sorted(missing))}, which the site lacks")


def _boot(files: dict[str, bytes], trial: str) -> None:
    page = files["index.html"].decode()
    tag, main = _element(page, 'type="py"')
    attributes = {name: value for name, _, value in re.findall(r"(\w+)=([\"'])(.*?)\2", tag)}
    job = {
        "scripts": re.findall(r"(?s)<script>(.*?)</script", page),
        "release": _element(page, 'id="release"')[1],
        "python": {"attributes": attributes, "code": f"MAIN = {main!r}\n{trial}{_READY}\n"},
    }
    with TemporaryDirectory() as folder:
        write_site(files | {"package.json": b'{"type": "module"}'}, Path(folder))
        node.run(_NODE / "boot.mjs", job | {"url": Path(folder, "index.html").as_uri()})


def _element(page: str, attribute: str) -> tuple[str, str]:
    """The attributes and the text of the one <script> that has this attribute."""
    found = re.search(rf"(?s)<script ([^>]*{attribute}[^>]*)>(.*?)</script", page)
    if not found:
        raise BuildError(f"index.html has no <script {attribute}>")
    return found[1], found[2]
