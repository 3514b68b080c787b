"""The only tests that know the values and words of Ludo's brief and its rulings."""

import pytest

from games.ludo import rules, words
from games.ludo.match import BOT_DIE_TIME, HURRY_TIME, TURN_TIME
from games.ludo.rules import BLUE, HOME, RED
from games.ludo.tiles import COLOURS
from tests.support.staging import match

NOT_THE_BRIEFS = (
    "This test holds Ludo to its brief. If you changed a star, a colour, a timing, a name or a "
    "message on purpose, give the new one in tests/games/ludo/test_brief.py and docs/rules.md."
)
SEATS = [(RED, "guest"), (BLUE, "guest"), (BLUE, "bot")]


@pytest.fixture
def small_boards():
    """Not here: these tests are of the real one."""


def test_the_stars_are_the_briefs():
    assert sorted(rules.STARS) == [0, 8, 13, 21, 26, 34, 39, 47], NOT_THE_BRIEFS


def test_the_players_colours_are_the_briefs():
    assert COLOURS == ("#ff4966", "#39b6ff"), NOT_THE_BRIEFS


def test_the_timings_are_the_briefs():
    assert (TURN_TIME, HURRY_TIME, BOT_DIE_TIME) == (15, 5, 0.4), NOT_THE_BRIEFS


def test_the_players_are_the_briefs():
    seated = [(match(opponent=opponent), seat) for seat, opponent in SEATS]
    assert [(words.name(*each), words.avatar(*each)) for each in seated] == [
        ("You", "🦊"),
        ("Guest", "🧑🏻\u200d🚀"),
        ("Royal Bot", "🤖"),
    ], NOT_THE_BRIEFS


def test_the_words_are_the_briefs():
    turns = [match(opponent=opponent, turn=seat) for seat, opponent in SEATS]
    said = [
        *(words.hud(state, 9) for state in turns),
        *map(words.victory, turns),
        words.home_count(match([HOME, 56]), RED),
        words.roll_label(choosing=False),
        words.SIX,
        words.NO_MOVE,
        words.CANT_MOVE,
        words.CANT_MOVE_BENGALI,
        words.NO_CODE,
        words.NO_ROOM,
    ]
    assert said == [
        "Your turn · 9s",
        "Opponent turn · 9s",
        "Opponent turn · 9s",
        "You win!",
        "Guest wins!",
        "Royal Bot wins!",
        "1/4 home",
        "ROLL DICE",
        "Six! Extra turn",
        "No valid move",
        "That piece can't move now",
        "এই গুটি এখন চালানো যাবে না",
        "Enter a room code",
        "Room not found in this preview.",
    ], NOT_THE_BRIEFS
