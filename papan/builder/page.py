"""index.html for the built site: everything small inlined, under a content security policy."""

import json
import re
from base64 import b64encode
from hashlib import sha256
from pathlib import Path

from papan.builder import node
from papan.builder.assets import Assets
from papan.builder.checkout import MAIN

_STYLESHEET = r'<link rel="stylesheet" href="([^"]+)">\n'
_LOADER = r'<script(?: type="module")? src="(static/[^"]+)"></script>'


def with_static_files(root: Path, assets: Assets) -> str:
    """The page with its styles and loader inlined, and its other files under hashed names."""
    page = (root / "index.html").read_text(encoding="utf-8")
    page = re.sub(r"<!--.*?-->\n|^ +", "", page, flags=re.DOTALL | re.MULTILINE)
    style = node.minified(*(root / path for path in re.findall(_STYLESHEET, page)))
    page = _swap(page, f"(?:{_STYLESHEET})+", f"<style>{style}</style>\n")
    page = re.sub(_LOADER, lambda tag: f"<script>{node.minified(root / tag[1])}</script>", page)

    def hashed(link: re.Match[str]) -> str:
        path = root / link[0]
        content = _manifest(path, assets) if path.suffix == ".webmanifest" else path.read_bytes()
        return assets.add(path.name, content)

    return re.sub(r'(?<=")static/[^"]+', hashed, page)


def with_runtime(page: str, root: Path, config: dict[str, object], release: object) -> str:
    page = _swap(page, r'(?<=id="release">)[^<]+', json.dumps(release))
    main = (root / MAIN).read_text(encoding="utf-8")
    script = f'<script type="py" async="false" config=\'{json.dumps(config)}\'>\n{main}</script>'
    # PyScript fetches its plugins for MicroPython too, unless that has a config to say no.
    script += f"<mpy-config hidden>{json.dumps({'plugins': config['plugins']})}</mpy-config>"
    page = _swap(page, r'<script type="py"[^>]+></script>', script)
    policy = f'<meta http-equiv="Content-Security-Policy" content="{_policy(page)}">\n'
    return _swap(page, r'(?<=<meta charset="utf-8">\n)', policy)


def _manifest(path: Path, assets: Assets) -> bytes:
    manifest = json.loads(path.read_bytes())
    for icon in manifest["icons"]:
        source = path.parent / icon["src"]
        icon["src"] = "../" + assets.add(source.name, source.read_bytes())
    return json.dumps(manifest).encode()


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
            "connect-src 'self'",
            "manifest-src 'self'",
            "base-uri 'none'",
            "form-action 'none'",
        )
    )


def _swap(page: str, pattern: str, text: str) -> str:
    page, count = re.subn(pattern, lambda _: text, page)
    if count != 1:
        raise ValueError(f"index.html should match {pattern} once, and matches it {count} times")
    return page
