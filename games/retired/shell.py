"""Retired names of what the games share."""

from __future__ import annotations

from typing import Any

from games.captions import Caption, Captions
from games.game import READING_TIME, SLACK, Beat, Scene, State
from games.retired.restore import restore
from games.slot import Slot
from games.table import Table


def linger(scene: Scene, already_shown: float) -> Beat[Scene]:
    return Beat(max(READING_TIME - already_shown, 0.15), scene)


def unread(self: Captions) -> Caption | None:
    left = READING_TIME - self._age
    return self.shown._replace(seconds=left) if self.shown and left > SLACK else None


def news(self: Slot[State]) -> State | None:
    before = self._ours
    self._read()
    return self._ours.state if self._ours and self._ours is not before else None


def get_up(self: Table[Any, Any]) -> None:
    self.slot.ensure_stored()
    self.sync()


restore("games.game", linger)
restore(
    "games.captions.Captions",
    unread=property(unread),
    is_remark=property(lambda captions: captions._remark_left > SLACK),
)
restore("games.table.Table", get_up, flush=get_up, sit_down=Table.resume)
restore(
    "games.slot.Slot",
    news,
    behind=Slot.has_only_copy,
    vanished=property(lambda slot: slot.status == "missing"),
    forgotten=property(lambda slot: slot.status == "forgotten"),
)
