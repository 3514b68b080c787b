"""Royal Ludo's arena."""

from __future__ import annotations

from functools import partial

from js import document, window

from games.ludo import pieces, words
from games.ludo.codes import RoomNotFound
from games.ludo.match import PICKS, Scene, countdown
from games.ludo.rules import BLUE, HOME, PIECES, RED, SEATS
from games.ludo.state import Match
from games.saves import NewerSave
from games.web.browser import JS, current_room, go_to_room, listen
from games.web.canvas import BoardCanvas
from games.web.lobby import LobbyView
from games.web.notice import Notice
from games.web.toast import Toast
from games.web.view import GameView, mark_turn

_REACH = 26  # CSS pixels from a piece's centre within which a tap still means it


class ArenaView(GameView[Match, Scene]):
    def __init__(self, notice: Notice, lobby: LobbyView) -> None:
        super().__init__("ludo-arena", notice)
        screen = self.screen
        self._lobby = lobby
        self._code = ""
        self._toasted = ""
        self._canvas = BoardCanvas(screen.find(".board"))
        self._toast = Toast(screen.find(".toast"))
        self._hud = screen.find(".hud .live")
        self._die = screen.find(".controls .die")
        self._codes = screen.find_all(".code")
        self._cards = screen.find_all(".card")
        self._statuses = screen.find_all(".card .turn")
        self._bars = screen.find_all(".card .bar")
        self._homes = screen.find_all(".card .home")
        self._opponent = self._cards[BLUE].find(".name")
        self._avatar = self._cards[BLUE].find(".avatar span")
        self._picks = screen.find(".picks")
        self._buttons = [screen.control(pick) for pick in PICKS]
        self._victory = screen.find("dialog")
        self._winner = self._victory.find("h2")
        self._last_turn = self._victory.find(".last-turn")

        self._canvas.element.on("click", self._tap)
        for piece, button in enumerate(self._buttons):
            button.on("click", partial(self._press, piece))
        listen(document, "keydown", self._key)
        screen.control("back").on("click", lambda _: go_to_room(None))
        screen.control("back").enable(True)
        screen.control("again").on("click", lambda _: self._play_again())
        # Escape, or Back on Android, which must not find the dialog again behind the lobby.
        self._victory.on("cancel", lambda _: go_to_room(None, replace=True))

    def admit(self) -> bool:
        code = current_room() or ""
        try:
            self.table = self._lobby.rooms.enter(code)
        except (RoomNotFound, NewerSave):
            go_to_room(None, replace=True)
            self._lobby.join(code)  # fails again, and says why
            return False
        self._code = code
        self.screen.set("data-room", code)
        for element in self._codes:
            element.write(code)
        return True

    def enter(self) -> None:
        self._canvas.fit()
        self._toasted = ""
        super().enter()

    def leave(self) -> None:
        super().leave()
        self._toast.hide()
        self._victory.node.close()
        self._last_turn.write("")

    def show(self, scene: Scene) -> None:
        match = scene.match
        self.publish(scene.phase, match.turn, match.rolls, match.die, match.position)
        self._die.set("data-face", str(scene.face or match.die or ""))
        self._die.flag("data-tumbling", scene.face is not None)
        self._die.set("aria-label", f"Die: {match.die or 'not rolled yet'}")
        self.roll_button.enable(scene.can_roll)
        self._show_cards(scene)
        self._show_picks(scene)
        if scene.phase != "busy":
            self._canvas.element.set("aria-label", words.describe_board(match))
        if scene.toast and scene.toast != self._toasted:
            self._toast.show(scene.toast)
        self._toasted = scene.toast
        if scene.phase == "over" and not self._victory.node.open:
            self._winner.write(words.victory(match))
            self._victory.node.showModal()

    def draw(self, scene: Scene, progress: float) -> None:
        self._hud.write(words.hud(scene.match, countdown(self.table.waited)))
        self._canvas.paint(pieces.sprites(scene, progress))

    def report(self, text: str) -> None:
        if self._victory.node.open:  # a modal dialog silences the rest of the page
            self._last_turn.write(text)
        else:
            super().report(text)

    def _show_cards(self, scene: Scene) -> None:
        match = scene.match
        mark_turn(self._cards, match.turn)
        self._opponent.write(words.name(match, BLUE))
        self._avatar.write(words.AVATARS[match.opponent])
        for seat in SEATS:
            own = match.position[seat]
            travelled = sum(progress + 1 for progress in own) / (len(own) * (HOME + 1))
            self._statuses[seat].write(words.card_status(match, seat, scene.phase == "busy"))
            self._homes[seat].write(f"{own.count(HOME)}/4 home")
            self._bars[seat].style("--part", f"{travelled:.3f}")

    def _show_picks(self, scene: Scene) -> None:
        match, choices = scene.match, scene.choices
        seat = RED if match.bots_turn else match.turn
        self._picks.set("data-seat", str(seat))
        for piece in PIECES:
            self._buttons[piece].enable(piece in choices)
            if scene.phase != "busy":
                self._buttons[piece].set("aria-label", words.piece_label(match, seat, piece))

    def _tap(self, event: JS) -> None:
        match = self.table.scene.match
        point, units = self._canvas.locate(event)
        found = pieces.piece_at(match.position, match.turn, point, _REACH * units)
        if found is not None:
            seat, piece = found
            self._pick(piece if seat == match.turn else None)

    def _press(self, piece: int, _: JS) -> None:
        if self._pick(piece):
            self.roll_button.node.focus()  # so that the next roll needs no Tab

    def _key(self, event: JS) -> None:
        pick = f"piece-{getattr(event, 'key', '')}"  # autofill sends key events with no key
        if pick not in PICKS or self.screen.node.hidden:
            return
        if not (event.repeat or event.ctrlKey or event.metaKey or event.altKey):
            self._press(PICKS.index(pick), event)

    def _pick(self, piece: int | None) -> bool:
        """Move one of the pieces on turn. None is an opposing piece."""
        if self.table.busy or self.table.scene.phase == "over":
            return False
        moved = piece is not None and self.act(PICKS[piece])
        if not moved:
            self._toast.refuse(words.CANT_MOVE)
        return moved

    def _play_again(self) -> None:
        self._lobby.rooms.forget(self._code)
        go_to_room(None, replace=True)
        window.location.reload()
