"""The rule of presses, on a small screen with a die, Reset, a dim button and Ludo's real board."""

from math import dist
from random import Random

import pytest

from games.gestures import STILL, Hand, Target
from games.ludo import aim, geometry
from games.ludo.match import scene
from games.ludo.rules import RED
from games.plane import Point
from games.taps import Press
from tests.support.staging import match

pytestmark = pytest.mark.gate

THUMB, FINGER, THIRD = 0, 1, 2
REACH, GLOW = 26, 29  # a legal piece is drawn large
SCENE = scene(match([12, 20, 55], [4], die=5))
PIECES = [geometry.point(RED, piece, at) for piece, at in enumerate([12, 20, 55])]
LANDINGS = [geometry.point(RED, piece, at) for piece, at in enumerate([17, 25])]
CONTROLS = {"die": (100, 800), "reset": (200, 800), "dim": (300, 800), "field": (400, 800)}
DIE, RESET, DIM, FIELD = CONTROLS.values()
EDGE = (0, 900)


class Screen:
    """`acts` are Papan's own: a control's name or a piece's number, with the press behind it."""

    def __init__(self):
        self.hand, self.acts, self.fingers = Hand(), [], set()
        self.hand.see(0)

    @property
    def done(self):
        return [what for what, _ in self.acts]

    def land(self, name, at):
        self.fingers |= {name} - {"mouse", "pen"}
        press = Press(0, *at)
        self.hand.land(name, press, self._target(press), self.fingers)
        return self

    def move(self, name, *places):
        for at in places:
            self.hand.move({name: Press(0, *at)})
        return self

    def lift(self, *names):
        for name in names:
            self.fingers.discard(name)
            self.hand.lift(name)
        return self

    def click(self, at):
        """Whether the browser's click there would stand."""
        contact = self.hand.behind(Press(0, *at))
        return contact is None or self.hand.click(contact)

    def _target(self, press):
        def pick(seat, piece):
            self.acts.append((piece if seat == RED else "blue", press))

        for name, centre in CONTROLS.items():
            if dist(press[1:3], centre) <= 40:
                return Target(
                    name if name in ("reset", "field") else "button",
                    act=lambda press, name=name: not self.acts.append((name, press)),
                    is_lit=lambda name=name: name != "dim",
                    is_under=lambda place, centre=centre: dist(place[1:3], centre) <= 40,
                )
        return aim.target(press, lambda: SCENE, lambda at: (Point(at.x, at.y), REACH), pick)


def off(at, x, y=0):
    return at[0] + x, at[1] + y


@pytest.mark.parametrize(
    ("places", "done"),
    [
        ([DIE], ["die"]),
        ([DIE, off(DIE, 35)], ["die"]),
        ([DIE, EDGE, DIE], ["die"]),
        ([DIE, off(DIE, 45)], []),
        ([off(DIE, 38), off(DIE, 38 + STILL)], ["die"]),
        ([EDGE, DIE], []),
        ([RESET], []),
        ([PIECES[0]], [0]),
        ([PIECES[0], off(PIECES[0], REACH - 1)], [0]),
        ([off(PIECES[0], 0, REACH - 1), off(PIECES[0], 0, REACH + 2)], [0]),
        ([PIECES[0], EDGE, LANDINGS[0]], [0]),
        ([PIECES[0], LANDINGS[0], PIECES[0]], []),
        ([PIECES[0], LANDINGS[1]], []),
        ([PIECES[0], PIECES[1]], []),
        ([LANDINGS[1]], [1]),
        ([LANDINGS[1], PIECES[0]], []),
    ],
)
def test_one_finger_alone(places, done):
    assert Screen().land(FINGER, places[0]).move(FINGER, *places).lift(FINGER).done == done


@pytest.mark.parametrize(("name", "at"), [("mouse", DIE), ("pen", DIE), (0, RESET), (0, FIELD)])
def test_what_is_left_to_the_browser_has_its_click(name, at):
    screen = Screen().land(name, at).lift(name)
    assert (screen.done, screen.click(at)) == ([], True)


def test_the_browsers_click_for_a_press_that_has_acted_is_void_once():
    screen = Screen().land(FINGER, DIE).lift(FINGER)
    assert (screen.click(DIE), screen.click(DIE)) == (False, True)


def test_a_tap_waits_its_turn_behind_the_click_of_a_reset():
    screen = Screen().land(FINGER, RESET).lift(FINGER).land(FINGER, DIE).lift(FINGER)
    assert (screen.done, screen.click(RESET), screen.click(DIE)) == ([], True, True)


@pytest.mark.parametrize("order", [1, -1])
@pytest.mark.parametrize("palm", [RESET, EDGE, DIM, PIECES[2]])
@pytest.mark.parametrize("name", [FINGER, "pen"])
def test_a_palm_takes_nothing_from_a_press_and_gets_no_click(name, palm, order):
    screen = Screen().land(name, DIE).land(THUMB, palm).lift(*(name, THUMB)[::order])
    assert (screen.done, screen.click(palm), screen.click(DIE)) == (["die"], False, False)


