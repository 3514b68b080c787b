"""Taps and keys on a page that hangs, in real time. They are sent without waiting for it."""

import pytest

from games.taps import DOUBLE_TAP
from tests.support import staging

SAVED = staging.saved_race("kota", (45, 12))
WON = staging.saved_race("party", (100, 9, 9, 9), turn=1)
# iOS stamps a click when it is dispatched, not when the finger lifted.
AS_ON_IOS = """addEventListener("click", (event) => {
  Object.defineProperty(event, "timeStamp", { value: performance.now() });
}, true);"""
SLOW_START = 'addEventListener("papan:ready", () => outside.stall(0.9), true);'


def pause(player, seconds):
    player.page.wait_for_timeout(seconds * 1000)


def over_a_lobby_button(player):
    """A spot on Ludo's hub card where a button that makes a room will be."""
    player.go("#ludo")
    buttons = [player.box(f'[data-action="{action}"]') for action in ("create", "ai")]
    player.go("")
    card = player.box('a[href="#ludo"]')
    pause(player, DOUBLE_TAP)
    spans = [(max(card["top"], b["top"]), min(card["bottom"], b["bottom"])) for b in buttons]
    top, bottom = max(spans, key=lambda span: span[1] - span[0])
    assert bottom - top > 10, "the card lies over neither button"
    return card["x"] + card["width"] / 2, (top + bottom) / 2


def test_a_double_tap_on_ludos_card_opens_the_lobby_and_a_later_tap_makes_a_room(device):
    player = device(real_time=True, size=(390, 720), before=AS_ON_IOS).visit()
    spot = over_a_lobby_button(player)
    with player.fingers.stalled() as fingers:
        fingers.tap(spot)
        pause(player, 0.13)
        fingers.tap(spot)
    player.wait_for_screen("ludo-lobby")
    assert player.storage == {}
    pause(player, DOUBLE_TAP)
    with player.fingers.stalled() as fingers:
        fingers.tap(spot)
    player.wait_for_screen("ludo-arena")


@pytest.mark.parametrize("way", ["finger", "Enter", "Space"])
def test_two_presses_on_main_lagi_only_start_the_game_and_a_later_one_rolls(device, way):
    player = device(real_time=True, storage=WON, before=AS_ON_IOS).visit("#party")
    fingers, spot = player.fingers, player.spot("roll")
    press = (lambda: fingers.tap(spot)) if way == "finger" else (lambda: fingers.strike(way))
    with fingers.stalled():
        press()
        pause(player, 0.15)
        press()
    player.until(lambda: player.phase != "over")
    assert (player.phase, player.data["rolls"]) == ("roll", "0")
    pause(player, DOUBLE_TAP)
    with fingers.stalled(0.3):
        press()
    player.until(lambda: player.data["rolls"] == "1")


def test_enter_twice_only_opens_a_game_where_taps_on_two_controls_then_both_act(device):
    player = device(real_time=True, storage=SAVED).visit()
    player.screen.locator('a[href="#kota"]').focus()
    with player.fingers.stalled() as fingers:
        fingers.strike("Enter")
        pause(player, 0.15)
        fingers.strike("Enter")
    player.wait_for_screen("kota")
    assert player.storage == SAVED
    spots = player.spot("reset"), player.spot("roll")
    with fingers.stalled():
        for spot in spots:
            fingers.tap(spot)
    player.until(lambda: player.data["rolls"] == "1")


def test_tapping_on_through_a_stall_after_main_lagi_comes_to_a_roll(device):
    player = device(real_time=True, storage=WON, before=AS_ON_IOS).visit("#party")
    spot = player.spot("roll")
    with player.fingers.stalled() as fingers:
        for _ in range(2):
            fingers.tap(spot)
            pause(player, 0.7 * DOUBLE_TAP)
    player.until(lambda: player.phase != "over")
    assert (player.phase, player.data["rolls"]) == ("roll", "0")
    for _ in range(3):  # the last comes too long after the new game to be a double tap
        player.tap_at(spot)
        pause(player, 0.7 * DOUBLE_TAP)
    assert player.data["rolls"] != "0"


def test_a_drag_does_nothing_and_a_held_key_and_a_tap_beside_a_thumb_act_once(device):
    player = device(real_time=True, storage=SAVED, before=AS_ON_IOS).visit("#kota")
    reset, roll = player.spot("reset"), player.spot("roll")
    with player.fingers.stalled(0.4) as fingers:
        fingers.press("finger", reset)
        fingers.slide(steps=2, finger=(0, -80))
        fingers.slide(steps=2, finger=(0, 80))
        fingers.lift("finger")
    assert (player.clicks, player.storage) == (0, SAVED)
    with fingers.stalled(0.4):
        fingers.strike("Enter", repeats=5)
    player.until(lambda: player.clicks)
    assert (player.clicks, player.data["rolls"]) == (1, "21")
    player.until(lambda: player.phase == "roll")
    with fingers.stalled(0.4):
        fingers.press("thumb", (2, 300))
        fingers.tap(reset)  # which gets no more than a bare button does
        fingers.tap(roll)
        fingers.lift("thumb")
    player.until(lambda: player.data["rolls"] == "22")
    assert player.clicks == 2


def while_python_starts(device, host, fragment, **options):
    player = device(real_time=True, before=AS_ON_IOS + SLOW_START, **options)
    player.start_loading(host, fragment)
    return player, player.fingers.stalled(start=host.released.set)


def test_while_python_starts_a_tap_on_the_dimmed_reset_does_nothing_and_one_on_roll_acts(
    device, host
):
    player, start = while_python_starts(device, host, "#kota", storage=SAVED)
    reset, roll = player.spot("reset"), player.spot("roll")
    with start as fingers:
        for spot in (reset, reset, roll):
            fingers.tap(spot)
    player.until(lambda: player.data["rolls"] != "20")
    assert (player.data["rolls"], player.positions[1]) == ("21", 12)
    player.tap("reset")
    assert player.positions == [1, 1]


def test_a_double_tap_on_a_card_while_python_starts_opens_the_lobby(device, host):
    player, start = while_python_starts(device, host, "", size=(390, 720))
    spot = over_a_lobby_button(player)
    with start as fingers:
        fingers.tap(spot)
        fingers.tap(spot)
    player.wait_for_screen("ludo-lobby")
    assert player.storage == {}
