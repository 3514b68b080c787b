"""Ular Tangga Kota's screen."""

from __future__ import annotations

from games.snakes import kota
from games.snakes.editions import KOTA
from games.snakes.pieces import kota_tokens
from games.snakes.scene import Scene
from games.web.bridge.elements import Element
from games.web.views.race import RaceView
from games.web.views.view import Shell, View


def views(shell: Shell, screen: Element) -> tuple[View]:
    return (KotaView(shell, screen),)


class KotaView(RaceView):
    def __init__(self, shell: Shell, screen: Element) -> None:
        super().__init__(shell, screen, KOTA, kota, kota.NAMES)
        self._badge = screen.find(".badge .live")
        self._message = self.status.find_all(".live > span")
        self._mover = self.status.find(".mover")
        self._die = self.roll_button.find(".die")

    def show(self, scene: Scene) -> None:
        super().show(scene)
        self._badge.write(kota.badge(scene))
        self._mover.write(scene.mover)
        # Older phones have no glyph for the ladder, so the stylesheet draws one in its place.
        for span, part in zip(self._message, scene.message.partition("🪜"), strict=True):
            span.write(part)
        self.status.set("data-mood", scene.mood)
        self._die.set("data-face", str(kota.face(scene)))
        self._die.flag("data-tumbling", scene.face is not None)
        self.roll_button.enable(scene.phase == "roll")

    def draw(self, scene: Scene, progress: float) -> None:
        self.canvas.paint(kota_tokens(scene, progress))
