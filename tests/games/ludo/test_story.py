"""What a Ludo turn shows and says, and for how long."""

from itertools import groupby
from random import Random

import pytest

from games import dice, saves
from games.ludo import words
from games.ludo.match import PICKS, countdown, refusal
from games.ludo.rooms import Rooms
from games.ludo.rules import BASE, BLUE, HOME, RED
from games.ludo.state import CODEC, Match, Turn
from tests.games.film import film, length, lines, moving_or_still, played, room
from tests.support.doubles import Dice, MemoryStorage
from tests.support.staging import ROOM, match, position, saved_room

SIX, NO_MOVE, TIME_UP = "Six! Extra turn", "No valid move", "Time's up! Playing automatically"


def captions(frames):
    """Each one's text, mood and detail."""
    return list(dict.fromkeys(frame.caption[:3] for frame in frames if frame.caption))


def whole_match(seed, still):
    """The endgame against the bot, by a player who is mostly instant and sometimes away."""
    table = room(match([57, 57, 44], [57, 57, 20], opponent="bot"), seed=seed, still=still)
    frames, whim = [], Random(seed)
    while table.state.winner is None or table.busy:
        scene = table.scene
        if not table.busy and (scene.can_roll or scene.choices) and whim.random() < 0.9:
            assert table.act("roll" if scene.can_roll else PICKS[whim.choice([*scene.choices])])
        else:
            frames += film(table, table.until_change)
        assert saves.decode(CODEC, saves.encode(CODEC, 1, table.state))[1] == table.state
    return frames


@moving_or_still
def test_every_toast_can_be_read_and_is_gone_when_the_next_roll_shows(still):
    told = set()
    for seed in range(6):
        frames = whole_match(seed, still)
        assert any(frame.moving for frame in frames) != still
        assert min(seconds for _, seconds in lines(frames)) >= 0.7
        for _, scene, caption, _ in frames:
            text = caption and caption.text
            told.add(text)
            if scene.match.pending and scene.face is None:
                assert text == (scene.toast or None)
            assert text != NO_MOVE or (scene.match.pending and not scene.match.legal_moves)
            assert text != TIME_UP or scene.timed_out
            assert (scene.phase == "over") <= (scene.match.winner is not None)
    assert told >= {SIX, NO_MOVE, TIME_UP, "Home!", "Captured! Back to base"}


@moving_or_still
def test_a_pass_says_what_is_needed_and_is_gone_when_the_next_player_may_roll(still):
    table = room(match(red=[BASE, 57, 55, 56]), 4, still=still)
    frames = played(table, "roll") + film(table, 1)
    assert lines(frames) == [(NO_MOVE, 0.7)]
    needed = "Needs a six to leave base, or exactly 1 or 2 to get home"
    assert captions(frames) == [(NO_MOVE, "pass", needed)]
    assert (table.scene.can_roll, table.captions.shown) == (True, None)
    assert table.state.last == Turn(RED, 4)
    assert Turn(RED, 6).end is None
    assert table.take_report() == f"You rolled 4 and had no valid move. {needed}. Guest's turn."


def test_a_six_is_told_on_the_way_and_a_quick_roll_does_not_cut_it_short():
    table = room(match(die=6), 2)
    frames = played(table, "piece-1")
    assert (length(frames), captions(frames)) == (0.7, [(SIX, "six", "")])
    assert lines(frames + played(table, "roll")) == [(SIX, 0.7)]
    assert (table.scene.phase, table.captions.shown) == ("choose", None)


def test_a_toast_goes_by_itself():
    assert lines(played(room(match(die=6)), "piece-1", 10)) == [(SIX, 2.2)]


def test_a_six_that_cannot_be_used_tells_both_things():
    table = room(match(red=[57, 57, 57, 53], die=6), 1)
    frames = film(table, 0.5) + film(table) + played(table, "roll")
    assert lines(frames) == [(NO_MOVE, 0.7), (SIX, 0.7)]


@moving_or_still
@pytest.mark.parametrize(
    ("before", "told"),
    [
        (match([27], [4], die=3), ("Captured! Back to base", "You took Guest's piece 1")),
        (
            match([9, 30, 30], [1], opponent="bot", turn=BLUE, die=3),
            ("2 pieces captured!", "Royal Bot took your pieces 2 and 3"),
        ),
    ],
)
def test_a_capture_has_an_impact_and_says_who_took_whom(before, told, still):
    table = room(before, still=still)
    table.tick(0.15) if before.bots_turn else table.act("piece-1")
    frames = film(table)
    assert captions(frames) == [(told[0], "capture", told[1])]
    assert length(frame for frame in frames if frame.caption) >= 0.7
    assert {(frame.scene.phase, frame.scene.match.turn) for frame in frames} == {
        ("busy", before.turn)
    }
    last = frames[-1]
    assert (last.scene.effect, last.moving) == ("capture", False)
    assert last.scene.match.position == table.state.position


