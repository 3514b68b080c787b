"""No game is lost, whatever the phone does to the page or to its storage."""

import json
from random import Random

import pytest

from games import saves
from games.ludo import words
from games.ludo.match import BOT_TIME, TURN_TIME
from games.ludo.rooms import Rooms
from games.snakes.rules import new_race, take_turn
from games.taps import DOUBLE_TAP
from tests.support import staging
from tests.support.doubles import MemoryStorage

BLOCK_STORAGE = """
const refuse = () => { throw new DOMException("denied", "SecurityError"); };
for (const name of ["localStorage", "sessionStorage", "indexedDB", "caches"])
  Object.defineProperty(window, name, { get: refuse, configurable: true });
window.BroadcastChannel = function () { refuse(); };"""
DEAFEN = "addEventListener('storage', (event) => window.deaf && event.stopImmediatePropagation())"
SPY_ON_READS = """() => {
  const read = new Set(), { getItem } = Storage.prototype;
  Storage.prototype.getItem = function (key) {
    read.add(key);
    return getItem.call(this, key);
  };
  window.stopSpying = () => ((Storage.prototype.getItem = getItem), [...read]);
}"""
FILL_STORAGE = """() => {
  let filler = "";
  for (let step = 1 << 22; step; step >>= 1) {
    try {
      localStorage.setItem("filler", filler + "x".repeat(step));
      filler += "x".repeat(step);
    } catch {}
  }
}"""


def close_without_warning(papan, player, fragment):
    """All that the next visit has is what storage holds at this instant."""
    return papan(fragment, storage=player.storage)


@pytest.mark.parametrize("name", staging.EDITIONS)
def test_a_race_closed_at_random_instants(papan, name):
    rng, edition = Random(name), staging.EDITIONS[name]
    player, race = papan(f"#{name}"), new_race(edition)
    for _ in range(4):
        player.roll(die := rng.randint(1, 6))
        race = take_turn(edition, race, die)
        player.wait(rng.uniform(0, 2))
        player = close_without_warning(papan, player, f"#{name}")
        assert (player.positions, player.data["die"]) == (list(race.squares), str(die))
        assert (player.data["rolls"], player.data["turn"]) == (str(race.rolls), str(race.turn))


def test_ludo_closed_at_random_instants(papan):
    rng = Random(1)
    room = staging.saved_room(staging.match([0, 9, 20], [0, 5, 30], opponent="bot"))
    player = papan("#ludo", storage=room).join()
    for _ in range(6):
        player.seed_dice(rng.getrandbits(32))
        player.tap("roll")
        player.wait(rng.uniform(0, 1))
        for key in "1234":
            player.page.keyboard.press(key)
        player.wait(rng.uniform(0, 2))
        shown, state = player.game, json.loads(player.storage[next(iter(room))])["state"]
        player = close_without_warning(papan, player, "#ludo")
        player.press("join")  # the room is on offer
        assert (player.data["rolls"], player.data["die"]) == (shown["rolls"], shown["die"])
        assert player.positions == [state["red"], state["blue"]]
    assert int(player.data["rolls"]) > 22


def hide(player, away):
    player.hide(away)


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
def test_the_countdown_and_the_bot_wait_for_the_player_and_then_start_again(in_room, go):
    player = in_room(staging.match(opponent="bot"))
    player.wait(5.1)
    for turn in (0, 1):
        expected = words.hud(staging.match(opponent="bot", turn=turn), TURN_TIME)
        before = player.game
        go(player, away=True)
        player.wait(120)
        go(player, away=False)
        player.wait(2 / 3 * BOT_TIME)
        assert (player.game, player.text(".hud")) == (before, expected)
        player.roll(1)
        player.until(lambda: player.phase != "busy" or player.wait(BOT_TIME / 3))
    player.wait(BOT_TIME + 0.1)
    assert player.data["rolls"] == "22"


def test_a_jump_of_the_clock_causes_no_burst(papan):
    player = papan("#ludo")
    player.tap("ai")
    player.page.clock.fast_forward(600_000)
    assert (player.data["rolls"], player.text(".hud")) == (
        "0",
        words.hud(staging.match(), TURN_TIME),
    )


def test_two_tabs_follow_each_other_and_one_that_missed_the_news_does_not_overwrite_it(papan):
    one = papan("#kota")
    other = one.another_tab()
    other.page.add_init_script(DEAFEN)
    other.visit("#kota")
    one.play(2)
    other.until(lambda: other.positions == [22, 1])
    other.play(3)
    one.until(lambda: one.positions == [22, 4])
    one.tap("reset")
    other.until(lambda: other.positions == [1, 1])

    other.page.evaluate("window.deaf = true")
    one.play(2)
    other.until(lambda: other.storage == one.storage)
    assert other.positions == [1, 1]
    other.roll(5)
    assert other.positions == close_without_warning(papan, other, "#kota").positions == [22, 1]


