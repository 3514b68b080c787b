"""A match that is in play when the rules are edited opens with its pieces and its turn."""

from random import Random

import pytest

from games import saves
from games.game import ROLL
from games.ludo import match as ludo
from games.ludo import rules
from games.ludo.state import CODEC, Match
from tests.support.doubles import MemoryStorage, ludo_table, take
from tests.support.staging import match, saved_room

pytestmark = pytest.mark.gate

EDITS = {
    "moved stars": ("STARS", frozenset({3, 16, 29, 42})),
    "another start for blue": ("OFFSETS", (0, 13)),
    "no extra turn": ("next_turn", lambda seat, _: 1 - seat),
    "out on any die": ("landing", lambda progress, die: min(progress + die, rules.HOME)),
}


def played(seed):
    rng, state = Random(seed), Match("guest")
    for _ in range(5000):  # under broken rules nobody may ever win
        yield state
        if state.winner is not None:
            return
        scene = ludo.scene(state)
        choices = [ludo.PICKS[piece] for piece in scene.choices]
        action = ROLL if scene.can_roll else rng.choice(choices or [ludo.due(state).action])
        state = ludo.play(state, action, rng).state
    pytest.fail("the match has no end")


@pytest.mark.parametrize("edit", EDITS.values(), ids=EDITS)
def test_every_position_of_real_play_opens(monkeypatch, edit):
    states = [state for seed in range(3) for state in played(seed)]
    monkeypatch.setattr(rules, *edit)
    for state in states:
        opened = saves.open_save(CODEC, saves.encode(CODEC, 1, state)).state
        assert opened in (state, state._replace(last=None))


def test_rivals_on_a_star_that_has_gone_stay_until_one_is_landed_on(monkeypatch):
    monkeypatch.setattr(rules, "STARS", frozenset())
    shared = match(red=[8, 5], blue=[34], die=3)
    table = ludo_table(Match("guest"), storage=MemoryStorage(saved_room(shared)))
    assert (table.state, table.slot.troubles) == (shared, set())
    take(table, "piece-2")
    assert table.state.position == match(red=[8, 8]).position


def test_a_match_that_a_shorter_game_has_already_decided_opens_won(monkeypatch):
    text = saves.encode(CODEC, 1, match(red=[57, 57, 5], turn=1, die=3))
    monkeypatch.setattr(rules, "winner", lambda position: 0 if 57 in position.red else None)
    opened = saves.open_save(CODEC, text).state
    assert (ludo.scene(opened).phase, opened.turn) == ("over", 0)