@pytest.mark.parametrize(
    ("thumb", "done"),
    [
        ([EDGE], [0, 0]),
        ([EDGE, off(EDGE, 80)], [0, 0]),
        ([PIECES[1], off(PIECES[1], 3)], [0, 0]),
        ([PIECES[1], geometry.CENTRE], []),
    ],
)
def test_a_tap_counts_beside_a_thumb_at_rest_but_not_beside_a_drag(thumb, done):
    screen = Screen().land(THUMB, thumb[0]).move(THUMB, *thumb)
    for finger in (FINGER, THIRD):
        screen.land(finger, PIECES[0]).lift(finger)
    assert screen.lift(THUMB).done == done


@pytest.mark.parametrize("way", [1, -1], ids=["parting", "closing"])
@pytest.mark.parametrize("at", [DIE, PIECES[0], LANDINGS[0]])
def test_a_pinch_acts_on_nothing_and_lets_the_page_zoom(at, way):
    screen = Screen().land(FINGER, at).land(THUMB, off(at, 0, 150))
    screen.move(THUMB, off(at, 0, 150 + way * (2 * STILL + 1)))
    assert (screen.hand.is_carrying, screen.lift(FINGER, THUMB).done) == (False, [])


@pytest.mark.parametrize("at", [DIE, PIECES[0]])
def test_a_press_under_which_the_page_has_moved_is_nothing_even_if_it_moves_back(at):
    screen = Screen().land(FINGER, at)
    for view in (1, 0):
        screen.hand.see(view)
    assert screen.lift(FINGER).done == []


def test_the_page_is_held_still_from_the_moment_that_a_legal_piece_is_touched():
    held = [at for at in (DIE, *PIECES, *LANDINGS) if Screen().land(FINGER, at).hand.is_carrying]
    assert held == PIECES[:2]
    assert Screen().land(FINGER, PIECES[0]).land(THUMB, EDGE).hand.is_carrying


def test_cancelling_one_contact_leaves_the_others():
    screen = Screen().land(FINGER, PIECES[0]).land(THUMB, DIE)
    screen.hand.cancel(THUMB)
    assert screen.move(FINGER, LANDINGS[0]).lift(THUMB, FINGER).done == [0]


def fumble(rng):
    """Up to three contacts at once. Gives the screen, and the presses that were down together."""
    screen, down, together = Screen(), {}, set()

    def somewhere():
        spread = rng.choice([2, 15, 50])
        at = rng.choice([*CONTROLS.values(), *PIECES, *LANDINGS, EDGE])
        return off(at, rng.uniform(-spread, spread), rng.uniform(-spread, spread))

    for _ in range(rng.randint(2, 14)):
        name = rng.choice([THUMB, FINGER, THIRD, "pen"])
        if name not in down:
            if len(down) < 3:
                screen.land(name, at := somewhere())
                together |= {frozenset({at, other}) for other in down.values()}
                down[name] = at
            continue
        (whim,) = rng.choices(["move", "lift", "cancel", "vanish", "scroll"], [5, 8, 1, 1, 1])
        if whim == "move":
            screen.move(name, somewhere())
        elif whim == "scroll":
            screen.hand.see(rng.random())
        else:
            del down[name]
            screen.fingers.discard(name)
            if whim == "lift":
                screen.lift(name)
            elif whim == "cancel" or name == "pen":  # which is seen to hover
                screen.hand.cancel(name)
    screen.fingers.clear()  # the rest are never told to have lifted
    screen.hand.cancel("pen")
    return screen, together


@pytest.mark.parametrize("seed", range(10))
def test_no_fumble_resets_moves_another_piece_acts_twice_or_spoils_the_next_tap(seed):
    rng, seen = Random(seed), set()
    for _ in range(300):
        screen, together = fumble(rng)
        seen |= {*screen.done}
        for piece, press in screen.acts:
            if piece in (0, 1):
                assert min(dist(press[1:3], at[piece]) for at in (PIECES, LANDINGS)) <= GLOW
        starts = [press[1:3] for what, press in screen.acts if what in ("die", "field", 0, 1)]
        assert len(set(starts)) == len(starts)
        assert not any(pair <= {*starts} for pair in together)

        what, at = rng.choice([("die", DIE), ("reset", RESET), (1, PIECES[1])])
        screen.acts.clear()
        screen.land(name := rng.choice([FINGER, "mouse"]), at).lift(name)
        by_browser = [what] if what != 1 and screen.click(at) else []
        assert screen.done + by_browser == [what]
    assert "reset" not in seen
    assert seen >= {"die", 0, 1}
