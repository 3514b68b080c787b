"""The stored format: versioned JSON, checked in full before any of it is used."""

from __future__ import annotations

import json
from collections.abc import Callable
from typing import Generic, NamedTuple

from games.game import State

VERSION = 3
MAX_LENGTH = 64 * 1024
MAX_COUNT = 2**53  # of rolls or revisions: the most that any JSON reader holds exactly
_MAX_BRACKETS = 100  # deeper nesting could overflow the browser's stack, which is fatal
_OPENING = '{"version":'


class DamagedSave(Exception):
    """The text is not a save that any release could have written."""


class NewerSave(Exception):
    """A later release wrote this save."""


class Codec(NamedTuple, Generic[State]):
    """A game's state to JSON values and back. `read` raises DamagedSave."""

    write: Callable[[State], object]
    read: Callable[[object], State]
    is_over: Callable[[State], bool] = lambda _: False


ANY_GAME = Codec[object](lambda state: state, lambda value: value)  # checks nothing of a state


class Save(NamedTuple, Generic[State]):
    origin: int  # drawn when the slot was first written; revisions compare only within one
    revision: int
    state: State


def dump(**fields: object) -> str:
    return json.dumps({"version": VERSION, **fields}, separators=(",", ":"))


def encode(codec: Codec[State], revision: int, state: State, origin: int = 0) -> str:
    return dump(origin=origin, revision=revision, state=codec.write(state))


def open_save(codec: Codec[State], text: str) -> Save[State]:
    """Read a text of this format or an earlier one. Raises DamagedSave or NewerSave."""
    # Every format opens with its version, so a later one is known even beyond today's limits.
    if text.startswith(_OPENING):
        digits = text[len(_OPENING) : len(_OPENING) + 10].partition(",")[0]
        _refuse_newer(int(digits) if digits.isdecimal() else None)
    require(len(text) <= MAX_LENGTH and text.count("[") + text.count("{") <= _MAX_BRACKETS)
    try:
        save = json.loads(text)
    except ValueError as error:
        raise DamagedSave from error
    _refuse_newer(save.get("version") if isinstance(save, dict) else None)
    version, revision, state, origin = fields(save, "version", "revision", "state", origin=0)
    whole(version, 1, VERSION)
    return Save(whole(origin, 0, MAX_COUNT), whole(revision, 0, MAX_COUNT), codec.read(state))


def _refuse_newer(version: object) -> None:
    if type(version) is int and version > VERSION:
        raise NewerSave


def require(sound: bool) -> None:
    if not sound:
        raise DamagedSave


def fields(value: object, *names: str, **added: object) -> list[object]:
    """The values of an object that has exactly these names.

    The `added` ones came after format 1, so an older save lacks them and gets these values.
    """
    if not isinstance(value, dict) or value.keys() - added.keys() != set(names):
        raise DamagedSave
    return [(added | value)[name] for name in (*names, *added)]


def whole(value: object, least: int, most: int) -> int:
    if type(value) is not int or not least <= value <= most:  # `isinstance` would let True in
        raise DamagedSave
    return value


def few(value: object, limit: int, least: int, most: int) -> tuple[int, ...]:
    """A list of up to `limit` whole numbers."""
    return wholes(value, min(len(value), limit) if isinstance(value, list) else 0, least, most)


def wholes(value: object, count: int, least: int, most: int) -> tuple[int, ...]:
    if not isinstance(value, list) or len(value) != count:
        raise DamagedSave
    return tuple(whole(item, least, most) for item in value)
