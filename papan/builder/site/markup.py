"""Refuses what an owner has put in the page that the built site would lose or its policy block."""

import json
import re
from html.parser import HTMLParser
from pathlib import Path
from urllib.parse import unquote

from papan.builder.node import BuildError
from papan.builder.site.page import MANIFEST

_EMBEDS = ("iframe", "object", "embed", "audio", "video")
_NOT_FETCHED = ("canonical", "alternate", "author", "license", "me")  # a <link>'s rel
_EXACT = {  # the forms that the build knows how to inline
    ".css": '<link rel="stylesheet" href="{}">',
    ".js": '<script src="{}"></script>',
}


def check_markup(root: Path) -> None:
    page = _Page(root)
    page.feed((root / "index.html").read_text(encoding="utf-8"))
    try:
        json.loads((root / MANIFEST).read_bytes())
    except json.JSONDecodeError as error:
        shown = error.doc.split("\n")[error.lineno - 1].strip()
        advice = "Words go between straight quotes, and a comma follows every entry but the last."
        raise BuildError(f"{MANIFEST}:{error.lineno}: {shown}\n    {error.msg}. {advice}") from None


class _Page(HTMLParser):
    def __init__(self, root: Path) -> None:
        super().__init__()
        self._root = root

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        given = {name: value or "" for name, value in attrs}
        if "style" in given:
            self._refuse(
                "The site's security policy ignores style=. Give the element a class, and write "
                "its rule in a stylesheet in static/styles/."
            )
        if handler := next((name for name in given if name.startswith("on")), None):
            self._refuse(
                f"The site's security policy ignores {handler}=. Use a <script> to listen."
            )
        if tag in _EMBEDS:
            self._refuse(f"The site's security policy blocks <{tag}>. Link to it with <a>.")
        if tag == "link" and given.get("rel") not in _NOT_FETCHED:
            self._check_file(given.get("href", ""))
        elif "src" in given and given.get("type") != "py":
            self._check_file(given["src"])

    def handle_data(self, data: str) -> None:
        if self.lasttag == "style" and re.search(r"url\(|@import", data):
            self._refuse("Move a rule that names a file to a stylesheet in static/styles/.")

    def _check_file(self, url: str) -> None:
        if not url.startswith("static/"):
            self._refuse(
                "The site loads nothing from another host or folder. Save the file in static/, and "
                'name it as "static/…". For a font, put its @font-face in a stylesheet.'
            )
        if not (self._root / unquote(url)).is_file():
            self._refuse(f"There is no {url}. Capital letters count.")
        exact = _EXACT.get(Path(url).suffix, "").format(url)
        tag = (self.get_starttag_text() or "").replace(' type="module"', "")
        if exact and not exact.startswith(tag):
            self._refuse(f"Write it as {exact}, on a line of its own.")

    def _refuse(self, advice: str) -> None:
        raise BuildError(f"index.html:{self.getpos()[0]}: {self.get_starttag_text()}\n    {advice}")
