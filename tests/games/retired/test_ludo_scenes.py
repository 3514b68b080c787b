"""A released program builds Ludo's scenes with a toast alone, and reads that toast as text."""

import pytest

from games.ludo import words
from games.ludo.match import Scene, caption, scene
from games.ludo.state import Turn
from tests.support.staging import match

TOOK_TWO = match([30])._replace(last=Turn(0, 3, 0, 27, (0, 1)))


@pytest.mark.parametrize(
    ("toast", "mood"),
    [
        (words.SIX, "six"),
        (words.ARRIVED, "home"),
        (words.SAFE, "star"),
        (words.captured(2), "capture"),
        (words.NO_MOVE, "pass"),
        (words.TIME_UP, "late"),
        ("A toast of its own", "die"),
    ],
)
def test_a_scene_with_only_a_toast_gets_the_caption_that_it_got(toast, mood):
    assert caption(Scene("busy", TOOK_TWO, None, None, toast, "", False))[:2] == (toast, mood)


def test_a_scenes_toast_is_its_words_and_can_be_replaced():
    stuck = scene(match(die=2))
    assert stuck.toast == words.NO_MOVE
    assert caption(stuck._replace(toast="Stuck")).text == "Stuck"
    assert caption(stuck._replace(toast="")) is None
