"""The order of the sprite sheet, and the colours that its tiles share with the trail."""

from __future__ import annotations

from itertools import count

from games.ludo.rules import PIECES, SEATS

_tiles = count()
PIECE_TILES = tuple(tuple(next(_tiles) for _ in PIECES) for _ in SEATS)
HALO_TILE = next(_tiles)  # under a legal piece
LANDING_TILES = tuple(next(_tiles) for _ in SEATS)  # a ring round the space
NUMBER_TILES = tuple(next(_tiles) for _ in PIECES)  # the head of a landing's pin
SIGHT_TILE = next(_tiles)  # under a piece that can be captured
CROWN_TILE = next(_tiles)  # over a finished piece
BURST_TILE = next(_tiles)
RAYS_TILE = next(_tiles)
SPARK_TILE = next(_tiles)
TILE_COUNT = next(_tiles)

COLOURS = ("#ff4966", "#39b6ff")
INK = "#12041f"
MARK = "#ffe45c"
BLAZE = "#ff7a1a"
