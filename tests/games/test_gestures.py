import re

import pytest

from games.gestures import DOUBLE_TAP, RESTING, SAME_PLACE, SLOP, Gate, Touch
from papan.builder.checkout import ROOT

HERE, THERE, EDGE = (100, 100), (100, 300), (2, 500)


class Hand:
    """Tells a gate what the browser would, with a click after a lone finger and after no other."""

    def __init__(self):
        self.gate = Gate()
        self.gate.change_screen("hub")
        self.time = 0.0
        self.down = set()
        self.crowded = False

    def press(self, finger, spot, control=""):
        self.crowded = bool(self.down)
        self.gate.press(finger, Touch(*spot, self.time, control), first=not self.down)
        self.down.add(finger)

    def move(self, finger, spot):
        self.gate.move(finger, Touch(*spot, self.time))

    def lift(self, finger, spot):
        """Whether a control hears of it."""
        self.down.remove(finger)
        at_once = self.gate.release(finger, Touch(*spot, self.time))
        clicked = not self.crowded and self.gate.click(self.time)
        assert not (at_once and clicked), "one tap acted twice"
        return at_once or clicked

    def tap(self, spot=HERE, after=0.13, control=""):
        self.time += after
        self.press(9, spot, control)
        return self.lift(9, spot)

    def strike(self, key="Enter", after=0.13, repeat=False):
        self.time += after
        return self.gate.key_down(key, self.time, repeat=repeat)


@pytest.fixture
def hand():
    return Hand()


def test_while_nothing_changes_every_tap_counts(hand):
    assert all(hand.tap(after=0.01) for _ in range(10))


def test_a_run_of_taps_does_nothing_on_the_next_screen_until_the_finger_pauses(hand):
    assert hand.tap()
    hand.gate.change_screen("party")
    assert not any(hand.tap(after=DOUBLE_TAP - 0.01) for _ in range(10))
    assert hand.tap(after=DOUBLE_TAP + 0.01)


@pytest.mark.parametrize(("away", "counts"), [(SAME_PLACE, False), (SAME_PLACE + 1, True)])
def test_taps_in_different_places_are_two_gestures_however_quick(hand, away, counts):
    hand.tap()
    hand.gate.end_gesture()
    assert hand.tap((HERE[0] + away, HERE[1]), after=0.01) == counts


def test_only_the_tap_that_changed_the_screen_has_its_run_stopped(hand):
    hand.tap(THERE)
    hand.tap(HERE, after=0.01)
    hand.gate.end_gesture()
    assert hand.tap(THERE, after=0.01)


def test_a_win_stops_every_drumming_finger(hand):
    spots = HERE, THERE, EDGE
    for spot in spots:
        hand.tap(spot, after=0.01)
    hand.gate.interrupt()
    assert not any(hand.tap(spot, after=0.01) for spot in spots)


def test_the_two_ends_of_a_wide_button_are_one_place(hand):
    hand.tap(HERE, control="party roll")
    hand.gate.end_gesture()
    assert not hand.tap(THERE, control="party roll")


def test_a_tap_elsewhere_ends_the_run(hand):
    hand.tap()
    hand.gate.end_gesture()
    assert hand.tap(THERE)
    assert hand.tap(HERE)


def test_back_where_the_run_began_its_taps_count_again(hand):
    hand.tap()
    hand.gate.change_screen("kota")
    hand.gate.change_screen("hub")
    assert hand.tap()


def test_a_finger_that_came_down_on_one_screen_does_not_tap_the_next(hand):
    hand.press(0, HERE)
    hand.gate.change_screen("kota")
    assert not hand.lift(0, HERE)


def test_two_hands_that_drum_through_a_win_both_have_to_pause(hand):
    hand.tap(HERE)
    hand.tap(THERE)
    hand.gate.interrupt()
    assert not any(hand.tap(spot) for spot in (HERE, THERE) * 10)
    assert hand.tap(HERE, after=DOUBLE_TAP)


def test_a_tap_counts_beside_a_resting_thumb_and_the_thumb_never_does(hand):
    hand.press(0, EDGE)
    assert hand.tap(after=30)
    hand.move(0, (EDGE[0] + 3 * SLOP, EDGE[1]))  # it slips between taps
    assert hand.tap(after=1)
    assert not hand.lift(0, EDGE)