def test_the_victim_stands_through_the_impact_and_only_then_flies():
    *_, impact, flight, _ = played(room(match([27], [4], die=3)), "piece-1")
    struck = position([30], [4])
    assert (impact.scene.effect, impact.scene.match.position) == ("capture", struck)
    assert (flight.scene.effect, flight.scene.leaving) == ("", struck)
    assert impact.moving is flight.moving is True


@moving_or_still
def test_home_is_celebrated(still):
    frames = played(room(match(red=[57, 55], die=2), still=still), "piece-2")
    assert captions(frames) == [("Home!", "home", "You: 2/4 home")]
    cheer = [frame for frame in frames if frame.scene.effect == "home"]
    assert [frame.moving for frame in cheer] == [True, False][still:]
    assert length(cheer) == (0.7 if still else 0.75)


@moving_or_still
@pytest.mark.parametrize(
    ("before", "news"),
    [(match([24], [4], die=6), "Captured! Back to base"), (match([51], die=6), "Home!")],
)
def test_other_news_comes_before_the_six(before, news, still):
    table = room(before, still=still)
    frames = played(table, "piece-1")
    assert [text for text, _ in lines(frames)] == [news, SIX]
    assert {frame.scene.phase for frame in frames} == {"busy"}
    assert table.take_report().endswith(f". {SIX}.")


@moving_or_still
def test_the_winning_move_is_seen_before_the_dialog_and_earns_no_roll(still):
    table = room(match(red=[57, 57, 57, 51], die=6), still=still)
    runs = groupby(played(table, "piece-4"), key=lambda frame: frame.scene.phase)
    (_, frames), (phase, dialog) = ((phase, list(run)) for phase, run in runs)
    assert (phase, length(dialog), table.scene.phase) == ("over", 1.5, "over")  # Play again is off
    assert (frames[-1].seconds, frames[-1].moving) == (0.7, False)
    assert frames[-1].scene.match == table.scene.match == table.state
    assert [text for text, _ in lines(frames)] == ["Home!"]
    assert table.take_report() == "You rolled 6 and moved piece 4 from space 52 to home. You win!"


def test_the_die_is_blank_until_the_player_on_turn_has_rolled():
    table = room(match(red=[9], blue=[9]), 3, 6)
    assert table.scene.die_shown is None
    tumble = played(table, "roll")
    assert [frame.scene.die_shown for frame in tumble] == dice.tumble(3, 4)[:-1]
    assert {(frame.scene.phase, frame.moving) for frame in tumble} == {("busy", True)}
    assert table.take_report() == "You rolled 3. Choose piece 1."
    assert table.scene.die_shown == 3
    assert {frame.scene.die_shown for frame in played(table, "piece-1")} == {3}
    assert (table.state.turn, table.scene.die_shown) == (BLUE, None)
    played(table, "roll")
    played(table, "piece-2")
    assert (table.state.turn, table.scene.die_shown) == (BLUE, 6)


def test_a_hop_shows_neither_the_choice_nor_the_turn_before():
    before = match([9], [5], die=2)._replace(last=Turn(BLUE, 4, 0, 1))
    table = room(before)
    hops = [frame.scene for frame in played(table, "piece-1")]
    assert [(hop.leaving.red[0], hop.match.position.red[0]) for hop in hops] == [(9, 10), (10, 11)]
    assert {(hop.phase, hop.match.pending, hop.match.last) for hop in hops} == {
        ("busy", False, None)
    }
    assert table.state.last == Turn(RED, 2, 0, 9)


@moving_or_still
@pytest.mark.parametrize(
    ("before", "told"),
    [
        (match(red=[9]), [TIME_UP]),
        (match(red=[9], die=2), [TIME_UP]),
        (match(), [TIME_UP, NO_MOVE]),
    ],
    ids=["roll and move", "move", "roll and pass"],
)
def test_while_the_game_plays_for_a_player_it_says_so_and_the_countdown_stays_at_0(
    before, told, still
):
    table = room(before, 2, still=still)
    table.tick(15)
    frames = film(table)
    assert [text for text, _ in lines(frames)] == told
    assert captions(frames)[0] == (TIME_UP, "late", "")
    assert all(frame.scene.timed_out for frame in frames)
    assert {frame.scene.phase for frame in frames} == {"busy"}
    assert table.take_report().startswith(f"{TIME_UP}. You rolled 2 and ")
    assert (table.state.turn, table.captions.shown) == (BLUE, None)
    assert (table.scene.timed_out, countdown(table.waited)) == (False, 15)
    assert words.story(table.state, table.state.last).startswith("Your turn was automatic. You ")


def test_an_automatic_move_is_still_told_after_the_bots_answer_and_not_after_ones_own():
    table = room(match([9], [3, 57, 57, 57], opponent="bot"), 2, 6, 1, 3, 1)
    table.tick(25)
    assert words.story(table.state, table.state.last) == (
        "Your turn was automatic. Royal Bot rolled 1: piece 1 moved 1 space"
    )
    played(table, "roll")
    played(table, "piece-1", 5)
    assert words.story(table.state, table.state.last).startswith("Royal Bot rolled 1")


