"""Ludo's brief messages. Each stays long enough to read before the next takes its place."""

from __future__ import annotations

from games.game import READING_TIME
from games.ludo import words
from games.web.browser import Element, announce
from games.web.clock import Clock

_SHOW_TIME = 2.2


class Toast:
    def __init__(self, element: Element) -> None:
        self._element = element
        self._line = element.find("span")
        self._bengali = element.find('[lang="bn"]')
        self._clock = Clock(lambda _: self._advance())
        self._waiting: list[str] = []
        self._unread: str | None = None

    def show(self, text: str) -> None:
        if text != self._unread and text not in self._waiting:
            self._waiting.append(text)
        if self._unread is None:
            self._advance()

    def refuse(self, text: str) -> None:
        """Also say it aloud. Other toasts repeat what the turn's report already says."""
        self.show(text)
        announce(text)

    def hide(self) -> None:
        self._clock.stop()
        self._waiting.clear()
        self._unread = None
        self._element.flag("hidden", True)

    def _advance(self) -> None:
        if self._waiting:
            text = self._unread = self._waiting.pop(0)
            self._line.write(text)
            self._bengali.write(words.CANT_MOVE_BENGALI if text == words.CANT_MOVE else "")
            self._element.flag("hidden", False)
            self._clock.wake_in(READING_TIME)
        elif self._unread is not None:
            self._unread = None
            self._clock.wake_in(_SHOW_TIME - READING_TIME)
        else:
            self.hide()
