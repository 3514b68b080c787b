"""One game's place in storage, which may be blocked, full, damaged or shared with another tab."""

from __future__ import annotations

from contextlib import suppress
from typing import Generic, Literal, Protocol

from games import saves
from games.game import State

PREFIX = "papan:"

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
        self._storage = storage
        self._key = PREFIX + name
        self._codec = codec
        self._revision = 0
        self._seen: str | None = None
        self._damaged_text: str | None = None

    def news(self) -> State | None:
        """The stored state, if it has changed since the last look and is not older than ours."""
        try:
            text = self._storage.get(self._key)
        except StorageError:
            self.troubles.add("unsaved")
            return None
        if text == self._seen:
            return None
        self._seen, self._damaged_text = text, None
        self.troubles.discard("newer")
        if text is None:  # removed on purpose, so whatever is written next is newer
            self._revision, self.behind = 0, False
            return None
        self.behind = self._revision > 0
        try:
            revision, state = saves.decode(self._codec, text)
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
        if revision < self._revision:
            return None
        self._caught_up(revision)
        return state

    def save(self, state: State) -> None:
        """Store the state if that harms nothing. A failure shows in `troubles`."""
        self.news()
        self._revision += 1
        self.behind = True
        if "newer" in self.troubles:
            return
        text = saves.encode(self._codec, self._revision, state)
        try:
            self._set_damage_aside()
            self._storage.put(self._key, text)
        except StorageError:
            self.troubles.add("unsaved")
        else:
            self._seen = text
            self._caught_up(self._revision)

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
        self.news()
        if "newer" not in self.troubles:
            with suppress(StorageError):
                self._storage.remove(self._key)

    def _caught_up(self, revision: int) -> None:
        self._revision = revision
        self.behind = False
        self.troubles.discard("unsaved")

    def _set_damage_aside(self) -> None:
        if self._damaged_text is None:
            return
        number = 1
        while self._storage.get(key := f"{PREFIX}damaged:{self.name}:{number}") is not None:
            number += 1
        self._storage.remove(self._key)  # first, because there may be no room for two copies
        try:
            self._storage.put(key, saves.dump(text=self._damaged_text))
        except StorageError:
            self._storage.put(self._key, self._damaged_text)
            raise
        self._seen = self._damaged_text = None
