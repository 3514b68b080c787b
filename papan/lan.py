"""How a phone on the same network reaches this computer."""

import socket

import segno


def lan_address() -> str | None:
    """The address on the default route. Connecting a UDP socket picks one and sends nothing."""
    with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe:
        try:
            probe.connect(("192.0.2.1", 9))  # reserved for documentation
        except OSError:
            return None
        return str(probe.getsockname()[0])


def print_invitation(port: int) -> None:
    address = lan_address()
    if address is None:
        print("This computer is on no network, so a phone can't reach it yet.")
        return
    url = f"http://{address}:{port}/"
    print(f"On a phone on the same network: {url}")
    try:
        segno.make_qr(url).terminal(compact=True)
    except UnicodeEncodeError:  # the terminal has no block characters
        segno.make_qr(url).terminal()
