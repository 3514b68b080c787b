"""The only tests that spell out Ludo's own sentences. They give the players their names."""

import re

import pytest

from games.ludo import words
from games.ludo.match import caption, refusal, scene
from games.ludo.rules import BASE, BLUE, HOME, RED
from games.ludo.state import Turn
from tests.support.staging import match

ALL_HOME = [HOME] * 4
REWORDED = (
    "This test holds Ludo's sentences to their wording. If you changed one on purpose, "
    "give the new one in tests/games/ludo/test_words.py."
)


@pytest.fixture(autouse=True)
def rename(monkeypatch):
    def to(player="You", guest="Guest"):
        monkeypatch.setattr(words, "PLAYER", player)
        monkeypatch.setattr(words, "OPPONENTS", {"guest": guest, "bot": "Royal Bot"})

    to()
    return to


def misworded(rows):
    return [(said, expected) for said, expected in rows if said != expected]


def last_turns():
    def told(*turn, missed=(), **more):
        state = match(red=[54, 56, 56, HOME], blue=[BASE, 34], opponent="bot")
        return words.story(state, Turn(*turn, **more), missed)

    yield told(RED, 1, 0, 8), "You rolled 1: piece 1 moved 1 space"
    yield told(BLUE, 4, 2, 8), "Royal Bot rolled 4: piece 3 moved 4 spaces"
    yield told(RED, 6, 1, BASE), "You rolled 6: piece 2 left base"
    yield told(RED, 2, 3, 55), "You rolled 2: piece 4 came home"
    yield told(RED, 4, 0, 4), "You rolled 4: piece 1 shares a safe star"
    yield told(RED, 3, 0, 27, (1,)), "You rolled 3: piece 1 took Royal Bot's piece 2"
    yield told(BLUE, 3, 0, 27, (0, 3)), "Royal Bot rolled 3: piece 1 took your pieces 1 and 4"
    yield told(RED, 5), "You rolled 5: no move. Needs exactly 1 or 3 to get home"
    yield (
        told(BLUE, 2, 0, 7, taken_earlier=(1,)),
        "Royal Bot took your piece 2, then rolled 2: piece 1 moved 2 spaces",
    )
    for missed, took in (((), ""), ((0,), " and took a piece"), ((0, 2), " and took 2 pieces")):
        yield (
            told(BLUE, 6, 3, BASE, automatic=True, missed=missed),
            f"Your turn was automatic{took}. Royal Bot rolled 6: piece 4 left base",
        )


def toasts():
    yours, bots = match([57, 55]), match(opponent="bot", turn=BLUE)
    yield words.TIME_UP, "Time's up! Playing automatically"
    yield [words.for_whom(yours), words.for_whom(bots)], ["for you", "for Royal Bot"]
    yield [words.ARRIVED, words.arrival(yours)], ["Home!", "You: 1/4 home"]
    yield [words.SAFE, words.sheltered(bots)], ["Safe star", "Royal Bot can't capture here"]
    yield [words.captured(1), words.captured(2)], ["Captured! Back to base", "2 pieces captured!"]
    yield words.who_needs_what(bots), "Royal Bot needs a six to leave base"
    yield words.who_needs_what(yours), "You need a six to leave base, or exactly 2 to get home"
    took = yours._replace(last=Turn(RED, 3, 0, 27, (0,)))
    yield words.who_took_whom(took), "You took Guest's piece 1"


def refusals():
    for state, seat, why in (
        (match(red=[9]), RED, "Roll the dice first"),
        (match(red=[BASE, 9], die=3), RED, "Needs a six to leave base"),
        (match(red=[55, 9], die=3), RED, "Needs exactly 2 to get home"),
        (match(red=[HOME, 9], die=3), RED, "It is home already"),
        (match(red=[9], die=3), BLUE, "It is Guest's piece, not yours"),
        (match(turn=BLUE), RED, "It is your piece, not Guest's"),
        (match(opponent="bot", turn=BLUE), BLUE, "Wait for Royal Bot"),
        (match(red=[9], die=3), RED, "The game has just moved on"),
    ):
        yield words.why_not(state, seat, 0), why


def panels():
    for state, cards in (
        (match(), ["Playing", "Waiting"]),
        (match(turn=BLUE, die=6), ["Waiting", "Playing"]),
        (match(ALL_HOME), ["Winner", "Well played"]),
    ):
        yield [words.standing(state, seat) for seat in (RED, BLUE)], cards
    yield words.hud(match(ALL_HOME), 9), "Match complete"
    yield words.roll_label(choosing=True), "PICK A PIECE"
    yield words.move_label(match([BASE, 9], die=3), 1), "Move piece 2"
    yield words.move_label(match([55], die=6), 1), "Bring a piece out"
    for home, told in (
        (0, "Well played."),
        (2, "Well played. You brought 2 of 4 home."),
        (3, "So close! You brought 3 of 4 home."),
    ):
        yield words.farewell(match([HOME] * home, ALL_HOME, opponent="bot", turn=BLUE)), told
    yield words.farewell(match(ALL_HOME, [HOME])), "Well played. Guest brought 1 of 4 home."


