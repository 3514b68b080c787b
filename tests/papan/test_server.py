import gzip
import socket
import threading
from concurrent.futures import ThreadPoolExecutor
from http.client import HTTPConnection

import pytest

from papan.export import write_site
from papan.server import SiteHandler, SiteServer
from tests.support.host import SUB_PATH, Host

PAGE = b"<!doctype html>"
FILES = {"index.html": PAGE, "assets/a.mjs": b"export {}", "assets/b/c.wasm": b"\0asm"}
FILES |= {"assets/d.zip": b"PK", "assets/e.xz": b"\xfd7zXZ"}
GZIP = {"Accept-Encoding": "gzip"}


@pytest.fixture
def server(tmp_path):
    write_site(FILES, tmp_path / "site")
    with SiteServer(tmp_path / "site", "127.0.0.1", 0) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield server
        server.shutdown()


def get(server, path, **headers):
    connection = HTTPConnection(*server.server_address)
    connection.request("GET", path, headers=headers)
    response = connection.getresponse()
    body = response.read()
    connection.close()
    return response, body


def all_that_is_sent(server, request):
    """Reads until the server hangs up, whatever the headers say."""
    with socket.create_connection(server.server_address, timeout=60) as connection:
        connection.sendall(request)
        return connection.makefile("rb").read()


@pytest.mark.parametrize(
    ("path", "kind"),
    [
        ("/?from=a-link", "text/html; charset=utf-8"),
        ("/assets/a.mjs", "text/javascript; charset=utf-8"),
        ("/assets/b/c.wasm", "application/wasm"),
    ],
)
def test_files_have_the_right_type_and_only_hashed_ones_are_cached(server, path, kind):
    response, _ = get(server, path)
    assert response.getheader("Content-Type") == kind
    assert ("immutable" in response.getheader("Cache-Control")) == path.startswith("/assets/")


def test_gzip_is_sent_only_to_those_who_accept_it_and_only_where_it_gains(server):
    assert gzip.decompress(get(server, "/", **{"Accept-Encoding": "br, gzip;q=0.5"})[1]) == PAGE
    assert get(server, "/", **{"Accept-Encoding": "gzip;q=0"})[1] == PAGE
    assert get(server, "/assets/e.xz", **GZIP)[1] == FILES["assets/e.xz"]


@pytest.mark.parametrize(("method", "body"), [(b"GET", PAGE), (b"HEAD", b"")])
def test_head_gets_the_headers_and_no_body(server, method, body):
    sent = all_that_is_sent(server, method + b" / HTTP/1.1\r\nConnection: close\r\n\r\n")
    headers, _, rest = sent.partition(b"\r\n\r\n")
    assert b"Content-Length: %d" % len(PAGE) in headers
    assert rest == body


@pytest.mark.parametrize(
    "name",
    ["../secret", "%2e%2e/secret", "assets/..%2f..%2fsecret", "link", "assets", "a%00", "a" * 5000],
    ids=lambda name: name[:24],
)
def test_nothing_outside_the_site_is_served(server, name):
    (server.site.parent / "secret").write_text("secret")
    (server.site / "link").symlink_to(server.site.parent / "secret")
    assert get(server, f"/{name}")[0].status == 404


@pytest.mark.parametrize("request_", [b"", b"GET / HT", b"GET / HTTP/1.1\r\n\r\n"])
def test_an_idle_connection_is_dropped(server, monkeypatch, request_):
    assert SiteHandler.timeout <= 60
    monkeypatch.setattr(SiteHandler, "timeout", 0.05)
    assert all_that_is_sent(server, request_).endswith(PAGE) == request_.endswith(b"\n")


def test_each_version_of_a_file_is_compressed_once_however_many_ask_together(server, monkeypatch):
    compressed, compress = [], gzip.compress
    clients = threading.Barrier(20)  # every request is in the server before the first is answered
    monkeypatch.setattr(SiteHandler, "compresses", lambda *_: clients.wait() >= 0)

    def slowly(body, **options):
        compressed.append(body)
        threading.Event().wait(0.05)
        return compress(body, **options)

    monkeypatch.setattr(gzip, "compress", slowly)
    for page in (PAGE, b"after an edit"):
        (server.site / "index.html").write_bytes(page)
        with ThreadPoolExecutor(20) as pool:
            bodies = pool.map(lambda _: get(server, "/", **GZIP)[1], range(20))
        assert set(map(gzip.decompress, bodies)) == {page}
    assert compressed == [PAGE, b"after an edit"]


@pytest.mark.usefixtures("site")  # for mime-db
def test_the_tests_host_compresses_only_what_pages_does(server):
    with Host(server.site) as host:
        answers = {name: get(host, SUB_PATH + name, **GZIP)[0] for name in FILES}
    plain = [name for name, answer in answers.items() if not answer.getheader("Content-Encoding")]
    assert plain == ["assets/d.zip", "assets/e.xz"]