def test_a_match_whose_save_is_cleared_can_still_be_joined_again(in_room):
    player = in_room(staging.match(red=[7], die=3))
    before = player.game
    player.page.evaluate("localStorage.clear()")
    player.tap("back")
    player.wait_for_screen("ludo-lobby")
    player.press("join")
    assert player.game == before


def test_a_room_that_another_tab_has_forgotten_is_left_and_not_revived(in_room):
    player = in_room(staging.match([57, 57, 57, 56], die=1))
    player.hide()
    storage = MemoryStorage(player.storage)
    Rooms(storage, Random()).forget(staging.ROOM)
    player.page.evaluate("localStorage.clear()")
    player.store(storage.items).hide(False)
    player.wait_for_screen("ludo-lobby")
    assert player.text(".toast") == words.NO_ROOM
    assert staging.ROOM not in str(player.storage)


def test_with_storage_blocked_every_game_plays_with_one_notice(device):
    player = device(before=BLOCK_STORAGE, service_workers="allow").visit("#kota")
    assert player.notice.startswith("Permainan tidak tersimpan")
    player.play(2)
    player.go("#ludo")
    player.tap("ai")
    assert player.notice.startswith("Progress isn't being saved")
    player.page.locator("#notice button").tap()
    player.play(6)
    assert player.phase == "choose"
    player.go("#party")
    player.wait(DOUBLE_TAP)  # or the tap would be the second of a double tap
    player.play(2)
    assert (player.positions[0], player.notice) == (22, None)


def test_with_storage_full_play_goes_on_and_saving_resumes(papan):
    player = papan("#kota")
    player.play(1)
    good = player.storage["papan:kota"]
    player.page.evaluate(FILL_STORAGE)
    player.play(2)  # to square 22, which takes one more character to store
    assert player.notice.startswith("Permainan tidak tersimpan")
    assert player.page.evaluate("localStorage['papan:kota']") == good
    player.page.evaluate("localStorage.removeItem('filler')")
    player.play(2)
    assert player.notice is None
    assert close_without_warning(papan, player, "#kota").positions == [4, 22]


def test_damaged_saves_give_a_notice_and_a_fresh_game_and_harm_nothing_else(papan):
    good = staging.saved_race("kota", (45, 12))["papan:kota"]
    others = staging.saved_race("party", (4, 4, 4, 4)) | {"another site": "{"}
    player = papan(storage=others)
    damaged = [
        good[:-7],
        good.replace("45", '"45"'),
        good.replace("45", "117"),
        good + " " * 70_000,
        "[" * 30_000 + "]" * 30_000,
    ]
    for number, text in enumerate(damaged, 1):
        player = papan("#kota", storage=player.storage | {"papan:kota": text})
        assert (player.positions, "rusak" in player.notice) == ([1, 1], True)
        assert json.loads(player.storage[f"papan:damaged:kota:{number}"])["text"] == text
    player.play(1)
    assert player.notice is None  # it was news about the game before
    assert others.items() <= player.storage.items()
    player.go("#party")
    assert (player.positions, player.notice) == ([4, 4, 4, 4], None)


def test_a_damaged_room_starts_afresh(papan):
    player = papan("#ludo", storage={f"papan:ludo:room:{staging.ROOM}": "{"}).join()
    assert (player.data["rolls"], "was damaged" in player.notice) == ("0", True)


def test_newer_saves_get_a_notice_and_are_never_overwritten(papan):
    text = json.dumps({"version": saves.VERSION + 1})
    newer = dict.fromkeys(("papan:kota", f"papan:ludo:room:{staging.ROOM}"), text)
    player = papan("#kota", storage=newer)
    player.play(2)
    player.tap("reset")
    assert "lebih baru" in player.notice
    player.go("#ludo")
    assert "newer version" in player.join().notice
    clicks, close = player.clicks, player.page.locator("#notice button").bounding_box()
    for _ in range(2):  # a double tap must not reach what lay beneath
        player.tap_at((close["x"] + 20, close["y"] + 20))
    assert (player.notice, player.clicks) == (None, clicks + 1)
    assert "newer version" in player.join().notice  # asked again, it answers again
    assert player.storage == newer


def test_with_1000_rooms_start_up_and_join_read_only_what_they_need(papan):
    rooms = {"another site": "x"} | staging.saved_room(staging.match())
    for number in range(1000):
        rooms |= staging.saved_room(staging.match(), f"R{number}")
    papan().page.evaluate(SPY_ON_READS)
    player = papan("#ludo", storage=rooms).join()
    assert player.page.evaluate("stopSpying()") == ["papan:ludo:recent", "papan:ludo:room:RAJA42"]
    assert rooms.items() <= player.storage.items()
