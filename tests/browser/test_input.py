"""Nothing happens that the player didn't mean, with real touch, mouse and key events."""

from functools import partial
from io import BytesIO
from math import ceil

import pytest

from games.game import WIN_TIME
from games.ludo import geometry, words
from games.ludo.rules import BLUE, RED
from games.snakes import party
from games.taps import DOUBLE_TAP
from games.web.catalog import GAMES, HUB
from tests.support import staging

WAYS = ["finger", "Enter", "Space"]
NEARLY_HOME = [57, 57, 57, 56]
PARTY_NEARLY_WON = staging.saved_race("party", (99, 9, 9, 9))


def twice(player, spot, screen, tap=None):
    """Two taps 130 ms apart, of which the first leads to this screen. Only that one may act."""
    tap, before = tap or player.tap_at, player.clicks
    tap(spot)
    player.wait_for_screen(screen)
    player.wait(0.13)
    focus = player.focus[0]
    tap(spot)
    assert (player.data["screen"], player.clicks - before, player.focus[0]) == (screen, 1, focus)


@pytest.mark.parametrize("size", [(844, 390), (390, 844), (1366, 657)], ids=str)
def test_a_double_tap_on_a_hub_card_or_on_the_way_out_only_changes_the_screen(papan, size):
    player = papan(size=size, storage=staging.saved_race("party", (24, 9, 9, 9)))
    stored = player.storage
    tap = (lambda spot: player.page.mouse.click(*spot)) if size[0] > 1000 else None
    for game in GAMES:
        box = player.box(f'a[href="#{game.route}"]')
        twice(player, (box["right"] - 20, box["bottom"] - 20), game.screens[0], tap)
        player.wait(DOUBLE_TAP)
        twice(player, player.spot(".to-hub"), HUB, tap)
        player.wait(DOUBLE_TAP)
    assert player.storage == stored


def test_a_double_tap_on_join_moves_no_piece_and_the_next_tap_does(papan):
    room = staging.saved_rooms(RAJA42=staging.match(red=[5, 12, 20, 40], die=3))
    player = papan("#ludo", storage=room, size=(390, 844))
    twice(player, player.spot("join"), "ludo-arena")
    assert player.phase == "choose"
    player.tap("piece-1")
    assert player.phase == "busy"


def presses(player, way, action):
    """Gives a function that presses a control in this way."""
    if way == "finger":
        return partial(player.tap_at, player.spot(action))
    player.control(action).focus()
    return partial(player.page.keyboard.press, way)


@pytest.mark.parametrize("share", [0.3, 0.7])
@pytest.mark.parametrize("way", WAYS)
def test_pressing_on_after_main_lagi_rolls_only_when_it_is_no_double_tap(papan, way, share):
    player = papan("#party", storage=staging.saved_race("party", (100, 9, 9, 9), turn=1))
    press = presses(player, way, "roll")
    for _ in range(ceil(1 / share)):
        press()
        assert (player.positions, player.data["rolls"]) == ([1, 1, 1, 1], "0")
        player.wait(share * DOUBLE_TAP)
    press()
    assert player.data["rolls"] == "1"


@pytest.mark.parametrize("way", WAYS)
def test_pressing_every_350_ms_after_ludos_last_move_rolls_as_soon_as_roll_is_lit(in_room, way):
    player = in_room(staging.match(red=[5, 20], die=6))
    presses(player, way, "piece-1")()
    press, guard = presses(player, way, "roll"), DOUBLE_TAP
    while player.phase == "busy":
        press()
        assert player.data["rolls"] == "20"
        player.wait(0.35)
        guard -= 0.35
    player.wait(max(guard, 0))  # none, unless a double tap is set to outlast the move
    press()
    assert player.data["rolls"] == "21"


@pytest.mark.parametrize("game", GAMES, ids=lambda game: game.route)
def test_enter_twice_on_a_card_only_opens_the_game_and_the_focus_comes_back_to_it(papan, game):
    player, card = papan(), f"#{game.route}"
    player.screen.locator(f'a[href="{card}"]').focus()
    for _ in range(2):
        player.page.keyboard.press("Enter")
        player.wait_for_screen(game.screens[0])
        player.wait(0.3 * DOUBLE_TAP)
    assert player.storage == {}
    player.wait(0.4 * DOUBLE_TAP)
    player.screen.locator(".to-hub").focus()
    player.page.keyboard.press("Enter")
    player.wait_for_screen(HUB)
    assert player.focus == (card, True)


