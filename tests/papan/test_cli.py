import socket

import pytest

from papan.export import FolderInUse, read_site, write_site

FILES = {
    "index.html": b"<!doctype html>",
    "assets/a.mjs": b"export {}",
    "assets/b/c.wasm": b"\0asm",
}


@pytest.fixture
def folder(tmp_path):
    write_site(FILES, tmp_path / "site")
    return tmp_path / "site"


@pytest.fixture
def cli(folder, monkeypatch):
    pytest.importorskip("segno", reason="needs segno: run `make test`")
    from papan import cli  # noqa: PLC0415

    monkeypatch.setattr(cli, "_site", lambda: folder)
    return cli


def test_a_busy_port_gets_a_clear_message(cli):
    with socket.create_server(("127.0.0.1", 0)) as busy:
        port = busy.getsockname()[1]
        with pytest.raises(SystemExit, match=f"port {port} is already in use"):
            cli.main(["--port", str(port)])


@pytest.mark.parametrize("port", ["abc", "65536", "-1"])
def test_a_bad_port_gets_a_clear_message(cli, capsys, port):
    with pytest.raises(SystemExit):
        cli.main(["--port", port])
    assert "is not a port number" in capsys.readouterr().err


@pytest.mark.parametrize(("flags", "bound"), [([], "127.0.0.1"), (["--lan"], "0.0.0.0")])
def test_only_lan_opens_the_server_to_the_network(cli, capsys, monkeypatch, flags, bound):
    hosts = []

    class OnLoopback(cli.SiteServer):
        def __init__(self, site, host, port):
            hosts.append(host)
            super().__init__(site, "127.0.0.1", port)

        def serve_forever(self):
            raise KeyboardInterrupt

    monkeypatch.setattr(cli, "SiteServer", OnLoopback)
    monkeypatch.setattr("papan.lan.lan_address", lambda: "127.0.0.7")
    cli.main(["--port", "0", *flags])
    printed = capsys.readouterr().out
    assert hosts == [bound]
    assert "http://127.0.0.1:" in printed
    assert ("http://127.0.0.7:" in printed) == ("█" in printed) == bool(flags)


def test_an_export_replaces_an_earlier_one_whole(folder):
    write_site({"index.html": b"new"}, folder)
    assert read_site(folder) == {"index.html": b"new"}
    assert not (folder / "assets").exists()


@pytest.mark.parametrize("name", ["notes.txt", "assets/photo.jpg", ".git/HEAD"])
def test_an_export_refuses_a_folder_that_holds_something_else(folder, name):
    (folder / name).parent.mkdir(exist_ok=True)
    (folder / name).write_text("mine")
    with pytest.raises(FolderInUse):
        write_site({"index.html": b"new"}, folder)
    assert (read_site(folder), (folder / name).read_text()) == (FILES, "mine")


@pytest.mark.parametrize("path", ["mine", "missing/../mine", "mine/missing/.."])
def test_export_names_what_is_in_the_way(cli, tmp_path, path):
    (tmp_path / "mine").mkdir()
    (tmp_path / "mine/index.html").write_text("another site")
    with pytest.raises(SystemExit, match=r"holds something else \(index.html\)"):
        cli.main(["export", str(tmp_path / path)])
    assert (tmp_path / "mine/index.html").read_text() == "another site"
    assert list(tmp_path.rglob("missing")) == []
    cli.main(["export", str(tmp_path / "new/site")])
    assert read_site(tmp_path / "new/site") == FILES
