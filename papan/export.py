"""Writes the site to a folder, and never over anything that is not a Papan site."""

from pathlib import Path

_INVENTORY = "papan-files.txt"
_CLUTTER = {".DS_Store", "Thumbs.db", "desktop.ini"}  # left by file managers, not by people


class FolderInUse(Exception):
    """The folder holds something other than an earlier export. The argument names it."""


def read_site(folder: Path) -> dict[str, bytes]:
    return {name: (folder / name).read_bytes() for name in _listed(folder)}


def write_site(files: dict[str, bytes], target: Path) -> None:
    """Write into a new or empty folder, or replace an earlier export. Raises FolderInUse."""
    target = target.resolve()  # `missing/../mine` does not exist until its folders are made
    if target.exists() and not target.is_dir():
        raise FolderInUse(target.name)
    ours = {target / name for name in (*_listed(target), _INVENTORY)}
    folders = {folder for path in ours for folder in path.parents}
    # What is removed comes from the folder's own contents, never from the inventory's names.
    found = sorted(path for path in target.rglob("*") if path.name not in _CLUTTER)
    for path in found:
        if path.is_symlink() or path not in (folders if path.is_dir() else ours):
            raise FolderInUse(path.relative_to(target))
    for path in reversed(found):
        if path.is_file():
            path.unlink()
        elif not any(path.iterdir()):
            path.rmdir()

    # The inventory goes first, so that an export that was cut short can be run again.
    inventory = "".join(f"{name}\n" for name in sorted(files)).encode()
    for name, content in {_INVENTORY: inventory, **files}.items():
        (target / name).parent.mkdir(parents=True, exist_ok=True)
        (target / name).write_bytes(content)


def _listed(folder: Path) -> list[str]:
    inventory = folder / _INVENTORY
    return inventory.read_text("utf-8", "replace").splitlines() if inventory.is_file() else []
