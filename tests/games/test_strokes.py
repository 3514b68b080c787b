"""A canvas skips a bad path, colour or width without a word, so they are checked here."""

import re

from games.ludo import trail as ludo
from games.ludo.rules import BLUE
from games.snakes import trail as snakes
from games.snakes.rules import Race
from tests.games.film import played, race, room
from tests.support.staging import EDITIONS, match

ARGUMENTS = {"M": 2, "L": 2, "l": 2, "h": 1, "v": 1, "Q": 4, "q": 4, "a": 7, "Z": 0}


def trails():
    for name, edition in EDITIONS.items():
        for landing in (14, min(edition.ladders), max(edition.snakes)):
            table = race(name, 2, at=Race((landing - 2,) * edition.players))
            played(table, "roll")
            yield snakes.tint(edition, table.scene)
            yield snakes.trail(edition, table.scene)
    for before in (match([27, 27], [4], die=3), match(turn=BLUE, die=6), match([53], die=4)):
        played(table := room(before), "piece-1")
        yield ludo.trail(table.scene)


def test_every_stroke_can_be_drawn():
    for strokes in trails():
        assert strokes
        for path, colour, width in strokes:
            assert re.fullmatch("#[0-9a-f]{6}([0-9a-f]{2})?", colour)
            assert 0 <= width <= 40
            assert path.startswith("M")
            for command, numbers in re.findall("([A-Za-z])([^A-Za-z]*)", path):
                assert len(re.findall(r"-?[\d.]+", numbers)) == ARGUMENTS[command]
