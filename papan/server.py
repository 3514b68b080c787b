"""A small static server with what the site needs: right MIME types, gzip and caching."""

import gzip
import sys
from contextlib import suppress
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from socketserver import TCPServer
from threading import Lock
from typing import Any
from urllib.parse import unquote

# Spelt out, because the system's table can be wrong about .mjs and .wasm, on Windows above all.
_TYPES = {
    ".html": "text/html; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".mjs": "text/javascript; charset=utf-8",
    ".txt": "text/plain; charset=utf-8",
    ".json": "application/json",
    ".webmanifest": "application/manifest+json",
    ".wasm": "application/wasm",
    ".zip": "application/zip",
    ".xz": "application/x-xz",
    ".svg": "image/svg+xml",
    ".png": "image/png",
    ".jpg": "image/jpeg",
    ".jpeg": "image/jpeg",
    ".webp": "image/webp",
}
_PACKED = {".png", ".jpg", ".jpeg", ".webp", ".xz"}  # gzip would gain nothing
_PART = 65536


def content_type(path: Path) -> str:
    return _TYPES.get(path.suffix, "application/octet-stream")


class SiteHandler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True  # or every small file waits for a delayed acknowledgement
    timeout = 30  # seconds without a byte, after which a connection gives its thread back
    server: "SiteServer"

    def do_GET(self) -> None:
        path = self.locate()
        if path is None:
            self.send_error(HTTPStatus.NOT_FOUND)
            return
        body = path.read_bytes()
        self.send_response(HTTPStatus.OK)
        if self.compresses(path) and self._accepts_gzip():
            body = self.server.gzipped(path, body)
            self.send_header("Content-Encoding", "gzip")
        self.send_header("Cache-Control", self.caching(path))
        self.send_header("Content-Type", content_type(path))
        self.send_header("Content-Length", str(len(body)))
        self.send_header("Vary", "Accept-Encoding")
        self.send_header("X-Content-Type-Options", "nosniff")
        self.end_headers()
        if self.command != "HEAD":
            self.send_body(body)

    def do_HEAD(self) -> None:
        self.do_GET()

    def locate(self) -> Path | None:
        """The file that was asked for, if it lies inside the site."""
        name = unquote(self.path.partition("?")[0]).lstrip("/") or "index.html"
        with suppress(OSError, ValueError):  # too long a name, or a null in it
            path = (self.server.site / name).resolve()
            if path.is_relative_to(self.server.site) and path.is_file():
                return path
        return None

    def compresses(self, path: Path) -> bool:
        return path.suffix not in _PACKED

    def caching(self, path: Path) -> str:
        hashed = path.is_relative_to(self.server.site / "assets")
        return "max-age=31536000, immutable" if hashed else "no-cache"

    def version_string(self) -> str:
        """The Server header. The offline copy knows by it that the latest build is at hand."""
        return "Papan"

    def send_body(self, body: bytes) -> None:
        # In parts, because the timeout is for one whole write, and a phone's line can be slow.
        for start in range(0, len(body), _PART):
            self.wfile.write(body[start : start + _PART])

    def log_message(self, format: str, *args: object) -> None:
        """Quiet, so that the address stays on the screen."""

    def _accepts_gzip(self) -> bool:
        for offer in self.headers.get("Accept-Encoding", "").replace(" ", "").lower().split(","):
            coding, _, quality = offer.partition(";q=")
            if coding == "gzip":
                return not quality or bool(quality.strip("0."))
        return False


class SiteServer(ThreadingHTTPServer):
    allow_reuse_address = sys.platform != "win32"  # there it would share a busy port in silence
    request_queue_size = 64

    def __init__(
        self, site: Path, host: str, port: int, handler: type[SiteHandler] = SiteHandler
    ) -> None:
        self.site = site.resolve()
        self._gzipped: dict[Path, tuple[bytes, bytes]] = {}
        self._compressing = Lock()
        super().__init__((host, port), handler)

    def gzipped(self, path: Path, body: bytes) -> bytes:
        """Compresses each version of a file once, however many ask for it at the same moment."""
        with self._compressing:
            if path not in self._gzipped or self._gzipped[path][0] != body:
                self._gzipped[path] = body, gzip.compress(body, compresslevel=6, mtime=0)
            return self._gzipped[path][1]

    def server_bind(self) -> None:
        # HTTPServer would also look its own name up, which can take seconds with no network.
        TCPServer.server_bind(self)
        self.server_port = self.server_address[1]

    def handle_error(self, request: Any, client_address: Any) -> None:
        if not isinstance(sys.exception(), ConnectionError):  # a browser that left is no news
            super().handle_error(request, client_address)
