"""The only tests that know the races' own words and timings. The rest read them from the source."""

import pytest

from games import dice, game, taps
from games.snakes import kota, party
from games.snakes.editions import KOTA
from games.snakes.rules import Race, new_race
from games.snakes.scene import describe_board
from tests.games.film import film, lines, played, race
from tests.support.staging import EDITIONS

NOT_THE_BRIEFS = (
    "This test holds a name, message or timing to its brief or ruling. If you changed one on "
    "purpose, give it here too: tests/games/snakes/test_briefs_words.py."
)


def said(table, rolls):
    """Each line that the status shows in so many rolls, and at rest after them."""
    frames = [frame for _ in range(rolls) for frame in played(table, "roll") + film(table, 0.01)]
    return [text for text, _ in lines(frames)]


def test_kotas_words_are_the_briefs():
    table = race("kota", 4, 2, 6, 6, at=Race((1, 1)))
    badges = [kota.badge(kota.scene(Race(*at))) for at in (((1, 1), 0), ((1, 1), 1), ((100, 1), 0))]
    assert [*badges, *said(table, 4), *said(race("kota", 5, at=Race((1, 99), 1)), 1)[1:]] == [
        "Giliran Kamu",
        "Giliran Tamu",
        "Permainan selesai",
        "Tekan dadu untuk mulai bermain!",
        "Player Biru maju 4 langkah ke kotak 5.",
        "Player Tamu maju 2 langkah ke kotak 3.",
        "Naik tangga! 3 → 22 🪜",
        "Player Biru maju 6 langkah ke kotak 11.",
        "Dapat angka 6! Lempar lagi 🎲",
        "Player Biru maju 6 langkah ke kotak 17.",
        "Ups, turun lewat ular! 17 → 7 🐍",
        "Dapat angka 6! Lempar lagi 🎲",
        "Player Tamu maju 1 langkah ke kotak 100.",
        "Player Tamu menang! Sampai di kota 100 🎉",
    ], NOT_THE_BRIEFS


def test_partys_words_are_the_briefs():
    table = race("party", 2, 2, 1, 3, at=Race((1, 17, 1, 99)))
    label = party.roll_label(table.scene)
    assert [*party.NAMES, party.WELCOME, label, *said(table, 4), party.roll_label(table.scene)] == [
        *("Player 1", "Player 2", "Player 3", "Player 4"),
        "Selamat datang di Petualangan Ular Tangga!",
        "🎲 LEMPAR DADU",
        "Pemain 1 dapat angka 2 🎲",
        "✨ Naik tangga!",
        "Giliran Pemain 2 — Lempar dadu!",
        "Pemain 2 dapat angka 2 🎲",
        "🐍 Oh tidak, terkena ular!",
        "Giliran Pemain 3 — Lempar dadu!",
        "Pemain 3 dapat angka 1 🎲",
        "Giliran Pemain 4 — Lempar dadu!",
        "Pemain 4 dapat angka 3 🎲",
        "🏆 Player 4 menang!",
        "MAIN LAGI",
    ], NOT_THE_BRIEFS


def test_what_is_added_to_the_briefs_words_for_the_eye_and_for_a_screen_reader():
    six = race("kota", 6, at=Race((1, 11), 1))
    climb = race("party", 2, at=Race((1, 1, 1, 1), 3))
    movers = {frame.scene.mover for frame in played(six, "roll")} - {""}
    played(climb, "roll")
    small = KOTA._replace(ladders={3: 22, 8: 30}, snakes={17: 7})
    board = describe_board(small, ("Ayah", "Ibu"), (5, 9))
    assert [*movers, six.take_report(), climb.take_report(), board] == [
        "Player Tamu maju 6 langkah dari 11",
        "Player Tamu dapat angka 6, maju dari 11 ke 17, lalu turun lewat ular ke 7. "
        "Dapat angka 6! Lempar lagi 🎲",
        "Pemain 4 dapat angka 2, maju dari 1 ke 3, lalu naik tangga ke 22. "
        "Giliran Pemain 1 — Lempar dadu!",
        "Papan 100 kotak. Ayah di kotak 5, Ibu di kotak 9. "
        "Tangga: 3 ke 22, 8 ke 30. Ular: 17 ke 7.",
    ], NOT_THE_BRIEFS


def test_the_timings_are_the_briefs_and_the_rulings():
    assert (kota.STEP_TIME, party.STEP_TIME, party.WELCOME_TIME) == (0.18, 0.12, 2), NOT_THE_BRIEFS
    assert (game.READING_TIME, game.WIN_TIME, taps.DOUBLE_TAP) == (0.7, 1.5, 0.5), NOT_THE_BRIEFS
    assert dice.TUMBLE_TIME <= 0.1, NOT_THE_BRIEFS  # "rapidly cycling"


@pytest.mark.parametrize(("name", "game"), [("kota", kota), ("party", party)])
def test_a_race_whose_last_turn_is_unknown_is_not_told_as_a_new_one(name, game):
    fresh = new_race(EDITIONS[name])
    assert game.scene(fresh._replace(turn=1, rolls=9)).message != game.scene(fresh).message
