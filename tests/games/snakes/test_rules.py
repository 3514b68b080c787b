import pytest

from games.snakes.editions import KOTA, PARTY
from games.snakes.rules import GameOver, Race, new_race, take_turn

pytestmark = pytest.mark.gate

both = pytest.mark.parametrize("edition", [KOTA, PARTY], ids=["kota", "party"])


def alone_on(edition, square):
    return Race((square, *[1] * (edition.players - 1)))


@both
def test_every_face_from_every_square(edition):
    jumps = edition.ladders | edition.snakes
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


@both
def test_a_roll_past_100_stops_there_and_ends_the_game(edition):
    won = take_turn(edition, alone_on(edition, 97), 6)
    assert (won.squares[0], won.winner) == (100, 0)
    with pytest.raises(GameOver):
        take_turn(edition, won, 1)
