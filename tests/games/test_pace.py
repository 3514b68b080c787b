"""An ordinary turn's length, from the tap until the next one counts. It must never grow."""

import pytest

from games.ludo.match import TURN_TIME
from games.ludo.rules import BASE, BLUE
from games.snakes.rules import Race
from tests.games.film import film, length, lines, played, race, room
from tests.support.staging import match

DICE = range(1, 7)
NOT_ITS_PACE = (
    "This test holds a game to the pace of its brief and rulings. If you changed a timing on "
    "purpose, give the new lengths in tests/games/test_pace.py."
)


def walks(name, start, *, still):
    return [length(played(race(name, die, at=Race(start), still=still), "roll")) for die in DICE]


def test_the_races_pace():
    for name, start, moving, still in (
        ("kota", (37, 1), [1.03, 1.21, 1.39, 1.57, 1.75, 1.93], [0.85] * 5 + [1.4]),
        ("party", (36, 1, 1, 1), [0.7, 0.7, 0.7, 0.7, 0.75, 0.87], [0.7] * 6),
    ):
        taken = walks(name, start, still=False), walks(name, start, still=True)
        assert taken == (moving, still), f"{name}: {NOT_ITS_PACE}"


def until_the_next_turn(table):
    frames, seat = [], table.state.turn
    while table.busy or table.state.turn == seat:
        frames += film(table, table.until_change)
    return length(frames)


def test_ludos_pace():
    for start, die, moving, still in (
        *((9, die, 0.1 * die, 0) for die in range(1, 6)),
        (9, 6, 0.7, 0.7),
        (BASE, 6, 0.7, 0.7),
    ):
        for reduced, expected in ((False, (0.225, moving)), (True, (0, still))):
            table = room(match(red=[start]), die, still=reduced)
            taken = length(played(table, "roll")), length(played(table, "piece-1"))
            assert taken == pytest.approx(expected), f"a roll and a move: {NOT_ITS_PACE}"

    bots = {"opponent": "bot", "turn": BLUE}
    for what, seconds, expected in (
        ("the bot's move", until_the_next_turn(room(match([], [9], **bots), 5)), 1.275),
        ("its capture", until_the_next_turn(room(match([36], [9], **bots), 1)), 1.875),
        ("its homecoming", until_the_next_turn(room(match([], [56], **bots), 1)), 1.625),
        ("the countdown's move", until_the_next_turn(room(match([9]), 5)) - TURN_TIME, 1.575),
        ("a pass", room(match(die=2)).until_change, 0.5),
        ("a person's, against the bot", room(match(die=2, opponent="bot")).until_change, 1.6),
        ("a toast", lines(played(room(match(die=6)), "piece-1", 10))[0][1], 2.2),
    ):
        assert seconds == pytest.approx(expected), f"{what}: {NOT_ITS_PACE}"
