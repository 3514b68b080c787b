"""Every way of not starting ends in its true cause and a Retry, and nothing else stops a game."""

import shutil

import pytest

from games.taps import DOUBLE_TAP
from tests.support import staging

WASM, PYODIDE = "*.wasm.xz", "*/pyodide-*.mjs"
RUNTIME = [WASM, PYODIDE, "*/pyscript-*", "*/unpacker-*", "*/python_stdlib-*", "*/games-*"]
CAUSES = {"missing": "gagal diunduh"} | dict.fromkeys(("cut", "short", "garbled"), "terpotong")
TOLD = "document.getElementById('failure').checkVisibility() ? failure.innerText : ''"

# What an extension or an in-app browser may do while Papan starts.
STRANGER = """
window.stranger = {};
addEventListener("py:progress", async () => {
  Promise.reject(new TypeError("Failed to fetch dynamically imported module"));
  Promise.reject();
  const empty = new Uint8Array([0, 97, 115, 109, 1, 0, 0, 0]);
  const wasm = (bytes) => new Response(bytes, { headers: { "Content-Type": "application/wasm" } });
  const outcome = (promise) => promise.then((value) => value, (error) => error.name);
  stranger = {
    head: await outcome(fetch("licences.txt", { method: "HEAD" }).then((got) => got.text())),
    aborted: await outcome(fetch("licences.txt", { signal: AbortSignal.abort() })),
    absent: await outcome(fetch(new Request("its-own.wasm")).then((got) => got.status)),
    good: await outcome(WebAssembly.instantiateStreaming(wasm(empty)).then(Object.keys)),
    bad: await outcome(WebAssembly.instantiateStreaming(wasm("nonsense"))),
    database: indexedDB.open("its own") instanceof IDBOpenDBRequest,
  };
}, { once: true });
//# sourceURL=chrome-extension://stranger/inject.js
"""

# Safari 16.0 to 16.3 has all else that the gate asks about.
NO_STATIC_BLOCKS = """
window.Function = new Proxy(Function, { apply(real, self, texts) {
  if (/static\\s*{/.test(texts.at(-1))) throw new SyntaxError("Unexpected token '{'");
  return real(...texts);
} });"""
NO_WORKER = {
    "absent": "delete window.Worker",
    "refused": "window.Worker = function () { throw new DOMException('', 'SecurityError'); }",
    "blocked by a policy": """new MutationObserver((_, watching) => {
      if (!document.head) return;
      const policy = { httpEquiv: "Content-Security-Policy", content: "worker-src 'none'" };
      document.head.append(Object.assign(document.createElement("meta"), policy));
      watching.disconnect();
    }).observe(document, { childList: true, subtree: true })""",
}
CANNOT_COMPILE = "WebAssembly.compile = async () => { throw new WebAssembly.CompileError(); }"


def message(player):
    return player.page.evaluate(TOLD)


def state(player):
    return player.page.get_attribute("html", "data-state")


def open_page(player, fragment):
    player.page.goto("about:blank")
    player.page.goto(player.url + fragment, wait_until="domcontentloaded")
    return player


def retry(player):
    with player.page.expect_event("load"):
        player.page.locator("#failure button").dispatch_event("click")
    return player.wait_for("ready")


# The page's clock is stopped, so these failures show without any timer's help.
@pytest.mark.parametrize("fault", CAUSES)
def test_any_file_of_the_runtime_that_is_lost_or_spoilt_fails_at_once(device, host, fault):
    player = device(faulty=True)
    session = player.page.context.new_cdp_session(player.page)
    for file in RUNTIME:
        host.faults = {file: fault}
        open_page(player, "").wait_for("error")
        assert CAUSES[fault] in message(player), file
        player.page.goto("about:blank")
        session.send("Network.clearBrowserCache")


@pytest.mark.parametrize("fault", CAUSES)
def test_retry_gets_past_whatever_bad_copies_the_browser_has_kept(device, host, fault):
    host.faults = dict.fromkeys([*RUNTIME, "*/party-*.svg"], fault)
    player = device(faulty=True, service_workers="allow")
    player.page.goto(host.url + "#party")
    assert player.wait_for("error").page.locator("#failure button").is_visible()
    assert player.page.evaluate("caches.keys()") == []
    host.faults = {}
    retry(player).wait(DOUBLE_TAP)  # or the tap on Retry and this one would be a double tap
    player.roll(1)
    assert player.data["rolls"] == "1"


@pytest.mark.parametrize("fault", ["missing", "cut", "short"])
def test_a_game_does_not_start_without_its_board(device, host, fault):
    host.faults = {"*/party-*.svg": fault}
    player = open_page(device(faulty=True), "#party")
    assert CAUSES["missing"] in message(player.wait_for("error"))


@pytest.mark.parametrize("file", [WASM, PYODIDE, "*/kota-*.svg"])
def test_a_stall_is_reported_within_30_seconds(device, host, file):
    host.faults = {file: "stalled"}
    player = open_page(device(faulty=True), "#kota")
    player.until(lambda: player.wait(30) or "Unduhan macet" in message(player))
    host.faults = {}
    assert retry(player).phase == "roll"