def labels():
    yield words.die_label(match(turn=BLUE), 4), "Guest rolled 4"
    yield words.die_label(match(), None), "Die: not rolled yet"
    yield words.piece_label(match(red=[5]), RED, 0), "Piece 1, at space 6"
    yield words.piece_label(match(red=[5], blue=[5], die=2), BLUE, 0), "Piece 1, at space 32"
    choosing = match(red=[5, 27, 50, 56], blue=[4], die=3)
    yield words.piece_label(choosing, RED, 0), "Piece 1, at space 6, moves to star space 9"
    yield (
        words.piece_label(choosing, RED, 1),
        "Piece 2, at space 28, moves to space 31 and captures",
    )
    yield words.piece_label(choosing, RED, 2), "Piece 3, at space 51, moves to lane space 2"
    yield words.piece_label(choosing, RED, 3), "Piece 4, at lane space 5, can't move"
    yield (
        words.describe_board(match(red=[0, 52, HOME], blue=[1])),
        "Ludo board, a ring of 52 spaces. "
        "You: piece 1 at star space 1, piece 2 at lane space 1, piece 3 at home, piece 4 at base. "
        "Guest: piece 1 at space 28, piece 2 at base, piece 3 at base, piece 4 at base.",
    )


def reports():
    yield (
        words.report_choice(match([3, BASE, 9, 9], die=2)),
        "You rolled 2. Choose piece 1, 3 or 4.",
    )
    yield (
        words.report_pass(match(die=4), match(turn=BLUE)),
        "You rolled 4 and had no valid move. You need a six to leave base. Guest's turn.",
    )
    yield (
        words.report_move(match([30, 30], [1], turn=BLUE, die=3), 0, match(blue=[4])),
        "Guest rolled 3 and moved piece 1 from space 28 to space 31, "
        "capturing your pieces 1 and 2. Your turn.",
    )
    yield (
        words.report_move(match([2], [34], die=6), 0, match([8], [34])),
        "You rolled 6 and moved piece 1 from space 3 to star space 9. "
        f"You can't capture here. {words.SIX}.",
    )
    yield (
        words.report_move(match([57, 57, 57, 51], die=6), 3, match(ALL_HOME)),
        "You rolled 6 and moved piece 4 from space 52 to home. You win!",
    )


def every_sentence():
    for rows in (last_turns, toasts, refusals, panels, labels, reports):
        yield from rows()


def test_what_is_shown_and_what_a_screen_reader_hears():
    assert misworded(every_sentence()) == [], REWORDED


def test_three_of_anything_are_listed_as_a_person_would_write_them():
    took = match()._replace(last=Turn(RED, 3, 0, 27, (0, 1, 2)))
    assert "1, 2 and 3" in words.who_took_whom(took), REWORDED
    assert "1, 2 or 3" in caption(scene(match([56, 55, 54, HOME], die=4))).detail, REWORDED


@pytest.mark.parametrize(("turn", "owner"), [(RED, "Budi"), (BLUE, "Ayah")])
def test_a_tap_on_the_rivals_piece_is_told_whose_piece_that_is(rename, turn, owner):
    rename("Ayah", "Budi")
    told = refusal(match([9], [9], turn=turn, die=3), 1 - turn, 0).detail
    assert re.search("Ayah|Budi", told)[0] == owner


def test_a_renamed_player_is_named_in_every_sentence_with_a_names_grammar(rename):
    rename("Ayah", "McKay")
    assert [said for said, _ in every_sentence() if re.search(r"(?i)\byou|guest", str(said))] == []
    yours, guests = match(), match(turn=BLUE)
    rows = [
        ([words.hud(yours, 9), words.hud(guests, 9)], ["Ayah's turn · 9s", "McKay's turn · 9s"]),
        (words.victory(yours), "Ayah wins!"),
        (words.who_needs_what(yours)[:11], "Ayah needs "),
        (words.story(yours, Turn(RED, 2, automatic=True))[:25], "Ayah's turn was automatic"),
        (words.story(yours, Turn(BLUE, 2, automatic=True))[:12], "McKay's turn"),
    ]
    assert misworded(rows) == [], REWORDED


def test_young_rooms_differ_in_how_far_they_have_come():
    sides = ([], [0], [9], [20, 4], [HOME] * 3 + [56], ALL_HOME)
    told = [words.percent(match(red), RED) for red in sides]
    assert told == ["0%", "1%", "4%", "11%", "99%", "100%"]