@pytest.mark.parametrize(("before", "shown"), [(match(red=[9]), 0.7), (match(), 1.4)])
def test_a_die_rolled_for_a_player_is_seen_before_it_is_used(before, shown):
    table = room(before, 2)
    table.tick(15)
    runs = groupby(film(table), key=lambda frame: (frame.moving, frame.scene.die_shown))
    pauses = [(die, length(run)) for (moving, die), run in runs if not moving]
    assert pauses == [(None, 0.15), (2, shown)]


@pytest.mark.parametrize(
    ("before", "action"),
    [
        (match(), "timeout"),
        (match(die=2), "pass"),
        (match(opponent="bot", turn=BLUE), "bot"),
    ],
)
def test_only_time_takes_what_is_due(before, action):
    table = room(before)
    assert not any(table.act(tried) for tried in ("timeout", "pass", "bot"))
    table.tick(table.until_change - 0.01)
    assert (table.act(action), table.state) == (False, before)
    table.tick(0.01)
    assert table.state != before


def test_whoever_comes_back_to_a_room_has_the_whole_15_seconds():
    rooms = Rooms(MemoryStorage(saved_room(before := match(red=[9]))), Dice())
    rooms.enter(ROOM).tick(14)
    rooms.leave(ROOM)
    table = rooms.enter(ROOM)
    assert countdown(table.waited) == 15
    table.tick(14.9)
    assert table.state == before


def test_whoever_comes_back_from_another_app_has_the_whole_15_seconds():
    table = room(match(red=[9]))
    table.tick(13)
    table.resume()
    assert countdown(table.waited) == 15


def test_a_look_at_storage_neither_restarts_the_countdown_nor_ages_a_toast():
    table = room(match(die=6))
    played(table, "piece-1", 1.7)
    table.slot.ensure_stored()
    table.sync()
    assert (countdown(table.waited), lines(film(table, 5))) == (14, [(SIX, 0.5)])


def test_a_move_left_halfway_goes_on_from_there():
    table = room(match(red=[9], die=4))
    played(table, "piece-1", 0.15)
    table.resume()
    assert (table.progress, length(film(table))) == (pytest.approx(0.5), 0.25)


def test_a_refusal_ends_when_the_player_does_what_it_asks():
    table = room(match(red=[9]))
    table.captions.remark(shown := refusal(table.state, RED, 0))
    assert shown[:3] == (words.CANT_MOVE, "refusal", "Roll the dice first")
    assert lines(played(table, "roll")) == []


@pytest.mark.parametrize("before", [match(red=[HOME, 9], die=2), match(red=[HOME, 9])])
def test_the_timeout_takes_the_place_of_a_refusal_at_once(before):
    table = room(before)
    table.tick(14.9)
    table.captions.remark(refusal(table.state, RED, 0))
    table.tick(0.1)
    assert table.captions.shown.text == TIME_UP


@moving_or_still
@pytest.mark.parametrize("die", range(1, 7))
@pytest.mark.parametrize("blue", [[], [9], [2, 54]], ids=["in base", "out", "near home"])
def test_the_bots_die_can_always_be_read(blue, die, still):
    table = room(match([29, 30], blue, opponent="bot", turn=BLUE), die, still=still)
    table.tick(0.15)
    settled = [frame for frame in film(table) if frame.scene.face is None]
    assert length(frame for frame in settled if frame.scene.die_shown == die) >= 0.7


def test_a_plain_move_of_the_bot_is_told_on_the_way_and_reported_once():
    table = room(match(blue=[9], opponent="bot", turn=BLUE), 2)
    table.tick(0.15)
    assert table.take_report() == ""
    assert lines(film(table)) == [("Royal Bot rolled 2", 0.7)]
    assert table.take_report().startswith("Royal Bot rolled 2 and moved piece 1 from ")


@moving_or_still
def test_landing_beside_a_rival_on_a_star_says_why_nothing_is_captured(still):
    table = room(match([4], [34], die=4), still=still)
    frames = played(table, "piece-1", 3)
    assert captions(frames) == [("Safe star", "star", "Nobody is captured here")]
    assert words.story(table.state, table.state.last) == (
        "You rolled 4: piece 1 shares a safe star"
    )


def test_a_capture_with_a_six_is_still_told_after_the_move_that_follows():
    table = room(match([BASE, 33], [1, 57, 57, 57], opponent="bot", turn=BLUE), 6, 6, 2)
    table.tick(10)
    assert table.scene.can_roll
    assert words.story(table.state, table.state.last) == (
        "Royal Bot took your piece 2, then rolled 2: piece 1 moved 2 spaces"
    )
    played(table, "roll", 3)
    assert table.state.last.victims == ()


def test_the_countdown_shows_each_second_until_it_has_passed_and_waits_for_a_move():
    assert [countdown(waited) for waited in (0, 0.99, 1 - 1e-9, 14.99, 15)] == [15, 15, 14, 1, 0]
    table = room(match(red=[9], die=4))
    played(table, "piece-1", 0.1)
    assert table.waited == 0


def test_a_new_match_shows_no_turn_and_no_toast():
    table = room(Match("bot"))
    assert (table.scene.die_shown, table.state.last, table.captions.shown) == (None, None, None)
