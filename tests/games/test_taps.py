import re

import pytest

from games.taps import DOUBLE_TAP, SAME_PLACE, Press, Taps, digit
from papan.builder.checkout import ROOT

HERE, THERE = (100, 100), (100, 300)
ENTER, SPACE = (0, 0, "Enter"), (0, 0, " ")


def changed_by(place, *, at=10.0):
    """A press at second 10 has led to a change."""
    taps = Taps()
    assert taps.admit(Press(10, *place))
    taps.change(at)
    return taps


def test_while_nothing_changes_every_press_counts():
    taps = Taps()
    assert all(taps.admit(Press(n / 100, *HERE)) for n in range(10))


@pytest.mark.parametrize("place", [HERE, ENTER])
def test_of_steady_presses_the_second_does_nothing_and_the_third_acts(place):
    taps = changed_by(place)
    times = [10 + count * 0.7 * DOUBLE_TAP for count in (1, 2, 3)]
    assert [taps.admit(Press(time, *place)) for time in times] == [False, True, True]


@pytest.mark.parametrize(("away", "counts"), [(SAME_PLACE, False), (SAME_PLACE + 1, True)])
def test_taps_in_different_places_are_two_gestures_however_quick(away, counts):
    assert changed_by(HERE).admit(Press(10.01, HERE[0] + away, HERE[1])) == counts


@pytest.mark.parametrize(("first", "second"), [(ENTER, SPACE), (ENTER, (0, 0)), ((0, 0), ENTER)])
def test_another_key_or_a_finger_is_another_gesture(first, second):
    assert changed_by(first).admit(Press(10.01, *second))


@pytest.mark.parametrize("place", [HERE, THERE, ENTER])
def test_what_began_before_a_change_does_nothing_wherever_it_was(place):
    assert not changed_by(HERE, at=10.9).admit(Press(10.8, *place))


def test_a_change_to_one_control_leaves_a_press_on_another_alone():
    taps = Taps()
    taps.change(10, "roll")
    counted = {control: taps.admit(Press(9.9, *HERE), control) for control in ("roll", "reset", "")}
    assert counted == {"roll": False, "reset": True, "": True}
    taps.change(10)
    assert not taps.admit(Press(9.9, *HERE), "reset")


def test_the_guard_counts_from_the_change_however_late_that_came():
    taps = changed_by(HERE, at=13)
    end = 13 + DOUBLE_TAP
    assert [taps.admit(Press(time, *HERE)) for time in (end - 0.01, end)] == [False, True]


def test_a_press_that_did_nothing_does_not_take_the_place_of_the_one_that_acted():
    taps = changed_by(HERE, at=11)
    assert not taps.admit(Press(10.5, *THERE))
    taps.change(11.1)
    assert [taps.admit(Press(11.1 + DOUBLE_TAP / 2, *place)) for place in (HERE, THERE)] == [
        False,
        True,
    ]


def test_a_tap_elsewhere_neither_ends_the_guard_nor_is_caught_by_it():
    taps = changed_by(HERE)
    counted = [taps.admit(Press(10 + DOUBLE_TAP / 2, *place)) for place in (THERE, THERE, HERE)]
    assert counted == [True, True, False]


@pytest.mark.parametrize(
    ("key", "code", "shifted", "meant"),
    [
        pytest.param("&", "Digit1", False, "1", id="AZERTY"),
        pytest.param("1", "Digit1", True, "1", id="AZERTY with Shift"),
        pytest.param("ě", "Digit2", False, "2", id="Czech"),
        pytest.param("\u09e9", "Digit3", False, "3", id="Bengali"),
        pytest.param("1", "Digit5", True, "1", id="Programmer Dvorak"),
        pytest.param("4", "Numpad4", False, "4", id="the numpad"),
        pytest.param("2", "", False, "2", id="an on-screen keyboard"),
        pytest.param("End", "Numpad1", False, "", id="the numpad without Num Lock"),
        pytest.param("!", "Digit1", True, "", id="QWERTY with Shift"),
        pytest.param("²", "Backquote", False, "", id="the key before AZERTY's 1"),
    ],
)
def test_a_key_stands_for_the_digit_that_it_types_or_else_the_one_at_its_place(
    key, code, shifted, meant
):
    assert digit(key, code, shifted=shifted) == meant


def test_the_loader_lets_python_judge_a_tap_for_as_long_as_a_double_tap_lasts():
    script = (ROOT / "static/loader/early-tap.js").read_text(encoding="utf-8")
    assert int(re.search(r"var NEW_SCREEN = (\d+);", script)[1]) == round(DOUBLE_TAP * 1000), (
        "The loader runs before Python, so it has its own copy of DOUBLE_TAP. "
        "Give NEW_SCREEN in static/loader/early-tap.js the same time, in ms."
    )


def test_whatever_came_before_no_press_is_ignored_a_double_tap_after_the_last_change():
    hypothesis = pytest.importorskip("hypothesis", reason="needs Hypothesis: run `make test`")
    some = hypothesis.strategies
    places = some.sampled_from([HERE, THERE, ENTER, SPACE])

    @hypothesis.given(some.lists(some.tuples(some.floats(0, 0.6), places, some.booleans())))
    def holds(steps):
        taps, now, changed_at = Taps(), 1.0, 0.0
        for pause, place, changes in steps:
            now += pause
            acted = taps.admit(Press(now, *place))
            assert acted or now < changed_at + DOUBLE_TAP
            if acted and changes:
                taps.change(changed_at := now)
                assert not taps.admit(Press(now + DOUBLE_TAP - 0.01, *place))

    holds()
