"""The shower that falls once over a win."""

from games.plane import BOARD, Point
from papan.art.svg import at, circle, document, line, shape, star, tag, use

_COLOURS = ("#ffd23e", "#ff4966", "#39b6ff", "#35cf8b", "#ffffff", "#ff8a1e", "#b678ff")
_COUNT = 54
_MARGIN = 44  # no scrap is cut off at an edge


def shower() -> str:
    paint = "currentColor"
    scraps = (
        shape("M-20-12Q0-4 20-12V8Q0 16-20 8Z", paint),
        line("M-34 4C-18-26-4-6-14 2S-8-24 6-8 4 14 2 2 22-14 32 2", paint, 7),
        shape(star(23, 11), paint),
        shape("M-15-9H15V9H-15Z", paint),
        circle(0, 0, 11, paint),
    )
    # A darker twin underneath keeps a pale scrap seen over a pale board.
    named = (
        tag(
            "g",
            use(f"paper-{n}", x=2, y=3, color="#0125"),
            tag("g", scrap, id=f"paper-{n}"),
            id=f"scrap-{n}",
        )
        for n, scrap in enumerate(scraps)
    )
    room = BOARD - 2 * _MARGIN
    # Steps of the golden ratio scatter evenly, with no randomness to go stale.
    falling = (
        at(
            Point(_MARGIN + round(n * 0.618 % 1 * room), _MARGIN + n * room // _COUNT),
            use(f"scrap-{n * n // 3 % len(scraps)}"),
            turn=n * 67 % 140 - 70,
            scale=(0.8, 1, 1.2)[n % 3],
            color=_COLOURS[n % len(_COLOURS)],
        )
        for n in range(_COUNT)
    )
    return document(tag("defs", *named), *falling)
