"""axe, contrast, and the settings that people choose in their browser or system."""

from io import BytesIO
from statistics import median

import pytest

from games.game import WIN_TIME
from papan.builder.checkout import NODE_MODULES
from tests.browser.test_layout import faults
from tests.support import staging
from tests.support.contrast import contrast
from tests.support.player import PHONE
from tests.support.stages import STORAGE, stages

# Each line of readable text: its box, its colour, and the contrast that its size calls for.
TEXTS = """() => {
  const within = document.querySelector("dialog[open]") ?? document.body;
  const walker = document.createTreeWalker(within, NodeFilter.SHOW_TEXT), texts = [];
  while (walker.nextNode()) {
    const { data, parentElement: parent } = walker.currentNode, style = getComputedStyle(parent);
    const words = data.match(/[A-Za-z0-9]+/);
    if (!words || !parent.checkVisibility({ visibilityProperty: true })) continue;
    if (parent.closest("h1")?.offsetWidth === 0) continue; // spoken only
    if (parent.closest(".spoken, [aria-disabled=true], svg")) continue; // the art has its own test
    const range = new Range(), size = parseFloat(style.fontSize);
    range.setStart(walker.currentNode, words.index);
    range.setEnd(walker.currentNode, data.search(/[A-Za-z0-9][^A-Za-z0-9]*$/) + 1);
    const large = size >= 24 || (size >= 18.66 && style.fontWeight >= 700);
    const rgb = (colour) => colour.match(/\\d+/g).slice(0, 3).map(Number);
    // Shadows on all eight sides are an outline, and that is what its letters stand on.
    const outline = style.textShadow.split("rgb").length > 8 ? rgb(style.textShadow) : null;
    for (const { left, right, top, height } of range.getClientRects()) {
      const box = [left, top + height / 4, right, top + height * 0.75];
      texts.push([data, box, rgb(style.color), outline, large ? 3 : 4.5]);
    }
  }
  return texts;
}"""
NO_TEXT = "* { -webkit-text-fill-color: transparent; text-shadow: none !important }"
SIZES_OF_TEXT = """(screen) => [...screen.querySelectorAll(":not(.spoken)")]
  .filter((it) => it.checkVisibility() && [...it.childNodes].some((node) => node.data?.trim()))
  .map((it) => parseFloat(getComputedStyle(it).fontSize))"""
# The middle of each picture that has no words to fall back on.
PICTURES = """() => {
  const within = document.querySelector("dialog[open]") ?? document.body;
  return [...within.querySelectorAll(".die, .card .piece, .pin, .house, .chevron, button > svg")]
    .filter((it) => it.checkVisibility({ visibilityProperty: true }) && it.dataset.face !== "")
    .map((it) => {
      const { left, top, right, bottom, width } = it.getBoundingClientRect();
      const edge = it.matches(".die, .piece, .pin") ? width / 6 : -1;
      return [it.getAttribute("class"), [left + edge, top + edge, right - edge, bottom - edge]];
    });
}"""


@pytest.fixture
def axe(site):
    return (NODE_MODULES / "axe-core/axe.min.js").read_text(encoding="utf-8")


def violations(player):
    player.page.clock.resume()  # axe waits on timers
    found = player.page.evaluate("axe.run().then(({ violations }) => violations)")
    player.page.clock.pause_at(player.page.evaluate("Date.now()") / 1000 + 0.5)
    return [(rule["id"], [node["target"] for node in rule["nodes"]]) for rule in found]


def weak_texts(player, image):
    """axe gives up on text over a gradient, which is most of ours. So read the pixels."""
    behind = image.open(BytesIO(player.page.screenshot(style=NO_TEXT))).convert("RGB")
    for text, box, colour, outline, needed in player.page.evaluate(TEXTS):
        ground = [outline] if outline else [it for _, it in behind.crop(box).getcolors(10**6)]
        least = min(contrast(colour, pixel) for pixel in ground)
        if least < needed:
            yield text, round(least, 1)


def test_axe_finds_nothing_and_text_meets_aa_contrast_on_every_screen(device, axe, image):
    player = device(storage=STORAGE, before=axe, bypass_csp=True, reduced_motion="reduce")
    found = {}
    for stage in stages(player.visit()):
        found[stage, "phone"] = violations(player)
        player.resize((320, 568))
        found[stage, "small"] = list(weak_texts(player, image))
        player.resize((1366, 650))
        found[stage, "laptop"] = [*weak_texts(player, image), *violations(player)]
        player.resize(PHONE)
    assert {where: it for where, it in found.items() if it} == {}


