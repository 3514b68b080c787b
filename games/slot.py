"""One game's place in storage, which may be blocked, full, damaged or shared with another tab."""

from __future__ import annotations

from binascii import crc32
from contextlib import suppress
from random import SystemRandom
from typing import Generic, Literal, Protocol

from games import saves
from games.game import State

PREFIX = "papan:"

_FORGOTTEN = 50  # how many forgotten games are known by their marks
_MOST_KEPT = 2 * saves.MAX_LENGTH  # of damage, which must not take the room that games need
_SAMPLE = 512  # characters kept of damage that is too big to keep whole; no real save is longer

Trouble = Literal["damaged", "newer", "unsaved"]


class StorageError(Exception):
    """Storage is blocked or full."""


class Storage(Protocol):
    """Text under keys. Any call may raise StorageError."""

    def get(self, key: str) -> str | None: ...
    def put(self, key: str, text: str) -> None: ...
    def remove(self, key: str) -> None: ...


class Slot(Generic[State]):
    def __init__(self, storage: Storage, name: str, codec: saves.Codec[State]) -> None:
        self.name = name
        self.troubles: set[Trouble] = set()
        self.behind = False  # storage lacks the latest state
        self.vanished = False  # and that is because the save has disappeared, not failed
        self.forgotten = False  # another tab removed this game on purpose, so it stays gone
        self._storage = storage
        self._key = PREFIX + name
        self._codec = codec
        self._held: saves.Save[State] | None = None  # the latest that was read or played
        self._seen: str | None = None
        self._damaged_text: str | None = None

    def news(self) -> State | None:
        """The stored state, if it has changed since the last look and is not older than ours."""
        try:
            text = self._storage.get(self._key)
        except StorageError:
            self.troubles.add("unsaved")
            return None
        held = self._held
        # While it was missing, another tab may have written it, finished it and forgotten it.
        if text is None and held and self._mark(held) in self._forgotten_marks():
            self.forgotten, self.behind, self.vanished = True, False, False
        if text == self._seen:
            return None
        self._seen, self._damaged_text = text, None
        self.troubles.discard("newer")
        self.vanished = False
        if text is None:
            # A game in play that has gone by accident is saved again. A finished one is not.
            lost = not (held is None or self.forgotten or self._codec.is_over(held.state))
            self.behind = self.vanished = lost
            return None
        self.behind = held is not None
        try:
            found = saves.open_save(self._codec, text)
        except saves.NewerSave:
            self.troubles.add("newer")
            return None
        except saves.DamagedSave:
            if not self.behind:  # a game under way simply goes on, and saves itself again
                self.troubles.add("damaged")
            self._damaged_text = text
            with suppress(StorageError):
                self._set_damage_aside()
            return None
        if held and found.origin == held.origin and found.revision < held.revision:
            return None
        self._held, self.forgotten = found, False
        self.troubles.discard("damaged")  # another tab has played since
        self._caught_up()
        return found.state

    def save(self, state: State) -> None:
        """Store the state if that harms nothing. A failure shows in `troubles`."""
        self.news()
        if self.forgotten:
            return
        origin, revision = self._held[:2] if self._held else (SystemRandom().getrandbits(32), 0)
        self._held = saves.Save(origin, revision + 1, state)
        self.behind, self.vanished = True, False
        if "newer" in self.troubles:
            return
        text = saves.encode(self._codec, revision + 1, state, origin)
        try:
            self._set_damage_aside()
            self._storage.put(self._key, text)
        except StorageError:
            self.troubles.add("unsaved")
        else:
            self._seen = text
            self._caught_up()

    def peek(self) -> State | None:
        """The stored state if it is sound. Changes nothing, here or in storage."""
        with suppress(StorageError, saves.DamagedSave, saves.NewerSave):
            return saves.decode(self._codec, self._storage.get(self._key) or "")[1]
        return None

    def is_taken(self) -> bool:
        with suppress(StorageError):
            return self._storage.get(self._key) is not None
        return False

    def forget(self) -> None:
        """Remove the save, and leave a mark so that no other tab takes that for an accident."""
        self.news()
        if "newer" in self.troubles:
            return
        # The mark goes first, because another tab may look the moment that the save is gone.
        marked = self._leave_mark()
        with suppress(StorageError):
            self._storage.remove(self._key)
        if not marked:  # there is room for it now
            self._leave_mark()
        self._held = None
        self.behind = self.vanished = self.forgotten = False

    def _leave_mark(self) -> bool:
        marks = _forgotten(self._storage)
        if self._held:
            marks.save((self._mark(self._held), *self._forgotten_marks())[:_FORGOTTEN])
        return not marks.behind

    def _mark(self, save: saves.Save[State]) -> int:
        return crc32(f"{self.name}:{save.origin}".encode())

    def _forgotten_marks(self) -> tuple[int, ...]:
        return _forgotten(self._storage).peek() or ()

    def _caught_up(self) -> None:
        self.behind = False
        self.troubles.discard("unsaved")

    def _set_damage_aside(self) -> None:
        text = self._damaged_text
        if text is None:
            return
        number = 1
        while self._storage.get(key := f"{PREFIX}damaged:{self.name}:{number}") is not None:
            number += 1
        self._storage.remove(self._key)  # first, because there may be no room for two copies
        for kept in (saves.dump(text=text), saves.dump(text=text[:_SAMPLE])):
            if len(kept) <= _MOST_KEPT:
                with suppress(StorageError):
                    self._storage.put(key, kept)
                    self._seen = self._damaged_text = None
                    return
        self._storage.put(self._key, text)
        raise StorageError


def _forgotten(storage: Storage) -> Slot[tuple[int, ...]]:
    marks = saves.Codec(list, lambda value: saves.few(value, _FORGOTTEN, 0, saves.MAX_COUNT))
    return Slot(storage, "forgotten", marks)
