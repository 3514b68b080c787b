"""A second copy of the latest writes, for when the browser is killed.

Chromium may keep localStorage from the disk for a minute. So each write is also noted where it is
stored at once, with a seal of the text that it replaced. If storage turns out to hold a text that
was replaced, it has lost the writes that followed. Any other text is left as it is.
"""

from __future__ import annotations

from binascii import crc32
from collections.abc import Callable
from contextlib import suppress

from games import saves
from games.slot import Storage, StorageError, is_forgotten

MOST_NOTES = 300  # five a second for that minute
_LONGEST = 1024  # characters; only damage that is being set aside is longer
_OVER = "\tover"  # ends the note of a finished game


class SecondCopy:
    """A `Storage` that gives `keep` a note of each write that `storage` has taken."""

    def __init__(self, storage: Storage, keep: Callable[[str], None]) -> None:
        self._storage = storage
        self._keep = keep
        self._written: set[str] = set()  # by this page, and so later than any note that it reads

    def get(self, key: str) -> str | None:
        return self._storage.get(key)

    def put(self, key: str, text: str, *, is_over: bool = False) -> None:
        replaced = self.get(key)
        self._storage.put(key, text)
        self._note(key, replaced, text, is_over=is_over)

    def remove(self, key: str) -> None:
        replaced = self.get(key)
        self._storage.remove(key)
        self._note(key, replaced, "")

    def restore(self, notes: str) -> None:
        """Write again what storage has lost. The notes are one to a line, the oldest first."""
        replaced, latest = set(), {}
        for note in notes.split("\n"):
            match note.removesuffix(_OVER).split("\t"):
                case [key, old_seal, seal, text] if key not in self._written:
                    replaced.add(old_seal)
                    latest[key] = seal, text, note.endswith(_OVER)
        for key, (seal, text, is_over) in latest.items():
            with suppress(StorageError, saves.DamagedSave, saves.NewerSave):
                stored = self.get(key)
                is_lost = _seal(key, stored) in replaced and seal == _seal(key, text)
                if is_lost and self._is_ahead(key, text, stored, is_over=is_over):
                    self._storage.put(key, text) if text else self._storage.remove(key)

    def _note(self, key: str, replaced: str | None, text: str, *, is_over: bool = False) -> None:
        self._written.add(key)
        if len(text) <= _LONGEST:
            note = "\t".join((key, _seal(key, replaced), _seal(key, text), text))
            self._keep(note + _OVER if is_over else note)

    def _is_ahead(self, key: str, text: str, stored: str | None, *, is_over: bool) -> bool:
        """Raises if either is damaged or from a later release, since `Slot` deals with those."""
        theirs = None if stored is None else saves.open_save(saves.ANY_GAME, stored)
        if not text:
            return True
        ours = saves.open_save(saves.ANY_GAME, text)
        if theirs:
            return ours.revision > theirs.revision
        return not (is_over or is_forgotten(self, key, ours.origin))


def _seal(key: str, text: str | None) -> str:
    return str(crc32(f"{key} {text or ''}".encode(errors="replace")))
