"""The offline copy: making it, starting from it, replacing it, and letting it go."""

import json
import re
import shutil
import threading
from collections import Counter
from hashlib import sha256
from pathlib import Path

import pytest

from games.snakes import kota
from games.snakes.rules import Race
from papan.builder.checkout import ROOT
from papan.builder.site import build
from papan.export import write_site
from papan.server import SiteServer

BADGE = kota.badge(kota.scene(Race((1, 1), turn=1)))
OLD, NEW = ("Papan", BADGE), ("Papan 2", "Giliran Baru")
FIREFOX = "Mozilla/5.0 (Android 14; Mobile; rv:153.0) Gecko/153.0 Firefox/153.0"
WATCH_PERSIST = "navigator.storage.persist = async () => (window.askedToPersist = true)"
WATCH_ANSWERS = """window.answers = [];
navigator.serviceWorker.addEventListener("message", ({ data }) => answers.push(data))"""
NOT_RUN = r"\.(svg|png|txt|webmanifest)|unpacker"
ACTIVE = "navigator.serviceWorker.controller?.state === 'activated'"
WORKERS = "navigator.serviceWorker.getRegistrations().then((all) => all.length)"
KEPT = """async () => (await (await caches.open(`papan:${location.pathname}`)).keys())
  .map((request) => request.url)"""
HASHES = """async () => {
  const cache = await caches.open(`papan:${location.pathname}`), hashes = {};
  for (const { url } of await cache.keys()) {
    const bytes = await (await cache.match(url)).arrayBuffer();
    hashes[url] = new Uint8Array(await crypto.subtle.digest("SHA-1", bytes)).join();
  }
  return hashes;
}"""
SPOIL = """async ([urls, harm]) => {
  const cache = await caches.open(`papan:${location.pathname}`);
  for (const url of urls) {
    const copy = await cache.match(url), bytes = await copy.bytes(), half = bytes.length >> 1;
    const length = { "cut off": half, garbled: bytes.length, emptied: 0 }[harm];
    await cache.put(url, new Response(bytes.fill(0xff, half, half + 4096).slice(0, length), copy));
  }
}"""
# Settles once a look for a new release is over, whether one took over or not.
UPDATE = """async () => {
  const registration = await (await navigator.serviceWorker.ready).update();
  const worker = registration.installing ?? registration.waiting ?? registration.active;
  while (!["activated", "redundant"].includes(worker.state))
    await new Promise((done) => worker.addEventListener("statechange", done));
}"""


@pytest.fixture(scope="module")
def next_site(site, tmp_path_factory):
    """A second release, whose Python and whose page both differ."""
    root = tmp_path_factory.mktemp("next")
    for folder in ("games", "static"):
        shutil.copytree(ROOT / folder, root / folder)
    shutil.copy(ROOT / "index.html", root)
    for name, old, new in (
        ("games/snakes/kota.py", f'"{kota.TURN}"', '"Giliran Baru"'),
        ("index.html", ">Papan</h1>", ">Papan 2</h1>"),
    ):
        (root / name).write_text((root / name).read_text("utf-8").replace(old, new), "utf-8")
    build(root / "dist", root)
    return root / "dist"


@pytest.fixture
def new_player(device):
    return lambda **options: device(service_workers="allow", faulty=True, **options)


@pytest.fixture
def installed(new_player):
    return until_kept(new_player(before=WATCH_PERSIST).visit("#kota"))


def says_offline(player):
    return not player.page.evaluate("document.getElementById('offline').hidden")


def until_kept(player):
    player.until(lambda: says_offline(player))
    return player


def kept(player):
    return set(player.page.evaluate(KEPT))


def release(player):
    return player.page.locator(".hub h1").text_content(), player.text(".badge")


def new_tab(player):
    tab = player.another_tab()
    player.page.close()
    return tab


def later_visit(player):
    return new_tab(player).visit("#kota")