def test_a_thumb_that_lifts_does_not_let_a_double_tap_through(hand):
    hand.press(0, EDGE)
    hand.tap(after=1)
    hand.lift(0, EDGE)
    hand.gate.change_screen("kota")
    assert not hand.tap()


def test_a_second_finger_that_stays_is_resting_too(hand):
    hand.press(0, EDGE)
    hand.press(1, HERE)
    hand.time += RESTING + 0.01
    assert not hand.lift(1, HERE)


@pytest.mark.parametrize(("slip", "counts"), [(SLOP, True), (SLOP + 1, False)])
def test_a_drag_is_no_tap_even_if_it_comes_back(hand, slip, counts):
    hand.press(0, HERE)
    hand.move(0, (HERE[0], HERE[1] + slip))
    assert hand.lift(0, HERE) == counts


def test_a_pinch_is_no_tap_even_for_the_finger_that_stays_still(hand):
    hand.press(0, THERE)
    hand.press(1, HERE)
    hand.move(0, EDGE)
    assert (hand.lift(1, HERE), hand.lift(0, EDGE)) == (False, False)


def test_a_cancelled_finger_spoils_no_later_tap(hand):
    hand.press(0, HERE)
    hand.gate.drag()
    hand.gate.cancel(0)
    hand.down.clear()
    assert hand.tap()


def test_a_screen_readers_click_has_no_finger_and_always_counts(hand):
    hand.tap()
    hand.gate.change_screen("kota")
    assert not hand.tap()
    assert hand.gate.click(hand.time)


def test_a_tap_that_does_nothing_does_not_move_the_focus(hand):
    gate = hand.gate
    hand.press(0, HERE)
    assert gate.may_focus(0)
    hand.lift(0, HERE)
    gate.change_screen("kota")
    hand.press(0, HERE)
    assert not gate.may_focus(0)  # a mouse focuses as it goes down
    gate.release(0, Touch(*HERE, 0))
    assert not gate.may_focus(0)  # and a finger once it has lifted


def test_a_held_key_acts_once(hand):
    assert hand.strike()
    assert not any(hand.strike(after=0.03, repeat=True) for _ in range(100))
    assert hand.strike()


def test_a_key_that_drums_through_a_win_has_to_pause_and_another_has_not(hand):
    hand.strike()
    hand.gate.interrupt()
    assert not any(hand.strike() for _ in range(10))
    assert hand.strike("Escape")
    assert hand.strike(after=DOUBLE_TAP)


def test_space_acts_only_on_what_it_went_down_on(hand):
    hand.strike(" ")
    assert hand.gate.key_up(" ")
    hand.strike(" ")
    hand.gate.change_screen("kota")
    assert not hand.gate.key_up(" ")


def test_the_loader_means_the_same_by_a_double_tap():
    script = (ROOT / "static/loader/early-tap.js").read_text(encoding="utf-8")
    found = dict(re.findall(r"var (DOUBLE_TAP|SAME_PLACE) = ([\d.]+);", script))
    assert found == {"DOUBLE_TAP": str(DOUBLE_TAP), "SAME_PLACE": str(SAME_PLACE)}


def test_whatever_the_hands_did_a_double_tap_acts_once_and_a_tap_after_a_pause_acts():
    hypothesis = pytest.importorskip("hypothesis", reason="needs Hypothesis: run `make test`")
    some = hypothesis.strategies
    spots = some.tuples(some.integers(0, 120), some.integers(0, 120))
    kinds = some.sampled_from(["touch", "touch", "move", "end", "win", "hub", "kota"])
    steps = some.tuples(kinds, some.integers(0, 2), spots, some.floats(0, 0.6))

    @hypothesis.given(some.lists(steps, max_size=25), spots, some.floats(0, DOUBLE_TAP - 0.01))
    def holds(history, spot, gap):
        hand = Hand()
        for kind, finger, at, seconds in history:
            hand.time += seconds
            if kind == "touch":
                (hand.lift if finger in hand.down else hand.press)(finger, at)
            elif kind == "move":
                hand.move(finger, at)
            elif kind in ("end", "win"):
                (hand.gate.end_gesture if kind == "end" else hand.gate.interrupt)()
            else:
                hand.gate.change_screen(kind)
        assert hand.tap(spot, after=DOUBLE_TAP + 0.01)  # with any fingers that still rest
        hand.gate.change_screen("party")
        assert not hand.tap(spot, after=gap)
        assert hand.tap((spot[0] + SAME_PLACE + 1, spot[1]), after=0)

    holds()
