"""index.html for the built site: everything small inlined, under a content security policy."""

import json
import re
from base64 import b64encode
from hashlib import sha256
from html import escape
from pathlib import Path
from runpy import run_path
from urllib.parse import unquote

from papan.builder.checkout import MAIN
from papan.builder.node import BuildError
from papan.builder.site.assets import Assets
from papan.builder.site.minify import minified

# Its name has no hash: an installed copy looks for its own updates at this one address.
MANIFEST = "static/manifest.webmanifest"

_STYLESHEET = r'<link rel="stylesheet" href="([^"]+)">\n?'
_FILE = r"(?<=url\()file:([0-9a-f]+)"  # as node/minify.mjs writes it
_PREVIEW = r'(?<=<meta property="og:image" content=")'
_CLASSIC = r'<script src="(static/[^"]+)"></script>'
_MODULE = r'<script type="module" src="(static/[^"]+)"></script>'


def with_static_files(root: Path, assets: Assets) -> str:
    """The page with its styles and loader inlined, and its pictures under hashed names."""
    page = (root / "index.html").read_text(encoding="utf-8")
    page = re.sub(r"<!--.*?-->\n?|^ +", "", page, flags=re.DOTALL | re.MULTILINE)
    style = "".join(minified(*(root / path for path in re.findall(_STYLESHEET, page))))

    def hashed(path: Path) -> str:
        """Under a name that needs no quoting, whatever a camera or an owner has called it."""
        name = re.sub(r"[^\w-]", "_", path.stem, flags=re.ASCII) + path.suffix.lower()
        return assets.add(name, path.read_bytes())

    picture = r'(?<=")static/[^"]+\.(?!js"|css"|webmanifest")\w+(?=")'
    page = re.sub(picture, lambda link: hashed(root / unquote(link[0])), page)
    style = re.sub(_FILE, lambda link: hashed(Path(bytes.fromhex(link[1]).decode())), style)
    styles = iter([f"<style>{style}</style>\n"])  # in the first one's place
    page = re.sub(_STYLESHEET, lambda _: next(styles, ""), page)
    # Classic scripts stay ES5, so that an old browser can say that it is old.
    page = _inlined(_inlined(page, root, _CLASSIC, target="es5"), root, _MODULE)
    return _with_names(page, root)


def preview(page: str) -> str:
    """The URL of the picture that goes with a shared link."""
    return str(re.findall(f'{_PREVIEW}[^"]+', page)[0])


def with_address(page: str, url: str) -> str:
    """Chats show a link's picture only if its URL is absolute."""
    folder = escape(url.removesuffix("/") + "/")
    return _swap(page, _PREVIEW, folder)


def with_runtime(page: str, root: Path, config: object, release: object) -> str:
    page = _swap(page, r'(?<=id="release">)[^<]+', json.dumps(release))
    main = (root / MAIN).read_text(encoding="utf-8")
    script = f'<script type="py" async="false" config=\'{json.dumps(config)}\'>\n{main}</script>'
    page = _swap(page, r'<script type="py"[^>]+></script>', script)
    policy = f'<meta http-equiv="Content-Security-Policy" content="{_policy(page)}">\n'
    return _swap(page, r'(?<=<meta charset="utf-8">\n)', policy)


def manifest(root: Path, assets: Assets) -> bytes:
    path = root / MANIFEST
    fields = json.loads(path.read_bytes())
    for icon in fields["icons"]:
        icon["src"] = "../" + assets.add(icon["src"], (path.parent / icon["src"]).read_bytes())
    return json.dumps(fields).encode()


def _with_names(page: str, root: Path) -> str:
    """A race's cards have their names while Python is still starting."""
    for race in set(re.findall(r'<strong[^>]* data-name="(\w+)">', page)):
        module, card = f"games/snakes/{race}.py", f' data-name="{race}">'
        names = run_path(str(root / module))["NAMES"]
        page, *rest = page.split(card)
        if len(names) != len(rest):
            raise BuildError(f"{module} has {len(names)} NAMES for {len(rest)} cards in index.html")
        page += "".join(card + escape(name) + part for name, part in zip(names, rest, strict=True))
    return page


def _inlined(page: str, root: Path, tag: str, **options: object) -> str:
    scripts = iter(minified(*(root / path for path in re.findall(tag, page)), **options))
    return re.sub(tag, lambda _: f"<script>{next(scripts)}</script>", page)


def _policy(page: str) -> str:
    def hashes(pattern: str) -> str:
        digests = (sha256(text.encode()).digest() for text in re.findall(pattern, page, re.DOTALL))
        return " ".join(f"'sha256-{b64encode(digest).decode()}'" for digest in digests)

    scripts = hashes(r"<script>(.*?)</script>")
    return "; ".join(
        (
            "default-src 'none'",
            f"script-src 'self' 'unsafe-eval' {scripts}",  # PyScript does not start without eval
            f"style-src {hashes(r'<style>(.*?)</style>')}",
            "img-src 'self'",
            *(["font-src 'self'"] if "@font-face" in page else []),
            "connect-src 'self'",
            "manifest-src 'self'",
            "base-uri 'none'",
            "form-action 'none'",
        )
    )


def _swap(page: str, pattern: str, text: str) -> str:
    page, count = re.subn(pattern, lambda _: text, page)
    if count != 1:
        raise BuildError(f"index.html should match {pattern} once, and matches it {count} times")
    return page