def test_the_browsers_back_also_brings_the_focus_to_the_game_just_left(papan):
    player = papan()
    player.screen.locator('a[href="#ludo"]').focus()
    for screen in ("ludo-lobby", "ludo-arena"):
        player.page.keyboard.press("Enter")
        player.wait_for_screen(screen)
        player.wait(DOUBLE_TAP)
    player.page.evaluate("history.go(-2)")
    player.wait_for_screen(HUB)
    assert player.focus == ("#ludo", True)


def brightness(player, action, image):
    picture = image.open(BytesIO(player.control(action).screenshot(animations="disabled")))
    return picture.convert("L").resize((1, 1), image.Resampling.BOX).getpixel((0, 0))


def sit_out_the_win(player, action, press, image):
    """Presses all through the time in which the control is off, and stops once it is lit."""
    while player.phase != "over":
        player.wait(0.05)
    dim = brightness(player, action, image)
    for _ in range(4):
        player.wait((WIN_TIME - 0.1) / 4)
        press()
        assert (player.phase, player.control(action).is_disabled()) == ("over", True)
    player.wait(0.15)
    assert player.control(action).is_enabled()
    assert brightness(player, action, image) > 1.3 * dim


@pytest.mark.parametrize("way", WAYS)
def test_main_lagi_is_off_for_a_while_after_a_win_and_looks_it(papan, image, way):
    player = papan("#party", storage=PARTY_NEARLY_WON)
    press = presses(player, way, "roll")
    player.script_dice(1)
    press()
    sit_out_the_win(player, "roll", press, image)
    press()
    assert (player.phase, player.positions) == ("roll", [1, 1, 1, 1])


@pytest.mark.parametrize("way", WAYS)
def test_play_again_is_off_for_a_while_after_a_win_and_looks_it(in_room, image, way):
    player = in_room(staging.match(NEARLY_HOME, die=1))
    player.tap("piece-4")

    def press():
        presses(player, way, "again")()

    sit_out_the_win(player, "again", press, image)
    with player.page.expect_event("load"):
        press()
    assert player.wait_for("ready").data["screen"] == "ludo-lobby"
    assert ":room:" not in str(player.storage)


@pytest.mark.parametrize("way", ["finger", "mouse", "Space"])
@pytest.mark.parametrize("name", staging.EDITIONS)
def test_a_reset_pressed_just_before_a_win_and_lifted_just_after_resets(papan, name, way):
    others = [9] * (staging.EDITIONS[name].players - 1)
    player = papan(f"#{name}", storage=staging.saved_race(name, (99, *others)))
    player.roll(1)
    spot, mouse, keys = player.spot("reset"), player.page.mouse, player.page.keyboard
    down, up = {
        "finger": (partial(player.fingers.press, way, spot), partial(player.fingers.lift, way)),
        "mouse": (mouse.down, mouse.up),
        "Space": (partial(keys.down, way), partial(keys.up, way)),
    }[way]
    mouse.move(*spot)
    player.control("reset").focus()
    down()
    assert player.phase == "busy"
    player.settle()
    assert player.phase == "over"
    up()
    player.until(lambda: set(player.positions) == {1})


def test_enter_held_on_roll_for_five_seconds_rolls_once(papan):
    player = papan("#party")
    player.hold("Enter", 5, every=0.25)
    assert (player.data["rolls"], player.phase) == ("1", "roll")


def test_enter_held_on_a_hub_card_only_opens_the_game(papan):
    player = papan()
    player.screen.locator('a[href="#kota"]').focus()
    player.hold("Enter", 2 * DOUBLE_TAP, every=0.25)
    assert (player.data["screen"], player.data["rolls"]) == ("kota", "0")


def test_enter_held_through_partys_win_does_not_play_again(papan):
    player = papan("#party", storage=PARTY_NEARLY_WON)
    player.script_dice(1)
    player.hold("Enter", WIN_TIME + 2.5, every=0.25)
    assert player.text(".status") == party.WIN.format(name=party.NAMES[0])


def test_enter_held_through_ludos_win_does_not_play_again(in_room):
    player = in_room(staging.match(NEARLY_HOME, die=1))
    player.control("piece-4").focus()
    player.hold("Enter", WIN_TIME + 2.5, every=0.25)
    assert player.text("dialog h2") == words.victory(staging.match([57] * 4))
    assert (player.focus[0], staging.ROOM in str(player.storage)) == ("again", True)


def test_space_held_through_a_win_does_not_play_again_as_it_comes_up(papan):
    player = papan("#party", storage=PARTY_NEARLY_WON)
    player.roll(1)
    player.hold("Space", WIN_TIME + 2.5, every=0.5)
    assert player.phase == "over"