@pytest.mark.parametrize("file", [WASM, PYODIDE])
def test_a_slow_but_moving_download_is_no_failure(device, host, file):
    host.faults = {file: "dripping"}
    player = open_page(device(), "#kota")
    bar = player.page.locator("#progress[aria-valuenow]")
    player.until(lambda: player.screen.locator(".board-art").last.evaluate("art => art.complete"))
    for _ in range(4):
        before = bar.get_attribute("aria-valuenow")
        host.drops.release()
        player.until(lambda before=before: bar.get_attribute("aria-valuenow") != before)
        player.wait(20)
        assert state(player) == "loading"
    host.released.set()
    player.wait_for("ready")


def test_a_game_stands_still_behind_a_late_stall_and_goes_on_when_it_clears(device, host):
    host.faults = {"*/ludo-*.svg": "stalled"}  # the lobby needs neither the board nor the pieces
    player = open_page(device(), "#ludo").wait_for("ready")
    player.wait(30)
    assert state(player) == "ready"
    player.tap("ai")
    player.wait_for_screen("ludo-arena")
    player.wait(120)
    assert "The download has stalled" in message(player)
    assert player.data["rolls"] == "0"
    host.released.set()
    player.until(lambda: state(player) == "ready")
    player.play(6)
    assert player.phase == "choose"


def test_only_the_pictures_of_the_game_that_is_showing_can_stop_it(device, host):
    host.faults = {"*/party-*": "missing", "*/ludo-*": "missing", "*/hub-*": "missing"}
    host.faults["*/confetti-*"] = "stalled"
    player = device(faulty=True, storage=staging.saved_race("kota", (45, 12)))
    open_page(player, "#kota").wait_for("ready")
    player.until(lambda: any(name.startswith("assets/confetti") for name in host.asked))
    player.wait(60)
    player.play(1)
    assert (state(player), player.positions) == ("ready", [46, 12])
    assert player.canvas_colour(360, 360)[3] == 255

    player.go("#party")
    player.until(lambda: CAUSES["missing"] in message(player))
    for fragment in ("", "#ludo", "#kota"):
        player.go(fragment)
        player.wait(60)
        assert (state(player), message(player)) == ("ready", "")
    player.play(1)
    assert player.positions == [46, 13]


def test_another_scripts_rejections_requests_and_wasm_are_left_alone(device):
    player = device(faulty=True, before=STRANGER).visit("#kota")
    player.until(lambda: player.page.evaluate("'head' in stranger"))
    outcomes = player.page.evaluate("stranger")
    assert sorted(outcomes.pop("good")) == ["instance", "module"]
    assert outcomes == {
        "head": "",
        "aborted": "AbortError",
        "absent": 404,
        "bad": "CompileError",
        "database": True,
    }
    assert state(player) == "ready"


@pytest.mark.parametrize(
    ("old", "new"),
    [("App().start()", "App(1 / 0)"), ("import App", "import App; 1 / 0")],
    ids=["constructed", "imported"],
)
def test_a_fault_in_the_app_is_not_blamed_on_a_download(device, host, site, tmp_path, old, new):
    host.site = shutil.copytree(site, tmp_path / "faulty")
    page = host.site / "index.html"
    page.write_text(page.read_text("utf-8").replace(old, new), "utf-8")
    player = open_page(device(faulty=True), "#kota")
    assert "Maaf, ada yang salah" in message(player.wait_for("error"))
    assert any("ZeroDivisionError" in error for error in player.errors)


def test_the_types_that_a_host_gives_the_packed_files_do_not_matter(device, host):
    host.faults = {"*.xz": "mistyped"}
    assert device().visit("#kota").phase == "roll"


@pytest.mark.parametrize(
    ("before", "told"),
    [
        ("delete window.WebAssembly", "needs WebAssembly"),
        ("delete WebAssembly.Tag", "too old"),
        (NO_STATIC_BLOCKS, "too old"),
    ],
    ids=["no wasm", "no wasm exceptions", "Safari 16.3"],
)
def test_a_browser_that_cannot_play_is_told_why_and_spared_the_download(device, host, before, told):
    player = device(before=before)
    player.page.goto(host.url + "#ludo")
    assert told in message(player.wait_for("error"))
    assert [name for name in host.asked if "pyodide" in name] == []


@pytest.mark.parametrize("before", NO_WORKER.values(), ids=NO_WORKER)
def test_where_no_worker_can_be_made_that_is_the_cause_and_retry_is_offered(device, before):
    player = open_page(device(faulty=True, before=before), "#ludo").wait_for("error")
    assert "needs Web Workers" in message(player)
    assert "Retry" in message(player)


def test_a_sound_wasm_that_will_not_compile_is_not_called_damaged(device):
    player = open_page(device(faulty=True, before=CANNOT_COMPILE), "#ludo")
    assert "too old" in message(player.wait_for("error"))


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
