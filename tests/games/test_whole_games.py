"""The games can be played on the real boards, in the real words, whatever an owner made those."""

from itertools import product
from random import Random

import pytest

from games import saves
from games.game import ROLL
from games.ludo import match as ludo
from games.ludo import words
from games.ludo.pieces import sprites
from games.ludo.rules import PIECES, SEATS
from games.ludo.state import CODEC, Match
from games.ludo.trail import trail as ludo_trail
from games.snakes import kota, party
from games.snakes.codec import codec
from games.snakes.pieces import kota_tokens, party_pawns
from games.snakes.podium import podium
from games.snakes.rules import Race
from games.snakes.scene import describe_board
from games.snakes.trail import tint, trail
from tests.support.doubles import Dice
from tests.support.staging import EDITIONS

pytestmark = pytest.mark.gate


@pytest.fixture
def small_boards():
    """Not here: these tests are of the real ones."""


def reopened(its_codec, state):
    return saves.open_save(its_codec, saves.encode(its_codec, 1, state)).state


@pytest.mark.parametrize(
    ("name", "game", "draw"), [("kota", kota, kota_tokens), ("party", party, party_pawns)]
)
def test_every_roll_from_every_square_is_told_drawn_and_saved(name, game, draw):
    edition = EDITIONS[name]
    for square, die in product(range(1, 100), range(1, 7)):
        race = Race((square,) * edition.players, square % edition.players, 20)
        after, beats, report = game.play(race, ROLL, Dice(die))
        scenes = [beat.scene for beat in beats] + [game.scene(after)]
        assert all(draw(scene, 0.5) for scene in scenes)
        assert all(isinstance(game.caption(scene).text, str) for scene in scenes)
        assert tint(edition, scenes[-1])
        assert trail(edition, scenes[-1])
        assert after.winner is None or podium(edition, after.squares)
        assert report
        assert describe_board(edition, game.NAMES, after.squares)
        assert reopened(codec(edition), after) == after


def shown(match):
    """All that the arena says of a match at rest."""
    yield from (words.hud(match, 3), words.describe_board(match), words.die_label(match, match.die))
    yield words.story(match, match.last, (0,)) if match.last else ""
    for seat, piece in product(SEATS, PIECES):
        yield from (words.standing(match, seat), words.home_count(match, seat))
        yield from (words.piece_label(match, seat, piece), words.why_not(match, seat, piece))
    yield from (words.move_label(match, piece) for piece in match.legal_moves)


@pytest.mark.parametrize("opponent", ["guest", "bot"])
def test_a_match_is_told_drawn_and_saved_to_its_end(opponent):
    rng, match = Random(opponent), Match(opponent)
    for _ in range(5000):
        scene = ludo.scene(match)
        taps = [ROLL] if scene.can_roll else [ludo.PICKS[piece] for piece in scene.choices]
        match, beats, _ = ludo.play(match, rng.choice([*taps, ludo.due(match).action]), rng)
        assert all(sprites(beat.scene, 0.5) for beat in beats)
        assert all(ludo.caption(beat.scene) for beat in beats if beat.scene.news)
        assert all(isinstance(line, str) for line in shown(match))
        has_moved = match.last and match.last.piece is not None and not match.pending
        assert bool(ludo_trail(ludo.scene(match))) == bool(has_moved)
        assert reopened(CODEC, match) == match
        if match.winner is not None:
            break
    assert match.winner is not None
    said = words.victory(match), words.farewell(match), words.HURRY.format(seconds=5)
    assert all(isinstance(line, str) for line in said)
