import pytest

from games.captions import Caption, Captions
from games.game import READING_TIME as READ

PROMPT, ROLLED, SNAKE = Caption("prompt"), Caption("rolled"), Caption("snake")
TOAST, ANSWER = Caption("toast", seconds=2), Caption("answer", seconds=3)


def following(*captions):
    shown = Captions()
    for caption in captions:
        shown.follow(caption)
    return shown


def run_out(captions):
    """Each caption with its time, and last the one that stays, if any does."""
    told = []
    while (left := captions.until_change) is not None:
        told.append((captions.shown.text, round(left, 6)))
        captions.tick(left)
    return [*told, captions.shown and captions.shown.text]


def test_a_scenes_line_stays_as_long_as_the_scene_and_needs_no_clock():
    captions = following(PROMPT, PROMPT)
    captions.tick(1000)
    assert run_out(captions) == ["prompt"]
    captions.follow(None)
    assert captions.shown is None


def test_steps_that_add_up_to_a_hair_less_still_end_a_line():
    captions = following(TOAST)
    captions.tick(TOAST.seconds - 1e-12)
    assert captions.shown is None


def test_a_line_that_has_been_read_gives_way_at_once():
    captions = following(TOAST)
    captions.tick(READ + 0.2)
    captions.follow(Caption("next", seconds=1))
    assert run_out(captions) == [("next", 1), None]


def test_a_toast_outlasts_its_scene_and_is_told_once_however_many_scenes_carry_it():
    for then, left in (([TOAST, None], 1), ([None, TOAST], 2)):
        captions = following(TOAST)
        captions.tick(1)
        for caption in then:
            captions.follow(caption)
        assert run_out(captions) == [("toast", left), None]


def test_a_remark_shows_at_once_and_a_toast_that_it_covers_is_not_repeated():
    captions = following(TOAST)
    captions.tick(0.1)
    captions.remark(ANSWER)
    assert run_out(captions) == [("answer", 3), None]


@pytest.mark.parametrize("age", [0, 5])
def test_the_standing_line_comes_back_after_a_remark(age):
    captions = following(PROMPT)
    captions.tick(age)
    captions.remark(ANSWER)
    assert run_out(captions) == [("answer", 3), "prompt"]


def test_a_remark_keeps_no_line_waiting_and_yields_to_the_next_however_soon():
    captions = following(ROLLED)
    captions.tick(READ)
    captions.remark(ANSWER)
    assert captions.until_room_for(SNAKE) == 0
    captions.follow(SNAKE)
    assert run_out(captions) == ["snake"]


def test_it_is_known_how_long_another_caption_must_wait():
    captions = following(TOAST)
    captions.tick(READ - 0.2)
    assert (captions.until_room_for(TOAST), captions.until_room_for(SNAKE)) == pytest.approx(
        (0, 0.2)
    )
    captions.tick(0.2)
    assert captions.until_room_for(SNAKE) == Captions().until_room_for(SNAKE) == 0


def test_clearing_lets_the_same_line_be_told_again():
    captions = following(ROLLED, SNAKE)
    captions.clear()
    assert run_out(captions) == [None]
    captions.follow(SNAKE)
    assert run_out(captions) == ["snake"]
