"""Every screen fits any window from 280 px up, in any font, and the board gets the room."""

from itertools import product
from pathlib import Path
from random import Random

import pytest

from games.ludo.rules import RED
from games.web.catalog import GAMES, HUB
from tests.support import fonts, staging
from tests.support.player import SCREEN, SIZES
from tests.support.stages import STORAGE, stages

FAULTS = (Path(__file__).parents[1] / "support/layout.js").read_text().strip().rstrip(";")
BOARD = f"() => document.querySelector('{SCREEN} .board').getBoundingClientRect().width"
# Screens size themselves by their container, so the body can stand in for hundreds of windows.
SWEEP = """(sizes) => {
  document.getAnimations().forEach((animation) => animation.cancel());
  const found = sizes.map(([width, height]) => {
    Object.assign(document.body.style, { width: `${width}px`, height: `${height}px` });
    return (MEASURE)();
  });
  document.body.removeAttribute("style");
  return found;
}"""

# The least side of the board without its frame, in Kota, Party and Ludo.
LEAST_BOARDS = {
    (360, 640): (320, 310, 320),
    (640, 360): (320, 310, 300),
    (1280, 585): (530, 530, 300),
    (1366, 768): (660, 580, 300),
    (844, 390): (330, 330, 330),
    (360, 320): (190, 190, 190),
    (1440, 900): (600, 600, 600),
}
# Phones inside their browser's bars, with a keyboard up, and in split screen.
ODD_SIZES = [(375, 553), (568, 320), (412, 732), (667, 331), (820, 820), (1024, 768)]
SQUARISH_SIZES = [(960, 950), (720, 780)]  # half of a laptop's screen, and a foldable
LOW_SIZES = [(390, 310), (360, 300), (412, 320), (360, 280), (280, 280)]
NAMED = [*SIZES, *LEAST_BOARDS, *ODD_SIZES, *SQUARISH_SIZES, *LOW_SIZES]
GRID = list(product((280, 320, 390, 450, 560, 720, 1000), (300, 345, 430, 520, 601, 780, 1024)))


def random_sizes(seed, count=40):
    rng = Random(seed)
    return [(rng.randint(320, 1400), rng.randint(360, 1100)) for _ in range(count)]


# What a reader may ask of any page (WCAG 1.4.12).
SPACING = """* { line-height: 1.5 !important; letter-spacing: 0.12em !important;
  word-spacing: 0.16em !important } p { margin-bottom: 2em !important }"""
NARROW, WIDE = (f'* {{ font-family: "{name}" !important }}' for name in (fonts.NARROW, fonts.WIDE))
READERS = {"default": "", "narrow": NARROW, "wide": WIDE, "wide and spaced": WIDE + SPACING}
_RESTYLE = """(css) => {
  document.adoptedStyleSheets = [new CSSStyleSheet()];
  document.adoptedStyleSheets[0].replaceSync(css);
}"""


def restyle(player, css):
    player.page.evaluate(_RESTYLE, css)


def faults(player):
    player.page.evaluate("document.getAnimations().forEach((animation) => animation.cancel())")
    return player.page.evaluate(FAULTS)


def sweep(player, measure, sizes):
    found = player.page.evaluate(SWEEP.replace("MEASURE", measure), sizes)
    return dict(zip(sizes, found, strict=True))


def open_each_board(player):
    for fragment in ("#kota", "#party"):
        player.go(fragment)
        yield
    player.go("#ludo")
    player.join()
    yield


@pytest.mark.parametrize("reader", READERS)
def test_nothing_scrolls_is_clipped_overlaps_or_is_too_small(papan, reader):
    player = papan(size=(1920, 1080), storage=STORAGE)
    restyle(player, READERS[reader])
    found, screens = {}, set()
    for stage in stages(player):
        screens.add(player.data["screen"])
        if stage in ("lobby-toast", "arena-won"):  # these two go by the window itself
            for size in NAMED:
                player.resize(size)
                found[stage, size] = faults(player)
            player.resize((1920, 1080))
        else:
            sizes = NAMED + GRID + random_sizes(reader + stage)
            found |= {(stage, size): it for size, it in sweep(player, FAULTS, sizes).items()}

    def may_scroll(stage, size):
        """Spaced words that are down to 11 px make their box grow. A menu has no board to spare."""
        is_menu = stage.startswith(("hub", "lobby"))
        is_small = size[0] < 360 or size[1] <= 360 or max(size) < 640
        return "spaced" in reader and (is_menu or is_small)

    wrong = {
        at: it for at, it in found.items() if it and not (it == ["scrolls"] and may_scroll(*at))
    }
    assert wrong == {}
    assert screens == {HUB, *(screen for game in GAMES for screen in game.screens)}


def test_the_sweep_fails_a_broken_word(papan):
    player = papan("#party")
    restyle(player, ".party .card strong { width: 2em !important }")
    assert any(fault.endswith("is broken") for fault in faults(player))


