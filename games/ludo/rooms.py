"""Ludo's rooms. Each has its own key, so nothing here ever walks through storage."""

from __future__ import annotations

from collections.abc import Iterator
from random import Random

from games import saves
from games.ludo import match
from games.ludo.codes import RoomNotFound, is_code, new_code
from games.ludo.state import CODEC, Match, Opponent
from games.slot import Slot, Storage
from games.table import Table

LudoTable = Table[Match, match.Scene]

_OFFERED = 3
_RECENT = 30


class Rooms:
    def __init__(self, storage: Storage, rng: Random) -> None:
        self._storage = storage
        self._rng = rng
        self._recent_slot = Slot(storage, "ludo:recent", saves.Codec(list, _read_recent))
        self._recent: tuple[str, ...] = ()
        # The room last entered, and any that storage would not take: this is their only copy.
        self._tables: dict[str, LudoTable] = {}

    def create(self, opponent: Opponent) -> str:
        code = new_code(self._rng)
        while code in self._tables or self._slot(code).is_taken():
            code = new_code(self._rng)
        table = self._table(code, opponent)
        table.start(table.state)
        self._tables[code] = table
        return code

    def enter(self, code: str) -> LudoTable:
        """The room's table, as it was left. Raises RoomNotFound or NewerSave."""
        table = self._tables.get(code)
        if table is not None:
            table.sit_down()  # which saves it again if it has gone by accident
        if table is None or not (table.slot.behind or table.slot.is_taken()):
            table = self._load(code)
        self._tables = {kept: t for kept, t in self._tables.items() if t.slot.behind}
        self._tables[code] = table
        self._put_first(code, table.state)
        return table

    def leave(self, code: str) -> None:
        """The room is going out of sight. See that it can be found again."""
        if table := self._tables.get(code):
            table.get_up()
            if table.slot.behind or table.slot.is_taken():
                self._put_first(code, table.state)

    def forget(self, code: str) -> None:
        table = self._tables.pop(code, None)
        # The table's own slot still knows the game if its save has disappeared.
        (table.slot if table else self._slot(code)).forget()
        self._remember(self._recent_but(code))

    def flush(self) -> None:
        """Retry the saves that failed."""
        for table in self._tables.values():
            table.flush()
        if self._recent_slot.behind:
            self._remember(self._recent_but(None))

    def latest_unfinished(self) -> str | None:
        return next((code for code, _ in self._unfinished()), None)

    def waiting(self) -> dict[str, Match]:
        """The latest few unfinished rooms. One that nobody has rolled in pushes none out."""
        found: dict[str, Match] = {}
        for code, state in self._unfinished():
            found[code] = state
            if sum(room.rolls > 0 for room in found.values()) == _OFFERED:
                break
        offered = sorted(found, key=lambda code: found[code].rolls == 0)[:_OFFERED]
        return {code: state for code, state in found.items() if code in offered}

    def _unfinished(self) -> Iterator[tuple[str, Match]]:
        """Latest first, and each is read only when it is asked for."""
        for code in self._recent_but(None):
            if state := self._in_play(code):
                yield code, state

    def _in_play(self, code: str) -> Match | None:
        table = self._tables.get(code)
        if table:
            table.get_up()  # so that a room which can be joined is offered too
        state = table.state if table and table.slot.behind else self._slot(code).peek()
        return state if state and state.winner is None else None

    def _put_first(self, code: str, state: Match) -> None:
        """A room in which nobody has rolled is listed as an extra, and is the first to go."""
        others = list(self._recent_but(code))
        while len(others) > _RECENT - bool(state.rolls):
            idle = (other for other in reversed(others) if not self._has_begun(other))
            others.remove(next(idle, others[-1]))
        self._remember((code, *others))

    def _has_begun(self, code: str) -> bool:
        state = self._in_play(code)
        return state is not None and state.rolls > 0

    def _load(self, code: str) -> LudoTable:
        if not is_code(code) or not self._slot(code).is_taken():
            raise RoomNotFound
        # A damaged room no longer says who was playing, so it starts again for two people.
        table = self._table(code, "guest")
        if "newer" in table.slot.troubles:
            raise saves.NewerSave
        if "damaged" in table.slot.troubles:
            table.slot.save(table.state)
        return table

    def _table(self, code: str, opponent: Opponent) -> LudoTable:
        return Table(match, Match(opponent), self._slot(code), self._rng, match.caption)

    def _slot(self, code: str) -> Slot[Match]:
        return Slot(self._storage, f"ludo:room:{code}", CODEC)

    def _recent_but(self, code: str | None) -> tuple[str, ...]:
        stored = self._recent_slot.news()
        if stored is not None:
            self._recent = stored
        return tuple(recent for recent in self._recent if recent != code)

    def _remember(self, codes: tuple[str, ...]) -> None:
        if codes != self._recent or self._recent_slot.behind:
            self._recent = codes
            self._recent_slot.save(codes)


def _read_recent(value: object) -> tuple[str, ...]:
    if not isinstance(value, list) or not all(map(is_code, value)):
        raise saves.DamagedSave
    return tuple(value)