def cut_off(player, host):
    host.faults = {"*": "unreachable"}
    player.page.context.new_cdp_session(player.page).send("Network.clearBrowserCache")
    player.page.context.set_offline(True)


@pytest.mark.patched
def test_one_visit_keeps_to_its_byte_budget(installed, host):
    assert sum(size for _, size in host.log) <= 2_200_000


def test_one_visit_fetches_nothing_twice_and_then_all_three_games_play_offline(installed, host):
    assert max(Counter(name for name, _ in host.log).values()) == 1
    assert installed.page.evaluate("window.askedToPersist")
    cut_off(installed, host)
    player = later_visit(installed)
    for fragment in ("#kota", "#party"):
        player.go(fragment)
        player.play(2)
        assert player.positions[0] == 22
    player.go("#ludo")
    player.tap("ai")
    player.play(6)
    player.until(lambda: player.canvas_colour(360, 360)[3] == 255)
    assert (player.phase, player.errors) == ("choose", [])
    until_kept(player).go("")
    assert player.page.get_by_text("Sudah bisa main tanpa internet").is_visible()
    player.page.get_by_role("link", name="Lisensi").tap()
    player.screen.get_by_text("Pyodide").wait_for()


def test_firefox_is_not_asked_to_persist_since_it_would_ask_the_player(new_player):
    player = until_kept(new_player(before=WATCH_PERSIST, user_agent=FIREFOX).visit())
    assert player.page.evaluate("window.askedToPersist") is None


@pytest.mark.parametrize("file", ["service-worker.js", "licences.txt"])
def test_a_failed_install_is_not_announced_and_is_tried_again_in_the_visit(new_player, host, file):
    host.faults = {f"*/{file}": "missing"}
    player = new_player().visit()
    player.until(lambda: player.wait(3) or host.asked.count(file) >= 3)
    assert not says_offline(player)
    host.faults = {}
    player.until(lambda: player.wait(10) or says_offline(player))
    assert player.page.evaluate(ACTIVE)


def test_a_new_release_arrives_whole_on_a_later_visit(installed, host, next_site):
    installed.page.evaluate(
        "caches.open('another site').then((cache) => cache.put('/x', new Response()))"
    )
    installed.play(2)
    first_release = kept(installed)
    host.site = next_site
    host.log.clear()

    player = later_visit(installed)
    player.until(lambda: any(name.startswith("assets/games") for name, _ in host.log))
    player.page.evaluate(UPDATE)
    player.play(3, 1)
    assert release(player) == OLD  # not in mid-game

    player = later_visit(player)
    assert (release(player), player.positions) == (NEW, [23, 4])
    assets = {name.partition("-")[0] for name, _ in host.log if name.startswith("assets/")}
    assert assets == {"assets/games"}
    player.until(lambda: len(kept(player)) == len(first_release))
    assert "another site" in player.page.evaluate("caches.keys()")


def test_a_release_with_a_broken_file_is_not_swapped_in(installed, host, next_site):
    installed.play(2)
    before = kept(installed)
    host.site, host.faults = next_site, {"*/games-*": "garbled"}
    installed.page.evaluate(UPDATE)
    assert any(name.startswith("assets/games") for name in host.asked[-8:])
    cut_off(installed, host)
    player = later_visit(installed)
    assert release(player) == OLD
    player.until(lambda: kept(player) == before)


def test_a_copy_that_is_evicted_is_made_again(installed):
    before = kept(installed)
    installed.page.evaluate("caches.delete('papan:/family/papan/')")
    assert kept(until_kept(later_visit(installed))) == before


def retry(player):
    """Also after a good start: a spoilt file may only show later, as a fault in play."""
    player.page.evaluate("dispatchEvent(new Event('papan:crashed'))")
    with player.page.expect_event("load"):
        player.page.locator("#failure button").tap()
    return until_kept(player.wait_for("ready"))


def has_started(player):
    """Waits until it has, or offers Retry. Some spoilt files only make the start stall."""
    over = player.page.locator('html:not([data-state="loading"])')
    player.until(lambda: over.count() or player.wait(2))
    return not player.page.locator("#failure button").is_visible()


