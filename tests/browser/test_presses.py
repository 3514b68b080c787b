"""A press is judged by where it began and ended, and never fares worse than on a bare button."""

from random import Random

import pytest

from games.taps import DOUBLE_TAP
from tests.support import staging

DEVICES = ["finger", "mouse", "pen"]
SAVED = staging.saved_race("kota", (70, 63))
BUTTONS = [("#kota", "roll"), ("#party", "roll"), ("#ludo", "create"), ("#kota", "reset")]
BARE = """<meta name="viewport" content="width=device-width, initial-scale=1">
<button onclick="clicks++" style="position: fixed; left: {left}px; top: {top}px; width: {width}px;
  height: {height}px"></button><script>clicks = 0</script>"""
# The button hears its clicks and does nothing, so that it is lit and in place for every press.
COUNT = """(button) => {
  window.clicks = 0;
  button.addEventListener("click", (event) => (clicks++, event.stopImmediatePropagation()), true);
}"""


def seeded_presses(rng, box):
    """Each is its seconds and its places. Some begin just off the button, and some end far off."""
    for wander in (0, 0, 3, 3, 8, 8, 14, 14, 20, 20, 30, 30, 60, 60):
        x = rng.uniform(box["left"] - 3, box["right"] + 3)
        y = rng.uniform(box["top"] - 3, box["bottom"] + 3)
        stops = [(x + rng.uniform(-1, 1) * wander, y + rng.uniform(-1, 1) * wander) for _ in "123"]
        yield rng.choice([0, 0, 0, 0.05, 0.2]), [(x, y), *stops[: bool(wander) * rng.randint(1, 3)]]
    yield 1.2, [(box["left"] + 2, box["top"] + 2)]


def clicks_from(player, device, seconds, places):
    page = player.page
    page.evaluate("clicks = 0")
    player.fingers.stroke(
        device, *places, before_lifting=lambda: page.wait_for_timeout(1000 * seconds)
    )
    page.wait_for_timeout(30)  # a touch is answered before its click is sent
    return page.evaluate("clicks")


@pytest.mark.parametrize("way", DEVICES)
@pytest.mark.parametrize(("fragment", "action"), BUTTONS)
def test_whatever_clicks_a_bare_button_acts_and_nothing_acts_twice(
    papan, device, fragment, action, way
):
    player, bare = papan(fragment), device()
    box = player.box(f'[data-action="{action}"]')
    bare.page.set_content(BARE.format(**box))
    player.control(action).evaluate(COUNT)
    counts = {
        str(press): (clicks_from(bare, way, *press), clicks_from(player, way, *press))
        for press in seeded_presses(Random(fragment + action + way), box)
    }
    allowed = {(0, 0), (1, 1)} if action == "reset" else {(0, 0), (0, 1), (1, 1)}
    assert {press: both for press, both in counts.items() if both not in allowed} == {}
    assert list(counts.values()).count((1, 1)) >= 4


@pytest.mark.parametrize("lifts", [("finger", "palm"), ("palm", "finger")], ids=" then ".join)
@pytest.mark.parametrize("palm_on", ["reset", "nothing"])
@pytest.mark.parametrize("way", DEVICES)
def test_a_palm_beside_a_press_on_the_die_gives_one_roll(papan, way, palm_on, lifts):
    player = papan("#kota", storage=SAVED)
    fingers, die = player.fingers, player.spot("roll")
    player.script_dice(4)
    fingers.press(way, die) if way == "finger" else fingers.point(way, "Pressed", die)
    player.wait(0.03)
    fingers.press("palm", player.spot("reset") if palm_on == "reset" else (3, 637))
    for name in lifts:
        is_pointer = name == "finger" and way != "finger"
        fingers.point(way, "Released", die) if is_pointer else fingers.lift(name)
    player.settle()
    assert (player.positions, player.data["rolls"], player.clicks) == ([74, 63], "21", 1)


def test_a_palm_on_a_dim_button_takes_nothing_from_a_press_on_a_lit_one(in_room):
    player = in_room(staging.match([5]))
    player.fingers.press("finger", player.spot("roll"))
    player.fingers.tap(player.spot("piece-2"))
    player.fingers.lift("finger")
    assert player.data["rolls"] == "21"


@pytest.mark.parametrize("way", DEVICES)
@pytest.mark.parametrize("slide", [17, 22])
@pytest.mark.parametrize(("fragment", "action"), BUTTONS[:3])
def test_a_press_that_slides_within_its_button_acts_once(papan, fragment, action, slide, way):
    player = papan(fragment)
    x, y = player.spot(action)
    player.fingers.stroke(way, (x - slide / 2, y), (x + slide / 2, y))
    assert (player.clicks, bool(player.storage)) == (1, True)


@pytest.mark.parametrize("way", DEVICES)
def test_a_press_that_goes_away_and_comes_back_rolls_ludos_dice_once(in_room, way):
    player = in_room(staging.match([5]))
    x, y = player.spot("roll")
    player.fingers.stroke(way, (x, y), (x, y - 80), (x + 30, y))
    assert player.data["rolls"] == "21"


@pytest.mark.parametrize("way", DEVICES)
def test_a_press_that_began_while_the_die_was_dim_rolls_if_it_is_lit_at_the_lift(papan, way):
    player = papan("#kota")
    player.roll(4)
    player.fingers.stroke(way, player.spot("roll"), before_lifting=player.settle)
    assert player.data["rolls"] == "2"


def test_a_tap_beside_a_thumb_focuses_the_field_and_the_thumbs_button_does_nothing(papan):
    player = papan("#ludo")
    player.fingers.press("thumb", player.spot("create"))
    player.fingers.tap(player.spot("form input"))
    player.fingers.lift("thumb")
    assert (player.focus[0], player.storage) == ("input", {})


@pytest.mark.parametrize("presses_first", [True, False], ids=["as a mouse", "as a script"])
def test_a_screen_readers_click_acts_where_a_scroll_began(papan, presses_first):
    player = papan("#ludo", size=(280, 180))
    x, y = player.spot("create")
    player.fingers.stroke(
        "finger", (x, y), (x, y - 25), before_lifting=lambda: player.page.wait_for_timeout(200)
    )
    assert (player.storage, player.screen.evaluate("it => it.scrollTop") > 0) == ({}, True)
    player.wait(DOUBLE_TAP)
    player.page.mouse.click(*player.spot("create")) if presses_first else player.press("create")
    assert player.data["screen"] == "ludo-arena"


def test_a_zoomed_page_pans_from_a_finger_on_a_button_which_does_not_act(papan):
    player = papan("#party")
    fingers, top = player.fingers, lambda: player.page.evaluate("visualViewport.offsetTop")
    x, y = player.spot("roll")
    fingers.press("thumb", (x, y - 120))
    fingers.press("finger", (x, y))
    fingers.slide(thumb=(0, -150))
    fingers.lift("finger", "thumb")
    player.until(top)
    player.page.wait_for_timeout(200)
    before, left = top(), player.page.evaluate("visualViewport.offsetLeft")
    fingers.press("finger", (x - left, y - before))
    fingers.slide(finger=(0, 20))
    player.until(lambda: top() < before)
    player.page.wait_for_timeout(200)  # or it flings
    fingers.lift("finger")
    player.until(lambda: fingers.unzoom() or player.page.evaluate("visualViewport.scale") == 1)
    assert player.data["rolls"] == "0"
