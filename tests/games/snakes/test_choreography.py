from itertools import groupby

import pytest

from games.snakes import kota, party
from games.snakes.rules import Race
from tests.support.doubles import race_table, take
from tests.support.staging import EDITIONS


def messages(table, beats):
    shown = [scene.message for _, scene, _ in beats] + [table.scene.message]
    return [message for message, _ in groupby(shown)]


def steps(beats):
    return [(seconds, scene.squares[0]) for seconds, scene, _ in beats if scene.leaving]


def test_kota_tumbles_the_die_and_then_steps_every_180_ms():
    table = race_table("kota", 4)
    beats = take(table, "roll")
    assert {scene.face for _, scene, _ in beats} == {None, 1, 2, 3, 4, 5, 6}
    assert steps(beats) == [(0.18, 2), (0.18, 3), (0.18, 4), (0.18, 5)]
    assert messages(table, beats) == [
        "Tekan dadu untuk mulai bermain!",
        "Player Biru maju 4 langkah ke kotak 5.",
    ]
    assert (kota.badge(table.scene), kota.face(table.scene)) == ("Giliran Tamu", 4)


@pytest.mark.parametrize(
    ("start", "die", "told", "badge"),
    [
        (1, 2, ["Naik tangga! 3 → 22 🪜"], "Giliran Tamu"),
        (16, 1, ["Ups, turun lewat ular! 17 → 7 🐍"], "Giliran Tamu"),
        (1, 6, ["Dapat angka 6! Lempar lagi 🎲"], "Giliran Kamu"),
        (2, 6, ["Naik tangga! 8 → 30 🪜", "Dapat angka 6! Lempar lagi 🎲"], "Giliran Kamu"),
        (94, 6, ["Player Biru menang! Sampai di kota 100 🎉"], "Permainan selesai"),
    ],
)
def test_what_kota_says_after_the_walk(start, die, told, badge):
    table = race_table("kota", die, race=Race((start, 1)))
    assert messages(table, take(table, "roll"))[2:] == told
    assert kota.badge(table.scene) == badge


def test_a_kota_move_cut_short_reports_the_steps_really_taken_and_ends_the_rolling():
    table = race_table("kota", 5, race=Race((1, 99), turn=1))
    assert "Player Tamu maju 1 langkah ke kotak 100." in messages(table, take(table, "roll"))
    assert not table.act("roll")


def test_kota_animates_a_climb_and_party_jumps_at_once():
    assert [square for _, square in steps(take(race_table("kota", 2), "roll"))] == [2, 3, 22]
    assert steps(take(race_table("party", 2), "roll")) == [(0.12, 2), (0.12, 3)]


@pytest.mark.parametrize(
    ("start", "jump"), [(1, "✨ Naik tangga!"), (17, "🐍 Oh tidak, terkena ular!")]
)
def test_party_names_the_roll_then_the_jump_then_the_next_player(start, jump):
    table = race_table("party", 2, race=Race((start, 1, 1, 1)))
    assert messages(table, take(table, "roll")) == [
        "Pemain 1 dapat angka 2 🎲",
        jump,
        "Giliran Pemain 2 — Lempar dadu!",
    ]


def test_main_lagi_is_off_for_a_second_and_a_half_and_then_starts_a_new_game():
    table = race_table("party", 3, race=Race((1, 1, 99, 1), turn=2))
    table.act("roll")
    while table.scene.phase != "over":
        table.tick(table.until_change)
    assert table.scene.message == "🏆 Player 3 menang!"
    assert party.roll_label(table.scene) == "MAIN LAGI"
    table.tick(1.49)
    assert not table.act("roll")
    table.tick(0.01)
    assert table.act("roll")
    assert table.state == Race((1, 1, 1, 1))
    assert party.roll_label(table.scene) == "🎲 LEMPAR DADU"


@pytest.mark.parametrize("reduced_motion", [False, True])
@pytest.mark.parametrize("name", EDITIONS)
def test_every_message_stays_700_ms_even_for_the_quickest_thumb(name, reduced_motion):
    for seed in range(10):
        table = race_table(name, seed=seed)
        table.reduced_motion = reduced_motion
        beats = []
        while table.state.winner is None:
            beats += take(table, "roll")
        for message, run in groupby(beats, key=lambda beat: beat[1].message):
            assert sum(seconds for seconds, _, _ in run) > 0.6999, message
        assert any(moving for _, _, moving in beats) != reduced_motion


def test_a_turn_is_reported_once_when_it_is_over():
    table = race_table("kota", 2)
    table.act("roll")
    assert table.take_report() == ""
    table.tick(10)
    assert table.take_report() == (
        "Player Biru dapat angka 2, maju dari 1 ke 3, lalu naik tangga ke 22. Giliran Tamu."
    )
    assert table.take_report() == ""
