"""The built site's files, under names that change whenever their contents do."""

from hashlib import sha256
from pathlib import PurePosixPath


class Assets:
    def __init__(self) -> None:
        self.files: dict[str, bytes] = {}

    def add(self, name: str, content: bytes) -> str:
        """Keep one file, and give its URL."""
        path = PurePosixPath(name)
        url = f"assets/{path.stem}-{fingerprint(content)}{path.suffix}"
        self.files[url] = content
        return url

    def add_folder(self, name: str, files: dict[str, bytes]) -> str:
        """Keep files that find each other by name, and give the URL of their folder."""
        url = f"assets/{name}-{fingerprint(*files.values())}/"
        self.files.update({url + file: content for file, content in files.items()})
        return url


def fingerprint(*contents: bytes) -> str:
    return sha256(b"".join(contents)).hexdigest()[:10]