def test_a_tap_beside_a_resting_thumb_acts_once_on_a_button_a_link_and_the_board(papan, in_room):
    player = papan()
    fingers = player.fingers
    fingers.press("thumb", (2, 400))
    fingers.tap(player.spot('a[href="#kota"]'))
    player.wait_for_screen("kota")
    player.wait(DOUBLE_TAP)
    fingers.slide(thumb=(0, 40))  # far enough for the browser to call it a scroll
    fingers.tap(player.spot("roll"))
    fingers.lift("thumb")
    assert (player.data["rolls"], player.clicks) == ("1", 2)

    player = in_room(staging.match(red=[5, 20], die=3))
    fingers.press("thumb", player.spot("back"))
    fingers.tap(player.board_spot(*geometry.point(RED, 1, 20)))
    fingers.lift("thumb")
    player.settle()
    assert (player.data["screen"], player.positions[RED][:2]) == ("ludo-arena", [5, 23])


def test_a_press_that_leaves_its_control_or_pinches_is_no_tap(papan):
    player = papan("#party")
    fingers, (x, y) = player.fingers, player.spot("roll")
    fingers.press("finger", (x, y))
    fingers.slide(finger=(0, -80))
    fingers.lift("finger")

    fingers.press("thumb", (2, y - 60))
    fingers.press("finger", (x - 30, y))
    fingers.slide(finger=(40, 0))
    fingers.lift("finger", "thumb")
    player.until(lambda: fingers.unzoom() or player.page.evaluate("visualViewport.scale") == 1)

    fingers.press("thumb", (x, y - 100))
    fingers.press("finger", (x, y))
    fingers.slide(thumb=(0, -150))
    fingers.lift("finger", "thumb")
    player.until(lambda: player.page.evaluate("visualViewport.scale") > 1)
    player.until(lambda: fingers.unzoom() or player.page.evaluate("visualViewport.scale") == 1)
    assert (player.data["rolls"], player.clicks) == ("0", 0)


def test_a_scroll_that_starts_on_a_control_scrolls(papan):
    player = papan("#ludo", size=(280, 180))
    player.fingers.press("finger", player.spot("create"))
    player.fingers.slide(finger=(0, -60))
    player.until(lambda: player.screen.evaluate("screen => screen.scrollTop"))
    player.page.wait_for_timeout(200)  # or it flings, and the next test's tap only stops that
    player.fingers.lift("finger")
    assert (player.data["screen"], player.clicks) == ("ludo-lobby", 0)


def test_every_way_to_press_acts_at_once_even_right_after_a_tap_that_changed_the_screen(papan):
    """The clock stands still, so nothing here can have waited."""
    ways = [
        lambda: player.press("roll"),
        lambda: player.page.keyboard.press("Enter"),
        lambda: player.page.keyboard.press("Space"),
        lambda: player.tap("roll"),
        lambda: player.page.mouse.click(*player.spot("roll")),
    ]
    player = papan()
    player.tap('a[href="#kota"]')
    player.wait_for_screen("kota")
    for way in ways:
        way()
        assert player.data["rolls"] == "1"
        player.press("reset")


def test_a_tap_on_a_landing_moves_the_piece_that_lands_there(in_room):
    player = in_room(staging.match(red=[15, 20], die=3))
    player.tap_board(*geometry.point(RED, 0, 18))
    player.settle()
    assert player.positions[RED][:2] == [18, 20]


def test_a_tap_on_a_piece_that_can_be_captured_captures_it(in_room):
    player = in_room(staging.match(red=[27], blue=[4], die=3))
    player.tap_piece(BLUE, 0)
    player.settle()
    assert (player.positions[RED][0], player.positions[BLUE][0]) == (30, -1)


def test_a_code_typed_into_the_filled_field_replaces_the_offer(papan):
    rooms = staging.saved_rooms(RAJA42=staging.match(), RATU77=staging.match())
    player = papan("#ludo", storage=rooms)
    assert player.screen.locator("input").input_value() == "RAJA42"
    player.tap("form input")
    player.page.keyboard.type("ratu77\n")
    assert player.data["room"] == "RATU77"


def test_the_code_field_takes_a_padded_code_whole_and_cuts_a_megabyte_short(papan):
    player = papan("#ludo")
    field = player.screen.locator("input")
    field.focus()
    player.page.keyboard.insert_text(padded := staging.ROOM.center(64))
    assert field.input_value() == padded
    player.page.keyboard.insert_text("A" * 2**20)
    assert len(field.input_value()) == 256