def test_axe_finds_no_violation_while_loading_or_failing(device, host, axe):
    host.faults["*pyodide*"] = "stalled"
    player = device(before=axe, storage={"papan:kota": "{"})
    player.page.goto(host.url + "#kota")
    assert violations(player) == []
    player.until(lambda: player.wait(30) or player.page.locator("#failure").is_visible())
    assert violations(player.wait_for("error")) == []
    host.released.set()
    player.page.locator("#notice").wait_for()
    assert violations(player) == []


def test_in_forced_colours_every_die_piece_and_arrow_stays_visible(device, image):
    player = device(storage=STORAGE, forced_colors="active", reduced_motion="reduce")
    lost, seen = set(), set()
    for stage in stages(player.visit()):
        for scheme in ("dark", "light") if stage.endswith("middle") else ():
            player.page.emulate_media(color_scheme=scheme)
            shot = image.open(BytesIO(player.page.screenshot())).convert("L")
            for name, box in player.page.evaluate(PICTURES):
                seen.add(name)
                if contrast(*((level,) * 3 for level in shot.crop(box).getextrema())) < 3:
                    lost.add((stage, scheme, name))
    assert (lost, seen) == (set(), {"die", "piece", "pin", "house", "chevron", None})


def test_larger_text_in_the_browser_is_honoured_and_still_fits(device):
    player = device(size=(390, 844), storage=STORAGE).visit("#kota")
    name = player.screen.locator(".card strong").first
    button = player.control("reset")
    before = name.bounding_box()["height"], button.bounding_box()["height"]
    session = player.page.context.new_cdp_session(player.page)
    session.send("Page.setFontSizes", {"fontSizes": {"standard": 22}})
    player.until(lambda: button.bounding_box()["height"] > before[1] * 1.3)
    assert name.bounding_box()["height"] >= before[0]
    player.go("")
    assert {stage: found for stage in stages(player) if (found := faults(player))} == {}


def test_a_browser_font_twice_the_default_makes_a_races_text_a_quarter_larger(device):
    player = device(storage=STORAGE).visit()
    session = player.page.context.new_cdp_session(player.page)
    # A dash cuts the status in two, and so moves the median.
    player.python("from games.snakes import party; party.TURN = 'Giliran {name} — Lempar dadu!'")

    def median_text(standard):
        session.send("Page.setFontSizes", {"fontSizes": {"standard": standard}})
        root = "getComputedStyle(document.documentElement).fontSize"
        player.until(lambda: (player.page.evaluate(root) == "16px") == (standard == 16))
        assert faults(player) == [], standard  # which also waits for the words to be fitted
        return median(player.screen.evaluate(SIZES_OF_TEXT))

    for fragment in ("#kota", "#party"):
        player.go(fragment)
        for size in (PHONE, (390, 844), (640, 360), (1366, 768)):
            player.resize(size)
            assert 1.25 * median_text(16) <= median_text(32), (fragment, size)


def test_kotas_ladder_is_drawn_whatever_glyph_the_device_has_for_the_emoji(edited, image):
    player = edited("kota", "CLIMB", "Naik 🪜")
    player.play(2)
    assert player.text(".status .live") == "Naik 🪜"
    ladder = player.screen.locator(".status .ladder")
    drawn = ladder.screenshot(animations="disabled")
    assert (217, 160, 102) in {
        colour[:3] for _, colour in image.open(BytesIO(drawn)).getcolors(999)
    }
    ladder.evaluate("it => { it.textContent = '\\u{10FFFD}' }")  # no font has this one
    assert ladder.screenshot(animations="disabled") == drawn


def test_partys_buttons_are_both_orange_and_main_lagi_looks_off_while_it_is(papan, image):
    player = papan("#party", storage=staging.saved_race("party", (99, 9, 9, 9)))

    def colour(action):
        shot = image.open(BytesIO(player.control(action).screenshot())).convert("HSV")
        hue, _, value = shot.getpixel((8, shot.height // 2))
        return "orange" if 18 <= hue <= 30 and value > 240 else "dull"

    assert (colour("roll"), colour("reset")) == ("orange", "orange")
    player.play(1)
    player.wait(WIN_TIME - 0.4)
    assert (player.phase, colour("roll"), colour("reset")) == ("over", "dull", "orange")
    player.wait(0.4)
    assert colour("roll") == "orange"


@pytest.mark.parametrize("winner", [0, 1], ids=["red", "blue"])
def test_ludos_victory_modal_is_dark_purple_whoever_wins(in_room, image, winner):
    sides = [(57, 57, 57, 56), (3,)]
    player = in_room(staging.match(*sides[:: 1 - 2 * winner], turn=winner, die=1))
    player.press("piece-4")
    player.settle()
    shot = image.open(BytesIO(player.screen.locator("dialog").screenshot())).convert("HSV")
    pixels = shot.getcolors(10**6)
    purple = sum(count for count, (hue, _, value) in pixels if 180 <= hue <= 215 and value < 140)
    assert purple > 0.65 * shot.width * shot.height
