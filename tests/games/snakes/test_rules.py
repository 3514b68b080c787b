import pytest

from games.snakes.rules import KOTA, PARTY, GameOver, Race, new_race, take_turn

# Typed out again, so that a slip in the engine's data cannot pass.
JUMPS = {
    "kota": "3-22 8-30 20-41 28-57 36-55 51-67 71-91 80-99 "
    "17-7 32-15 48-30 54-34 62-19 64-60 87-24 93-73 98-79",
    "party": "3-22 11-40 18-57 27-56 35-68 43-77 51-82 61-79 73-92 "
    "98-78 95-75 88-48 64-36 47-26 25-5 19-8",
}
both = pytest.mark.parametrize("edition", [KOTA, PARTY], ids=["kota", "party"])


def alone_on(edition, square):
    return Race((square, *[1] * (edition.players - 1)))


def end_of(edition, square, die):
    return take_turn(edition, alone_on(edition, square), die).squares[0]


@both
def test_every_face_from_every_square(edition):
    jumps = dict(map(int, jump.split("-")) for jump in JUMPS[edition.name].split())
    for square in range(1, 100):
        for die in range(1, 7):
            landing = min(square + die, 100)
            after = take_turn(edition, alone_on(edition, square), die)
            assert after.squares == alone_on(edition, jumps.get(landing, landing)).squares


def test_kota_alternates_unless_a_six_is_rolled():
    race, turns = new_race(KOTA), []
    for die in (1, 6, 6, 6, 6, 2, 3):
        race = take_turn(KOTA, race, die)
        turns.append(race.turn)
    assert turns == [1, 1, 1, 1, 1, 0, 1]


def test_party_cycles_through_four_players_even_on_sixes():
    race, turns = new_race(PARTY), []
    for _ in range(5):
        race = take_turn(PARTY, race, 6)
        turns.append(race.turn)
    assert turns == [1, 2, 3, 0, 1]


@pytest.mark.parametrize(
    ("edition", "remembered"),
    [(KOTA, [()] * 5), (PARTY, [(), (1,), (6, 1), (3, 6, 1), (4, 3, 6)])],
    ids=["kota", "party"],
)
def test_only_party_remembers_the_other_players_latest_dice(edition, remembered):
    race, earlier = new_race(edition), []
    for die in (1, 6, 3, 4, 5):
        race = take_turn(edition, race, die)
        earlier.append(race.earlier)
    assert earlier == remembered


@both
def test_a_roll_past_100_stops_there_and_ends_the_game(edition):
    won = take_turn(edition, alone_on(edition, 97), 6)
    assert (won.squares[0], won.winner) == (100, 0)
    with pytest.raises(GameOver):
        take_turn(edition, won, 1)


@pytest.mark.parametrize(("edition", "expected"), [(KOTA, 32.793698), (PARTY, 30.892679)])
def test_the_expected_number_of_rolls_is_the_reference_figure(edition, expected):
    ends = {
        square: [end_of(edition, square, die) for die in range(1, 7)] for square in range(1, 100)
    }
    rolls = dict.fromkeys(range(1, 101), 0.0)
    for _ in range(500):  # far past convergence
        for square in reversed(ends):
            rolls[square] = 1 + sum(rolls[end] for end in ends[square]) / 6
    assert rolls[1] == pytest.approx(expected, abs=5e-7)


@both
def test_the_quickest_game_takes_seven_rolls(edition):
    reached, rolls = {1}, 0
    while 100 not in reached:
        reached = {end_of(edition, square, die) for square in reached for die in range(1, 7)}
        rolls += 1
    assert rolls == 7
