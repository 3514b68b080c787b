"""Ular Tangga Kota's screen. Its two tokens are elements that glide over the board's image."""

from __future__ import annotations

from random import Random

from games.snakes import kota
from games.snakes.geometry import CELL
from games.snakes.pieces import kota_tokens
from games.snakes.rules import KOTA
from games.snakes.scene import Scene
from games.web.notice import Notice
from games.web.race import RaceView


class KotaView(RaceView):
    def __init__(self, notice: Notice, rng: Random) -> None:
        super().__init__(KOTA, kota, kota.NAMES, notice, rng)
        self._badge = self.screen.find(".badge .live")
        self._die = self.screen.find(".die")
        self._tokens = self.screen.find_all(".token")

    def show(self, scene: Scene) -> None:
        super().show(scene)
        self._badge.write(kota.badge(scene))
        self._die.set("data-face", str(kota.face(scene)))
        self._die.flag("data-tumbling", scene.face is not None)
        self.roll_button.enable(scene.phase == "roll")

    def draw(self, scene: Scene, progress: float) -> None:
        for token, (x, y, scale) in zip(self._tokens, kota_tokens(scene, progress), strict=True):
            # A token is one cell wide, so percentages of itself hold at any size of board.
            place = f"translate({x / CELL - 0.5:.1%},{y / CELL - 0.5:.1%})"
            token.style("transform", f"{place} scale({scale:.3f})")
