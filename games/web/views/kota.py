"""Ular Tangga Kota's screen. Its two tokens are elements that glide over the board's image."""

from __future__ import annotations

from games.snakes import kota
from games.snakes.geometry import CELL
from games.snakes.pieces import kota_labels, kota_tokens
from games.snakes.rules import KOTA
from games.snakes.scene import Scene
from games.snakes.trail import trail
from games.web.bridge.elements import Element
from games.web.bridge.overlay import Overlay
from games.web.views.race import RaceView
from games.web.views.view import Shell, View


def views(shell: Shell, screen: Element) -> tuple[View]:
    return (KotaView(shell, screen),)


class KotaView(RaceView):
    def __init__(self, shell: Shell, screen: Element) -> None:
        super().__init__(shell, screen, KOTA, kota, kota.NAMES)
        self._badge = screen.find(".badge .live")
        self._line = self.status.find(".live")
        self._recap = self.status.find(".recap")
        self._die = self.roll_button.find(".die")
        self._tokens = screen.find_all(".token")
        self._trail = Overlay(screen.find(".trail"))

    def show(self, scene: Scene) -> None:
        super().show(scene)
        self._badge.write(kota.badge(scene))
        self._line.write(scene.message)
        self.status.set("data-mood", scene.mood)
        self._recap.write(kota.recap(scene.trace) if scene.trace else "")
        self._die.set("data-face", str(kota.face(scene)))
        self._die.flag("data-tumbling", scene.face is not None)
        self.roll_button.enable(scene.phase == "roll")
        self._trail.stroke(trail(KOTA, scene))
        self.numbers.label(kota_labels(scene))

    def draw(self, scene: Scene, progress: float) -> None:
        for token, (x, y, scale) in zip(self._tokens, kota_tokens(scene, progress), strict=True):
            # A token is one cell wide, so percentages of itself hold at any size of board.
            place = f"translate({x / CELL - 0.5:.1%},{y / CELL - 0.5:.1%})"
            token.style("transform", f"{place} scale({scale:.3f})")
