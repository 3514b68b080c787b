"""Royal Ludo's arena."""

from __future__ import annotations

from functools import partial

from js import window

from games.game import ROLL
from games.gestures import Target
from games.ludo import aim, pieces, words
from games.ludo.codes import RoomNotFound
from games.ludo.match import HURRY_TIME, PICKS, Scene, countdown, refusal
from games.ludo.missed import Missed
from games.ludo.state import Match
from games.ludo.trail import trail
from games.plane import Point
from games.saves import NewerSave
from games.taps import Press
from games.web.bridge import history
from games.web.bridge.canvas import BoardCanvas
from games.web.bridge.elements import Element, announce
from games.web.views.game import GameView
from games.web.views.ludo.lobby import LobbyView
from games.web.views.ludo.panels import Cards, Controls, Messages, landed
from games.web.views.ludo.victory import Victory
from games.web.views.view import Shell

_REACH = 26  # CSS pixels from a piece's centre within which a tap still means it


class ArenaView(GameView[Match, Scene]):
    def __init__(self, shell: Shell, screen: Element, lobby: LobbyView) -> None:
        super().__init__(shell, screen)
        self._lobby = lobby
        self._code = ""
        self._playing_again = False
        self._missed = Missed()
        self._canvas = BoardCanvas(screen.find(".board"))
        self._hud = screen.find(".hud")
        self._hud_line = self._hud.find(".live")
        self._warning = screen.find(".warning")  # apart from the announcer, to cut nothing off
        self._cards = Cards(screen)
        self._controls = Controls(screen, self.roll_button)
        self._messages = Messages(screen)
        self._victory = Victory(screen.find("dialog"))

        shell.input.follow(self._canvas.element, self._target_at)
        self.on_tap(self._controls.die, self.roll)
        self.on_tap(self._controls.move, self._make_only_move)
        for piece, button in enumerate(self._controls.picks):
            self.on_tap(button, partial(self._press, piece))
        self.on_tap(self._victory.again, self._play_again)
        back = screen.control("back")
        back.on("click", lambda _: self._go_to_lobby())
        back.enable(True)
        # Escape, or Back on Android, which must not find the dialog again behind the lobby.
        self._victory.dialog.on("cancel", lambda _: self._go_to_lobby())

    def enter(self) -> bool:
        code = history.argument(self.screen)
        try:
            self.table = self._lobby.rooms.enter(code)
        except (RoomNotFound, NewerSave) as reason:
            self._turn_away(reason)
            return False
        self._code, self._missed = code, Missed()
        self.screen.set("data-room", code)
        for element in self.screen.find_all(".code"):
            element.write(code)
        self._canvas.fit()
        return super().enter()

    def leave(self) -> None:
        super().leave()
        self._victory.close()
        if self._playing_again:
            window.location.reload()

    def pause(self) -> None:
        if self._running:
            self._lobby.rooms.leave(self._code)
        super().pause()

    def keep_saves(self) -> None:
        """The lobby keeps every room's."""

    def roll(self) -> None:
        if self.table.act(ROLL) and self.table.state.only_move is not None:
            self.shell.input.changed()  # a button for that move is about to take this place

    def render(self) -> float | None:
        if self.table.slot.status == "forgotten":  # in another tab
            self._turn_away(RoomNotFound())
            return None
        return super().render()

    def show(self, scene: Scene) -> None:
        match = scene.match
        self._missed.follow(self.table.state)
        self.publish(scene.phase, match.turn, match.rolls, match.die, match.position)
        self._cards.show(scene)
        self._controls.show(scene)
        self._count_down(scene)
        self._canvas.underlay(trail(scene))
        if scene.phase != "busy":
            self._canvas.element.set("aria-label", words.describe_board(match))
        if scene.phase == "over":
            if not self._victory.is_open:
                self._victory.open(match)
                self.shell.input.changed()  # the dialog covers the screen
            self._victory.again.enable(not self.table.busy)

    def draw(self, scene: Scene, progress: float) -> None:
        if not self.table.moving:  # the countdown stands still during a movement
            self._count_down(scene)
        self._messages.show(scene, self.table.captions.shown, self._missed.pieces)
        self._canvas.paint(pieces.sprites(scene, progress, self._missed.pieces))

    def report(self, text: str) -> None:
        if self._victory.is_open:  # a modal dialog silences the rest of the page
            self._victory.last_turn.write(text)
        else:
            super().report(text)

    def _count_down(self, scene: Scene) -> None:
        seconds = 0 if scene.timed_out else countdown(self.table.waited)
        self._hud_line.write(words.hud(landed(scene), seconds))
        self._hud.flag("data-hurry", seconds <= HURRY_TIME)
        is_urgent = seconds <= HURRY_TIME and bool(scene.can_roll or scene.choices)
        self._warning.write(words.HURRY.format(seconds=HURRY_TIME) if is_urgent else "")

    def _target_at(self, press: Press) -> Target:
        def pick(seat: int, piece: int) -> None:
            self.run(partial(self._pick, seat, piece))

        return aim.target(press, lambda: self.table.scene, self._aim, pick)

    def _aim(self, press: Press) -> tuple[Point, float]:
        """Where on the board it is, and how far it reaches."""
        point, units = self._canvas.locate(press.x, press.y)
        return point, _REACH * units

    def _make_only_move(self) -> None:
        if (piece := self.table.state.only_move) is not None:
            self._pick(self.table.state.turn, piece)

    def _press(self, piece: int) -> None:
        if self._pick(self.table.state.turn, piece):
            self._controls.focus_big_button()  # so that the next roll needs no Tab

    def _pick(self, seat: int, piece: int) -> bool:
        table = self.table
        if table.scene.phase in ("busy", "over") or table.state.bots_turn:
            return False
        if seat == table.state.turn and table.act(PICKS[piece]):
            self.shell.input.changed()  # the piece has left, and another may lie beneath
            return True
        caption = refusal(table.state, seat, piece)
        table.captions.remark(caption)
        announce(f"{caption.text}. {caption.detail}")
        return False

    def _play_again(self) -> None:
        if not self.table.busy:
            self._lobby.rooms.forget(self._code)
            self._playing_again = True  # the page reloads once it is back in the lobby
            self._go_to_lobby()

    def _turn_away(self, reason: RoomNotFound | NewerSave) -> None:
        self._lobby.refuse(reason)
        self._go_to_lobby()

    def _go_to_lobby(self) -> None:
        self.pause()
        history.go_up_to(self._lobby.screen)
