from collections import Counter

import pytest

from games.game import READING_TIME
from games.ludo import words
from games.ludo.match import BOT_DIE_TIME, BOT_TIME, PASS_TIME, PICKS, TURN_TIME, countdown
from games.ludo.rules import BASE, BLUE, HOME, RED
from games.ludo.state import Match
from tests.support.doubles import MemoryStorage, ludo_table, take, watch
from tests.support.staging import match, position


def toasts(beats):
    return list(dict.fromkeys(scene.toast for _, scene, _ in beats if scene.toast))


def test_a_six_lets_a_piece_out_and_grants_another_turn():
    table = ludo_table(Match("guest"), 6)
    take(table, "roll")
    assert table.scene.phase == "choose"
    assert not table.act("roll")
    assert toasts(take(table, "piece-3")) == [words.SIX]
    assert (table.state.position.red, table.state.turn) == ((BASE, BASE, 0, BASE), RED)


def test_with_no_move_near_home_the_turn_passes_by_itself():
    table = ludo_table(match(red=[57, 57, 57, 55]), 4)
    take(table, "roll")
    assert (table.scene.phase, table.state.turn) == ("busy", RED)
    assert not any(table.act(action) for action in ("roll", *PICKS))
    table.tick(PASS_TIME + READING_TIME)
    assert (table.state.position.red[3], table.state.turn, table.scene.phase) == (55, BLUE, "roll")


def test_a_six_that_cannot_be_used_still_keeps_the_turn():
    table = ludo_table(match(red=[57, 57, 57, 53]), 6)
    take(table, "roll")
    table.tick(PASS_TIME)
    watch(table)
    assert (table.state.position.red[3], table.state.turn, table.scene.phase) == (53, RED, "roll")


def test_a_piece_goes_space_by_space_and_the_captured_one_then_travels_home():
    table = ludo_table(before := match(red=[27], blue=[4], die=3))
    beats = take(table, "piece-1")
    travel = [scene.match.position for _, scene, _ in beats if scene.leaving]
    assert [(at.red[0], at.blue[0]) for at in travel] == [(28, 4), (29, 4), (30, 4), (30, BASE)]
    assert table.state.turn == BLUE  # a capture earns no roll
    assert table.take_report() == words.report_move(before, 0, table.state)


def test_a_piece_that_cannot_move_is_refused_and_nothing_changes():
    before = match(red=[5], die=3)
    table = ludo_table(before)
    table.tick(4)
    assert not table.act("piece-2")
    assert (table.state, countdown(table.waited)) == (before, TURN_TIME - 4)


def test_the_countdown_restarts_after_a_roll_and_stands_still_for_the_tumble():
    table = ludo_table(match(red=[5]), 2)
    table.tick(TURN_TIME - 1.5)
    assert countdown(table.waited) == 2
    take(table, "roll")
    assert countdown(table.waited) == TURN_TIME


@pytest.mark.gate
def test_a_timeout_rolls_and_makes_the_first_valid_move():
    table = ludo_table(match(red=[BASE, 56, 10, 20]), 3)
    table.tick(TURN_TIME - 0.1)
    assert table.state.rolls == 20
    table.tick(0.1)
    assert (table.state.position.red, table.state.turn) == ((BASE, 56, 13, 20), BLUE)


@pytest.mark.gate
def test_a_timeout_uses_the_die_that_is_waiting():
    table = ludo_table(match(blue=[10], turn=BLUE, die=2))
    table.tick(TURN_TIME)
    assert (table.state.position.blue[0], table.state.rolls) == (12, 20)


@pytest.mark.gate
def test_a_timeout_with_no_move_passes():
    table = ludo_table(Match("guest"), 2)
    table.tick(TURN_TIME)
    watch(table)
    assert (table.state.turn, table.state.rolls, table.scene.phase) == (BLUE, 1, "roll")


@pytest.mark.parametrize(("early", "red"), [(0.001, (10, 22)), (0, (12, 20))])
def test_a_tap_that_lands_with_the_timeout_makes_exactly_one_move(early, red):
    table = ludo_table(match(red=[10, 20], die=2))
    table.tick(TURN_TIME - early)
    table.act("piece-2")
    table.tick(2)
    assert table.state.position == position(red)


@pytest.mark.parametrize("die", [None, 3])
def test_nobody_can_roll_or_move_for_the_bot(die):
    table = ludo_table(match(blue=[1, 2, 3, 4], opponent="bot", turn=BLUE, die=die))
    assert not any(table.act(action) for action in ("roll", *PICKS))


def test_the_bot_pauses_and_then_rolls_and_moves():
    table = ludo_table(match(blue=[1], opponent="bot", turn=BLUE), 3)
    table.tick(BOT_TIME - 0.01)
    assert table.state.rolls == 20
    table.tick(0.01)
    assert (table.scene.match.position.blue[0], table.scene.can_roll) == (1, False)
    watch(table)
    assert (table.state.position.blue[0], table.scene.can_roll) == (4, True)


@pytest.mark.parametrize(("blue", "die"), [([9], 1), ([], 6), ([1], 3), ([55], 2)])
def test_the_bots_die_rests_before_its_piece_sets_off(blue, die):
    table = ludo_table(before := match([30], blue, opponent="bot", turn=BLUE), die)
    table.tick(BOT_TIME)
    (seconds, rest, moving), (_, hop, _), *_ = (beat for beat in watch(table) if not beat[1].face)
    assert (seconds, moving) == (pytest.approx(BOT_DIE_TIME), False)
    assert rest.die_shown == die
    assert rest.match.position == hop.leaving == before.position


def test_of_two_open_tabs_the_one_that_is_playing_keeps_the_bot():
    storage = MemoryStorage()
    state = match(red=[24], blue=[4, 9], opponent="bot", die=5)
    playing, watching = (ludo_table(state, 3, storage=storage) for _ in range(2))
    playing.act("piece-1")
    watching.sync()
    watching.tick(sum(seconds for seconds, _, _ in watch(playing)) + BOT_TIME)
    playing.tick(BOT_TIME)
    assert (playing.state.rolls, playing.busy, watching.state.rolls) == (21, True, 20)


def test_the_bot_picks_evenly_among_its_legal_pieces():
    picked = Counter()
    for seed in range(1500):
        table = ludo_table(match(blue=[1, 56, 10, 20], opponent="bot", turn=BLUE, die=2), seed=seed)
        table.tick(BOT_TIME)
        picked[table.state.position.blue] += 1
    assert set(picked) == {(3, 56, 10, 20), (1, 56, 12, 20), (1, 56, 10, 22)}
    assert all(440 < count < 560 for count in picked.values())


@pytest.mark.parametrize(("opponent", "seat"), [("bot", RED), ("guest", BLUE), ("bot", BLUE)])
def test_the_last_piece_home_wins_and_stops_the_clock(opponent, seat):
    nearly = [57, 57, 57, 55]
    table = ludo_table(match(nearly, nearly, opponent=opponent, turn=seat, die=2))
    table.tick(TURN_TIME + 100)
    assert (table.scene.phase, table.until_change) == ("over", None)
    assert table.state.turn == table.state.winner == seat
    assert not table.act("roll")


@pytest.mark.parametrize(
    ("state", "piece"),
    [
        (match([BASE, 9], die=3), 1),
        (match([HOME, 9, 9], die=3), 1),
        (match([55], die=6), 1),
        (match([9], die=6), None),
        (match([9, 10], die=1), None),
        (match(die=3), None),
        (match([9]), None),
    ],
)
def test_a_die_with_one_outcome_has_an_only_move(state, piece):
    assert state.only_move == piece
