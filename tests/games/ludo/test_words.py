import pytest

from games.ludo import words
from games.ludo.rules import BASE, BLUE, HOME, RED
from games.ludo.state import Turn
from tests.support.staging import match

ALL_HOME = [HOME] * 4


@pytest.mark.parametrize(
    ("turn", "told"),
    [
        (Turn(RED, 1, 0, 8), "You rolled 1: piece 1 moved 1 space"),
        (Turn(BLUE, 4, 2, 8), "Royal Bot rolled 4: piece 3 moved 4 spaces"),
        (Turn(RED, 6, 1, BASE), "You rolled 6: piece 2 left base"),
        (Turn(RED, 2, 3, 55), "You rolled 2: piece 4 came home"),
        (Turn(RED, 3, 0, 27, (1,)), "You rolled 3: piece 1 took Royal Bot's piece 2"),
        (Turn(BLUE, 3, 0, 27, (0, 3)), "Royal Bot rolled 3: piece 1 took your pieces 1 and 4"),
        (Turn(BLUE, 3), "Royal Bot rolled 3: no move. Needs a six to leave base"),
        (Turn(RED, 5), "You rolled 5: no move. Needs exactly 1 or 3 to get home"),
    ],
)
def test_the_last_turn_is_told_in_a_line(turn, told):
    assert words.story(match(red=[54, 56, 56, HOME], opponent="bot"), turn) == told


@pytest.mark.parametrize(
    ("state", "seat", "why"),
    [
        (match(red=[9]), RED, "Roll the dice first"),
        (match(red=[BASE, 9], die=3), RED, "Needs a six to leave base"),
        (match(red=[55, 9], die=3), RED, "Needs exactly 2 to get home"),
        (match(red=[HOME, 9], die=3), RED, "It is home already"),
        (match(red=[9], die=3), BLUE, "It is your turn"),
        (match(turn=BLUE), RED, "It is Guest's turn"),
        (match(opponent="bot", turn=BLUE), BLUE, "Wait for Royal Bot"),
        (match(red=[9], die=3), RED, "The game has just moved on"),
    ],
)
def test_a_refusal_says_why(state, seat, why):
    assert words.why_not(state, seat, 0) == why


@pytest.mark.parametrize(
    ("state", "cards", "hud"),
    [
        (match(), ["Playing", "Waiting"], "Your turn · 9s"),
        (match(turn=BLUE, die=6), ["Waiting", "Playing"], "Opponent turn · 9s"),
        (match(ALL_HOME), ["Winner", "Well played"], "Match complete"),
    ],
)
def test_the_cards_and_the_hud_say_whose_turn_it_is_and_ask_for_nothing(state, cards, hud):
    assert [words.standing(state, seat) for seat in (RED, BLUE)] == cards
    assert words.hud(state, 9) == hud


@pytest.mark.parametrize(
    ("state", "label"),
    [
        (match([BASE, 9], die=3), "Move piece 2"),
        (match([HOME, 9, 9], die=3), "Move piece 2"),
        (match([55], die=6), "Bring a piece out"),
        (match([9], die=6), None),
        (match([9, 10], die=1), None),
        (match(die=3), None),
        (match([9]), None),
    ],
)
def test_a_die_with_one_outcome_has_a_name_for_it(state, label):
    only = state.only_move
    assert (None if only is None else words.move_label(state, only)) == label


def test_a_choice_is_asked_for():
    assert (words.roll_label(True), words.roll_label(False)) == ("PICK A PIECE", "ROLL DICE")
    assert (
        words.report_choice(match(red=[3, BASE, 9], die=2)) == "You rolled 2. Choose piece 1 or 3."
    )


def test_the_die_says_whose_it_is():
    assert words.die_label(match(turn=BLUE), 4) == "Guest rolled 4"
    assert words.die_label(match(), None) == "Die: not rolled yet"
    faces = [words.avatar(match(opponent=rival), BLUE) for rival in ("bot", "guest")]
    assert (words.avatar(match(), RED), *faces) == ("🦊", "🤖", "🧑🏻\u200d🚀")


def test_pieces_home_are_counted_for_a_card():
    state = match(red=[HOME, 56], blue=[HOME] * 3)
    assert [words.home_count(state, seat) for seat in (RED, BLUE)] == ["1/4 home", "3/4 home"]


def test_young_rooms_differ_in_how_far_they_have_come():
    sides = ([], [0], [9], [20, 4], [HOME] * 3 + [56], ALL_HOME)
    told = [words.percent(match(red), RED) for red in sides]
    assert told == ["0%", "1%", "4%", "11%", "99%", "100%"]


@pytest.mark.parametrize(
    ("home", "told"),
    [
        (0, "Well played."),
        (2, "Well played. You brought 2 of 4 home."),
        (3, "So close! You brought 3 of 4 home."),
    ],
)
def test_a_loss_to_the_bot_is_gracious(home, told):
    assert words.farewell(match([HOME] * home, ALL_HOME, opponent="bot", turn=BLUE)) == told


def test_a_screen_reader_hears_where_every_piece_is():
    assert words.describe_board(match(red=[0, 52, HOME], blue=[1])) == (
        "Ludo board, a ring of 52 spaces. "
        "You: piece 1 at star space 1, piece 2 at lane space 1, piece 3 at home, piece 4 at base. "
        "Guest: piece 1 at space 28, piece 2 at base, piece 3 at base, piece 4 at base."
    )


def test_a_piece_that_has_no_die_says_only_where_it_is():
    assert words.piece_label(match(red=[5]), RED, 0) == "Piece 1, at space 6"
    assert words.piece_label(match(red=[5], blue=[5], die=2), BLUE, 0) == "Piece 1, at space 32"


def test_a_report_names_every_victim_and_the_next_player():
    before, after = match([30, 30], [1], turn=BLUE, die=3), match(blue=[4])
    assert words.report_move(before, 0, after) == (
        "Guest rolled 3 and moved piece 1 from space 28 to space 31, "
        "capturing piece 1 and 2. Your turn."
    )


def test_what_is_said_of_red_names_red():
    assert words.die_label(match(), 4) == "You rolled 4"
    assert words.farewell(match(ALL_HOME, [HOME])) == "Well played. Guest brought 1 of 4 home."
