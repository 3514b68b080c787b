"""The gate, when the browser gives it only part of a gesture."""

from games.gestures import SLOP, Gate, Touch

DOWN, UP = Touch(100, 100, 0.0), Touch(100, 100, 0.1)


def test_a_finger_that_came_down_before_python_listened_still_taps_once():
    gate = Gate()
    assert gate.may_focus(DOWN.time)
    assert (gate.release(1, UP), gate.click(UP.time)) == (False, True)


def test_a_finger_that_lifts_far_away_has_dragged_though_no_move_was_reported():
    gate = Gate()
    gate.press(1, DOWN, first=True)
    assert (gate.release(1, UP._replace(x=UP.x + SLOP + 1)), gate.click(UP.time)) == (False, False)


def test_a_cancelled_finger_is_forgotten_and_an_unknown_one_is_ignored():
    gate = Gate()
    gate.press(1, DOWN, first=True)
    gate.end_gesture()
    gate.cancel(2)
    assert not gate.may_focus(UP.time)
    gate.cancel(1)
    assert gate.may_focus(UP.time)


def test_a_key_comes_up_only_as_often_as_it_went_down():
    gate = Gate()
    gate.key_down(" ", 0, repeat=False)
    assert [gate.key_up(" "), gate.key_up(" ")] == [True, False]
