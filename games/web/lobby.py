"""Royal Ludo's lobby."""

from __future__ import annotations

from random import Random

from games.ludo import words
from games.ludo.codes import NoCode, RoomNotFound, read_code
from games.ludo.rooms import Rooms
from games.saves import NewerSave
from games.web.browser import JS, LocalStorage, go_to_room
from games.web.notice import Notice
from games.web.toast import Toast
from games.web.view import View


class LobbyView(View):
    def __init__(self, notice: Notice, rng: Random) -> None:
        super().__init__("ludo-lobby", notice)
        self.rooms = rooms = Rooms(LocalStorage(), rng)
        self._field = self.screen.find("input")
        self._toast = Toast(self.screen.find(".toast"))
        self.screen.control("create").on("click", lambda _: go_to_room(rooms.create("guest")))
        self.screen.control("ai").on("click", lambda _: go_to_room(rooms.create("bot")))
        self.screen.find("form").on("submit", self._submit)
        self._field.on("input", lambda _: self._field.set("aria-invalid", None))
        for button in self.screen.find_all("[data-action]"):
            button.enable(True)

    def enter(self) -> None:
        if not self._field.node.value:  # a code typed while Python was loading stays
            self._field.node.value = self.rooms.latest_unfinished() or ""

    def leave(self) -> None:
        super().leave()
        self._toast.hide()
        self._field.node.value = ""
        self._field.set("aria-invalid", None)

    def flush(self) -> None:
        self.rooms.flush()

    def join(self, typed: str) -> None:
        """Go to the room, or say why not."""
        try:
            code = read_code(typed)
            self.rooms.enter(code)
        except NoCode:
            self._refuse(words.NO_CODE)
        except RoomNotFound:
            self._refuse(words.NO_ROOM)
        except NewerSave:
            self.notice.insist("ludo", "newer")
        else:
            go_to_room(code)

    def _submit(self, event: JS) -> None:
        event.preventDefault()
        self.join(self._field.node.value)

    def _refuse(self, text: str) -> None:
        self._field.set("aria-invalid", "true")
        self._toast.refuse(text)
