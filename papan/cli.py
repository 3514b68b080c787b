"""The `papan` command."""

import argparse
import errno
import sys
from contextlib import suppress
from pathlib import Path

from papan.export import FolderInUse, read_site, write_site
from papan.lan import print_invitation
from papan.server import SiteServer

_DEFAULT_PORT = 8000


def main(arguments: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(prog="papan", description="Serve Papan's three board games.")
    parser.add_argument(
        "--port", type=_port, default=_DEFAULT_PORT, help="default %(default)s; 0 picks a free one"
    )
    parser.add_argument(
        "--lan", action="store_true", help="serve the local network too, and show a QR code"
    )
    commands = parser.add_subparsers(dest="command")
    export = commands.add_parser("export", help="write the site to a folder")
    export.add_argument("folder", metavar="DIR", type=Path)
    options = parser.parse_args(arguments)
    if options.command == "export":
        _export(_site(), options.folder)
    else:
        _serve(_site(), options.port, lan=options.lan)


def _port(text: str) -> int:
    if not text.isdecimal() or int(text) > 65535:
        raise argparse.ArgumentTypeError(f"{text!r} is not a port number from 0 to 65535")
    return int(text)


def _site() -> Path:
    """The copy inside the wheel, or the checkout's dist/."""
    package = Path(__file__).parent
    for folder in (package / "site", package.parent / "dist"):
        if (folder / "index.html").is_file():
            return folder
    sys.exit("papan: the site has not been built. Run `make build` first.")


def _export(site: Path, folder: Path) -> None:
    try:
        write_site(read_site(site), folder)
    except FolderInUse as found:
        sys.exit(
            f"papan: {folder} holds something else ({found}), so nothing was written. "
            "Choose a new or empty folder."
        )
    except OSError as error:
        sys.exit(f"papan: can't write to {folder}: {error.strerror}.")
    print(f"Wrote the site to {folder}")


def _serve(site: Path, port: int, *, lan: bool) -> None:
    try:
        server = SiteServer(site, "0.0.0.0" if lan else "127.0.0.1", port)
    except OSError as error:
        reason = "is already in use" if error.errno == errno.EADDRINUSE else "can't be opened"
        sys.exit(f"papan: port {port} {reason}. Choose another with --port (or `make run PORT=`).")
    with server, suppress(KeyboardInterrupt):
        print(f"Papan is at http://127.0.0.1:{server.server_port}/ (Ctrl+C stops it)")
        if lan:
            print_invitation(server.server_port)
        sys.stdout.flush()
        server.serve_forever()
