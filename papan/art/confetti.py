"""The shower that falls once over a win."""

from games.plane import BOARD, Point
from papan.art.svg import at, circle, document, line, shape, star, tag, use

_COLOURS = ("#ffd23e", "#ff4966", "#39b6ff", "#35cf8b", "#ffffff", "#ff8a1e", "#b678ff")
_COUNT = 70


def shower() -> str:
    scraps = (
        shape("M-8-4H8V4H-8Z", "currentColor"),
        line("M-12 0Q-6-9 0 0T12 0", "currentColor", 4),
        shape(star(10, 4.5), "currentColor"),
        circle(0, 0, 5, "currentColor"),
    )
    # Steps of the golden ratio scatter evenly, with no randomness to go stale.
    falling = (
        at(
            Point(round(n * 0.618 % 1 * BOARD), 14 + n * (BOARD - 28) // _COUNT),
            use(f"scrap-{n % len(scraps)}"),
            turn=n * 67 % 180,
            color=_COLOURS[n % len(_COLOURS)],
        )
        for n in range(_COUNT)
    )
    named = (tag("g", scrap, id=f"scrap-{n}") for n, scrap in enumerate(scraps))
    return document(tag("defs", *named), *falling)
