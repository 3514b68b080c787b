"""Navigation, start-up, and the page at rest."""

import re
import shutil

import pytest

from papan.builder.checkout import NODE_MODULES, ROOT
from papan.server import content_type
from tests.support import staging
from tests.support.host import Host

COUNT_WAKE_UPS = """
window.asked = { frames: 0, timers: 0 };
for (const [name, kind] of [["requestAnimationFrame", "frames"], ["setTimeout", "timers"]]) {
  const real = window[name];
  window[name] = (...all) => (asked[kind]++, real(...all));
}"""
# Frames and timers asked for in one second, less the one that measures it, and CSS animations.
ACTIVITY = """async () => {
  asked.frames = asked.timers = 0;
  await new Promise((done) => setTimeout(done, 1000));
  return [asked.frames, asked.timers - 1, document.getAnimations().length];
}"""


def test_the_hub_leads_to_each_game_and_back_without_restarting_python(device, host):
    player = device().visit("#nonsense")
    page = player.page
    player.python("marker = 'same interpreter'")
    for link, title, language in (
        ("#kota", "Ular Tangga Kota", "id"),
        ("#party", "Ular Tangga Party", "id"),
        ("#ludo", "Royal Ludo Arena", "en"),
    ):
        page.locator(f'a[href="{link}"]').tap()
        player.screen.locator(".to-hub").wait_for()
        assert (page.title(), page.get_attribute("html", "lang")) == (title, language)
        player.screen.locator(".to-hub").tap()
        player.wait_for_screen("hub")
    page.go_back()
    player.wait_for_screen("ludo-lobby")
    player.tap("create")
    page.go_back()
    player.wait_for_screen("ludo-lobby")
    assert player.python("marker") == "same interpreter"


def test_coming_to_ludo_from_the_hub_shows_the_lobby_with_the_latest_room(device):
    player = device().visit("#ludo")
    player.tap("create")
    code = player.data["room"]
    player.screen.locator(".to-hub").tap()
    player.page.locator('a[href="#ludo"]').tap()
    player.wait_for_screen("ludo-lobby")
    assert player.screen.locator("input").input_value() == code


def test_a_reload_in_a_room_that_is_gone_says_so_in_the_lobby(device):
    player = device().visit("#ludo")
    player.tap("create")
    player.page.evaluate("localStorage.clear()")
    assert player.reload().text(".toast") == "Room not found in this preview."


def test_while_python_loads_the_real_screen_shows_and_the_bar_follows_bytes(device, host, site):
    host.faults["*.wasm"] = "stalled"  # half way
    player = device(storage=staging.saved_race("kota", (45, 12)))
    page = player.page
    page.goto(host.url)
    page.locator('a[href="#kota"]').tap()
    player.wait_for_screen("kota")
    sizes = {path.suffix: path.stat().st_size for path in site.glob("assets/*/*.wasm")}
    total = sum(
        path.stat().st_size
        for path in site.glob("assets/**/*.*")
        if path.suffix in (".wasm", ".zip", ".js", ".mjs", ".json")
    )
    percent = str(int(100 * (total - sizes[".wasm"] / 2) / total))
    page.locator(f'#progress[aria-valuenow="{percent}"]').wait_for()
    player.until(lambda: player.screen.locator(".board-art").evaluate("art => art.naturalWidth"))
    assert player.control("roll").is_disabled()
    assert player.screen.locator(".live:visible").count() == 0  # no start position to flash
    host.released.set()
    assert player.wait_for("ready").text(".card.biru .live") == "Posisi 45"


def test_at_rest_only_ludos_countdown_ticks(device):
    player = device(real_time=True, before=COUNT_WAKE_UPS).visit("#kota")

    for fragment in ("#kota", "#party"):
        player.go(fragment)
        player.roll(1)
        player.until(lambda: player.phase == "roll")
        assert player.page.evaluate(ACTIVITY) == [0, 0, 0]
    player.go("#ludo")
    player.tap("create")
    frames, timers, animations = player.page.evaluate(ACTIVITY)
    assert (frames, animations) == (0, 0)
    assert 1 <= timers <= 5
    player.go("")
    assert player.page.evaluate(ACTIVITY) == [0, 0, 0]


def test_what_the_build_defers_still_loads_when_it_is_wanted(device):
    player = device(real_time=True).visit()
    player.python("import asyncio, pyscript; task = asyncio.ensure_future(asyncio.sleep(0, 'ran'))")
    player.until(lambda: player.python("task.done()"))
    assert player.python("task.result() + pyscript.document.title") == "ranPapan"
    hint = (
        "import traceback\ntry: asyncio.slep\nexcept Exception: text = traceback.format_exc()\ntext"
    )
    assert "Did you mean: 'sleep'" in player.python(hint)


def test_the_policy_blocks_foreign_script_and_pyscript_needs_its_one_allowance(
    device, host, site, tmp_path
):
    player = device(faulty=True).visit()
    player.page.evaluate(
        "document.body.append(Object.assign(document.createElement('script'), {text: 'ran = 1'}))"
    )
    assert player.page.evaluate("window.ran") is None
    host.site = shutil.copytree(site, tmp_path / "stricter")
    page = (site / "index.html").read_text("utf-8")
    (host.site / "index.html").write_text(
        page.replace("'unsafe-eval'", "'wasm-unsafe-eval'"), "utf-8"
    )
    player.page.reload()
    player.wait_for("error")


@pytest.mark.usefixtures("site")
def test_the_bare_checkout_plays_from_the_pinned_cdn_files(device):
    def answer_from_npm(route):
        package, version, name = re.search(r"/npm/(.+)@([\d.]+)/(.+)", route.request.url).groups()
        assert f'"version": "{version}"' in (NODE_MODULES / package / "package.json").read_text()
        path = NODE_MODULES / package / name
        headers = {"Access-Control-Allow-Origin": "*", "Content-Type": content_type(path)}
        route.fulfill(body=path.read_bytes(), headers=headers)

    assert (ROOT / ".nojekyll").exists()  # or Pages would leave out every __init__.py
    player = device()
    player.page.route("https://cdn.jsdelivr.net/npm/**", answer_from_npm)
    with Host(ROOT) as checkout:
        player.url = checkout.url
        player.visit("#party").play(2)
        assert player.positions == [22, 1, 1, 1]
        player.go("#ludo")
        player.tap("ai")
        player.play(6)
        assert player.phase == "choose"
