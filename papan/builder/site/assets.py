"""The built site's files, under names that change whenever their contents do."""

from hashlib import sha256
from pathlib import PurePosixPath


class Assets:
    def __init__(self) -> None:
        self.files: dict[str, bytes] = {}
        self.unpacked: dict[str, bytes] = {}  # what the .xz files among them hold

    def add(self, name: str, content: bytes) -> str:
        """Keep one file, and give its URL."""
        stem, dot, suffixes = PurePosixPath(name).name.partition(".")
        url = f"assets/{stem}-{fingerprint(content)}{dot}{suffixes}"
        self.files[url] = content
        return url

    def add_folder(self, name: str, files: dict[str, bytes]) -> str:
        url = f"assets/{name}-{fingerprint(*files.values())}"
        self.files |= {f"{url}/{file}": content for file, content in files.items()}
        return url

    def add_packed(self, name: str, content: bytes, packed: bytes) -> str:
        url = self.add(f"{name}.xz", packed)
        self.unpacked[url] = content
        return url


def fingerprint(*contents: bytes) -> str:
    return sha256(b"".join(contents)).hexdigest()[:10]