@pytest.mark.parametrize("reader", ["default", "wide"])
def test_a_name_of_twelve_letters_is_whole_on_every_card(edited, reader):
    name = "Muhammadiyah"
    edited("kota", "NAMES", (name,) * 2)
    edited("party", "NAMES", (name,) * 4)
    edited("ludo.words", "PLAYER", name)
    player = edited("ludo.words", "OPPONENTS", dict.fromkeys(("guest", "bot"), name))
    player.store(STORAGE).resize((1920, 1080))
    restyle(player, READERS[reader])
    found, sizes = {}, NAMED + GRID + random_sizes(reader)
    for game, _ in enumerate(open_each_board(player)):
        assert set(player.screen.locator(".card strong").all_inner_texts()) == {name}
        if player.data["screen"] == "party":
            player.script_dice(1)  # onto a snake, for the widest badge
            player.press("roll")
            player.settle()
        found |= {(game, size): it for size, it in sweep(player, FAULTS, sizes).items() if it}
    assert found == {}


@pytest.mark.parametrize("reader", ["default", "wide"])
def test_the_board_has_its_room_and_grows_smoothly_with_the_window(papan, reader):
    player = papan(storage=STORAGE)
    restyle(player, READERS[reader])
    sizes = list(product(range(280, 1200, 40), range(280, 1000, 40)))
    for game, _ in enumerate(open_each_board(player)):
        for size, least in LEAST_BOARDS.items():
            player.resize(size)
            assert player.page.evaluate(BOARD) >= least[game], size
            assert faults(player) == [], size
        boards = sweep(player, BOARD, sizes)
        for (width, height), side in boards.items():
            assert side >= 0.42 * min(width, height), (width, height)
            # Where the arrangement changes, a larger window costs the board a little at most.
            for larger in ((width + 40, height), (width, height + 40)):
                assert 0.9 * side <= boards.get(larger, side) <= 1.45 * side, larger


def test_in_a_short_wide_window_the_rest_of_kota_is_beside_the_board(papan):
    player = papan("#kota", size=(1366, 768))
    lefts = [player.box(part)["left"] for part in ("header", ".cards", ".status", ".controls")]
    assert min(lefts) > player.box(".frame")["right"]


@pytest.mark.parametrize("reader", ["default", "wide and spaced"])
@pytest.mark.parametrize("name", staging.EDITIONS)
def test_a_reset_is_at_least_44_px_to_the_right_of_the_roll_in_every_window(papan, name, reader):
    apart = f"""() => {{
      outside.fitWords();
      const box = (action) =>
        document.querySelector(`{SCREEN} [data-action=${{action}}]`).getBoundingClientRect();
      return box("reset").left - box("roll").right;
    }}"""
    player = papan(f"#{name}", size=(1920, 1080))
    restyle(player, READERS[reader])
    found = sweep(player, apart, NAMED + GRID)
    assert {size: gap for size, gap in found.items() if gap < 44} == {}


def test_the_hub_says_how_many_can_play_in_every_window(papan):
    said = """() => [...document.querySelectorAll(".hub nav a")].map(
      (card) => /\\d pemain/i.test(card.innerText),
    )"""
    found = sweep(papan(size=(1920, 1080)), said, NAMED + GRID)
    assert {size: cards for size, cards in found.items() if not (cards and all(cards))} == {}


def test_partys_status_never_starts_a_line_with_its_dash(edited):
    player = edited("party", "TURN", "Giliran Pemain 1 — Lempar dadu!")
    player.resize((1920, 1080))
    dash_and_before = """() => {
      const walker = document.createTreeWalker(document.querySelector(".party .status .live"), 4);
      const tops = [];
      while (walker.nextNode()) {
        [...walker.currentNode.data].forEach((letter, at) => {
          const range = new Range();
          range.setStart(walker.currentNode, at);
          range.setEnd(walker.currentNode, at + 1);
          if ("1—".includes(letter)) tops.push(range.getBoundingClientRect().top);
        });
      }
      return tops;
    }"""
    assert all(one == dash for one, dash in sweep(player, dash_and_before, NAMED + GRID).values())


def test_a_notice_takes_its_room_from_the_screen(papan):
    player = papan(storage={"papan:party": "{", "papan:kota": "{"})
    for fragment in ("#party", "#kota"):
        player.go(fragment)
        assert player.page.locator("#notice").is_visible()
        for size in ((320, 568), (844, 390)):
            player.resize(size)
            assert faults(player) == []


def test_a_notch_is_kept_clear_pinch_zoom_stays_and_quick_taps_select_nothing(device):
    player = device(size=(844, 390)).visit("#party")
    insets = {"left": 47, "right": 47, "bottom": 21}
    session = player.page.context.new_cdp_session(player.page)
    session.send("Emulation.setSafeAreaInsetsOverride", {"insets": insets})
    assert player.screen.bounding_box() == {"x": 47, "y": 0, "width": 750, "height": 369}
    assert faults(player) == []
    viewport = player.page.get_attribute('meta[name="viewport"]', "content")
    assert "user-scalable" not in viewport
    assert "maximum-scale" not in viewport
    player.screen.locator(".status").dblclick()
    assert player.page.evaluate("getSelection().toString()") == ""


def test_rotating_in_mid_move_keeps_the_game_a_sharp_canvas_and_accurate_taps(device):
    room = staging.saved_room(staging.match(red=[5, 30], die=6))
    player = device(size=(390, 844), ratio=3, storage=room).visit("#ludo").join()
    player.tap_piece(RED, 0)
    player.wait(0.3)
    player.resize((844, 390))
    canvas = player.screen.locator("canvas")
    player.until(
        lambda: int(canvas.get_attribute("width")) == round(canvas.bounding_box()["width"] * 3)
    )
    player.settle()
    player.play(2)
    player.tap_piece(RED, 1)
    player.settle()
    assert player.positions[RED] == [11, 32, -1, -1]
