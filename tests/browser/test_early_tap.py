"""The one tap that the loader holds for Python, and a double tap that spans a reload."""

import pytest

from games.ludo import words
from games.taps import DOUBLE_TAP
from tests.support import staging

SAVED = staging.saved_race("kota", (45, 12))
COVER = "card => Object.assign(card.style, { position: 'fixed', inset: 0, zIndex: 1 })"
# However slow the machine is, a tap on the reloaded page repeats the one that asked for it.
SOON_AFTER_RELOAD = f"""for (const type of history.state ? ["pointerdown", "touchstart"] : [])
addEventListener(type, (event) => {{
  Object.defineProperty(event, "timeStamp", {{ value: {700 * DOUBLE_TAP} }});
}}, true)"""


def held(player):
    return player.page.locator("[aria-busy]").count()


def finish_loading(player, host):
    host.released.set()
    player.page.locator('html[data-state="ready"]').wait_for(state="attached")


def test_a_tap_while_loading_shows_that_it_was_heard_and_acts_once(device, host):
    player = device().start_loading(host, "#ludo")
    spot = player.spot("create")
    player.go("")
    player.screen.locator('a[href="#ludo"]').evaluate(COVER)
    player.tap_at(spot)
    player.wait_for_screen("ludo-lobby")
    player.tap_at(spot)
    assert (player.clicks, held(player), player.focus[0]) == (1, 0, "create")
    player.wait(DOUBLE_TAP)
    for action in ("create", "ai", "ai"):
        player.tap(action)
    sign = player.control("ai").evaluate("it => getComputedStyle(it, '::after').animationName")
    assert (held(player), sign) == (1, "spin")
    spot = player.spot("ai")
    finish_loading(player, host)
    player.wait_for_screen("ludo-arena")
    clicks = player.clicks
    player.tap_at(spot)  # the rest of the run
    assert player.text(".blue .name") == words.OPPONENTS["bot"]
    assert (player.clicks, held(player)) == (clicks, 0)
    assert sum(":room:" in key for key in player.storage) == 1


def test_a_held_tap_is_dropped_with_its_screen_and_reset_is_never_kept(device, host):
    player = device(storage=SAVED).start_loading(host, "#kota")
    player.tap("roll")
    assert held(player) == 1
    player.go("")
    player.go("#kota")
    assert held(player) == 0
    player.wait(DOUBLE_TAP)
    player.tap("roll")
    player.tap("reset")
    assert held(player) == 0
    player.page.mouse.move(*player.spot("reset"))
    player.page.mouse.down()  # which Python never sees
    player.wait(0.2)
    finish_loading(player, host)
    player.page.mouse.up()
    assert (player.positions, player.phase, player.storage) == ([45, 12], "roll", SAVED)


def test_a_held_tap_is_dropped_if_the_start_fails(device, host):
    player = device(storage=SAVED).start_loading(host, "#kota")
    player.tap("roll")
    assert held(player) == 1
    player.until(lambda: player.wait(30) or player.page.locator("#failure").is_visible())
    assert held(player) == 0
    finish_loading(player, host)
    assert (player.phase, player.storage) == ("roll", SAVED)


def test_a_tap_held_for_roll_does_not_wipe_a_win(device, host):
    won = staging.saved_race("party", (100, 9, 9, 9), turn=1)
    player = device(storage=won).start_loading(host, "#party")
    player.tap("roll")
    finish_loading(player, host)
    assert (player.phase, player.storage) == ("over", won)


@pytest.mark.parametrize("way", ["finger", "Enter"])
def test_a_double_press_on_a_card_while_loading_only_opens_the_game(device, host, way):
    player = device(storage=SAVED).start_loading(host, "#kota")
    spot = player.spot("roll")
    player.go("")
    card = player.screen.locator('a[href="#kota"]')
    card.evaluate(COVER)
    card.focus()
    for _ in range(2):
        player.tap_at(spot) if way == "finger" else player.page.keyboard.press(way)
        player.until(lambda: player.data["screen"] != "hub")
        player.wait(0.15)
    finish_loading(player, host)
    assert player.storage == SAVED


def test_a_double_tap_on_the_way_out_while_loading_stays_on_the_hub(device, host):
    player = device().start_loading(host, "#kota")
    spot = player.spot(".to-hub")
    player.tap_at(spot)
    player.wait_for_screen("hub")
    player.screen.locator("nav a").first.evaluate(COVER)
    player.tap_at(spot)
    finish_loading(player, host)
    assert player.data["screen"] == "hub"


def test_play_again_forgets_the_room_and_a_double_tap_does_not_outlive_the_reload(device, host):
    room = staging.saved_room(staging.match([57, 57, 57, 56], die=1))
    player = device(real_time=True, storage=room, before=SOON_AFTER_RELOAD).visit("#ludo").join()
    player.tap("piece-4")
    again = player.control("again")
    player.until(lambda: again.is_visible() and again.get_attribute("aria-disabled") is None)
    player.page.wait_for_timeout(1000 * DOUBLE_TAP)
    with player.page.expect_event("domcontentloaded"):
        player.tap("again")
    player.tap("create")  # whether Python has started by now or not
    player.wait_for("ready").tap("create")
    assert player.data["screen"] == "ludo-lobby"
    assert ":room:" not in str(player.storage)
