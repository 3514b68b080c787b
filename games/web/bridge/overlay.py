"""Strokes or labels in an SVG element that lies over a board."""

from __future__ import annotations

from js import document

from games.plane import BOARD, Label, Stroke
from games.web.bridge.elements import Element

_HALO = 0.3  # of a label's size
_SVG = "http://www.w3.org/2000/svg"
_create = document.createElementNS


class Overlay:
    """Its elements are used again, and only what has changed is written."""

    def __init__(self, svg: Element) -> None:
        self._append = svg.node.appendChild
        self._parts: list[Element] = []
        svg.set("viewBox", f"0 0 {BOARD} {BOARD}")

    def stroke(self, strokes: tuple[Stroke, ...]) -> None:
        for part, (path, colour, width) in zip(
            self._take("path", len(strokes)), strokes, strict=True
        ):
            part.set("d", path)
            part.set("fill", "none" if width else colour)
            part.set("stroke", colour)
            part.set("stroke-width", f"{width:g}")

    def label(self, labels: tuple[Label, ...]) -> None:
        for part, label in zip(self._take("text", len(labels)), labels, strict=True):
            part.write(label.text)
            part.set("transform", f"translate({label.x:g} {label.y:g})")
            part.set("font-size", f"{label.size:g}")
            part.set("fill", label.colour)
            part.set("stroke", label.halo)
            part.set("stroke-width", f"{label.size * _HALO:g}")

    def _take(self, tag: str, count: int) -> list[Element]:
        while len(self._parts) < count:
            self._parts.append(Element(self._append(_create(_SVG, tag))))
        for n, part in enumerate(self._parts):
            part.flag("hidden", n >= count)
        return self._parts[:count]
