"""Every way of not starting ends in a cause and a Retry, never in silence."""

import pytest

FILES = [
    "*.wasm",
    "*pyodide.asm.mjs",
    "*/pyodide.mjs",
    "*lock.json",
    "*python_stdlib*",
    "*games-*.zip",
    "*/core.js",
    "*/core-*.js",
    "*/error-*.js",
    "*/party-*.svg",
]
CAUSES = {"missing": "gagal diunduh", "cut": "terpotong", "short": "terpotong"}


def message(player):
    return player.page.locator("#failure").inner_text()


def retry(player):
    with player.page.expect_event("load"):
        player.page.locator("#failure button").tap()
    return player.wait_for("ready")


# The page's clock is stopped, so these failures show without any timer's help.
@pytest.mark.parametrize("fault", CAUSES)
def test_any_file_missing_or_cut_off_fails_at_once_and_retry_mends_it(device, host, fault):
    for file in FILES:
        host.faults = {file: fault}
        player = device(faulty=True)
        player.page.goto(host.url + "#party")
        player.wait_for("error")
        assert CAUSES["missing" if file.endswith(".svg") else fault] in message(player), file
        host.faults = {}
        retry(player).roll(1)
        assert player.data["rolls"] == "1", file
        player.page.context.close()


@pytest.mark.parametrize("file", ["*.wasm", "*pyodide.asm.mjs", "*python_stdlib*", "*games-*.zip"])
def test_a_garbled_file_fails_and_is_not_kept(device, host, file):
    host.faults = {file: "garbled"}
    player = device(faulty=True, service_workers="allow")
    player.page.goto(host.url + "#kota")
    player.wait_for("error")
    assert player.page.evaluate("caches.keys()") == []
    host.faults = {}
    assert retry(player).phase == "roll"


@pytest.mark.parametrize("file", ["*.wasm", "*lock.json", "*/core-*.js", "*/ludo-*.svg"])
def test_a_stall_is_reported_within_30_seconds(device, host, file):
    host.faults = {file: "stalled"}
    player = device(faulty=True)
    player.page.goto(host.url + "#ludo", wait_until="domcontentloaded")
    player.page.wait_for_timeout(3000)  # for everything that is not stalled to arrive
    player.wait(30)
    player.wait_for("error")
    assert "The download has stalled" in message(player)
    host.faults = {}
    assert retry(player).control("create").is_enabled()


@pytest.mark.parametrize("file", ["*.wasm", "*pyodide.asm.mjs"])
def test_a_slow_but_moving_download_is_no_failure(device, host, file):
    host.faults = {file: "dripping"}
    player = device()
    player.page.goto(host.url + "#kota", wait_until="domcontentloaded")
    for _ in range(24):  # two minutes on the page's clock
        player.page.wait_for_timeout(150)
        player.wait(5)
    assert player.page.get_attribute("html", "data-state") == "loading"
    host.released.set()
    player.wait_for("ready")


def test_a_game_stands_still_behind_a_late_stall_and_goes_on_when_it_clears(device, host):
    host.faults = {"*/kota-*.svg": "stalled"}  # fetched only once Ludo is running
    player = device()
    player.page.goto(host.url + "#ludo", wait_until="domcontentloaded")
    player.wait_for("ready").wait(15)
    player.tap("ai")
    player.wait(120)
    assert player.wait_for("error").data["rolls"] == "0"
    host.released.set()
    player.page.locator('html[data-state="ready"]').wait_for()
    player.play(6)
    assert player.phase == "choose"


def test_wasm_of_the_wrong_mime_type_still_starts(device, host):
    host.faults = {"*.wasm": "mistyped"}
    assert device().visit("#kota").phase == "roll"


@pytest.mark.parametrize(
    ("before", "told"),
    [("delete window.WebAssembly", "needs WebAssembly"), ("delete WebAssembly.Tag", "too old")],
)
def test_a_browser_that_cannot_play_is_told_why_and_spared_the_download(device, host, before, told):
    player = device(before=before)
    player.page.goto(host.url + "#ludo")
    assert told in message(player.wait_for("error"))
    assert not any(name.endswith(".wasm") for name, _ in host.log)


def test_opened_from_a_file_it_says_how_to_serve_it(device, site):
    player = device(faulty=True)
    player.page.goto((site / "index.html").as_uri())
    assert "make run" in message(player.wait_for("error"))


def test_without_javascript_there_is_a_message(browser, host):
    page = browser.new_page(java_script_enabled=False)
    page.goto(host.url)
    assert page.locator('noscript [lang="id"]').is_visible()
    assert "JavaScript" in page.locator("body").inner_text()
    page.close()


def test_an_exception_in_play_offers_reload_and_keeps_the_save(device):
    player = device(faulty=True).visit("#party")
    player.roll(2)
    player.python("import games.web.party as view; view.party_pawns = lambda *_: 1 / 0")
    player.wait(1)
    assert "Muat ulang" in player.page.locator("#failure button").inner_text()
    player.wait_for("error")
    (traceback,) = player.errors
    assert 'File "games/web/party.py", line' in traceback
    assert "ZeroDivisionError" in traceback
    assert retry(player).positions == [22, 1, 1, 1]
