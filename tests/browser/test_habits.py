"""No slip, drag or long press on a game makes the browser do something of its own."""

import pytest

from games.web.catalog import HUB
from tests.support.player import SCREEN
from tests.support.stages import STORAGE, stages

WATCH = """() => {
  window.taken = [];
  for (const type of ["contextmenu", "dragstart", "scroll"]) {
    const note = (event) => setTimeout(() => taken.push([type, event.defaultPrevented]));
    document.addEventListener(type, note, true);
  }
}"""
# What Android sends when a finger has lingered. Chromium on a desktop never does.
LINGER = """(target) => target.dispatchEvent(
  new MouseEvent("contextmenu", { bubbles: true, cancelable: true }))"""
# Where browsers read each rule. A code is there to be selected, and a field to be typed in.
LOOSE = f"""() => {{
  const all = [...document.querySelectorAll("html, body, {SCREEN}, {SCREEN} *")];
  return all.filter((part) => part.checkVisibility()).flatMap((part) => {{
    const style = getComputedStyle(part);
    const faults = {{
      bounces: part.matches("html, body") && style.overscrollBehavior !== "none",
      zooms: style.touchAction !== "manipulation",
      selects: !part.closest("input, .code") && part.matches("body *")
        && style.userSelect !== "none",
      lifts: part.matches("img") && style.pointerEvents !== "none",
    }};
    return Object.keys(faults).filter((is) => faults[is]).map((is) => part.localName + " " + is);
  }});
}}"""


def taken(player):
    """What the browser has begun since the last look, and whether the page stopped it."""
    player.wait(0.001)
    return {tuple(each) for each in player.page.evaluate("taken.splice(0)")}


def test_on_every_stage_the_rules_stand_where_browsers_read_them_and_a_slip_moves_nothing(papan):
    player = papan(storage=STORAGE, reduced_motion="reduce", size=(390, 720))
    player.page.evaluate(WATCH)
    for stage in stages(player):
        assert player.page.evaluate(LOOSE) == [], stage
        if stage != HUB:
            player.fingers.press("finger", (195, 300))
            for slip in ((0, -90), (0, 180), (120, 0)):
                player.fingers.slide(steps=2, finger=slip)
            player.fingers.lift("finger")
            assert taken(player) == set(), stage


@pytest.mark.parametrize("fragment", ["#kota", "#party", "#ludo"])
def test_a_long_press_or_a_drag_brings_no_menu_selection_or_ghost(papan, fragment):
    player = papan(fragment)
    player.page.evaluate(WATCH)
    mouse, link = player.page.mouse, player.spot(".to-hub")
    player.fingers.press("finger", link)
    player.screen.locator(".to-hub").evaluate(LINGER)
    player.fingers.slide(finger=(0, -80))
    player.fingers.lift("finger")
    for start in (link, (180, 300), (180, 20)):
        mouse.move(*start)
        mouse.down()
        mouse.move(100, 500, steps=3)
        mouse.up()
    assert taken(player) == {("contextmenu", True), ("dragstart", True)}
    assert player.page.evaluate("String(getSelection())") == ""

    mouse.click(*link, button="right")
    assert taken(player) == {("contextmenu", False)}


def test_a_pinch_zooms_in_and_one_finger_then_moves_about_the_page(papan):
    player = papan("#kota")
    fingers, view = player.fingers, lambda name: player.page.evaluate(f"visualViewport.{name}")
    fingers.press("thumb", (180, 280))
    fingers.press("finger", (180, 360))
    fingers.slide(thumb=(0, -100), finger=(0, 100))
    fingers.lift("finger", "thumb")
    player.until(lambda: view("scale") > 1.5)
    left, top = view("offsetLeft"), view("offsetTop")
    fingers.press("finger", (100, 200))
    fingers.slide(finger=(80, 80))
    player.until(lambda: view("offsetLeft") < left - 10 and view("offsetTop") < top - 10)
    fingers.lift("finger")
    player.until(lambda: fingers.unzoom() or view("scale") == 1)
