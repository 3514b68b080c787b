"""No game is lost, whatever the phone does to the page or to its storage."""

import json
from random import Random

import pytest

from games.snakes.rules import new_race, take_turn
from tests.support import staging

SET_HIDDEN = """(hidden) => {
  Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
}"""
BLOCK_STORAGE = """
const refuse = () => { throw new DOMException("denied", "SecurityError"); };
for (const name of ["localStorage", "sessionStorage", "indexedDB", "caches"])
  Object.defineProperty(window, name, { get: refuse, configurable: true });
window.BroadcastChannel = function () { refuse(); };"""
FILL_STORAGE = """() => {
  let filler = "";
  for (let step = 1 << 22; step; step >>= 1) {
    try {
      localStorage.setItem("filler", filler + "x".repeat(step));
      filler += "x".repeat(step);
    } catch {}
  }
}"""


def notice(player):
    element = player.page.locator("#notice")
    return element.locator("p:visible").inner_text() if element.is_visible() else None


def come_back(player, rng, fragment):
    if rng.random() < 0.5:
        return player.reload()
    tab = player.another_tab()
    player.page.close()
    tab.visit(fragment)
    if fragment == "#ludo":
        tab.tap("join")
    return tab


@pytest.mark.parametrize("name", staging.EDITIONS)
def test_a_race_reloaded_or_closed_at_30_random_instants(device, name):
    rng, edition = Random(name), staging.EDITIONS[name]
    player, race = device().visit(f"#{name}"), new_race(edition)
    for _ in range(30):
        if race.winner is not None:
            player.tap("reset")
            race = new_race(edition)
        player.roll(die := rng.randint(1, 6))
        race = take_turn(edition, race, die)
        player.wait(rng.uniform(0, 2))
        player = come_back(player, rng, f"#{name}")
        assert (player.positions, player.data["die"]) == (list(race.squares), str(die))
        assert (player.data["rolls"], player.data["turn"]) == (str(race.rolls), str(race.turn))


def test_ludo_reloaded_or_closed_at_40_random_instants(device):
    rng = Random(1)
    room = staging.saved_room(staging.match([0, 9, 20], [0, 5, 30], opponent="bot"))
    player = device(storage=room).visit("#ludo").join()
    for _ in range(40):
        player.seed_dice(rng.getrandbits(32))
        player.tap("roll")
        for key in "1234":
            player.page.keyboard.press(key)
        player.wait(rng.uniform(0, 2))
        shown, state = player.game, json.loads(player.storage[next(iter(room))])["state"]
        player = come_back(player, rng, "#ludo")
        assert (player.data["rolls"], player.data["die"]) == (shown["rolls"], shown["die"])
        assert player.positions == [state["red"], state["blue"]]
    assert int(player.data["rolls"]) > 35


def hide(player, away):
    player.page.evaluate(SET_HIDDEN, away)


def freeze(player, away):
    player.page.evaluate(
        "name => document.dispatchEvent(new Event(name))", "freeze" if away else "resume"
    )


def cache_page(player, away):
    event = "name => dispatchEvent(new PageTransitionEvent(name, {persisted: true}))"
    player.page.evaluate(event, "pagehide" if away else "pageshow")


def visit_the_hub(player, away):
    if away:
        player.go("")
    else:
        player.page.go_back()
        player.wait_for_screen("ludo-arena")


@pytest.mark.parametrize("go", [hide, freeze, cache_page, visit_the_hub])
def test_the_countdown_and_the_bot_stand_still_while_the_player_is_away(device, go):
    player = device(storage=staging.saved_room(staging.match(opponent="bot"))).visit("#ludo").join()
    player.wait(5.1)
    for expected in ("Your turn · 10s", "Opponent turn · 15s"):
        before = player.game
        go(player, away=True)
        player.wait(120)
        go(player, away=False)
        player.wait(0.1)
        assert (player.game, player.text(".hud")) == (before, expected)
        player.play(1)
    player.wait(1)
    assert player.data["rolls"] == "22"


def test_a_jump_of_the_clock_causes_no_burst(device):
    player = device().visit("#ludo")
    player.tap("ai")
    player.page.clock.fast_forward(600_000)
    assert (player.data["rolls"], player.text(".hud")) == ("0", "Your turn · 15s")


