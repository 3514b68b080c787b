"""The countdown captures a piece for a person, and the bot replies."""

import pytest

from games.ludo import geometry, words
from games.ludo.missed import Missed
from games.ludo.pieces import sprites
from games.ludo.rules import BASE, BLUE
from games.ludo.tiles import BURST_TILE
from tests.games.film import film, played, room
from tests.support.staging import match

ABOUT_TO_CAPTURE = match([27], [9, 4], opponent="bot")


def watch(table, missed, turns):
    for _ in range(turns):
        table.tick(table.until_change)
        for _ in film(table):
            missed.follow(table.state)


@pytest.mark.parametrize(("replies", "in_base"), [((2,), True), ((6, 6, 2), False)])
def test_the_line_tells_of_the_capture_and_the_board_too_while_the_piece_is_in_base(
    replies, in_base
):
    before = ABOUT_TO_CAPTURE if in_base else match([27], [57, 4, 57, 57], opponent="bot")
    table, missed = room(before, 3, *replies), Missed()
    watch(table, missed, 1 + len(replies))
    state = table.state
    assert (table.scene.can_roll, missed.pieces) == (True, (1,))
    assert words.story(state, state.last, missed.pieces) != words.story(state, state.last)
    bursts = [at[:2] for tile, at in sprites(table.scene, 1, missed.pieces) if tile == BURST_TILE]
    assert bursts == [geometry.point(BLUE, 1, BASE)] * in_base


def test_it_is_forgotten_with_the_next_turn_whoever_plays_that():
    for by_hand in (True, False):
        table, missed = room(ABOUT_TO_CAPTURE, 3, 2, 1, 2), Missed()
        watch(table, missed, 2)
        for action in ("roll", "piece-1") * by_hand:
            played(table, action)
            missed.follow(table.state)
        watch(table, missed, 2 - by_hand)
        assert (table.state.last.seat, missed.pieces) == (BLUE, ())


def test_it_is_not_told_of_a_later_turn_that_another_tab_has_played():
    table, missed = room(ABOUT_TO_CAPTURE, 3, 2, 1, 2), Missed()
    watch(table, missed, 2)
    watch(table, Missed(), 2)
    missed.follow(table.state)
    assert (table.state.last.automatic, missed.pieces) == (True, ())


def test_between_two_people_the_last_turn_tells_it_by_itself():
    table, missed = room(ABOUT_TO_CAPTURE._replace(opponent="guest"), 3, 2), Missed()
    for taken in ((1,), ()):
        watch(table, missed, 1)
        assert (table.state.last.taken, missed.pieces) == (taken, ())
