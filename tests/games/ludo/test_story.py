"""What a Ludo turn shows and says, and for how long."""

from itertools import groupby
from random import Random

import pytest

from games import dice, saves
from games.game import READING_TIME, WIN_TIME
from games.ludo import words
from games.ludo.match import (
    _CHEER_TIME,
    _ENTER_TIME,
    _LOOK_TIME,
    _SETTLE_TIME,
    _STEP_TIME,
    _TOAST_TIME,
    _TUMBLES,
    BOT_DIE_TIME,
    BOT_TIME,
    OWN_PASS_TIME,
    PASS_TIME,
    PICKS,
    TURN_TIME,
    countdown,
    refusal,
)
from games.ludo.rooms import Rooms
from games.ludo.rules import BASE, BLUE, HOME, RED
from games.ludo.state import CODEC, Match, Turn
from games.ludo.words import ARRIVED, NO_MOVE, SIX, TIME_UP
from tests.games.film import film, length, lines, moving_or_still, played, room
from tests.support.doubles import Dice, MemoryStorage
from tests.support.staging import ROOM, match, position, saved_room


def readable(seconds):
    """A toast that is told for this long holds the game until it can have been read."""
    return pytest.approx(max(seconds, READING_TIME))


def waited_out(table):
    """The frames of whatever falls due next."""
    table.tick(table.until_change)
    return film(table)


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
        assert saves.open_save(CODEC, saves.encode(CODEC, 1, table.state)).state == table.state
    return frames


@moving_or_still
def test_every_toast_can_be_read_and_is_gone_when_the_next_roll_shows(still):
    told = set()
    for seed in range(6):
        frames = whole_match(seed, still)
        assert any(frame.moving for frame in frames) != still
        assert min(seconds for _, seconds in lines(frames)) >= READING_TIME
        for _, scene, caption, _ in frames:
            text = caption and caption.text
            told.add(text)
            if scene.match.pending and scene.face is None:
                assert text == (scene.toast or None)
            assert text != NO_MOVE or (scene.match.pending and not scene.match.legal_moves)
            assert text != TIME_UP or scene.timed_out
            assert (scene.phase == "over") <= (scene.match.winner is not None)
    assert told >= {SIX, NO_MOVE, TIME_UP, ARRIVED, words.captured(1)}


@moving_or_still
def test_a_pass_says_what_is_needed_and_is_gone_when_the_next_player_may_roll(still):
    table = room(match(red=[BASE, 57, 55, 56]), 4, still=still)
    frames = played(table, "roll")
    stuck = table.state
    frames += film(table, PASS_TIME + READING_TIME)
    assert lines(frames) == [(NO_MOVE, readable(PASS_TIME))]
    assert captions(frames) == [(NO_MOVE, "pass", words.who_needs_what(stuck))]
    assert (table.scene.can_roll, table.captions.shown) == (True, None)
    assert table.state.last == Turn(RED, 4)
    assert Turn(RED, 6).end is None
    assert table.take_report() == words.report_pass(stuck, table.state)


@moving_or_still
def test_when_neither_side_can_leave_base_each_pass_says_whose_it_is(still):
    table = room(Match("bot"), 2, 3, still=still)
    frames = played(table, "roll") + film(table, OWN_PASS_TIME) + film(table) + waited_out(table)
    for (text, _, detail), seat in zip(captions(frames), (RED, BLUE), strict=True):
        assert (text, words.name(table.state, seat) in detail) == (NO_MOVE, True)


@moving_or_still
@pytest.mark.parametrize("rolled_by", ["the person", "the countdown"])
def test_against_the_bot_a_persons_pass_stays_longer_than_the_bots(rolled_by, still):
    table = room(Match("bot"), 2, 3, still=still)
    frames = played(table, "roll") if rolled_by == "the person" else []
    while table.state.rolls < 2 or table.busy:
        frames += film(table, table.until_change)
    own, bots = (
        length(f for f in frames if f.scene.toast == NO_MOVE and f.scene.die_shown == die)
        for die in (2, 3)
    )
    assert (own, bots) == (readable(OWN_PASS_TIME), readable(BOT_DIE_TIME))


def test_every_toast_names_the_player_whom_it_is_about(monkeypatch):
    monkeypatch.setattr(words, "PLAYER", "Ayah")
    for seed in range(6):
        for _, scene, caption, _ in whole_match(seed, still=True):
            if scene.toast:
                assert words.name(scene.match, scene.match.turn) in caption.text + caption.detail


def test_however_the_toasts_are_worded_each_keeps_its_look_and_its_explanation(monkeypatch):
    def looks():
        frames = (frame for seed in range(6) for frame in whole_match(seed, still=True))
        return [(frame.seconds, frame.caption and frame.caption[1:]) for frame in frames]

    before = looks()
    for toast in ("SIX", "NO_MOVE", "TIME_UP", "ARRIVED", "SAFE"):
        monkeypatch.setattr(words, toast, words.captured(1))
    assert looks() == before