def test_two_tabs_follow_each_other(device):
    one = device().visit("#kota")
    other = one.another_tab().visit("#kota")
    one.play(2)
    other.until(lambda: other.positions == [22, 1])
    other.play(3)
    one.until(lambda: one.positions == [22, 4])
    one.tap("reset")
    other.until(lambda: other.positions == [1, 1])


def test_a_tab_that_missed_the_news_does_not_overwrite_it(device):
    deaf = "addEventListener('storage', (event) => event.stopImmediatePropagation())"
    one = device(before=deaf).visit("#kota")
    other = one.another_tab().visit("#kota")
    one.play(2)
    other.until(lambda: other.storage == one.storage)
    other.roll(5)
    assert other.positions == one.reload().positions == [22, 1]


def test_with_storage_blocked_every_game_plays_with_one_notice(device):
    player = device(before=BLOCK_STORAGE, service_workers="allow").visit("#kota")
    assert notice(player).startswith("Kemajuan tidak tersimpan")
    player.play(2)
    player.go("#ludo")
    player.tap("ai")
    assert notice(player).startswith("Progress isn't being saved")
    player.page.locator("#notice button").tap()
    player.play(6)
    assert player.phase == "choose"
    player.go("#party")
    player.play(2)
    assert (player.positions[0], notice(player)) == (22, None)


def test_with_storage_full_play_goes_on_and_saving_resumes(device):
    player = device().visit("#kota")
    player.play(1)
    good = player.storage["papan:kota"]
    player.page.evaluate(FILL_STORAGE)
    player.play(2)  # to square 22, which takes one more character to store
    assert notice(player).startswith("Kemajuan tidak tersimpan")
    assert player.page.evaluate("localStorage['papan:kota']") == good
    player.page.evaluate("localStorage.removeItem('filler')")
    player.play(2)
    assert notice(player) is None
    assert player.reload().positions == [4, 22]


def test_damaged_saves_give_a_notice_and_a_fresh_game_and_harm_nothing_else(device):
    good = staging.saved_race("kota", (45, 12))["papan:kota"]
    others = staging.saved_race("party", (4, 4, 4, 4)) | {"another site": "{"}
    player = device(storage=others).visit()
    damaged = [
        good[:-7],
        good.replace("45", '"45"'),
        good.replace("45", "17"),
        good + " " * 70_000,
        "[" * 30_000 + "]" * 30_000,
    ]
    for number, text in enumerate(damaged, 1):
        player.go("")
        player.store({"papan:kota": text}).reload().go("#kota")
        assert (player.positions, "rusak" in notice(player)) == ([1, 1], True)
        assert json.loads(player.storage[f"papan:damaged:kota:{number}"])["text"] == text
    assert others.items() <= player.storage.items()
    player.go("#party")
    assert (player.positions, notice(player)) == ([4, 4, 4, 4], None)


def test_a_damaged_room_starts_afresh(device):
    player = device(storage={f"papan:ludo:room:{staging.ROOM}": "{"}).visit("#ludo").join()
    assert (player.data["rolls"], "was damaged" in notice(player)) == ("0", True)


def test_newer_saves_get_a_notice_and_are_never_overwritten(device):
    newer = dict.fromkeys(("papan:kota", f"papan:ludo:room:{staging.ROOM}"), '{"version":2}')
    player = device(storage=newer).visit("#kota")
    player.play(2)
    player.tap("reset")
    assert "lebih baru" in notice(player)
    player.go("#ludo")
    assert "newer version" in notice(player.join())
    assert player.storage == newer


def test_with_1000_rooms_start_up_and_join_read_only_what_they_need(device):
    rooms = {"another site": "x"} | staging.saved_room(staging.match())
    for number in range(1000):
        rooms |= staging.saved_room(staging.match(), f"R{number}")
    spy = """window.read = new Set();
    const { getItem } = Storage.prototype;
    Storage.prototype.getItem = function (key) {
      read.add(key);
      return getItem.call(this, key);
    };"""
    player = device(before=spy).visit("#ludo").store(rooms).reload().join()
    assert player.page.evaluate("[...read]") == ["papan:ludo:recent", "papan:ludo:room:RAJA42"]
    assert rooms.items() <= player.storage.items()
