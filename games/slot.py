"""One game's place in storage, which may be blocked, full, damaged or shared with another tab.

What is written to a key, and when, is decided here. docs/saves.md has the statuses as a table.
"""

from __future__ import annotations

from binascii import crc32
from contextlib import suppress
from random import SystemRandom
from typing import Generic, Literal, Protocol

from games import saves
from games.game import State

PREFIX = "papan:"

_MAX_MARKS = 50  # a mark in storage says that a game was removed on purpose
_MARKS = saves.Codec(list, lambda value: saves.few(value, _MAX_MARKS, 0, saves.MAX_COUNT))
_MAX_DAMAGE = 2 * saves.MAX_LENGTH  # characters kept of it, so that games still have room
_SAMPLE = 512  # characters kept of damage that is too big to keep whole; no real save is longer

Status = Literal[
    "saved",  # storage has this tab's game, or there is none to keep
    "unsaved",  # storage has refused it, so every `sync` tries again
    "missing",  # it has disappeared; `sync` leaves it so, as another tab may be starting anew
    "newer",  # a later release has saved here, so nothing is written
    "forgotten",  # another tab has removed it on purpose, so nothing is written
]
Trouble = Literal["damaged", "newer", "unsaved"]


class StorageError(Exception):
    """Storage is blocked or full."""


class Storage(Protocol):
    """Text under keys. Any call may raise StorageError. `is_over` marks a finished game."""

    def get(self, key: str) -> str | None: ...
    def put(self, key: str, text: str, *, is_over: bool = False) -> None: ...
    def remove(self, key: str) -> None: ...


class Slot(Generic[State]):
    def __init__(self, storage: Storage, name: str, codec: saves.Codec[State]) -> None:
        self.name = name
        self.status: Status = "saved"
        self._storage = storage
        self._key = PREFIX + name
        self._codec = codec
        self._ours: saves.Save[State] | None = None  # the latest that this tab read or played
        self._last_text: str | None = None
        self._damaged_text: str | None = None  # until it has been set aside
        self._lost_to_damage = False

    @property
    def troubles(self) -> set[Trouble]:
        """What the player should be told."""
        troubles: set[Trouble] = {"damaged"} if self._lost_to_damage else set()
        return troubles | {self.status} if self.status in ("newer", "unsaved") else troubles

    @property
    def has_only_copy(self) -> bool:
        return self._ours is not None and self.status not in ("saved", "forgotten")

    def sync(self) -> State | None:
        """The latest state, after taking in another tab's play or retrying a refused save."""
        self._read()
        if self.status == "unsaved":
            self._write()
        return self._ours.state if self._ours else None

    def save(self, state: State, *, replacing_damage: bool = False) -> None:
        self._read()
        self._lost_to_damage = replacing_damage
        if self.status != "forgotten":
            before = self._ours or saves.Save(SystemRandom().getrandbits(32), 0, state)
            self._ours = saves.Save(before.origin, before.revision + 1, state)
            self._write()

    def ensure_stored(self) -> None:
        """The player is coming or going. If storage lacks a game in play, write it again."""
        if self._ours:
            self._read()
        if self.has_only_copy:
            self._write()

    def latest(self) -> State | None:
        """The game that could be opened now, whether storage has it or only this tab does."""
        self.ensure_stored()
        return self._ours.state if self._ours and self.has_only_copy else self.peek()

    def peek(self) -> State | None:
        """The stored state if it is sound. Changes nothing, here or in storage."""
        with suppress(StorageError, saves.DamagedSave, saves.NewerSave):
            return saves.open_save(self._codec, self._storage.get(self._key) or "").state
        return None

    def is_taken(self) -> bool:
        with suppress(StorageError):
            return self._storage.get(self._key) is not None
        return False

    def forget(self) -> None:
        """Remove the save, and leave a mark so that no other tab takes that for an accident."""
        self._read()
        if self.status == "newer":
            return
        # The mark goes first, because another tab may look the moment that the save is gone.
        marks = Slot(self._storage, "forgotten", _MARKS)
        if self._ours:
            marks.save((_mark(self._key, self._ours.origin), *(marks.peek() or ()))[:_MAX_MARKS])
        with suppress(StorageError):
            self._storage.remove(self._key)
        marks.ensure_stored()  # if storage was full, there is room now
        self._ours, self.status = None, "saved"

    def _read(self) -> None:
        try:
            text = self._storage.get(self._key)
        except StorageError:
            if self.status == "saved":
                self.status = "unsaved"
            return
        if self.status == "unsaved" and self._ours is None:  # it is back, and nothing was lost
            self.status = "saved"
        ours = self._ours
        if text is None and ours and is_forgotten(self._storage, self._key, ours.origin):
            self._last_text, self.status = None, "forgotten"
        elif text != self._last_text:
            self._last_text, self._damaged_text = text, None
            self.status = self._take_in(text)

    def _take_in(self, text: str | None) -> Status:
        """Somebody else has changed what the key holds."""
        ours = self._ours
        if text is None:
            return "missing" if ours and not self._codec.is_over(ours.state) else "saved"
        try:
            theirs = saves.open_save(self._codec, text)
        except saves.NewerSave:
            return "newer"
        except saves.DamagedSave:
            self._damaged_text, self._lost_to_damage = text, ours is None
            with suppress(StorageError):
                self._set_damage_aside()
            return "unsaved" if ours else "saved"
        if ours and theirs.origin == ours.origin and theirs.revision < ours.revision:
            return "unsaved"
        self._ours, self._lost_to_damage = theirs, False
        return "saved"

    def _write(self) -> None:
        if self._ours is None or self.status == "newer":
            return
        origin, revision, state = self._ours
        text = saves.encode(self._codec, revision, state, origin)
        try:
            self._set_damage_aside()
            self._storage.put(self._key, text, is_over=self._codec.is_over(state))
        except StorageError:
            self.status = "unsaved"
        else:
            self._last_text, self.status = text, "saved"

    def _set_damage_aside(self) -> None:
        text = self._damaged_text
        if text is None:
            return
        number = 1
        while self._storage.get(key := f"{PREFIX}damaged:{self.name}:{number}") is not None:
            number += 1
        self._storage.remove(self._key)  # first, because there may be no room for two copies
        for kept in (saves.dump(text=text), saves.dump(text=text[:_SAMPLE])):
            if len(kept) <= _MAX_DAMAGE:
                with suppress(StorageError):
                    self._storage.put(key, kept)
                    self._last_text = self._damaged_text = None
                    return
        self._storage.put(self._key, text)
        raise StorageError


def is_forgotten(storage: Storage, key: str, origin: int) -> bool:
    return _mark(key, origin) in (Slot(storage, "forgotten", _MARKS).peek() or ())


def _mark(key: str, origin: int) -> int:
    return crc32(f"{key.removeprefix(PREFIX)}:{origin}".encode())
