"""Ludo's rooms, and the list of the latest ones. Nothing here ever lists the keys in storage."""

from __future__ import annotations

from random import Random

from games import saves
from games.ludo import match
from games.ludo.codes import RoomNotFound, is_code, new_code
from games.ludo.state import CODEC, Match, Opponent
from games.slot import Slot, Storage
from games.table import Table

LudoTable = Table[Match, match.Scene]

LISTED = 30  # rooms with a game in play; the latest is listed beside them even if it has none


class Rooms:
    def __init__(self, storage: Storage, rng: Random) -> None:
        self._storage = storage
        self._rng = rng
        self._list = Slot(storage, "ludo:recent", saves.Codec(list, _read_list))
        # The room last entered, and any of which this tab has the only copy.
        self._tables: dict[str, LudoTable] = {}

    def create(self, opponent: Opponent) -> str:
        code = new_code(self._rng)
        while code in self._tables or self._slot(code).is_taken():
            code = new_code(self._rng)
        table = self._tables[code] = Table(match, Match(opponent), self._slot(code), self._rng)
        table.start(table.state)
        return code

    def enter(self, code: str) -> LudoTable:
        """The room's table, as it was left. Raises RoomNotFound or NewerSave."""
        table = self._tables.get(code)
        if table and table.slot.latest():
            table.resume()
        else:
            table = self._open(code)
        self._tables = {key: kept for key, kept in self._tables.items() if kept.slot.has_only_copy}
        self._tables[code] = table
        self._list_first(code, table.state)
        return table

    def leave(self, code: str) -> None:
        """The room is going out of sight. See that it can be found again."""
        if state := self._slot(code).latest():
            self._list_first(code, state)

    def forget(self, code: str) -> None:
        self._slot(code).forget()
        self._tables.pop(code, None)
        self._relist(self._listed(but=code))

    def ensure_stored(self) -> None:
        """Write again whatever storage lacks."""
        for table in self._tables.values():
            table.slot.ensure_stored()
        self._list.ensure_stored()

    def waiting(self, most: int = 3) -> dict[str, Match]:
        """The latest unfinished rooms. One in which nobody has rolled pushes none out."""
        found: dict[str, Match] = {}
        for code in self._listed():
            if state := self._unfinished(code):
                found[code] = state
            if sum(room.rolls > 0 for room in found.values()) == most:
                break
        offered = sorted(found, key=lambda code: found[code].rolls == 0)[:most]
        return {code: state for code, state in found.items() if code in offered}

    def _unfinished(self, code: str) -> Match | None:
        state = self._slot(code).latest()
        return state if state and state.winner is None else None

    def _has_begun(self, code: str) -> bool:
        state = self._unfinished(code)
        return state is not None and state.rolls > 0

    def _open(self, code: str) -> LudoTable:
        slot = self._slot(code)
        if not is_code(code) or not slot.is_taken():
            raise RoomNotFound
        # A damaged room no longer says who was playing, so it starts again for two people.
        table = Table(match, Match("guest"), slot, self._rng)
        if "newer" in slot.troubles:
            raise saves.NewerSave
        if "damaged" in slot.troubles:
            slot.save(table.state, replacing_damage=True)
        return table

    def _slot(self, code: str) -> Slot[Match]:
        table = self._tables.get(code)
        return table.slot if table else Slot(self._storage, f"ludo:room:{code}", CODEC)

    def _listed(self, but: str = "") -> tuple[str, ...]:
        return tuple(code for code in self._list.sync() or () if code != but)

    def _list_first(self, code: str, state: Match) -> None:
        """A full list drops its oldest room without a game in play, or else its oldest."""
        others = list(self._listed(but=code))
        in_play = state.rolls > 0 and state.winner is None
        while len(others) > (LISTED - 1 if in_play else LISTED):
            idle = (other for other in reversed(others) if not self._has_begun(other))
            others.remove(next(idle, others[-1]))
        self._relist((code, *others))

    def _relist(self, codes: tuple[str, ...]) -> None:
        if codes != self._listed() or self._list.has_only_copy:
            self._list.save(codes)


def _read_list(value: object) -> tuple[str, ...]:
    if not isinstance(value, list) or not all(map(is_code, value)):
        raise saves.DamagedSave
    return tuple(value)
