"""A start that goes well: the built site, and the bare checkout."""

import re
import shutil

import pytest

from games.snakes import kota, party
from games.taps import DOUBLE_TAP
from papan.builder.checkout import NODE_MODULES, ROOT
from papan.server import content_type
from tests.support import staging
from tests.support.host import Host
from tests.support.player import INTERPRETER


def test_while_python_loads_the_real_screen_shows_and_the_bar_follows_bytes(device, host, site):
    host.faults["*.wasm.xz"] = "stalled"  # half way
    player = device(storage=staging.saved_race("kota", (45, 12)))
    page = player.page
    page.goto(host.url)
    page.locator('a[href="#kota"]').tap()
    player.wait_for_screen("kota")
    (wasm,) = site.glob("assets/*.wasm.xz")
    runtime = [*site.glob("assets/*.xz"), *site.glob("assets/py*js"), *site.glob("assets/unpack*")]
    total = sum(path.stat().st_size for path in runtime)
    percent = int(100 * (total - wasm.stat().st_size / 2) / total)
    page.locator(f'#progress[aria-valuenow="{percent}"]').wait_for()
    player.until(
        lambda: player.screen.locator(".board-art").last.evaluate("art => art.naturalWidth")
    )
    assert player.control("roll").is_disabled()
    assert player.screen.locator(".live:visible").count() == 0  # no start position to flash
    host.released.set()
    assert player.wait_for("ready").text(".card.biru .live") == "Posisi 45"


def test_what_the_build_defers_still_loads_when_it_is_wanted(device):
    player = device(real_time=True).visit()
    assert [player.python(code) for code in ("two = 2", "", "three = 3; two * three")] == [
        None,
        None,
        6,
    ]
    with pytest.raises(Exception, match=r"(?s)Traceback.*line 2.*ZeroDivisionError"):
        player.python("two\n1 / 0")
    named = f"async () => ({INTERPRETER}).runPython('two * 2', {{ filename: 'sum.py' }})"
    assert player.page.evaluate(named) == 4
    assert player.python("import inspect; str(inspect.signature(divmod))") == "(x, y, /)"
    hint = "import traceback\ntry: two.reall\nexcept Exception: text = traceback.format_exc()\ntext"
    assert "Did you mean: 'real'" in player.python(hint)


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


def test_the_licences_show_over_the_hub_and_have_their_own_way_back(device, host):
    host.faults["*.wasm.xz"] = "stalled"  # they need no Python
    player = device(faulty=True, real_time=True)
    page = player.page
    page.goto(host.url)
    host.faults["*licences.txt"] = "missing"
    for shown in ("gagal diunduh", "Mozilla Public License"):
        page.get_by_role("link", name="Lisensi").tap()
        player.screen.get_by_text(shown).wait_for()
        page.wait_for_timeout(1000 * DOUBLE_TAP)
        page.get_by_role("link", name="Kembali").tap()
        player.wait_for_screen("hub")
        assert (page.url, player.focus[0]) == (host.url, "licences.txt")
        page.wait_for_timeout(1000 * DOUBLE_TAP)
        host.faults.pop("*licences.txt", None)


def test_a_races_cards_have_their_names_before_python_starts(device, host):
    player = device().start_loading(host)
    for fragment, game in (("#kota", kota), ("#party", party)):
        player.go(fragment)
        assert player.screen.locator(".card strong:visible").all_inner_texts() == list(game.NAMES)


@pytest.fixture
def bare(device):
    """A player of the checkout as it stands, with npm's packages in the place of the CDN."""

    def answer_from_npm(route):
        package, version, name = re.search(r"/npm/(.+)@([\d.]+)/(.+)", route.request.url).groups()
        assert f'"version": "{version}"' in (NODE_MODULES / package / "package.json").read_text()
        path = NODE_MODULES / package / name
        headers = {"Access-Control-Allow-Origin": "*", "Content-Type": content_type(path)}
        route.fulfill(body=path.read_bytes(), headers=headers)

    def new_player(**options):
        player = device(**options)
        player.page.route("https://cdn.jsdelivr.net/npm/**", answer_from_npm)
        player.url = checkout.url
        return player

    with Host(ROOT) as checkout:
        yield new_player


def test_the_bare_checkout_plays_from_the_pinned_cdn_files(bare):
    assert (ROOT / ".nojekyll").exists()  # or Pages would leave out every __init__.py
    player = bare(faulty=True)
    player.visit("#party").play(2)
    assert player.positions == [22, 1, 1, 1]
    player.go("#ludo")
    player.tap("ai")
    player.play(6)
    assert player.phase == "choose"
    player.go("")
    assert player.errors == []
    player.page.get_by_role("link", name="Lisensi").tap()
    player.screen.get_by_text("Pyodide").wait_for()


@pytest.mark.parametrize(
    "file",
    ["core.js", "core-*.js", "pyodide.mjs", "pyodide.asm.mjs", "*.wasm", "*.zip", "*-lock.json"],
)
def test_the_bare_checkout_says_so_when_the_cdn_lacks_a_file(bare, file):
    player = bare(faulty=True)
    player.page.route(f"https://cdn.jsdelivr.net/npm/**/{file}", lambda route: route.abort())
    player.page.goto(player.url + "#ludo")
    player.wait_for("error")
    assert "could not be downloaded" in player.page.locator("#failure").inner_text()
