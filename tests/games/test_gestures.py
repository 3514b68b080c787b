import pytest

from games.gestures import MOUSE, SLIP, Contact, Hand
from games.taps import Press

pytestmark = pytest.mark.gate

THUMB, FINGER, THIRD = 0, 1, 2


def land(hand, finger, *, on_piece=False, beside=()):
    """Every press begins at second 0, and at (0, 0) for all that a slip can tell."""
    hand.land(finger, Contact(Press(0), (0, 0), on_piece=on_piece), beside)
    return hand


def lift(hand, finger, time=0.1):
    return hand.lift(finger, time)[0]


@pytest.mark.parametrize(
    ("finger", "on_piece", "slip", "seconds", "gesture"),
    [
        (MOUSE, False, 15, 0.1, "click"),
        (MOUSE, True, 15, 0.1, "click"),
        (MOUSE, True, SLIP, 9, "click"),
        (MOUSE, True, SLIP + 1, 0.1, "drag"),
        (MOUSE, False, SLIP + 1, 0.1, "nothing"),
        (FINGER, False, 15, 0.1, "click"),
        (FINGER, False, SLIP + 1, 0.1, "nothing"),
        (FINGER, True, 0, 0.1, "click"),
        (FINGER, True, 15, 0.1, "tap"),
        (FINGER, True, SLIP + 1, 0.1, "drag"),
        pytest.param(FINGER, True, 16, 2, "drag", id="slowly, by one space"),
        pytest.param(FINGER, True, 3, 2, "nothing", id="resting on a piece"),
    ],
)
def test_one_press_alone(finger, on_piece, slip, seconds, gesture):
    hand = land(Hand(), finger, on_piece=on_piece)
    hand.move(finger, (slip, 0))
    assert lift(hand, finger, seconds) == gesture


def test_a_press_that_strays_and_comes_back_is_no_tap():
    hand = land(Hand(), FINGER)
    for place in ((80, 0), (0, 0)):
        hand.move(FINGER, place)
    assert lift(hand, FINGER) == "nothing"


@pytest.mark.parametrize(
    ("on_piece", "slipped", "gesture"),
    [(False, 0, "tap"), (False, 80, "tap"), (True, 3, "tap"), (True, 16, "nothing")],
)
def test_a_tap_counts_beside_a_thumb_at_rest_but_not_beside_a_drag(on_piece, slipped, gesture):
    hand = land(Hand(), THUMB, on_piece=on_piece)
    hand.move(THUMB, (slipped, 0))
    for finger in (FINGER, THIRD):
        assert lift(land(hand, finger, on_piece=True, beside=[THUMB]), finger) == gesture
    assert lift(hand, THUMB) == "nothing"


@pytest.mark.parametrize("moving", [THUMB, FINGER])
def test_a_pinch_is_nothing_whichever_finger_moves(moving):
    hand = land(land(Hand(), THUMB, on_piece=True), FINGER, on_piece=True, beside=[THUMB])
    hand.move(moving, (SLIP + 1, 0))
    assert [lift(hand, finger) for finger in (FINGER, THUMB)] == ["nothing", "nothing"]


def test_a_second_finger_that_stays_is_only_resting():
    assert lift(land(land(Hand(), THUMB), FINGER, beside=[THUMB]), FINGER, 1.1) == "nothing"


def test_the_page_is_held_still_only_while_one_finger_is_alone_on_a_piece():
    assert not land(Hand(), FINGER).is_carrying
    hand = land(Hand(), FINGER, on_piece=True)
    assert hand.is_carrying  # before it has moved at all
    assert not land(hand, THUMB, beside=[FINGER]).is_carrying


def test_a_press_whose_lift_was_never_told_is_forgotten_at_the_next():
    hand = land(land(Hand(), THUMB, on_piece=True), FINGER)
    assert (lift(hand, FINGER), hand.lift(THUMB, 1)) == ("click", None)


def test_a_cancelled_press_is_nothing():
    hand = land(Hand(), FINGER, on_piece=True)
    hand.cancel()
    assert (hand.is_carrying, hand.lift(FINGER, 1)) == (False, None)
