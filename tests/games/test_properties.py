import json

import pytest

from games import saves
from games.ludo import match as ludo
from games.ludo.aim import meant
from games.ludo.codes import NoCode, RoomNotFound, is_code, read_code
from games.ludo.pieces import sprites
from games.ludo.stacks import layout
from games.ludo.state import CODEC, Match, Turn
from games.ludo.tiles import CROWN_TILE
from games.plane import Point
from games.snakes import kota, party
from games.snakes.codec import codec
from games.snakes.editions import KOTA, PARTY
from games.snakes.rules import new_race
from tests.support import staging
from tests.support.doubles import Dice, MemoryStorage, ludo_table, race_table

hypothesis = pytest.importorskip("hypothesis", reason="needs Hypothesis: run `make test`")
given, settings, st = hypothesis.given, hypothesis.settings, hypothesis.strategies

FRESH = {"kota": new_race(KOTA), "party": new_race(PARTY), "ludo": Match("bot")}
EVENTS = st.lists(
    st.sampled_from(["roll", "roll", "roll", *ludo.PICKS, "reset", "reload", "other tab"])
    | st.floats(0, 2)
    | st.sampled_from([5.0, 15.0, 200.0]),
    min_size=20,
    max_size=80,
)


def open_table(name, storage, seed):
    if name == "ludo":
        return ludo_table(FRESH[name], storage=storage, seed=seed)
    return race_table(name, storage=storage, seed=seed)


@pytest.mark.parametrize("name", FRESH)
@given(events=EVENTS, seed=st.integers(0, 999))
def test_the_table_under_random_taps_ticks_resets_and_reloads(name, events, seed):
    storage = MemoryStorage()
    table = open_table(name, storage, seed)
    for event in events:
        before, was_busy = table.state, table.busy
        if isinstance(event, float):
            table.tick(event)
            assert table.state.rolls >= before.rolls
            assert name == "ludo" or table.state == before
        elif event == "reset":
            table.start(FRESH[name])
            assert (table.state, table.busy) == (FRESH[name], False)
        elif event == "reload":
            table = open_table(name, storage, seed + before.rolls)
            assert table.state == before
        elif event == "other tab":
            open_table(name, storage, seed).act("roll")
            table.sync()
        elif table.act(event):
            assert not was_busy
            assert table.state.rolls in (before.rolls + (event == "roll"), 0)
        else:
            assert table.state == before
        assert 0 <= table.progress <= 1
        assert open_table(name, storage, 0).state == table.state
        assert table.slot.troubles == set()


@given(st.lists(st.floats(0, 20), max_size=20), st.integers(0, 999))
def test_how_time_is_sliced_makes_no_difference(slices, seed):
    sliced, whole = (ludo_table(Match("bot"), seed=seed) for _ in range(2))
    for seconds in slices:
        sliced.tick(seconds)
    whole.tick(sum(slices))
    assert sliced.state == whole.state


JSON = st.recursive(
    st.none() | st.booleans() | st.integers(-2, 102) | st.integers() | st.floats() | st.text(),
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(st.text(), inner, max_size=3),
    max_leaves=6,
)
AFTER_A_CAPTURE = staging.match([3, 57], [4, 53], die=2)._replace(last=Turn(1, 3, 0, 1, (2,)))
SAMPLES = {
    "kota": (kota, codec(KOTA), staging.race(KOTA, (45, 12))),
    "party": (party, codec(PARTY), staging.race(PARTY, (4, 9, 45, 12))),
    "ludo": (ludo, CODEC, AFTER_A_CAPTURE),
}


@st.composite
def tampered(draw, text):
    """A real save with one value, at any depth, replaced."""
    save = holder = json.loads(text)
    while True:
        key = draw(
            st.sampled_from(list(holder if isinstance(holder, dict) else range(len(holder))))
        )
        inner = holder[key]
        if not (inner and isinstance(inner, dict | list)) or draw(st.integers(0, 5)) == 5:
            holder[key] = draw(st.integers(-2, 102) | JSON)
            return json.dumps(save)
        holder = inner


def spliced(text):
    return st.builds(
        lambda at, new: text[:at] + new + text[at + 1 :], st.integers(0, len(text)), st.text()
    )


def mangled(name):
    _, its_codec, sample = SAMPLES[name]
    good = saves.encode(its_codec, 1, sample)
    assert saves.open_save(its_codec, good) == (0, 1, sample)
    return tampered(good) | spliced(good) | JSON.map(json.dumps) | st.text()


MANGLED = {name: mangled(name) for name in SAMPLES}


@pytest.mark.gate
@pytest.mark.parametrize("name", SAMPLES)
@settings(max_examples=400)
@given(data=st.data())
def test_any_text_decodes_to_a_playable_game_or_is_refused_by_name(name, data):
    game, its_codec, _ = SAMPLES[name]
    text = data.draw(MANGLED[name])
    try:
        state = saves.open_save(its_codec, text).state
    except (saves.DamagedSave, saves.NewerSave):
        return
    if game.scene(state).phase != "over":
        due = game.due(state)
        state = game.play(state, due.action if due else "roll", Dice()).state
    assert saves.open_save(its_codec, saves.encode(its_codec, 1, state)) == (0, 1, state)


@settings(max_examples=500)
@given(st.text(max_size=80) | st.text("raja42RAJ -\u200b\uff21ß", max_size=9))
def test_any_text_reads_as_a_code_or_is_refused_by_name(typed):
    try:
        code = read_code(typed)
    except (NoCode, RoomNotFound):
        return
    assert is_code(code)
    assert read_code(code) == code


PIECES = st.lists(st.integers(-1, 57), min_size=4, max_size=4)


@given(PIECES, PIECES)
def test_wherever_pieces_stand_each_is_drawn_once_and_a_tap_on_it_picks_it(red, blue):
    state = staging.match(red, blue)
    drawn = [tile for tile, _ in sprites(ludo.scene(state), 1) if tile != CROWN_TILE]
    assert sorted(drawn) == list(range(8))
    for (seat, piece), spot in layout(state.position).items():
        assert meant(state._replace(pending=False), Point(spot.x, spot.y), 55) == (seat, piece)
