"""Firefox and WebKit on the built site, in real time. Screenshots go to screenshots/."""

import json
import re
import shutil
import time
from functools import partial
from io import BytesIO

import pytest

from games.ludo import words
from games.ludo.match import TURN_TIME
from games.ludo.stacks import layout
from games.snakes.geometry import centre
from papan.builder.checkout import ROOT
from tests.browser.test_layout import FAULTS
from tests.support import staging
from tests.support.host import Host
from tests.support.player import INTERPRETER, OUTSIDE, SCREEN

pytestmark = pytest.mark.engines

# These browsers won't shrink to a phone's size, so the site runs in a frame of that size.
PHONE = (
    '<body style="margin:0"><iframe src="{}" width="360" height="640" style="border:0"></iframe>'
)
# WebDriver has no init scripts. This one is loaded by the test's copy of the page.
WATCH = """
window.errors = [];
addEventListener("error", (event) => errors.push(event.message));
addEventListener("unhandledrejection", (event) => errors.push(String(event.reason)));
console.error = (...all) => errors.push(all.join(" "));
if (/iPhone/.test(navigator.userAgent))
  Object.defineProperty(navigator, "platform", { value: "iPhone" });
"""
# On this phone, in this font, words shrink only if the engine has laid their box out wrongly.
SHRUNK = f"""[...document.querySelectorAll('{SCREEN} [data-fit][style*=font]')]
  .map((box) => box.innerText)"""
IS_KEPT = "navigator.serviceWorker.controller && !document.getElementById('offline').hidden"
EMPTY_THE_GAMES_AND_RELOAD = """caches.open(`papan:${location.pathname}`).then(async (cache) => {
  const games = (await cache.keys()).find(({ url }) => url.includes("/games-"));
  await cache.put(games, new Response("", await cache.match(games)));
  location.reload();
})"""


@pytest.fixture
def host(site, tmp_path):
    copy = shutil.copytree(site, tmp_path / "site")
    (copy / "outside.js").write_text(OUTSIDE.read_text() + WATCH)
    page = (site / "index.html").read_text("utf-8")
    watched = page.replace("<title>", '<script src="outside.js"></script><title>')
    (copy / "watched.html").write_text(watched, "utf-8")
    (copy / "phone.html").write_text(PHONE.format("watched.html"))
    with Host(copy) as host:
        yield host


class Player:
    def __init__(self, driver):
        self.driver = driver
        self.run = driver.execute_script

    def find(self, selector):
        return self.driver.find_element("css selector", f"{SCREEN} {selector}")

    def until(self, condition):
        for _ in range(600):
            if self.run(f"return Boolean({condition})"):
                return
            time.sleep(0.1)
        raise AssertionError(f"never: {condition}; errors: {self.run('return window.errors')}")

    def wait_for_python(self):
        self.until("document.documentElement?.dataset.state === 'ready' && !window.before")

    def wait_for(self, **data):
        wanted = "".join(f'[data-{name}="{value}"]' for name, value in data.items())
        self.until(f"document.querySelector('{SCREEN}{wanted}')")

    @property
    def data(self):
        return self.run(f"return {{...document.querySelector('{SCREEN}').dataset}}")

    def go(self, fragment, screen):
        self.run("location.hash = arguments[0]", fragment)
        self.wait_for(screen=screen)

    def press(self, action, *dice):
        self.run("outside.dice = arguments[0]", list(dice))
        self.find(f'[data-action="{action}"]').click()

    def reload(self):
        assert self.run("return errors") == []
        self.run("window.before = true; setTimeout(() => location.reload())")
        time.sleep(1)
        self.driver.switch_to.default_content()
        self.driver.switch_to.frame(0)
        self.wait_for_python()

    def sees(self, name, wanted):
        """Waits until the colour at each point of the board passes its test. Painting may lag."""
        for _ in range(20):
            colours = self.board_colours(name, wanted)
            if all(test(colour) for test, colour in zip(wanted.values(), colours, strict=True)):
                assert self.run(f"return [(\n{FAULTS})(), {SHRUNK}]") == [[], []], name
                return
        raise AssertionError(f"{name}: {colours}")

    def board_colours(self, name, points):
        image = pytest.importorskip("PIL.Image", reason="needs Pillow")
        time.sleep(0.3)
        box = self.run("return arguments[0].getBoundingClientRect().toJSON()", self.find(".board"))
        self.driver.switch_to.default_content()
        shot = image.open(BytesIO(self.driver.get_screenshot_as_png())).convert("RGB")
        self.driver.switch_to.frame(0)
        (ROOT / "screenshots").mkdir(exist_ok=True)
        shot.crop((0, 0, 360, 640)).save(ROOT / f"screenshots/{name}.png")
        scale = box["width"] / 720
        return [shot.getpixel((box["x"] + x * scale, box["y"] + y * scale)) for x, y in points]


def is_mostly(channel, colour):
    return all(colour[channel] > level + 40 for n, level in enumerate(colour) if n != channel)


is_red, is_green, is_blue = (partial(is_mostly, channel) for channel in range(3))


def is_night(colour):
    return is_blue(colour) and colour[1] < 100  # the other squares have over 200


def is_gold(colour):
    return colour[0] > 240 > colour[2] + 40


def on_phone(driver, host):
    driver.get(host.url + "phone.html")
    driver.switch_to.frame(0)
    player = Player(driver)
    player.wait_for_python()
    return player


