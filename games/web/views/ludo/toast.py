"""Ludo's brief messages. When they come and go is decided in games/captions.py."""

from __future__ import annotations

from games.captions import Caption
from games.ludo import words
from games.web.bridge.elements import Element


class Toast:
    def __init__(self, element: Element) -> None:
        self._element = element
        self._line = element.find(".line")
        self._bengali = element.find('[lang="bn"]')
        self._detail = element.find(".detail")

    def show(self, caption: Caption | None) -> None:
        self._element.flag("hidden", caption is None)
        if caption:
            self._element.set("data-mood", caption.mood)
            self._line.write(caption.text)
            self._bengali.write(words.CANT_MOVE_BENGALI if caption.text == words.CANT_MOVE else "")
            self._detail.write(caption.detail)
