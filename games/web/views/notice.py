"""The one quiet notice about saving."""

from __future__ import annotations

from collections.abc import Callable, Set

from games.notices import Cause, Notices
from games.web.bridge.elements import PAGE
from games.web.bridge.events import signal


class Notice:
    def __init__(self, on_dismiss: Callable[[], None]) -> None:
        self._on_dismiss = on_dismiss
        self._notices = Notices()
        self._element = PAGE.find("#notice")
        self._element.find("button").on("click", lambda _: self._dismiss())

    def tell(self, subject: str, causes: Set[Cause]) -> None:
        self._notices.tell(subject, causes)
        self._show()

    def insist(self, subject: str, cause: Cause) -> None:
        """Answer the player, even with a notice that they have dismissed before."""
        self._notices.tell(subject, set())
        self.tell(subject, {cause})

    def _dismiss(self) -> None:
        self._notices.dismiss()
        self._on_dismiss()  # a control, or the next notice, takes its place
        self._show()
        if self._notices.current is None:
            signal("papan:refocus")

    def _show(self) -> None:
        cause = self._notices.current
        self._element.set("data-cause", cause)
        self._element.flag("hidden", cause is None)
