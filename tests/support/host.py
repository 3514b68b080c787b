"""A host that behaves as GitHub Pages does, sub-path included, with a log and faults to order."""

import json
import threading
import time
from fnmatch import fnmatch
from functools import cache

from papan.builder.checkout import NODE_MODULES
from papan.server import SiteHandler, SiteServer

SUB_PATH = "/family/papan/"


@cache
def _compressible():
    """Pages gzips the types that mime-db calls compressible: wasm and scripts, but no archive."""
    types = json.loads((NODE_MODULES / "mime-db/db.json").read_bytes()).values()
    return {
        f".{end}"
        for kind in types
        if kind.get("compressible")
        for end in kind.get("extensions", ())
    }


def is_gzipped_by_pages(path):
    return path.suffix in _compressible()


class _Handler(SiteHandler):
    timeout = None  # a stall lasts for as long as the test says

    def compresses(self, path):
        return is_gzipped_by_pages(path)

    def caching(self, path):
        return "max-age=600"

    def version_string(self):
        return "GitHub.com"

    def do_GET(self):
        self.fault = self.server.fault_for(self.path)
        self.server.asked.append(self.path.removeprefix(SUB_PATH))
        if self.fault == "unreachable":
            self.close_connection = True
        else:
            super().do_GET()

    def locate(self):
        self.name = self.path.removeprefix(SUB_PATH)
        if not self.path.startswith(SUB_PATH) or self.fault == "missing":
            return None
        self.path = "/" + self.name
        if self.fault:
            del self.headers["Accept-Encoding"]
        return super().locate()

    def send_header(self, keyword, value):
        fault = getattr(self, "fault", None)
        if fault == "short" and keyword == "Content-Length":
            value = str(int(value) // 2)
        if fault == "mistyped" and keyword == "Content-Type":
            value = "application/octet-stream"
        super().send_header(keyword, value)

    def send_body(self, body):
        self.server.log.append((self.name, len(body)))
        half = len(body) // 2
        if self.fault in ("cut", "short"):  # the line drops, or the host has half a file
            self.wfile.write(body[:half])
            self.close_connection = True
        elif self.fault == "garbled":
            self.wfile.write(body[:half] + bytes(len(body) - half))
        elif self.fault == "stalled":
            self.wfile.write(body[:half])
            self.server.released.wait(120)
            self.wfile.write(body[half:])
        elif self.fault == "dripping":
            sent = 0
            while sent < len(body) and not self.server.released.is_set():
                if self.server.drops.acquire(timeout=0.02):
                    sent += self.wfile.write(body[sent : sent + len(body) // 5])
            self.wfile.write(body[sent:])
        else:
            self._send_at_line_speed(body)

    def _send_at_line_speed(self, body):
        server = self.server
        if not server.bits_per_second:
            self.wfile.write(body)
            return
        for start in range(0, len(body), 16384):
            chunk = body[start : start + 16384]
            with server.line:  # one line, shared by every connection
                now = time.monotonic()
                server.line_free = max(server.line_free, now - 0.01)
                server.line_free += len(chunk) * 8 / server.bits_per_second
                wait = server.line_free - now
            time.sleep(max(wait, 0))
            self.wfile.write(chunk)


class Host(SiteServer):
    def __init__(self, site):
        super().__init__(site, "127.0.0.1", 0, _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}{SUB_PATH}"
        self.asked = []  # names, whatever the answer
        self.log = []  # (name, bytes sent)
        self.faults = {}  # by glob
        self.released = threading.Event()  # ends a stall or a drip
        self.drops = threading.Semaphore(0)  # each lets a fifth of a dripping file through
        self.bits_per_second = None
        self.line, self.line_free = threading.Lock(), 0.0
        threading.Thread(target=self.serve_forever, args=(0.02,), daemon=True).start()

    def fault_for(self, path):
        return next((kind for glob, kind in self.faults.items() if fnmatch(path, glob)), None)

    def __exit__(self, *_):
        self.released.set()
        self.shutdown()
        self.server_close()
