"""What a turn of Kota or Party leaves to be seen, and the line that goes with it."""

import pytest

from games import saves
from games.snakes import kota, party
from games.snakes.codec import codec
from games.snakes.rules import KOTA, Move, Race
from games.snakes.scene import describe_board
from tests.games.film import film, lines, moving_or_still, played, race
from tests.support.staging import EDITIONS

each_race = pytest.mark.parametrize("name", EDITIONS)
WELCOME, SNAKE = "Selamat datang di Petualangan Ular Tangga!", "🐍 Oh tidak, terkena ular!"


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
        assert (scene.trace.seat, scene.latest_dice[seat]) == (seat, scene.die)
        assert (scene.trace.start, scene.trace.end) == (before.squares[seat], scene.squares[seat])
        assert (scene.turn, scene.rolls) == (table.state.turn, before.rolls + 1)
        assert {frame.scene.rolls for frame in frames} == {scene.rolls}
        assert {frame.scene.trace for frame in frames} <= {None, scene.trace}
        assert frames[-1].scene.trace == scene.trace
        assert saves.decode(its_codec, saves.encode(its_codec, 1, table.state))[1] == table.state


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
        ("Naik tangga! 3 → 22 🪜", "ladder")
    }
    assert [frame.moving for frame in (pressed, *tumbling)] == [False, *[True] * 8]


@moving_or_still
def test_kotas_mover_is_named_for_just_as_long_as_a_jumps_message_shows(still):
    table = race("kota", 2, 6, 2, at=Race((1, 11)), still=still)
    scenes = [frame.scene for _ in range(3) for frame in played(table, "roll")]
    told = {(scene.mover, scene.message) for scene in scenes if scene.mover or "→" in scene.message}
    assert told == {
        ("Player Biru maju 2 langkah dari 1", "Naik tangga! 3 → 22 🪜"),
        ("Player Tamu maju 6 langkah dari 11", "Ups, turun lewat ular! 17 → 7 🐍"),
    }


def test_a_card_names_a_square_only_once_its_token_is_there():
    table = race("kota", 2, at=Race((85, 40)))
    going = [frame for frame in played(table, "roll") if frame.scene.leaving]
    assert [frame.scene.counters for frame in going] == [(85, 40), (86, 40), (87, 40)]
    assert all(frame.moving for frame in going)
    assert table.scene.counters == (24, 40)


@pytest.mark.parametrize(("start", "end", "seconds"), [(62, 60, 0.748), (85, 24, 1.456)])
def test_a_longer_snake_takes_kotas_token_longer_and_it_rests_at_the_tail(start, end, seconds):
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
    table, shown = race("party", 1, 4, 3, 5, 6, still=still), []
    for _ in range(5):
        during = {frame.scene.latest_dice for frame in played(table, "roll")}
        assert during == {table.scene.latest_dice}
        shown.append(table.scene.latest_dice)
    assert shown == [
        (1, None, None, None),
        (None, 4, None, None),
        (None, None, 3, None),
        (None, None, None, 5),
        (6, None, None, None),
    ]


@pytest.mark.parametrize(
    ("at", "line"),
    [
        (Race((1, 1, 1, 1), 2), "Giliran Pemain 3 — Lempar dadu!"),
        (Race((1, 100, 1, 1), 1), "🏆 Player 2 menang!"),
    ],
)
def test_after_partys_welcome_the_line_that_belongs_there_returns(at, line):
    table = race("party", at=at)
    party.welcome(table.captions)
    table.tick(1)
    party.welcome(table.captions)
    assert lines(film(table, 10)) == [(WELCOME, 2), (line, 8)]


@moving_or_still
def test_a_welcome_at_any_instant_of_a_move_skips_no_line(still):
    for instant in range(17):
        table = race("party", 2, at=Race((86, 1, 1, 1)), still=still)
        frames = played(table, "roll", instant / 10)
        party.welcome(table.captions)
        told = lines(frames + film(table, 10))
        read = [text for text, seconds in told if seconds >= 0.7 and text != WELCOME]
        assert list(dict.fromkeys(read)) == [
            "Pemain 1 dapat angka 2 🎲",
            SNAKE,
            "Giliran Pemain 2 — Lempar dadu!",
        ]
        assert ((WELCOME, 2) in told, told[-1][0]) == (True, table.scene.message)


@moving_or_still
def test_after_a_welcome_in_mid_walk_no_line_of_the_last_turn_shows_in_the_next(still):
    for instant in range(16):
        table = race("party", 2, still=still)
        played(table, "roll", instant / 10)
        party.welcome(table.captions)
        live = [frame for frame in film(table, 10) if frame.scene.phase == "roll"]
        assert {frame.scene.turn for frame in live} == {1}
        assert {text for text, _ in lines(live)} <= {WELCOME, "Giliran Pemain 2 — Lempar dadu!"}


def test_a_roll_or_a_reset_ends_the_welcome():
    table = race("party", 1)
    fresh = table.state
    party.welcome(table.captions)
    assert lines(played(table, "roll")) == [("Pemain 1 dapat angka 1 🎲", 0.7)]
    party.welcome(table.captions)
    table.start(fresh)
    assert lines(film(table, 5)) == [("Giliran Pemain 1 — Lempar dadu!", 5)]


@pytest.mark.parametrize(
    ("name", "at", "die", "told"),
    [
        (
            "kota",
            Race((1, 11), 1),
            6,
            "Player Tamu dapat angka 6, maju dari 11 ke 17, lalu turun lewat ular ke 7. "
            "Dapat angka 6! Lempar lagi 🎲",
        ),
        (
            "party",
            Race((1, 1, 1, 1), 3),
            1,
            "Pemain 4 dapat angka 1, maju dari 1 ke 2. Giliran Pemain 1 — Lempar dadu!",
        ),
        ("party", Race((100, 1, 1, 1)), 1, "Giliran Pemain 1 — Lempar dadu!"),
    ],
)
def test_a_screen_reader_hears_the_whole_turn(name, at, die, told):
    played(table := race(name, die, at=at), "roll")
    assert table.take_report() == told


def test_a_screen_reader_hears_the_board():
    small = KOTA._replace(ladders={3: 22, 8: 30}, snakes={17: 7})
    assert describe_board(small, kota.NAMES, (5, 9)) == (
        "Papan 100 kotak. Player Biru di kotak 5, Player Tamu di kotak 9. "
        "Tangga: 3 ke 22, 8 ke 30. Ular: 17 ke 7."
    )
