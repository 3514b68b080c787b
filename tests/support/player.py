"""Plays Papan in a Playwright page, by the page contract."""

import json
from functools import cached_property
from pathlib import Path

from games.ludo.rules import Position
from games.ludo.stacks import layout
from games.plane import BOARD
from games.web.catalog import GAMES, HUB
from tests.support import staging
from tests.support.fingers import Fingers

PHONE = (360, 640)
SIZES = [(320, 568), PHONE, (390, 844), (844, 390), (768, 1024), (1366, 650), (1920, 1080)]
SCREEN = "[data-screen]:not([hidden])"
INTERPRETER = """(await (await import(new URL(
  JSON.parse(document.getElementById("release").textContent).pyscript, location.href
).href)).whenDefined("py")).interpreter"""
OUTSIDE = Path(__file__).with_name("outside.js")
FIRST_SCREENS = {"": HUB} | {f"#{game.route}": game.screens[0] for game in GAMES}
_BOX = "selector => document.querySelector(selector).getBoundingClientRect().toJSON()"
_FOCUS = """() => {
  const { activeElement: at } = document;
  const ring = at.matches(":focus-visible") && getComputedStyle(at).outlineStyle !== "none";
  const name = at.dataset.action ?? at.getAttribute("href") ?? at.localName;
  return [name, ring && at.checkVisibility()];
}"""
_SET_HIDDEN = """(hidden) => {
  Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
}"""


def new_context(browser, size=PHONE, ratio=2, storage=None, url=None, **options):
    """A touch device. Its service worker is blocked unless a test is about it."""
    items = [{"name": key, "value": text} for key, text in (storage or {}).items()]
    origins = [{"origin": "/".join(url.split("/")[:3]), "localStorage": items}] if items else []
    context = browser.new_context(
        viewport={"width": size[0], "height": size[1]},
        device_scale_factor=ratio,
        storage_state={"cookies": [], "origins": origins},
        **{"has_touch": True, "is_mobile": size[0] < 1000, "service_workers": "block"} | options,
    )
    context.add_init_script(path=OUTSIDE)
    return context


