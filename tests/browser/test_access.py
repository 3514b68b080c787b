"""The keyboard, screen readers and reduced motion. axe and contrast are in test_looks.py."""

import re

import pytest

from games.game import READING_TIME, WIN_TIME
from games.ludo import words
from games.ludo.match import HURRY_TIME, TURN_TIME
from games.ludo.rules import BLUE, HOME, RED
from games.snakes import kota, party
from games.snakes.scene import describe_board
from games.taps import DOUBLE_TAP
from tests.support import staging


def tab_to(player, wanted):
    for _ in range(12):
        if player.focus == (wanted, True):
            return
        player.page.keyboard.press("Tab")
    raise AssertionError(f"Tab never reached {wanted}")


def enter_from_the_hub(papan, link, screen):
    player = papan(size=(1366, 650), reduced_motion="reduce", jerky=True)
    tab_to(player, link)
    player.page.keyboard.press("Enter")
    player.wait_for_screen(screen)
    return player


@pytest.mark.parametrize("name", staging.EDITIONS)
def test_a_race_by_keyboard_alone_with_each_turn_heard_once(papan, name):
    player = enter_from_the_hub(papan, f"#{name}", name)
    player.seed_dice(1)
    while player.phase != "over":
        assert player.focus == ("roll", True)
        player.page.keyboard.press("Space")
        assert player.focus == ("roll", True)
        player.wait(4)
    player.wait(WIN_TIME)
    assert len(player.heard) == int(player.data["rolls"])
    assert all(len(re.findall(r"\d+", told)) >= 3 for told in player.heard)  # the die, from and to
    assert player.heard[-1].endswith(player.text(".status .live"))
    names = {"kota": kota, "party": party}[name].NAMES
    board = describe_board(staging.EDITIONS[name], names, player.positions)
    assert 100 in player.positions
    assert player.screen.locator('[role="img"]').get_attribute("aria-label") == board


def test_ludo_by_keyboard_alone(papan):
    player = enter_from_the_hub(papan, "#ludo", "ludo-lobby")
    tab_to(player, "ai")
    player.wait(DOUBLE_TAP)
    player.page.keyboard.press("Enter")
    player.seed_dice(2)
    player.wait(DOUBLE_TAP)
    legal = "document.querySelector('.picks button:not([aria-disabled])').textContent"
    while (data := player.data)["phase"] != "over":
        only_move = player.control("move").is_visible()
        assert player.focus == ("move" if only_move else "roll", True)
        if only_move or (data["turn"], data["phase"]) == ("0", "roll"):
            player.page.keyboard.press("Enter")
            player.wait(DOUBLE_TAP)
        elif (data["turn"], data["phase"]) == ("0", "choose"):
            player.page.keyboard.press(player.page.evaluate(legal))
        else:
            player.wait(3)
    player.wait(WIN_TIME)
    assert player.focus == ("again", True)
    assert player.page.get_by_role("dialog").evaluate("dialog => dialog.matches(':modal')")
    # Every turn but the last, which the dialog tells.
    choice = words.report_choice(staging.match([1], die=1))
    asking = choice.removeprefix(words.rolled(staging.match(die=1))).partition("1")[0]
    turns = [told for told in player.heard if asking not in told]
    assert len(turns) == int(data["rolls"]) - 1
    assert words.place(RED, HOME) in player.screen.locator("#match-result").text_content()
    player.page.keyboard.press("Escape")
    player.wait_for_screen("ludo-lobby")
    assert player.focus == ("create", True)


def test_piece_buttons_say_where_and_hand_the_focus_back(in_room):
    player = in_room(staging.match(red=[27], blue=[4]))
    player.wait(5)
    player.play(3)
    label = player.control("piece-1").get_attribute("aria-label")
    before = staging.match(red=[27], blue=[4], die=3)
    assert label == words.piece_label(before, RED, 0)
    tab_to(player, "piece-1")
    player.page.keyboard.press("Enter")
    player.settle()
    assert player.focus == ("roll", True)
    prompt, turn = player.heard
    assert prompt == words.report_choice(before)
    assert turn == words.report_move(before, 0, staging.match(red=[30], turn=BLUE))


def test_the_countdown_is_heard_once_and_apart_from_the_turns_sentence(in_room):
    player = in_room(staging.match(red=[5]))
    warning = player.screen.locator('.warning[role="status"]')
    player.play(2)
    prompt, said = player.heard, []
    while player.phase == "choose":
        said.append(warning.text_content())
        assert player.heard == prompt
        player.wait(1)
    hurry = words.HURRY.format(seconds=HURRY_TIME)
    assert said == [""] * (TURN_TIME - HURRY_TIME) + [hurry] * HURRY_TIME
    assert warning.text_content() == ""


def test_a_change_of_screen_leaves_nothing_of_the_last_to_be_read(papan):
    player = papan("#kota")
    for fragment in ("#party", ""):
        player.play(4)
        assert player.page.text_content("#announcer")
        player.go(fragment)
        assert player.page.text_content("#announcer") == ""
        player.wait(1)


def test_a_room_that_has_gone_is_still_heard_of_in_the_lobby(papan):
    player = papan("#ludo")
    player.page.evaluate("dispatchEvent(new CustomEvent('papan:into', {detail: {room: 'ZZZZZZ'}}))")
    player.until(lambda: player.page.text_content("#announcer") == words.NO_ROOM)
    assert (player.data["screen"], player.heard) == ("ludo-lobby", [words.NO_ROOM])


def test_reduced_motion_has_no_flicker_pop_or_travel(papan):
    player = papan("#kota", reduced_motion="reduce")
    player.roll(2)
    seen, boards = [], set()
    for _ in range(25):
        boards.add(player.screen.locator("canvas").evaluate("canvas => canvas.toDataURL()"))
        face = player.screen.locator(".die").get_attribute("data-face")
        seen.append((player.data["positions"], face, player.text(".status")))
        assert player.page.evaluate("document.getAnimations().length") == 0
        player.wait(READING_TIME / 7)
    assert len(set(seen)) == 3  # the press, the landing and the top of the ladder
    assert all(seen.count(view) >= 7 for view in seen)
    assert len(boards) == 4  # those, and the pointer at whoever is next
