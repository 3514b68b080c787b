from random import Random

import pytest

from games.ludo import rules
from games.ludo.rules import BASE, BLUE, HOME, RED, IllegalMove, Position, legal_moves, move
from tests.support.staging import position

pytestmark = pytest.mark.gate

STARS = (0, 8, 13, 21, 26, 34, 39, 47)
either_colour = pytest.mark.parametrize("seat", [RED, BLUE], ids=["red", "blue"])


def facing(seat, own, rival):
    return position(own, rival) if seat == RED else position(rival, own)


def progress_to(space, seat):
    return (space - 26 * seat) % 52


@either_colour
def test_every_progress_against_every_face(seat):
    for progress in range(-1, 58):
        for die in range(1, 7):
            before = facing(seat, [progress], [])
            if (progress == -1 and die != 6) or progress + die > 57:
                assert 0 not in legal_moves(before, seat, die)
                with pytest.raises(IllegalMove):
                    move(before, seat, 0, die)
            else:
                landing = 0 if progress == -1 else progress + die
                assert legal_moves(before, seat, die)[0] == landing
                assert move(before, seat, 0, die) == facing(seat, [landing], [])


@either_colour
def test_landing_captures_on_every_space_but_the_stars(seat):
    for space in range(52):
        landing, rival = progress_to(space, seat), progress_to(space, 1 - seat)
        before = facing(seat, [landing - 1], [rival])
        after = move(before, seat, 0, die=1 if landing else 6)
        assert after == facing(seat, [landing], [rival if space in STARS else BASE])


def test_blue_runs_26_spaces_ahead_of_red():
    assert move(position(red=[27], blue=[4]), RED, piece=0, die=3) == position(red=[30])


def test_nothing_is_captured_in_a_lane():
    before = position(red=[50], blue=[27, 53])  # blue's 27 is track space 1
    assert move(before, RED, piece=0, die=3) == position(red=[53], blue=[27, 53])


def test_a_whole_stack_is_captured_and_passing_it_is_free():
    before = position(red=[27], blue=[4, 4, 4, 3])
    assert move(before, RED, piece=0, die=3) == position(red=[30], blue=[BASE, BASE, BASE, 3])


def test_winning_takes_all_four_pieces():
    assert rules.winner(position(blue=[57, 57, 57, 56])) is None
    assert rules.winner(position(blue=[57, 57, 57, 57])) == BLUE


def test_2000_whole_games_end_with_every_piece_accounted_for():
    winners = []
    for seed in range(2000):
        rng, before, seat = Random(seed), Position(), RED
        for _ in range(3000):
            die = rng.randint(1, 6)
            if moves := legal_moves(before, seat, die):
                piece = rng.choice(list(moves))
                after = move(before, seat, piece, die)
                check_move(before, after, seat, piece)
                before = after
                if rules.winner(after) is not None:
                    break
            seat = rules.next_turn(seat, die)
        assert before[seat] == (HOME,) * 4, f"game {seed} did not end"
        winners.append(seat)
    assert 900 < sum(winners) < 1100


def check_move(before, after, seat, piece):
    assert len(after.red) == len(after.blue) == 4
    assert [n for n in range(4) if after[seat][n] != before[seat][n]] == [piece]
    assert all(
        now in (was, BASE) for was, now in zip(before[1 - seat], after[1 - seat], strict=True)
    )
    red = {progress for progress in after.red if 0 <= progress < 52}
    blue = {(progress + 26) % 52 for progress in after.blue if 0 <= progress < 52}
    assert red & blue <= set(STARS)
