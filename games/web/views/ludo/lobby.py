"""Royal Ludo's lobby."""

from __future__ import annotations

from functools import partial

from games.captions import Captions
from games.ludo import words
from games.ludo.codes import NoCode, RoomNotFound, read_code
from games.ludo.match import brief
from games.ludo.rooms import Rooms
from games.ludo.rules import BLUE
from games.ludo.state import Opponent
from games.saves import NewerSave
from games.web.bridge import history
from games.web.bridge.elements import Element, announce
from games.web.bridge.events import JS
from games.web.views.ludo.toast import Toast
from games.web.views.view import Shell, View


class LobbyView(View):
    def __init__(self, shell: Shell, screen: Element, arena: Element) -> None:
        super().__init__(shell, screen)
        self.rooms = Rooms(shell.storage, shell.rng)
        self._arena = arena
        self._field = screen.find("input")
        self._prefilled = ""
        self._offers = screen.find_all(".offers button")
        self._offered: list[str] = []
        self._captions = Captions()
        self._toast = Toast(screen.find(".toast"))

        self.on_tap(screen.control("create"), partial(self._create, "guest"))
        self.on_tap(screen.control("ai"), partial(self._create, "bot"))
        for place, offer in enumerate(self._offers):
            self.on_tap(offer, partial(self._take_offer, place))
        screen.find("form").on("submit", self._submit)
        self._field.on("input", lambda _: self._field.set("aria-invalid", None))
        for event in ("focus", "click"):  # a tap focuses, and then puts the caret down
            self._field.on(event, lambda _: self._select_prefilled())
        for button in screen.find_all("[data-action]"):
            button.enable(True)

    def enter(self) -> bool:
        if not self._field.node.value:  # a code typed while Python was loading stays
            self._field.node.value = self._prefilled = self.rooms.latest_unfinished() or ""
            if self._field.node.matches(":focus"):
                self._select_prefilled()
        return True

    def leave(self) -> None:
        super().leave()
        self._captions.clear()
        self._field.node.value = self._prefilled = ""
        self._field.set("aria-invalid", None)

    def sync(self) -> None:
        waiting = self.rooms.waiting()
        self._offered = list(waiting)
        for place, offer in enumerate(self._offers):
            offer.flag("hidden", place >= len(waiting))
        for offer, (code, match) in zip(self._offers, waiting.items(), strict=False):
            offer.find(".avatar").write(words.avatar(match, BLUE))
            offer.find(".code").write(code)
            offer.find(".opponent").write(words.name(match, BLUE))
            offer.find(".homes").write(words.homes(match))

    def flush(self) -> None:
        self.rooms.flush()

    def tick(self, seconds: float) -> None:
        self._captions.tick(seconds)

    def render(self) -> float | None:
        self._toast.show(self._captions.shown)
        return self._captions.until_change

    def refuse(self, reason: NoCode | RoomNotFound | NewerSave) -> None:
        """Say why a room can't be entered."""
        if isinstance(reason, NewerSave):
            self.shell.notice.insist("ludo", "locked")
            return
        text = words.NO_CODE if isinstance(reason, NoCode) else words.NO_ROOM
        self._field.set("aria-invalid", "true")
        self._captions.remark(brief(text, "refusal"))
        announce(text)

    def _create(self, opponent: Opponent) -> None:
        history.go_into(self._arena, self.rooms.create(opponent))

    def _take_offer(self, place: int) -> None:
        self._join(self._offered[place])

    def _submit(self, event: JS) -> None:
        event.preventDefault()
        self.run(partial(self._join, self._field.node.value))

    def _join(self, typed: str) -> None:
        try:
            code = read_code(typed)
            self.rooms.enter(code)
        except (NoCode, RoomNotFound, NewerSave) as reason:
            self.refuse(reason)
        else:
            history.go_into(self._arena, code)

    def _select_prefilled(self) -> None:
        """Whatever is typed then replaces it."""
        if self._field.node.value == self._prefilled:
            self._field.node.select()
