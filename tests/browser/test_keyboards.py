"""Other people's keyboards: other layouts, and keys whose time the browser doesn't give."""

import pytest

from games.ludo.rules import RED
from games.taps import DOUBLE_TAP
from tests.support import staging

CHOICE = staging.match([5, 20], die=3)
ALT, CTRL, SHIFT = 1, 2, 8


def stamped_0(*events):
    """As iOS is reported to stamp its keys."""
    return f"""for (const type of {list(events)}) addEventListener(type, (event) => {{
      Object.defineProperty(event, "timeStamp", {{ value: 0 }});
    }}, true);"""


KEYS_STAMPED_0 = stamped_0("keydown", "keyup")


@pytest.mark.parametrize(
    ("key", "after"),
    [
        pytest.param(("Digit1", "&"), [8, 20], id="AZERTY"),
        pytest.param(("Digit2", "2", SHIFT), [5, 23], id="AZERTY with Shift"),
        pytest.param(("Numpad2", "2"), [5, 23], id="the numpad"),
        pytest.param(("Numpad1", "End"), [5, 20], id="the numpad without Num Lock"),
        pytest.param(("Digit1", "!", SHIFT), [5, 20], id="QWERTY with Shift"),
        pytest.param(("Digit1", "&", CTRL), [5, 20], id="the browser's first tab"),
        pytest.param(("Digit2", "~", CTRL | ALT), [5, 20], id="AltGr on Windows"),
    ],
)
def test_the_key_at_a_digits_place_picks_its_piece(in_room, key, after):
    player = in_room(CHOICE)
    player.fingers.type_at(*key)
    player.settle()
    assert player.positions[RED][:2] == after


def test_in_the_code_field_the_digits_row_only_types(papan):
    player = papan("#ludo")
    player.screen.locator("input").focus()
    player.fingers.type_at("Digit2", "2", SHIFT)
    player.fingers.type_at("Digit1", "&")
    assert player.screen.locator("input").input_value() == "2&"


def test_keys_stamped_0_join_a_room_pick_and_roll_and_a_double_press_is_still_one(device):
    player = device(before=KEYS_STAMPED_0, storage=staging.saved_room(CHOICE)).visit()
    keyboard = player.page.keyboard
    player.tap('a[href="#ludo"]')
    player.wait_for_screen("ludo-lobby")
    player.screen.locator("input").fill(staging.ROOM)
    keyboard.press("Enter")
    assert player.data["screen"] == "ludo-arena"
    keyboard.press("2")
    player.settle()
    assert player.positions[RED][:2] == [5, 23]
    for key, rolls in (("Space", "21"), ("Enter", "22")):
        player.script_dice(1)
        keyboard.press(key)
        player.settle()
        assert player.data["rolls"] == rolls

    player.go("")
    player.screen.locator('a[href="#kota"]').focus()
    player.wait(DOUBLE_TAP)
    for rolls in ("0", "0", "1"):
        keyboard.press("Enter")
        player.wait_for_screen("kota")
        assert player.data["rolls"] == rolls
        player.wait(0.6 * DOUBLE_TAP)


def test_keys_stamped_0_follow_links_and_are_held_while_python_loads(device, host):
    player = device(before=KEYS_STAMPED_0).start_loading(host)
    for link, screen in (("#party", "party"), ("#", "hub"), ("#kota", "kota")):
        player.screen.locator(f'a[href="{link}"]').focus()
        player.page.keyboard.press("Enter")
        player.wait_for_screen(screen)
        player.wait(DOUBLE_TAP + 0.1)
    player.page.keyboard.press("Enter")
    assert player.control("roll").get_attribute("aria-busy") == "true"
    host.released.set()
    assert player.wait_for("ready").data["rolls"] == "1"


def test_touches_stamped_0_act_too_before_python_and_after(device, host):
    player = device(before=stamped_0("pointerdown", "mousedown", "click", "touchstart", "touchend"))
    player.start_loading(host).tap('a[href="#kota"]')
    player.wait_for_screen("kota")
    player.wait(DOUBLE_TAP + 0.1)
    player.tap("roll")
    host.released.set()
    assert player.wait_for("ready").data["rolls"] == "1"
    player.tap("reset")
    player.fingers.press("thumb", (2, 400))
    player.fingers.tap(player.spot("roll"))
    player.fingers.lift("thumb")
    assert (player.data["rolls"], player.positions[1]) == ("1", 1)
    player.tap("reset")
    assert player.data["rolls"] == "0"
