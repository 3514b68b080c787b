import pytest
from games.gestures import DOUBLE_TAP, SAME_PLACE, SLOP, Gate, Touch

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


def test_a_win_stops_every_drumming_finger(hand):
    spots = HERE, THERE, EDGE
    for spot in spots:
        hand.tap(spot, after=0.01)
    hand.gate.interrupt()
    assert not any(hand.tap(spot, after=0.01) for spot in spots)


def test_a_tap_counts_beside_a_resting_thumb_and_the_thumb_never_does(hand):
    hand.press(0, EDGE)
    assert hand.tap(after=30)
    hand.move(0, (EDGE[0] + 3 * SLOP, EDGE[1]))  # it slips between taps
    assert hand.tap(after=1)
    assert not hand.lift(0, EDGE)


def test_a_key_that_drums_through_a_win_has_to_pause_and_another_has_not(hand):
    hand.strike()
    hand.gate.interrupt()
    assert not any(hand.strike() for _ in range(10))
    assert hand.strike("Escape")
    assert hand.strike(after=DOUBLE_TAP)