class Player:
    def __init__(self, page, url):
        self.page = page
        self.url = url
        self.errors = []
        self.screen = page.locator(SCREEN)
        page.on("pageerror", lambda error: self.errors.append(str(error)))
        page.on("console", lambda note: note.type == "error" and self.errors.append(note.text))

    def visit(self, fragment=""):
        self.page.goto(self.url + fragment)
        return self.wait_for("ready")

    def reload(self):
        self.page.reload()
        return self.wait_for("ready")

    def wait_for(self, state):
        self.page.locator('html:not([data-state="loading"])').wait_for(state="attached")
        assert self.page.get_attribute("html", "data-state") == state, self.errors
        return self

    def go(self, fragment):
        self.page.evaluate("fragment => { location.hash = fragment }", fragment)
        self.wait_for_screen(FIRST_SCREENS[fragment])

    def wait_for_screen(self, name):
        self.until(lambda: self.data["screen"] == name)

    def resize(self, size):
        if tuple(self.page.viewport_size.values()) != size:
            self.page.set_viewport_size({"width": size[0], "height": size[1]})

    def hide(self, hidden=True):
        """As when another app comes in front, which headless Chromium can only pretend."""
        self.page.evaluate(_SET_HIDDEN, hidden)

    @cached_property
    def fingers(self):
        return Fingers(self.page)

    @property
    def data(self):
        return self.page.evaluate(f"({{...document.querySelector('{SCREEN}').dataset}})")

    @property
    def phase(self):
        return self.data["phase"]

    @property
    def positions(self):
        return json.loads(self.data["positions"])

    @property
    def game(self):
        """What a reload must keep."""
        data = self.data
        return {name: data[name] for name in ("turn", "rolls", "die", "positions")}

    @property
    def heard(self):
        return self.page.evaluate("outside.heard")

    @property
    def clicks(self):
        """How many have reached a control."""
        return self.page.evaluate("outside.clicks.length")

    @property
    def focus(self):
        """What has the focus, and whether a ring shows that."""
        return tuple(self.page.evaluate(_FOCUS))

    @property
    def storage(self):
        return self.page.evaluate("({...localStorage})")

    def store(self, items):
        """Also the way to store many keys: of those given to a new context, the last get lost."""
        self.page.evaluate("items => { Object.assign(localStorage, items) }", items)
        return self

    @property
    def notice(self):
        element = self.page.locator("#notice")
        return element.locator("p:visible").inner_text() if element.is_visible() else None

    def text(self, selector):
        return self.screen.locator(selector).inner_text()

    def start_loading(self, host, fragment=""):
        """Open the page with Python held back, until `host.released` is set."""
        host.faults["*pyodide*"] = "stalled"
        self.page.goto(self.url + fragment, wait_until="commit")
        self.page.locator("#progress:not([hidden])").wait_for(state="attached")
        return self

    def control(self, action):
        return self.screen.locator(f'[data-action="{action}"]')

    def box(self, selector):
        return self.page.evaluate(_BOX, f"{SCREEN} {selector}")

    def spot(self, action):
        """The middle of a control, given by its `data-action` or by a selector."""
        named = action.replace("-", "").isalnum()
        box = self.box(f'[data-action="{action}"]' if named else action)
        assert box["width"], f"{action} is not showing"
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def board_spot(self, x, y):
        box = self.box("canvas")
        return box["x"] + x * box["width"] / BOARD, box["y"] + y * box["width"] / BOARD

    def tap_at(self, spot):
        self.page.touchscreen.tap(*spot)

    def tap(self, action):
        """A finger on the control, whether it is enabled or not."""
        self.tap_at(self.spot(action))

    def press(self, action):
        """As a script does, with `element.click()`. A tap that follows it is never a double."""
        self.control(action).evaluate("control => control.click()")

    def tap_board(self, x, y, off=(0, 0)):
        left, top = self.board_spot(x, y)
        self.tap_at((left + off[0], top + off[1]))

    def tap_piece(self, seat, piece, off=(0, 0)):
        spot = layout(Position(*map(tuple, self.positions)))[seat, piece]
        self.tap_board(spot.x, spot.y, off)

    def hold(self, key, seconds, every=0.1):
        """Keep a key down while it repeats, and then let it go."""
        self.page.keyboard.down(key)
        for _ in range(round(seconds / every)):
            self.wait(every)
            self.page.keyboard.down(key)
        self.page.keyboard.up(key)

    def script_dice(self, *dice):
        self.page.evaluate("dice => { outside.dice = dice }", list(dice))

    def seed_dice(self, seed):
        self.page.evaluate("seed => { outside.seed = seed }", seed)

    def roll(self, *dice):
        self.script_dice(*dice)
        self.tap("roll")

    def wait(self, seconds):
        """Move the page's stopped clock on. Until it moves, a change has only just come."""
        self.page.clock.run_for(round(seconds * 1000))

    def settle(self):
        for _ in range(40):
            if self.phase != "busy":
                return
            self.wait(0.25)
        raise AssertionError("still busy after ten seconds")

    def play(self, *dice):
        for die in dice:
            self.roll(die)
            self.settle()

    def join(self, typed=staging.ROOM):
        self.screen.locator("input").fill(typed)
        self.press("join")
        return self

    def another_tab(self):
        tab = Player(self.page.context.new_page(), self.url)
        tab.page.on("pageerror", lambda error: self.errors.append(str(error)))
        return tab

    def until(self, condition):
        """Wait in real time, for what the page's clock has no part in."""
        for tries in range(600):
            if condition():
                return
            self.page.wait_for_timeout(min(5 * tries, 50))
        raise AssertionError("it never happened")

    def canvas_colour(self, x, y):
        return self.screen.locator("canvas").evaluate(
            """(canvas, [x, y]) => {
              const copy = new OffscreenCanvas(1, 1).getContext("2d"), scale = canvas.width / 720;
              copy.drawImage(canvas, -Math.round(x * scale), -Math.round(y * scale));
              return [...copy.getImageData(0, 0, 1, 1).data];
            }""",
            [x, y],
        )

    def python(self, code):
        """Run code in the page's own interpreter, through PyScript's public API."""
        return self.page.evaluate(f"async (code) => ({INTERPRETER}).runPython(code)", code)


def stop_clock(context):
    """Time in the context's pages then moves only by `Player.wait`."""
    context.clock.install(time=0)
    context.clock.pause_at(3600)