@pytest.mark.parametrize("harm", ["cut off", "garbled", "emptied"])
def test_whatever_file_of_the_copy_is_spoilt_one_retry_starts_and_mends_it(installed, harm):
    player = installed
    player.play(2)
    saves, sound = player.storage, player.page.evaluate(HASHES)
    # Code that fails would hide the next file's fault. What no start runs can go all at once.
    not_run = [url for url in sound if re.search(NOT_RUN, url)]
    for urls in (not_run, *([url] for url in sound if url not in not_run)):
        player.page.evaluate(SPOIL, [urls, harm])
        player.page.reload()
        if not has_started(player) or until_kept(player).page.evaluate(HASHES) != sound:
            retry(player)
        assert (player.positions, player.storage) == ([22, 1], saves), urls
        assert player.page.evaluate(HASHES) == sound, urls


def spoil(player, pattern):
    """Gives the copy's hashes as they were."""
    sound = player.page.evaluate(HASHES)
    urls = [url for url in sound if re.search(pattern, url)]
    assert urls
    player.page.evaluate(SPOIL, [urls, "cut off"])
    return sound


def test_a_board_that_is_fetched_again_in_play_is_kept_and_then_plays_offline(installed, host):
    player = installed
    sound = spoil(player, "party-cells")
    forget = "image => { image.src += '#again' }"  # as a browser that has dropped it from memory
    player.page.locator('img[src*="party-cells"]').evaluate(forget)
    player.go("#party")
    player.until(lambda: any("party-cells" in name for name in host.asked[-4:]))
    player.until(lambda: says_offline(player) and len(kept(player)) == len(sound))
    assert player.page.evaluate(HASHES) == sound
    cut_off(player, host)
    player = new_tab(player).visit("#party")
    player.play(2)
    assert until_kept(player).positions[0] == 22


def test_files_that_no_start_reads_are_mended_by_the_next_visit_with_a_network(installed):
    sound = spoil(installed, NOT_RUN)
    assert until_kept(new_tab(installed).visit()).page.evaluate(HASHES) == sound


def test_the_hub_promises_nothing_of_a_spoilt_copy_until_the_network_is_back(installed, host):
    sound = spoil(installed, "party-cells")
    cut_off(installed, host)
    player = new_tab(installed)
    player.page.add_init_script(WATCH_ANSWERS)
    player.visit().until(lambda: player.page.evaluate("answers"))
    assert (player.page.evaluate("answers[0]"), says_offline(player)) == (False, False)
    host.faults = {}
    player.page.context.set_offline(False)
    player.until(lambda: player.wait(3) or says_offline(player))
    assert player.page.evaluate(HASHES) == sound


def test_retry_with_no_network_costs_nothing_of_the_copy(installed, host):
    sound = installed.page.evaluate(HASHES)
    cut_off(installed, host)
    assert retry(installed).page.evaluate(HASHES) == sound


def test_from_the_copy_it_starts_where_no_worker_can_be_made(installed):
    installed.page.add_init_script("delete window.Worker")
    assert installed.reload().phase == "roll"


def test_when_the_site_has_gone_the_copy_goes_and_the_saves_stay(installed, host, tmp_path):
    installed.play(2)
    saves = installed.storage
    write_site({"index.html": b"<title>Next project</title>"}, tmp_path)
    host.site = tmp_path
    installed.page.context.new_cdp_session(installed.page).send("Network.clearBrowserCache")
    player = later_visit(installed)
    player.until(lambda: player.page.evaluate("caches.keys()") == [])
    player.until(lambda: not says_offline(player))
    player.until(lambda: player.page.evaluate(WORKERS) == 0)  # a try at a new one has to fail first
    player.page.reload()
    assert (player.page.title(), player.storage) == ("Next project", saves)


