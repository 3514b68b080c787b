"""What a turn of Kota or Party leaves to be seen, and the line that goes with it."""

import pytest

from games import saves
from games.game import READING_TIME
from games.snakes import kota, party
from games.snakes.codec import codec
from games.snakes.rules import Move, Race
from tests.games.film import film, lines, moving_or_still, played, race
from tests.support.staging import EDITIONS

each_race = pytest.mark.parametrize("name", EDITIONS)
PROMPTS = [party.TURN.format(name=party.called(seat)) for seat in range(4)]
CLIMB, SLIDE = Move(0, 2, 1, 3, 22), Move(1, 6, 11, 17, 7)


def moods(table, frames):
    return list(dict.fromkeys([*(frame.caption.mood for frame in frames), table.scene.mood]))


@moving_or_still
@each_race
def test_at_rest_and_after_a_reload_the_board_tells_the_last_move(name, still):
    table, its_codec = race(name, seed=5, still=still), codec(EDITIONS[name])
    assert table.scene.trace is None
    while (before := table.state).winner is None:
        assert table.scene.phase == "roll"
        frames = played(table, "roll")
        scene, seat = table.scene, before.turn
        assert (scene.trace.seat, scene.trace.die) == (seat, scene.die)
        assert (scene.trace.start, scene.trace.end) == (before.squares[seat], scene.squares[seat])
        assert (scene.turn, scene.rolls) == (table.state.turn, before.rolls + 1)
        assert {frame.scene.rolls for frame in frames} == {scene.rolls}
        assert {frame.scene.trace for frame in frames} <= {None, scene.trace}
        assert frames[-1].scene.trace == scene.trace
        assert (
            saves.open_save(its_codec, saves.encode(its_codec, 1, table.state)).state == table.state
        )


@moving_or_still
@pytest.mark.parametrize(
    ("start", "die", "seen"),
    [
        (1, 3, [""]),
        (1, 2, ["", "ladder"]),
        (16, 1, ["", "snake"]),
        (1, 6, ["", "six"]),
        (2, 6, ["", "ladder", "six"]),
        (94, 6, ["", "win"]),
    ],
)
def test_each_kind_of_kotas_news_has_its_mood(start, die, seen, still):
    table = race("kota", die, at=Race((start, 1)), still=still)
    assert moods(table, played(table, "roll")) == seen


def test_kotas_last_line_keeps_its_mood_and_its_face_while_the_die_is_pressed():
    table = race("kota", 2, 5)
    assert kota.face(table.scene) == 1
    played(table, "roll")
    pressed, *tumbling = (frame for frame in played(table, "roll") if frame.scene.face)
    assert (kota.face(pressed.scene), kota.face(tumbling[-1].scene)) == (2, 5)
    assert {frame.caption[:2] for frame in (pressed, *tumbling)} == {
        (kota.told(kota.CLIMB, CLIMB), "ladder")
    }
    assert [frame.moving for frame in (pressed, *tumbling)] == [False, *[True] * 8]


@moving_or_still
def test_kotas_mover_is_named_for_just_as_long_as_a_jumps_message_shows(still):
    table = race("kota", 2, 6, 2, at=Race((1, 11)), still=still)
    scenes = [frame.scene for _ in range(3) for frame in played(table, "roll")]
    movers = {
        kota.told(message, move): kota.told(kota.MOVER, move)
        for message, move in ((kota.CLIMB, CLIMB), (kota.SLIDE, SLIDE))
    }
    told = {(it.message, it.mover) for it in scenes if it.mover or it.message in movers}
    assert told == set(movers.items())


def test_a_card_names_a_square_only_once_its_token_is_there():
    table = race("kota", 2, at=Race((85, 40)))
    going = [frame for frame in played(table, "roll") if frame.scene.leaving]
    assert [frame.scene.counters for frame in going] == [(85, 40), (86, 40), (87, 40)]
    assert all(frame.moving for frame in going)
    assert table.scene.counters == (24, 40)


@pytest.mark.parametrize(("start", "end", "fall"), [(62, 60, 4), (85, 24, 63)])
def test_a_longer_snake_takes_kotas_token_longer_and_it_rests_at_the_tail(start, end, fall):
    seconds = kota.JUMP_TIME + fall * kota.JUMP_TIME_PER_SQUARE
    *_, slide, rest = played(race("kota", 2, at=Race((start, 1))), "roll")
    assert (slide.seconds, rest.scene.squares) == (pytest.approx(seconds), (end, 1))


