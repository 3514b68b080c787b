"""Which trouble with saving the player is told of. The wording is in index.html."""

from __future__ import annotations

from collections.abc import Set
from typing import Literal

from games.slot import Trouble

Cause = Trouble | Literal["locked"]  # locked: a newer save that can't be played beside

CAUSES: tuple[Cause, ...] = ("locked", "newer", "damaged", "unsaved")  # gravest first


class Notices:
    def __init__(self) -> None:
        self._subject = ""
        self._causes: Set[Cause] = frozenset()
        self._dismissed: set[tuple[str, Cause]] = set()

    @property
    def current(self) -> Cause | None:
        """The gravest trouble that the player has not dismissed."""
        for cause in CAUSES:
            if cause in self._causes and self._topic(cause) not in self._dismissed:
                return cause
        return None

    def tell(self, subject: str, causes: Set[Cause]) -> None:
        """These are the troubles of the save that is on screen."""
        self._subject, self._causes = subject, causes
        # Once a trouble has passed, its return is news again.
        self._dismissed = {
            (of, why) for of, why in self._dismissed if of != subject or why in causes
        }

    def dismiss(self) -> None:
        if cause := self.current:
            self._dismissed.add(self._topic(cause))

    def _topic(self, cause: Cause) -> tuple[str, Cause]:
        # Storage that refuses one game refuses them all, and once is enough to say so.
        return ("*" if cause == "unsaved" else self._subject, cause)
