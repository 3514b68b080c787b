import re
from itertools import groupby

import pytest

from games.game import READING_TIME, WIN_TIME
from games.snakes import kota, party
from games.snakes.rules import Move, Race
from games.snakes.scene import report
from tests.support.doubles import race_table, take
from tests.support.staging import EDITIONS


def messages(table, beats):
    shown = [scene.message for _, scene, _ in beats] + [table.scene.message]
    return [message for message, _ in groupby(shown)]


def steps(beats):
    return [(seconds, scene.squares[0]) for seconds, scene, _ in beats if scene.leaving]


def test_kota_tumbles_the_die_and_then_takes_one_step_at_a_time():
    table = race_table("kota", 4)
    beats = take(table, "roll")
    assert {scene.face for _, scene, _ in beats} == {None, 1, 2, 3, 4, 5, 6}
    assert steps(beats) == [(kota.STEP_TIME, square) for square in (2, 3, 4, 5)]
    assert messages(table, beats) == [kota.OPENING, kota.told(kota.WALK, Move(0, 4, 1, 5, 5))]
    assert (table.scene.turn, kota.face(table.scene)) == (1, 4)


@pytest.mark.parametrize(
    ("start", "die", "told", "turn"),
    [
        (1, 2, [kota.CLIMB], 1),
        (16, 1, [kota.SLIDE], 1),
        (1, 6, [kota.SIX], 0),
        (2, 6, [kota.CLIMB, kota.SIX], 0),
        (94, 6, [kota.WIN], 0),
    ],
    ids=["ladder", "snake", "six", "six onto a ladder", "six that wins"],
)
def test_what_kota_says_after_the_walk(start, die, told, turn):
    table = race_table("kota", die, race=Race((start, 1)))
    said = messages(table, take(table, "roll"))[2:]
    assert said == [kota.told(message, table.state.last) for message in told]
    assert (table.scene.turn, kota.badge(table.scene) == kota.OVER) == (turn, told == [kota.WIN])


def test_a_kota_move_cut_short_reports_the_steps_really_taken_and_ends_the_rolling(monkeypatch):
    monkeypatch.setattr(kota, "WALK", "{steps} to {landing}")
    table = race_table("kota", 5, race=Race((1, 99), turn=1))
    assert "1 to 100" in messages(table, take(table, "roll"))
    assert not table.act("roll")


def test_kota_animates_a_climb_and_party_jumps_at_once():
    assert [square for _, square in steps(take(race_table("kota", 2), "roll"))] == [2, 3, 22]
    assert steps(take(race_table("party", 2), "roll")) == [(party.STEP_TIME, n) for n in (2, 3)]


@pytest.mark.parametrize(("start", "jump"), [(1, party.CLIMB), (17, party.SLIDE)])
def test_party_names_the_roll_then_the_jump_then_the_next_player(start, jump):
    table = race_table("party", 2, race=Race((start, 1, 1, 1)))
    assert messages(table, take(table, "roll")) == [
        party.ROLLED.format(name=party.called(0), die=2),
        jump,
        party.TURN.format(name=party.called(1)),
    ]


def test_main_lagi_is_off_for_a_while_and_then_starts_a_new_game():
    table = race_table("party", 3, race=Race((1, 1, 99, 1), turn=2))
    table.act("roll")
    while table.scene.phase != "over":
        table.tick(table.until_change)
    assert table.scene.message == party.WIN.format(name=party.NAMES[2])
    assert party.roll_label(table.scene) == party.AGAIN_LABEL
    table.tick(WIN_TIME - 0.01)
    assert not table.act("roll")
    table.tick(0.01)
    assert table.act("roll")
    assert table.state == Race((1, 1, 1, 1))
    assert party.roll_label(table.scene) == party.ROLL_LABEL
    assert table.take_report() == party.TURN.format(name=party.called(0))


@pytest.mark.parametrize("reduced_motion", [False, True])
@pytest.mark.parametrize("name", EDITIONS)
def test_every_message_stays_long_enough_to_read_even_for_the_quickest_thumb(name, reduced_motion):
    for seed in range(10):
        table = race_table(name, seed=seed)
        table.reduced_motion = reduced_motion
        beats = []
        while table.state.winner is None:
            beats += take(table, "roll")
        for message, run in groupby(beats, key=lambda beat: beat[1].message):
            assert sum(seconds for seconds, _, _ in run) > READING_TIME - 0.0001, message
        assert any(moving for _, _, moving in beats) != reduced_motion


def test_a_turn_is_reported_once_when_it_is_over():
    table = race_table("kota", 2)
    table.act("roll")
    assert table.take_report() == ""
    table.tick(60)
    next_up = f"{kota.badge(table.scene)}."
    assert table.take_report() == report(kota.NAMES[0], Move(0, 2, 1, 3, 22), next_up)
    assert table.take_report() == ""


@pytest.mark.parametrize(("name", "game"), [("kota", kota), ("party", party)])
@pytest.mark.parametrize("seed", range(3))
def test_renamed_players_go_by_their_new_names_in_every_sentence(name, game, seed, monkeypatch):
    family = ("Ayah", "Ibu", "Kakak", "Adik")[: len(game.NAMES)]
    monkeypatch.setattr(game, "NAMES", family)
    table = race_table(name, seed=seed)
    while table.state.winner is None:
        mover = family[table.state.turn]
        assert mover in (kota.badge(table.scene) if game is kota else table.scene.message)
        scenes = [scene for _, scene, _ in take(table, "roll")]
        said = " ".join([*(it.message + it.mover for it in scenes), table.take_report()])
        assert mover in said
        assert not re.search(r"Player|Pemain \d|Kamu|Tamu|Biru", said)
