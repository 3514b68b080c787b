"""The second copy, in a browser that is really killed, and where IndexedDB fails."""

import os
import signal

import pytest

from games.second_copy import MOST_NOTES
from tests.support import staging
from tests.support.player import OUTSIDE, Player, stop_clock

NOTES = """new Promise((done) => {
  indexedDB.open("papan").onsuccess = ({ target }) => {
    const reading = target.result.transaction("notes").objectStore("notes").getAll();
    reading.onsuccess = () => done(reading.result);
  };
})"""
FAULTS = {
    "never answers": "IDBFactory.prototype.open = () => ({})",
    "is full": """const { add } = IDBObjectStore.prototype;
      IDBObjectStore.prototype.add = function (note) {
        const request = add.call(this, note);
        this.transaction.abort();
        return request;
      }""",
    "has no notes' store": "indexedDB.open('papan')",
    "holds rubbish": """indexedDB.open("papan").onupgradeneeded = ({ target }) => {
      const store = target.result.createObjectStore("notes", { autoIncrement: true });
      const rubbish = [null, 7, { a: 1 }, "papan:kota\\t1\\t2\\t{", "\\ud800\\t\\t\\t"];
      for (const note of rubbish) store.add(note);
    }""",
}
ANSWER_LATE = """const { getAll } = IDBObjectStore.prototype;
IDBObjectStore.prototype.getAll = function () {
  IDBObjectStore.prototype.getAll = getAll; // only the page's own reading is late
  const late = {}, request = getAll.call(this);
  request.onsuccess = () => (window.answer = () => late.onsuccess({ target: request }));
  return late;
};"""

WATCH_OPENS = """const { open } = IDBFactory.prototype;
IDBFactory.prototype.open = function (...all) {
  const request = window.refusing ? {} : open.apply(this, all);
  if (window.refusing) queueMicrotask(() => request.onerror?.(new Event("error")));
  else window.first ??= request;
  return request;
};"""
LOSSES = {
    "site data is cleared": lambda player: player.page.context.new_cdp_session(player.page).send(
        "Storage.clearDataForOrigin",
        {"origin": player.page.evaluate("origin"), "storageTypes": "indexeddb"},
    ),
    "it is closed": lambda player: player.page.evaluate("first.result.close()"),
}


class Phone:
    """A browser with a profile on disk."""

    def __init__(self, playwright, profile, url):
        self._playwright, self._profile, self._url = playwright, profile, url

    def start(self, fragment):
        from tests.support import chromium  # noqa: PLC0415

        self.context = chromium.launch_on(self._profile, self._playwright, has_touch=True)
        self.context.add_init_script(path=OUTSIDE)
        stop_clock(self.context)
        return Player(self.context.pages[0], self._url).visit(fragment)

    def kill(self):
        """A second from now, and with no chance for any of its processes to write."""
        session = self.context.browser.new_browser_cdp_session()
        processes = session.send("SystemInfo.getProcessInfo")["processInfo"]
        (browser,) = (process["id"] for process in processes if process["type"] == "browser")
        # Playwright starts it in a process group of its own. Nothing else must be hit.
        assert browser > 1
        assert os.getpgid(browser) == browser != os.getpgrp()
        self.context.pages[0].wait_for_timeout(1000)
        with self.context.expect_event("close"):
            os.killpg(browser, signal.SIGKILL)


@pytest.fixture
def phone(playwright, host, tmp_path):
    phone = Phone(playwright, tmp_path, host.url)
    yield phone
    phone.context.close()


def test_all_three_games_a_reset_and_play_again_outlive_a_killed_browser(phone):
    phone.start("").store(staging.saved_rooms(MENANG=staging.match([57, 57, 57, 56], die=1)))
    phone.context.close()  # Papan has no note of a staged save, so it must be on disk already
    player = phone.start("#kota")
    player.play(4, 4)
    player.press("reset")
    player.go("#party")
    player.wait(1)
    player.play(*[1, 3, 4, 5, 6] * 2)
    party = player.game
    player.go("#ludo")
    player.join("MENANG").press("piece-4")
    player.wait(5)
    with player.page.expect_event("load"):
        player.press("again")
    player.wait_for("ready").press("create")
    player.wait(1)
    player.play(6)
    ludo, stored = player.game, player.storage
    phone.kill()

    player = phone.start("")
    assert player.storage == stored
    waiting = player.screen.locator("[data-waiting]").evaluate_all("all => all.map(a => a.hash)")
    assert waiting == ["#party", "#ludo"]
    player.go("#party")
    assert (player.game, player.data["rolls"]) == (party, "10")
    player.go("#ludo")
    player.press("join")
    assert (player.game, player.errors) == (ludo, [])


@pytest.mark.parametrize("fault", FAULTS.values(), ids=FAULTS)
def test_papan_starts_and_saves_as_ever_if_the_database(device, fault):
    player = device(before=fault).visit("#kota")
    player.play(4)
    assert (player.reload().positions, player.notice) == ([5, 1], None)


def test_notes_that_come_after_the_start_still_bring_the_game_back(device):
    player = device(before=ANSWER_LATE).visit("#kota")
    player.play(4)
    behind = player.storage
    player.play(4)
    player.until(lambda: len(player.page.evaluate(NOTES)) == 2)
    player.page.goto(player.url + "licences.txt")
    assert player.store(behind).visit("#kota").positions == [5, 1]
    player.page.evaluate("answer()")
    assert player.positions == [5, 5]


@pytest.mark.parametrize("loss", LOSSES.values(), ids=LOSSES)
def test_a_later_write_opens_a_database_that_was_lost(device, loss):
    player = device(before=WATCH_OPENS).visit("#kota")
    player.play(4)
    player.until(lambda: len(player.page.evaluate(NOTES)) == 1)
    player.page.evaluate("refusing = true")
    loss(player)
    player.play(4)  # while it can't be opened
    player.page.evaluate("refusing = false")
    player.play(4)
    player.until(lambda: player.page.evaluate("async () => (await indexedDB.databases()).length"))
    player.until(lambda: player.storage["papan:kota"] in str(player.page.evaluate(NOTES)))


def test_the_copy_stays_small_however_many_rooms_there_are(papan):
    player = papan("#ludo")
    player.python(f"""if True:
        from random import Random
        from games.ludo.rooms import Rooms
        from games.second_copy import SecondCopy
        from games.web.bridge.storage import LocalStorage, keep_note
        rooms = Rooms(SecondCopy(LocalStorage(), keep_note), Random(1))
        codes = [rooms.create("bot") for _ in range({MOST_NOTES + 20})]""")
    player.until(lambda: len(player.page.evaluate(NOTES)) == MOST_NOTES)
    assert player.python("codes[-1]") in player.page.evaluate(NOTES)[-1]
