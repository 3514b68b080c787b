"""The one quiet notice about saving. Its wording, in both languages, is in index.html."""

from __future__ import annotations

from games.slot import Trouble
from games.web.browser import PAGE, signal

_GRAVEST_FIRST: tuple[Trouble, ...] = ("newer", "damaged", "unsaved")


class Notice:
    def __init__(self) -> None:
        self._element = PAGE.find("#notice")
        self._subject = ""
        self._troubles: set[Trouble] = set()
        self._dismissed: set[tuple[str, Trouble]] = set()
        self._element.find("button").on("click", lambda _: self._dismiss())

    def show(self, subject: str, troubles: set[Trouble]) -> None:
        """Tell of one save's gravest trouble that the player has not dismissed."""
        self._subject, self._troubles = subject, troubles
        trouble = self._current()
        self._element.set("data-cause", trouble)
        self._element.flag("hidden", trouble is None)

    def insist(self, subject: str, trouble: Trouble) -> None:
        """Tell of it even if it was dismissed, because it answers what the player just did."""
        self._dismissed.discard(self._topic(subject, trouble))
        self.show(subject, {trouble})

    def clear(self) -> None:
        self.show("", set())

    def _current(self) -> Trouble | None:
        for trouble in _GRAVEST_FIRST:
            topic = self._topic(self._subject, trouble)
            if trouble in self._troubles and topic not in self._dismissed:
                return trouble
        return None

    def _topic(self, subject: str, trouble: Trouble) -> tuple[str, Trouble]:
        # Storage that refuses one game refuses them all, and once is enough to say so.
        return ("" if trouble == "unsaved" else subject, trouble)

    def _dismiss(self) -> None:
        if trouble := self._current():
            self._dismissed.add(self._topic(self._subject, trouble))
        self.show(self._subject, self._troubles)
        if self._current() is None:
            signal("papan:refocus")