def test_a_six_is_told_on_the_way_and_a_quick_roll_does_not_cut_it_short():
    table = room(match(die=6), 2)
    frames = played(table, "piece-1")
    assert length(frames) == readable(_ENTER_TIME)
    assert captions(frames) == [(SIX, "six", words.for_whom(table.state))]
    assert lines(frames + played(table, "roll")) == [(SIX, readable(_ENTER_TIME))]
    assert (table.scene.phase, table.captions.shown) == ("choose", None)


def test_a_toast_goes_by_itself():
    assert lines(played(room(match(die=6)), "piece-1", _TOAST_TIME + 1)) == [(SIX, _TOAST_TIME)]


def test_a_six_that_cannot_be_used_tells_both_things():
    table = room(match(red=[57, 57, 57, 53], die=6), 1)
    frames = film(table, PASS_TIME) + film(table) + played(table, "roll")
    assert lines(frames) == [(NO_MOVE, readable(PASS_TIME)), (SIX, READING_TIME)]


@moving_or_still
@pytest.mark.parametrize(
    ("before", "taken"),
    [
        (match([27], [4], die=3), (0,)),
        (match([9, 30, 30], [1], opponent="bot", turn=BLUE, die=3), (1, 2)),
    ],
)
def test_a_capture_has_an_impact_and_says_who_took_whom(before, taken, still):
    table = room(before, still=still)
    table.tick(BOT_TIME) if before.bots_turn else table.act("piece-1")
    frames = film(table)
    assert table.state.last.taken == taken
    told = words.captured(len(taken)), "capture", words.who_took_whom(table.state)
    assert captions(frames) == [told]
    assert length(frame for frame in frames if frame.caption) >= READING_TIME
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
    assert captions(frames) == [(ARRIVED, "home", words.arrival(match(red=[57, 57])))]
    cheer = [frame for frame in frames if frame.scene.effect == "home"]
    assert [frame.moving for frame in cheer] == [True, False][still:]
    assert length(cheer) == readable(_SETTLE_TIME + (0 if still else _CHEER_TIME))


@moving_or_still
@pytest.mark.parametrize(
    ("before", "news"),
    [(match([24], [4], die=6), words.captured(1)), (match([51], die=6), ARRIVED)],
)
def test_other_news_comes_before_the_six(before, news, still):
    table = room(before, still=still)
    frames = played(table, "piece-1")
    assert [text for text, _ in lines(frames)] == [news, SIX]
    assert {frame.scene.phase for frame in frames} == {"busy"}
    assert table.take_report() == words.report_move(before, 0, table.state)


@moving_or_still
def test_the_winning_move_is_seen_before_the_dialog_and_earns_no_roll(still):
    table = room(before := match(red=[57, 57, 57, 51], die=6), still=still)
    runs = groupby(played(table, "piece-4"), key=lambda frame: frame.scene.phase)
    (_, frames), (phase, dialog) = ((phase, list(run)) for phase, run in runs)
    assert (phase, length(dialog), table.scene.phase) == ("over", WIN_TIME, "over")
    assert (frames[-1].seconds >= _LOOK_TIME, frames[-1].moving) == (True, False)
    assert frames[-1].scene.match == table.scene.match == table.state
    assert [text for text, _ in lines(frames)] == [ARRIVED]
    assert table.take_report() == words.report_move(before, 3, table.state)


def test_the_die_is_blank_until_the_player_on_turn_has_rolled():
    table = room(match(red=[9], blue=[9]), 3, 6)
    assert table.scene.die_shown is None
    tumble = played(table, "roll")
    assert [frame.scene.die_shown for frame in tumble] == dice.tumble(3, _TUMBLES)[:-1]
    assert {(frame.scene.phase, frame.moving) for frame in tumble} == {("busy", True)}
    assert table.take_report() == words.report_choice(table.state)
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
    table.tick(TURN_TIME)
    frames = film(table)
    assert [text for text, _ in lines(frames)] == told
    assert captions(frames)[0] == (TIME_UP, "late", words.for_whom(before))
    assert all(frame.scene.timed_out for frame in frames)
    assert {frame.scene.phase for frame in frames} == {"busy"}
    report = table.take_report()
    assert report.startswith(TIME_UP)
    assert words.rolled(before._replace(die=2)) in report
    assert (table.state.turn, table.captions.shown) == (BLUE, None)
    assert (table.scene.timed_out, countdown(table.waited)) == (False, TURN_TIME)
    assert table.state.last.automatic


def test_an_automatic_move_is_still_told_after_the_bots_answer_and_not_after_ones_own():
    table = room(match([9], [3, 57, 57, 57], opponent="bot"), 2, 6, 1, 3, 1)
    for _ in range(3):  # the countdown, the bot's six and its next roll
        waited_out(table)
    assert table.state.last == Turn(BLUE, 1, 0, 9, automatic=True)
    played(table, "roll")
    played(table, "piece-1")
    waited_out(table)
    assert table.state.last == Turn(BLUE, 1, 0, 10)


