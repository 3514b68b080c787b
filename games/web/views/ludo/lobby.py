"""Royal Ludo's lobby."""

from __future__ import annotations

from functools import partial

from games.ludo import words
from games.ludo.codes import NoCode, RoomNotFound, read_code
from games.ludo.rooms import LISTED, Rooms
from games.ludo.rules import BLUE
from games.ludo.state import Match, Opponent
from games.saves import NewerSave
from games.web.bridge import history
from games.web.bridge.elements import Element, announce
from games.web.bridge.events import JS
from games.web.views.view import Shell, View

_AT_ONCE = 3  # rooms; the rest are behind "More"


class LobbyView(View):
    def __init__(self, shell: Shell, screen: Element, arena: Element) -> None:
        super().__init__(shell, screen)
        self.rooms = Rooms(shell.storage, shell.rng)
        self._arena = arena
        self._field, self._refusal = screen.find("input"), screen.find(".toast")
        self._prefilled = ""
        self._offers = [screen.find(".offer")]
        self._more = screen.find(".more")
        self._shows_all = False

        self.on_tap(screen.control("create"), partial(self._create, "guest"))
        self.on_tap(screen.control("ai"), partial(self._create, "bot"))
        self.on_tap(self._more, self._show_more_or_fewer)
        screen.find(".offers").on("click", self._take_offer)
        screen.find("form").on("submit", self._submit)
        self._field.on("input", lambda _: self._complain(""))
        for event in ("focus", "click"):  # a tap focuses, and then puts the caret down
            self._field.on(event, lambda _: self._select_prefilled())
        for button in screen.find_all("[data-action]"):
            button.enable(True)

    def enter(self) -> bool:
        if not self._field.node.value:  # a code typed while Python was loading stays
            self._field.node.value = self._prefilled = next(iter(self.rooms.waiting(_AT_ONCE)), "")
            if self._field.node.matches(":focus"):
                self._select_prefilled()
        self._announce_complaint()  # the arena may have sent the player back
        return True

    def leave(self) -> None:
        super().leave()
        self._field.node.value = self._prefilled = ""
        self._shows_all = False
        self._complain("")

    def sync(self) -> None:
        waiting = self.rooms.waiting(LISTED + 1 if self._shows_all else _AT_ONCE)
        while len(self._offers) < len(waiting):
            self._offers.append(self._offers[-1].duplicate())
        for place, offer in enumerate(self._offers):
            offer.flag("hidden", place >= len(waiting))
        for offer, (code, match) in zip(self._offers, waiting.items(), strict=False):
            _describe(offer, code, match)
        self._more.flag("hidden", len(self.rooms.waiting(_AT_ONCE + 1)) <= _AT_ONCE)
        self._more.find(".label").write("Fewer" if self._shows_all else "More")
        self._more.set("aria-expanded", str(self._shows_all).lower())

    def keep_saves(self) -> None:
        self.rooms.ensure_stored()

    def refuse(self, reason: NoCode | RoomNotFound | NewerSave) -> None:
        """Say why a room can't be entered."""
        if isinstance(reason, NewerSave):
            self.shell.notice.insist("ludo", "locked")
        else:
            self._complain(words.NO_CODE if isinstance(reason, NoCode) else words.NO_ROOM)

    def _announce_complaint(self) -> None:
        if text := self._refusal.node.textContent:
            announce(text)

    def _complain(self, text: str) -> None:
        self._refusal.write(text)
        self.screen.flag("data-refusing", bool(text))
        self._field.set("aria-invalid", "true" if text else None)

    def _create(self, opponent: Opponent) -> None:
        history.go_into(self._arena, self.rooms.create(opponent))

    def _show_more_or_fewer(self) -> None:
        self._shows_all = not self._shows_all
        self.sync()
        self.screen.find(".offers").reveal()  # or the list would seem to end where the window does
        self.shell.input.changed()

    def _take_offer(self, event: JS) -> None:
        if offer := event.target.closest(".offer"):
            self.run(partial(self._join, offer.value))

    def _submit(self, event: JS) -> None:
        event.preventDefault()
        self.run(partial(self._join, self._field.node.value))

    def _join(self, typed: str) -> None:
        try:
            code = read_code(typed)
            self.rooms.enter(code)
        except (NoCode, RoomNotFound, NewerSave) as reason:
            self.refuse(reason)
            self._announce_complaint()
        else:
            history.go_into(self._arena, code)

    def _select_prefilled(self) -> None:
        """Whatever is typed then replaces it."""
        if self._field.node.value == self._prefilled:
            self._field.node.select()


def _describe(offer: Element, code: str, match: Match) -> None:
    offer.node.value = code
    offer.find(".code").write(code)
    offer.find(".opponent").write(words.name(match, BLUE))
    for seat, side in enumerate(offer.find_all(".side")):
        side.style("--part", words.percent(match, seat))
        side.find(".avatar span").write(words.avatar(match, seat))
        side.find(".spoken").write(words.name(match, seat))
        side.find(".percent").write(words.percent(match, seat))