def test_the_papan_command_shows_an_edit_and_a_successor_on_the_first_load(
    new_player, site, next_site, tmp_path
):
    with SiteServer(site, "127.0.0.1", 0) as server:
        threading.Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
        player = new_player()
        player.url = f"http://127.0.0.1:{server.server_port}/"
        until_kept(player.visit("#kota")).play(2)
        server.site = next_site
        assert release(player.reload()) == NEW
        player.page.evaluate(UPDATE)
        until_kept(player)

        write_site({"index.html": b"<title>Next project</title>"}, tmp_path)
        server.site = tmp_path
        player.page.reload()
        assert player.page.title() == "Next project"
        player.until(lambda: player.page.evaluate(WORKERS) == 0)
        server.shutdown()


def first_release(folder):
    source = Path(__file__).with_name("first_release")
    page, script = ((source / name).read_bytes() for name in ("index.html", "offline.js"))
    files = {"assets/offline.js": sha256(script).hexdigest()}
    about = json.dumps({"id": "first", "page": sha256(page).hexdigest(), "files": files})
    worker = f"const RELEASE = {about};\n".encode() + (source / "service-worker.js").read_bytes()
    write_site(
        {"index.html": page, "assets/offline.js": script, "service-worker.js": worker}, folder
    )
    return folder


def test_the_first_release_gives_way_with_every_game_whole(new_player, host, site, tmp_path):
    keys = {"kota": "kota", "party": "party", "ludo-recent": "ludo:recent"}
    saves = {
        f"papan:{key}": (ROOT / f"tests/fixtures/format-1/{name}.json").read_text("utf-8")
        for name, key in (keys | {"ludo": "ludo:room:XS73GZ"}).items()
    }
    host.site = first_release(tmp_path)
    player = new_player()
    player.page.goto(host.url)
    player.store(saves).until(lambda: player.page.evaluate(ACTIVE))

    host.site = site
    player = new_tab(player)
    player.page.add_init_script(
        "navigator.serviceWorker.oncontrollerchange = () => { window.replaced = true }"
    )
    player.page.goto(host.url)
    assert player.page.title() == "The first release"
    player.until(lambda: player.page.evaluate("window.replaced"))

    cut_off(player, host)
    player = later_visit(player)
    assert player.game == {"turn": "1", "rolls": "4", "die": "6", "positions": "[26,30]"}
    player.go("#party")
    assert player.game == {"turn": "1", "rolls": "5", "die": "3", "positions": "[5,7,2,6]"}
    player.go("#ludo")
    player.tap("join")  # its field has the latest room
    assert (player.data["room"], player.phase, player.data["die"]) == ("XS73GZ", "choose", "5")
    assert player.positions == [[-1, 4, -1, -1], [-1] * 4]
    player.until(lambda: not any("first" in url or "offline.js" in url for url in kept(player)))


def test_the_manifest_makes_it_installable_and_keeps_its_url(whole_browser, host, next_site):
    host.faults["*pyodide*"] = "stalled"  # it needs no Python
    page = whole_browser.new_page()
    page.goto(host.url, wait_until="domcontentloaded")
    session = page.context.new_cdp_session(page)
    answer = session.send("Page.getAppManifest")
    assert (answer["errors"], answer["manifest"]["startUrl"]) == ([], host.url)
    assert answer["url"] == host.url + "static/manifest.webmanifest"
    assert (next_site / "static/manifest.webmanifest").is_file()
    problems = session.send("Page.getInstallabilityErrors")["installabilityErrors"]
    assert [problem["errorId"] for problem in problems] == ["in-incognito"]  # as every test is


def test_it_plays_over_plain_http(device, host):
    player = device(service_workers="allow")
    player.url = host.url.replace("127.0.0.1", "papan.test")  # loopback, but not a secure context
    player.visit("#kota").play(2)
    assert player.page.evaluate("[isSecureContext, 'serviceWorker' in navigator]") == [False, False]
    assert not says_offline(player)
    assert player.reload().positions == [22, 1]