@pytest.mark.parametrize("engine", ["firefox", "webkit", "iphone"])
def test_each_game_is_drawn_plays_and_resumes(driver, host, engine):
    player = on_phone(driver, host)
    assert (player.run("return navigator.platform") == "iPhone") == (engine == "iphone")
    for name, dice, squares, on_piece, on_goal, is_goal in (
        ("kota", (2, 6, 1, 4), [26, 30], 0, (13, 8), is_night),
        ("party", (2, 6, 1, 5), [22, 7, 2, 6], -28, (0, 20), is_gold),  # on its cap
    ):
        player.go(name, name)
        for rolls, die in enumerate(dice, 1):
            player.press("roll", die)
            player.wait_for(rolls=rolls, phase="roll")
        before = player.data
        assert json.loads(before["positions"]) == squares
        player.reload()
        assert player.data == before
        x, y = centre(staging.EDITIONS[name], squares[0])
        goal = centre(staging.EDITIONS[name], 100)
        piece, ground = (x - 4, y + on_piece), (goal.x + on_goal[0], goal.y + on_goal[1])
        player.sees(f"{engine}-{name}", {piece: is_blue, ground: is_goal})

    player.go("ludo", "ludo-lobby")
    player.press("ai")
    player.press("roll", 6)
    player.wait_for(phase="choose")
    player.press("piece-1")
    player.wait_for(phase="roll")
    player.press("roll", 4)
    player.wait_for(phase="choose")
    player.press("move", 3)
    player.wait_for(rolls=3, turn=0, phase="roll")
    player.press("roll", 2)
    player.wait_for(rolls=4, phase="choose")
    before = player.data
    player.reload()
    assert player.data == before
    x, y, _ = layout(staging.position(red=[4]))[0, 0]
    player.sees(f"{engine}-ludo", {(x - 12, y + 2): is_red, (60, 480): is_green})
    assert player.run("return errors") == []


@pytest.mark.parametrize("engine", ["firefox", "webkit"])
def test_a_double_click_only_opens_a_game_and_back_goes_one_level_up(driver, host, engine):
    chains = pytest.importorskip("selenium.webdriver", reason="needs Selenium").ActionChains
    player = Player(driver)
    driver.get(host.url + "watched.html")
    player.wait_for_python()
    # The page's clock stands still, or a busy machine would make two gestures of the two clicks.
    player.run("Object.defineProperty(Event.prototype, 'timeStamp', { value: 1 })")
    chains(driver).click(player.find('a[href="#ludo"]')).perform()
    player.wait_for(screen="ludo-lobby")
    chains(driver).click().perform()
    assert (player.data["screen"], player.run("return outside.clicks")) == ("ludo-lobby", ["hub"])
    for action, screen in (("create", "ludo-arena"), ("back", "ludo-lobby")):
        player.run("arguments[0].click()", player.find(f'[data-action="{action}"]'))
        player.wait_for(screen=screen)
    player.run("history.back()")
    player.wait_for(screen="hub")
    assert player.run("return errors") == []


@pytest.mark.parametrize("engine", ["firefox", "webkit"])
def test_an_exception_gives_the_reload_message_and_a_traceback(driver, host, engine):
    player = on_phone(driver, host)
    player.go("kota", "kota")
    mistake = "import random; random.SystemRandom.randint = None"
    player.run(f"return (async () => ({INTERPRETER}).runPython({mistake!r}))()")
    player.press("roll")
    player.until("document.querySelector('#failure[data-cause=crash]:not([hidden])')")
    assert re.search(r"(?s)Traceback.*games/dice\.py", "".join(player.run("return errors")))


@pytest.mark.parametrize("engine", ["firefox-no-storage"])
def test_firefox_plays_with_site_storage_really_blocked(driver, host, engine):
    player = on_phone(driver, host)
    player.go("kota", "kota")
    player.press("roll", 2)
    player.wait_for(positions="[22,1]", phase="roll")
    assert player.run("return document.getElementById('notice').dataset.cause") == "unsaved"


@pytest.mark.parametrize("engine", ["firefox", "webkit"])
def test_the_countdown_stands_still_in_the_real_back_forward_cache(driver, host, engine):
    player = Player(driver)
    driver.get(host.url + "watched.html#ludo")
    player.wait_for_python()
    player.until("navigator.serviceWorker.controller")  # taking over would empty that cache
    # WebDriver's own click leaves an unload listener, which keeps Firefox from caching the page.
    player.run("arguments[0].click()", player.find('[data-action="ai"]'))
    player.run("window.alive = true; location.href = 'licences.txt'")
    time.sleep(TURN_TIME + 1)
    player.run("setTimeout(() => history.back())")
    time.sleep(1)  # WebKit's driver never answers a script that it has sent to a page as it leaves
    player.until("window.alive")
    assert player.data["rolls"] == "0"
    hud = words.hud(staging.match(), TURN_TIME - 4)
    player.until(f"document.querySelector('.hud .live').textContent === {hud!r}")


@pytest.mark.parametrize("engine", ["firefox", "webkit"])
def test_retry_mends_a_spoilt_copy_which_then_starts_with_the_host_gone(driver, host, engine):
    player = Player(driver)
    driver.get(host.url + "#party")
    player.until(IS_KEPT)
    player.run(EMPTY_THE_GAMES_AND_RELOAD)
    player.until("document.documentElement?.dataset.state === 'error'")
    player.run("window.before = true")
    driver.find_element("css selector", "#failure button").click()
    player.wait_for_python()
    player.until(IS_KEPT)
    host.faults = {"*": "unreachable"}
    player.run("window.before = true; location.reload()")  # WebDriver's own skips the worker
    player.wait_for_python()
    assert player.data["phase"] == "roll"
