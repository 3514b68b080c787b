"""The one tap that the loader holds for Python, and a double tap that spans a reload."""

from tests.support import staging

SAVED = staging.saved_race("kota", (45, 12))
# A tap made while Python holds the main thread is delivered afterwards, bearing its own time.
BACKDATE = """addEventListener("click", (event) => {
  if (window.tappedAt) Object.defineProperty(event, "timeStamp", { value: tappedAt });
}, true)"""


def held(player):
    return player.page.locator("[aria-busy]").count()


def finish_loading(player, host):
    host.released.set()
    player.page.locator('html[data-state="ready"]').wait_for(state="attached")


def test_a_tap_while_loading_shows_that_it_was_heard_and_acts_once(device, host):
    player = device().start_loading(host)
    spot = player.spot('a[href="#ludo"]')
    player.tap_at(spot)
    player.wait_for_screen("ludo-lobby")
    player.tap_at(spot)
    assert (player.clicks, held(player), player.focus[0]) == (1, 0, "create")
    player.wait(0.5)
    for action in ("create", "ai", "ai"):
        player.tap(action)
    sign = player.control("ai").evaluate("it => getComputedStyle(it, '::after').animationName")
    assert (held(player), sign) == (1, "spin")
    spot = player.spot("ai")
    finish_loading(player, host)
    player.wait_for_screen("ludo-arena")
    clicks = player.clicks
    player.tap_at(spot)  # the rest of the run
    assert (player.text(".blue .name"), player.clicks, held(player)) == ("Royal Bot", clicks, 0)
    assert sum(":room:" in key for key in player.storage) == 1


def test_a_held_tap_is_dropped_with_its_screen_and_reset_is_never_kept(device, host):
    player = device(storage=SAVED, before=BACKDATE).start_loading(host, "#kota")
    player.tap("roll")
    assert held(player) == 1
    player.go("")
    player.go("#kota")
    assert held(player) == 0
    player.tap("reset")
    assert held(player) == 0
    player.page.evaluate("window.tappedAt = performance.now() + 1")
    player.wait(1)
    finish_loading(player, host)
    player.tap("reset")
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


def test_play_again_forgets_the_room_and_a_double_tap_does_not_outlive_the_reload(in_room):
    player = in_room(staging.match([57, 57, 57, 56], die=1))
    player.tap("piece-4")
    player.settle()
    player.wait(1)
    spot = player.spot("again")
    with player.page.expect_event("load"):
        player.tap_at(spot)
    player.wait_for("ready").tap_at(spot)
    assert (player.data["screen"], player.clicks) == ("ludo-lobby", 0)
    assert staging.ROOM not in str(player.storage)
