"""A board on a canvas. The SVGs are rasterised once for each size, and then only copied."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cache
from itertools import zip_longest
from math import ceil, floor

from js import MessageChannel, Path2D, ResizeObserver, document, window

from games.plane import BOARD, LARGEST, TILE, Point, Sprite, Stroke
from games.web.bridge.elements import Element
from games.web.bridge.events import JS, proxy

_HAIR = 0.01  # of a pixel: layout rounds a length down, to a 64th


class BoardCanvas:
    def __init__(self, frame: Element, largest: float = LARGEST) -> None:
        """The frame holds the canvas, and as images the board's layers and the sprite sheet."""
        self._frame, self.element = frame, frame.find("canvas")
        self._largest = largest  # the greatest scale at which a sprite must be sharp
        self._canvas = self.element.node
        pen = self._canvas.getContext("2d")
        # Every frame calls these, and looking one up costs more than the call does.
        self._copy, self._save, self._restore = pen.drawImage, pen.save, pen.restore
        self._begin, self._rect, self._clip = pen.beginPath, pen.rect, pen.clip
        self._layer_arts = [art.node for art in frame.find_all(".board-art")]
        self._sheet_art = frame.find(".sheet-art").node
        self._arts = (*self._layer_arts, self._sheet_art)
        self._layers = [document.createElement("canvas") for _ in self._layer_arts]
        self._ground = document.createElement("canvas")  # the layers, with the strokes among them
        self._sheet = document.createElement("canvas")
        self._side = self._tile = 0  # in pixels; nothing is drawn until the first fit
        self._sprites: list[Sprite] = []
        self._strokes: tuple[tuple[Stroke, ...], ...] = ()
        self._next_task = MessageChannel.new()  # unlike a timer, never held back
        self._next_task.port1.onmessage = proxy(lambda _: self._rasterise_layers())
        refit = proxy(lambda *_: self.fit())
        ResizeObserver.new(refit).observe(frame.node)
        window.addEventListener("resize", refit)  # zooming changes the pixel ratio alone
        for art in self._arts:
            art.addEventListener("load", refit)
        # A phone that is short of memory wipes canvases, and Safari does not say when it has.
        repaint = proxy(lambda _: self._repaint())
        for canvas in (self._canvas, self._ground, self._sheet, *self._layers):
            canvas.addEventListener("contextrestored", repaint)
        document.addEventListener("visibilitychange", repaint)
        window.addEventListener("pageshow", repaint)

    def fit(self) -> None:
        """Give the canvas one pixel for each of the screen's."""
        width, ratio = self._frame.node.getBoundingClientRect().width, window.devicePixelRatio
        if not (width and all(art.complete and art.naturalWidth for art in self._arts)):
            return
        # A box's edges snap to pixels, so only a whole number of them is as wide in every place.
        # Safari has no exact third of a CSS pixel, so at a whole ratio those are whole too.
        side = ceil(width * ratio) if ratio % 1 else ceil(width) * int(ratio)
        for length in ("width", "height"):
            self.element.style(length, f"{(side + _HAIR) / ratio}px")  # the frame clips the excess
        if side != self._side:
            self._side = side
            self._rasterise()

    def underlay(self, *strokes: tuple[Stroke, ...]) -> None:
        """Show the first strokes on the board's first layer, the next on its second, and so on."""
        if strokes != self._strokes:
            self._strokes = strokes
            if self._side:
                self._lay_ground()

    def paint(self, sprites: list[Sprite]) -> None:
        """Show these sprites, back to front, by redrawing only where they have changed."""
        before, self._sprites = self._sprites, sprites
        if sprites == before or not self._side:
            return
        # Place by place, since a sprite that has only come to the front has changed too.
        pairs = zip_longest(before, sprites)
        changed = [each for old, new in pairs if old != new for each in (old, new) if each]
        _, lefts, tops, rights, bottoms = zip(*self._boxes(changed), strict=True)
        self._redraw(floor(min(lefts)), floor(min(tops)), ceil(max(rights)), ceil(max(bottoms)))

    def locate(self, x: float, y: float) -> tuple[Point, float]:
        """Where on the board a place in the window lies, and the board units in one CSS pixel."""
        box = self._canvas.getBoundingClientRect()
        units = BOARD / box.width
        return Point((x - box.left) * units, (y - box.top) * units), units

    def _repaint(self) -> None:
        if not document.hidden:
            self._side = 0  # if another screen is showing, the next fit does it
            self.fit()

    def _rasterise(self) -> None:
        """Pieces and input come first. Until the slow layers follow, their images show through."""
        side = self._side
        self._tile = ceil(TILE * self._largest * side / BOARD)  # only scaling down stays sharp
        tiles = round(self._sheet_art.naturalWidth / self._sheet_art.naturalHeight)
        _fill(self._sheet, self._sheet_art, self._tile * tiles, self._tile)
        self._canvas.width = self._canvas.height = self._ground.width = self._ground.height = side
        self._redraw(0, 0, side, side)
        self._frame.flag("data-drawn", False)
        self._next_task.port2.postMessage(0)

    def _rasterise_layers(self) -> None:
        if side := self._side:
            for layer, art in zip(self._layers, self._layer_arts, strict=True):
                _fill(layer, art, side, side)
            self._lay_ground()
            self._frame.flag("data-drawn", True)

    def _lay_ground(self) -> None:
        side = self._side
        pen = self._ground.getContext("2d")
        pen.lineCap = pen.lineJoin = "round"
        stroke, fill, shape = pen.stroke, pen.fill, cache(Path2D.new)
        for layer, strokes in zip_longest(self._layers, self._strokes):
            pen.resetTransform()  # a copy at a scale of almost 1 takes twice as long
            pen.drawImage(layer, 0, 0)
            pen.scale(side / BOARD, side / BOARD)
            for path, colour, width in strokes or ():
                if width:
                    pen.strokeStyle, pen.lineWidth = colour, width
                    stroke(shape(path))
                else:
                    pen.fillStyle = colour
                    fill(shape(path))
        self._redraw(0, 0, side, side)

    def _redraw(self, left: int, top: int, right: int, bottom: int) -> None:
        self._save()
        self._begin()
        self._rect(left, top, right - left, bottom - top)
        self._clip()
        self._copy(self._ground, 0, 0)
        size = self._tile
        for tile, x0, y0, x1, y1 in self._boxes(self._sprites):
            if x0 < right and x1 > left and y0 < bottom and y1 > top:
                self._copy(self._sheet, tile * size, 0, size, size, x0, y0, x1 - x0, y1 - y0)
        self._restore()

    def _boxes(self, sprites: list[Sprite]) -> Iterator[tuple[int, float, float, float, float]]:
        """Each one's tile, and its left, top, right and bottom in the canvas's pixels."""
        unit = self._side / BOARD
        for tile, (x, y, scale) in sprites:
            half = TILE * scale / 2
            yield tile, (x - half) * unit, (y - half) * unit, (x + half) * unit, (y + half) * unit


def _fill(canvas: JS, art: JS, width: int, height: int) -> None:
    canvas.width, canvas.height = width, height
    canvas.getContext("2d").drawImage(art, 0, 0, width, height)