@moving_or_still
@pytest.mark.parametrize(("start", "mood", "end"), [(86, "snake", 48), (1, "ladder", 22)])
def test_partys_jump_is_instant_and_lights_up_with_its_mood(start, mood, end, still):
    table = race("party", 2, at=Race((start, 1, 1, 1)), still=still)
    *_, landed, jumped = played(table, "roll")
    assert (landed.scene.squares[0], landed.caption.mood) == (start + 2, "")
    assert (jumped.scene.squares[0], jumped.caption.mood, jumped.moving) == (end, mood, False)
    assert jumped.scene.trace == table.scene.trace == Move(0, 2, start, start + 2, end)


@moving_or_still
def test_only_the_movers_card_has_the_number_and_only_until_the_next_roll(still):
    def cards(scene):
        return tuple(party.on_card(scene, seat)[0] for seat in range(4))

    table, shown = race("party", 1, 4, 3, 5, 6, still=still), []
    assert cards(table.scene) == ("", "", "", "")
    for _ in range(5):
        assert {cards(frame.scene) for frame in played(table, "roll")} == {cards(table.scene)}
        shown.append(cards(table.scene))
    assert shown == [
        ("+1", "", "", ""),
        ("", "+4", "", ""),
        ("", "", "+3", ""),
        ("", "", "", "+5"),
        ("+6", "", "", ""),
    ]


@moving_or_still
@pytest.mark.parametrize(("start", "jump"), [(86, "snake"), (1, "ladder")])
def test_after_a_jump_the_card_shows_that_beside_the_number_and_no_plus(start, jump, still):
    table = race("party", 2, 3, at=Race((start, 1, 1, 1)), still=still)
    *walk, jumped = (frame.scene for frame in played(table, "roll"))
    assert {party.on_card(scene, 0) for scene in walk} == {("+2", "")}
    assert party.on_card(jumped, 0) == party.on_card(table.scene, 0) == ("2", jump)
    played(table, "roll")
    assert [party.on_card(table.scene, seat) for seat in (0, 1)] == [("", ""), ("+3", "")]


@pytest.mark.parametrize("at", [Race((1, 1, 1, 1), 2), Race((1, 100, 1, 1), 1)])
def test_after_partys_welcome_the_line_that_belongs_there_returns(at):
    table = race("party", at=at)
    party.welcome(table.captions)
    table.tick(party.WELCOME_TIME / 2)
    party.welcome(table.captions)
    told = lines(film(table, party.WELCOME_TIME + 8))
    assert told == [(party.WELCOME, party.WELCOME_TIME), (table.scene.message, 8)]


@moving_or_still
@pytest.mark.parametrize("every", [0.05, 0.3, 1])
@pytest.mark.parametrize("start", [1, 86, 40, 99])
def test_no_tapping_of_the_green_button_holds_a_move_up(start, every, still):
    tapped, alone = (race("party", 2, at=Race((start, 1, 1, 1)), still=still) for _ in range(2))
    assert tapped.act("roll")
    assert alone.act("roll")
    while alone.busy:
        party.welcome(tapped.captions)
        assert tapped.captions.shown.text == party.WELCOME
        tapped.tick(every)
        alone.tick(every)
        assert (tapped.scene, tapped.busy) == (alone.scene, alone.busy)


@moving_or_still
def test_the_welcome_yields_to_the_games_next_line_however_soon(still):
    def bitten():
        return race("party", 2, at=Race((86, 1, 1, 1)), still=still)

    (_, walk), (_, jump) = lines(played(bitten(), "roll"))
    for instant, then in ((walk - 0.01, [party.SLIDE]), (walk + jump - 0.01, [])):
        played(table := bitten(), "roll", instant)
        party.welcome(table.captions)
        first, *rest = lines(film(table, 60))
        assert first == (party.WELCOME, 0.01)
        assert [text for text, _ in rest] == [*then, PROMPTS[1]]


def test_a_roll_or_a_reset_ends_the_welcome():
    table = race("party", 1)
    fresh = table.state
    party.welcome(table.captions)
    [(text, seconds)] = lines(played(table, "roll"))
    assert text == party.ROLLED.format(name=party.called(0), die=1)
    assert seconds >= READING_TIME
    party.welcome(table.captions)
    table.start(fresh)
    assert lines(film(table, 5)) == [(PROMPTS[0], 5)]