@pytest.mark.parametrize(("before", "passing"), [(match(red=[9]), 0), (match(), READING_TIME)])
def test_a_die_rolled_for_a_player_is_seen_before_it_is_used(before, passing):
    table = room(before, 2)
    table.tick(TURN_TIME)
    runs = groupby(film(table), key=lambda frame: (frame.moving, frame.scene.die_shown))
    pauses = [(die, length(run)) for (moving, die), run in runs if not moving]
    (_, warning), (die, shown), *_ = pauses
    assert (pauses[0][0], warning, die) == (None, _SETTLE_TIME, 2)
    assert shown >= round(_LOOK_TIME + passing, 6)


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


def test_whoever_comes_back_to_a_room_has_the_whole_countdown():
    rooms = Rooms(MemoryStorage(saved_room(before := match(red=[9]))), Dice())
    rooms.enter(ROOM).tick(TURN_TIME - 1)
    rooms.leave(ROOM)
    table = rooms.enter(ROOM)
    assert countdown(table.waited) == TURN_TIME
    table.tick(TURN_TIME - 0.1)
    assert table.state == before


def test_whoever_comes_back_from_another_app_has_the_whole_countdown():
    table = room(match(red=[9]))
    table.tick(TURN_TIME - 2)
    table.resume()
    assert countdown(table.waited) == TURN_TIME


def test_a_look_at_storage_neither_restarts_the_countdown_nor_ages_a_toast():
    table = room(match(die=6))
    played(table, "piece-1", _TOAST_TIME - 0.1)
    waited = table.waited
    table.slot.ensure_stored()
    table.sync()
    assert table.waited == waited > 0
    assert lines(film(table, 1)) == [(SIX, 0.1)]


def test_a_move_left_halfway_goes_on_from_there():
    table = room(match(red=[9], die=4))
    played(table, "piece-1", 1.5 * _STEP_TIME)
    table.resume()
    assert (table.progress, length(film(table))) == pytest.approx((0.5, 2.5 * _STEP_TIME))


def test_a_refusal_ends_when_the_player_does_what_it_asks():
    table = room(match(red=[9]))
    table.captions.remark(shown := refusal(table.state, RED, 0))
    assert shown[:3] == (words.CANT_MOVE, "refusal", words.why_not(table.state, RED, 0))
    assert lines(played(table, "roll")) == []


@pytest.mark.parametrize("before", [match(red=[HOME, 9], die=2), match(red=[HOME, 9])])
def test_the_timeout_takes_the_place_of_a_refusal_at_once(before):
    table = room(before)
    table.tick(TURN_TIME - 0.1)
    table.captions.remark(refusal(table.state, RED, 0))
    table.tick(0.1)
    assert table.captions.shown.text == TIME_UP


@moving_or_still
@pytest.mark.parametrize("die", range(1, 7))
@pytest.mark.parametrize("blue", [[], [9], [2, 54]], ids=["in base", "out", "near home"])
def test_the_bots_die_can_always_be_read(blue, die, still):
    table = room(match([29, 30], blue, opponent="bot", turn=BLUE), die, still=still)
    table.tick(BOT_TIME)
    settled = [frame for frame in film(table) if frame.scene.face is None]
    assert length(frame for frame in settled if frame.scene.die_shown == die) >= READING_TIME


def test_a_plain_move_of_the_bot_is_told_on_the_way_and_reported_once():
    table = room(match(blue=[9], opponent="bot", turn=BLUE), 2)
    rolled = table.state._replace(die=2, pending=True)
    table.tick(BOT_TIME)
    assert table.take_report() == ""
    assert lines(film(table)) == [(words.rolled(rolled), readable(BOT_DIE_TIME + 2 * _STEP_TIME))]
    assert table.take_report() == words.report_move(rolled, 0, table.state)


@moving_or_still
def test_landing_beside_a_rival_on_a_star_says_why_nothing_is_captured(still):
    table = room(before := match([4], [34], die=4), still=still)
    frames = played(table, "piece-1", 3)
    assert captions(frames) == [(words.SAFE, "star", words.sheltered(before))]


def test_a_capture_with_a_six_is_still_told_after_the_move_that_follows():
    table = room(match([BASE, 33], [1, 57, 57, 57], opponent="bot", turn=BLUE), 6, 6, 2)
    for _ in range(3):
        waited_out(table)
    assert table.scene.can_roll
    assert table.state.last == Turn(BLUE, 2, 0, 13, taken_earlier=(1,))
    played(table, "roll")
    waited_out(table)
    assert table.state.last.victims == ()


def test_the_countdown_shows_each_second_until_it_has_passed_and_waits_for_a_move():
    shown = [countdown(waited) for waited in (0, 0.99, 1 - 1e-9, TURN_TIME - 0.01, TURN_TIME)]
    assert shown == [TURN_TIME, TURN_TIME, TURN_TIME - 1, 1, 0]
    table = room(match(red=[9], die=4))
    played(table, "piece-1", _STEP_TIME)
    assert table.waited == 0


def test_a_new_match_shows_no_turn_and_no_toast():
    table = room(Match("bot"))
    assert (table.scene.die_shown, table.state.last, table.captions.shown) == (None, None, None)
