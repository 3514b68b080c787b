"""The keyboard, screen readers, reduced motion, contrast and axe."""

from io import BytesIO

import pytest

from papan.builder.checkout import NODE_MODULES
from tests.support import staging
from tests.support.contrast import contrast
from tests.support.stages import STORAGE, stages

FOCUS = """() => {
  const { activeElement: at } = document;
  const visible = at.matches(":focus-visible") && getComputedStyle(at).outlineStyle !== "none";
  const name = at.dataset.action ?? at.getAttribute("href") ?? at.localName;
  return visible && at.checkVisibility() && name;
}"""
# Each line of readable text: its box, its colour, and the contrast that its size calls for.
TEXTS = """() => {
  const within = document.querySelector("dialog[open]") ?? document.body;
  const walker = document.createTreeWalker(within, NodeFilter.SHOW_TEXT), texts = [];
  while (walker.nextNode()) {
    const { data, parentElement: parent } = walker.currentNode, style = getComputedStyle(parent);
    const words = data.match(/[A-Za-z0-9]+/);
    if (!words || !parent.checkVisibility({ visibilityProperty: true })) continue;
    if (parent.closest(".spoken, [aria-disabled=true]")) continue;
    const range = new Range(), size = parseFloat(style.fontSize);
    range.setStart(walker.currentNode, words.index);
    range.setEnd(walker.currentNode, data.search(/[A-Za-z0-9][^A-Za-z0-9]*$/) + 1);
    const large = size >= 24 || (size >= 18.66 && style.fontWeight >= 700);
    for (const { left, right, top, height } of range.getClientRects()) {
      const box = [left, top + height / 4, right, top + height * 0.75];
      texts.push([data, box, style.color.match(/\\d+/g).slice(0, 3).map(Number), large ? 3 : 4.5]);
    }
  }
  return texts;
}"""
NO_TEXT = "* { -webkit-text-fill-color: transparent; text-shadow: none !important }"


def focus(player):
    return player.page.evaluate(FOCUS)


def tab_to(player, wanted):
    for _ in range(12):
        if focus(player) == wanted:
            return
        player.page.keyboard.press("Tab")
    raise AssertionError(f"Tab never reached {wanted}")


def enter_from_the_hub(device, link):
    player = device(size=(1366, 650), ratio=1, has_touch=False, reduced_motion="reduce").visit()
    tab_to(player, link)
    player.page.keyboard.press("Enter")
    player.screen.locator(".to-hub").wait_for()
    return player


@pytest.mark.parametrize("name", staging.EDITIONS)
def test_a_race_by_keyboard_alone_with_each_turn_heard_once(device, name):
    player = enter_from_the_hub(device, f"#{name}")
    player.seed_dice(1)
    while player.phase != "over":
        assert focus(player) == "roll"
        player.page.keyboard.press("Space")
        assert focus(player) == "roll"
        player.wait(4)
    assert len(player.heard) == int(player.data["rolls"])
    assert all("dapat angka" in told and "maju dari" in told for told in player.heard)
    assert "menang!" in player.heard[-1]
    assert "di kotak 100" in player.screen.get_by_role("img").get_attribute("aria-label")


def test_ludo_by_keyboard_alone(device):
    player = enter_from_the_hub(device, "#ludo")
    tab_to(player, "ai")
    player.page.keyboard.press("Enter")
    player.seed_dice(2)
    legal = player.screen.locator(".picks button:not([aria-disabled])")
    while (data := player.data)["phase"] != "over":
        assert focus(player) == "roll"
        if (data["turn"], data["phase"]) == ("0", "roll"):
            player.page.keyboard.press("Enter")
        elif (data["turn"], data["phase"]) == ("0", "choose"):
            player.page.keyboard.press(legal.first.inner_text())
        else:
            player.wait(2)
    assert focus(player) == "again"
    assert player.page.get_by_role("dialog").evaluate("dialog => dialog.matches(':modal')")
    # Every turn but the last, which the dialog tells.
    turns = [told for told in player.heard if "Choose piece" not in told]
    assert len(turns) == int(data["rolls"]) - 1
    assert "to home" in player.screen.locator("#match-result").text_content()
    player.page.keyboard.press("Escape")
    assert (player.data["screen"], focus(player)) == ("ludo-lobby", "create")


def test_piece_buttons_say_where_and_hand_the_focus_back(device):
    room = staging.saved_room(staging.match(red=[27], blue=[4]))
    player = device(storage=room).visit("#ludo").join()
    player.wait(5)
    player.play(3)
    label = player.control("piece-1").get_attribute("aria-label")
    assert label == "Piece 1, at space 28, moves to space 31 and captures"
    tab_to(player, "piece-1")
    player.page.keyboard.press("Enter")
    player.settle()
    assert focus(player) == "roll"
    prompt, turn = player.heard
    assert prompt == "You rolled 3. Choose piece 1."
    assert turn == (
        "You rolled 3 and moved piece 1 from space 28 to space 31, capturing piece 1. Guest's turn."
    )


def test_reduced_motion_has_no_flicker_pop_or_travel(device):
    player = device(reduced_motion="reduce").visit("#kota")
    player.roll(2)
    seen = []
    while player.phase == "busy":
        token = player.screen.locator(".token.biru").get_attribute("style")
        face = player.screen.locator(".die").get_attribute("data-face")
        seen.append((token, face, player.text(".status")))
        assert player.page.evaluate("document.getAnimations().length") == 0
        player.wait(0.1)
    assert len(set(seen)) == 3  # the press, the landing and the top of the ladder
    assert all(seen.count(view) >= 7 for view in seen)


def violations(player):
    player.page.clock.resume()  # axe waits on timers
    found = player.page.evaluate("axe.run().then(({ violations }) => violations)")
    player.page.clock.pause_at(player.page.evaluate("Date.now()") / 1000 + 0.5)
    return [(rule["id"], [node["target"] for node in rule["nodes"]]) for rule in found]


@pytest.mark.parametrize("size", [(360, 640), (1366, 650)], ids=str)
def test_axe_finds_no_violation_on_any_screen(device, size):
    axe = (NODE_MODULES / "axe-core/axe.min.js").read_text(encoding="utf-8")
    player = device(size=size, storage=STORAGE, before=axe, reduced_motion="reduce").visit()
    assert {stage: found for stage in stages(player) if (found := violations(player))} == {}


def test_axe_finds_no_violation_while_loading_or_failing(device, host):
    axe = (NODE_MODULES / "axe-core/axe.min.js").read_text(encoding="utf-8")
    host.faults["*.wasm"] = "stalled"
    player = device(before=axe, storage={"papan:kota": "{"})
    player.page.goto(host.url + "#kota")
    assert violations(player) == []
    player.wait(60)
    assert violations(player.wait_for("error")) == []
    host.released.set()
    player.page.locator("#notice").wait_for()
    assert violations(player) == []


@pytest.mark.parametrize("size", [(320, 568), (1366, 650)], ids=str)
def test_text_meets_aa_contrast_on_the_pixels_behind_it(device, image, size):
    """axe gives up on text over a gradient, which is most of ours."""
    player = device(size=size, ratio=1, storage=STORAGE, bypass_csp=True, reduced_motion="reduce")
    weak = set()
    for stage in stages(player.visit()):
        behind = image.open(BytesIO(player.page.screenshot(style=NO_TEXT))).convert("RGB")
        for text, box, colour, needed in player.page.evaluate(TEXTS):
            least = min(contrast(colour, pixel) for _, pixel in behind.crop(box).getcolors(10**6))
            if least < needed:
                weak.add((stage, text, round(least, 1)))
    assert weak == set()
