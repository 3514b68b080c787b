"""The order of the sprite sheet, and the colours that its pieces share with the trail."""

from __future__ import annotations

from itertools import count

from games.ludo.rules import PIECES, SEATS

_tiles = count()
PIECE_TILES = tuple(tuple(next(_tiles) for _ in PIECES) for _ in SEATS)
HALO_TILE = next(_tiles)  # round a legal piece
# A landing has the shape of what it is, in each seat's colour, and its piece's numeral on top.
LANDING_SHAPES = {
    kind: tuple(next(_tiles) for _ in SEATS) for kind in ("plain", "star", "home", "capture")
}
NUMERAL_TILES = tuple(next(_tiles) for _ in PIECES)
CROWN_TILE = next(_tiles)  # over a finished piece
BURST_TILE = next(_tiles)
RAYS_TILE = next(_tiles)
SPARK_TILE = next(_tiles)
TILE_COUNT = next(_tiles)

COLOURS = ("#ff4966", "#39b6ff")  # of the two players' pieces, cards and trails
