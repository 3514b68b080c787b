"""Kota and Party, by touch on a phone."""

import re

import pytest

from games.game import WIN_TIME
from games.snakes import kota, party
from games.snakes.editions import KOTA, PARTY
from games.snakes.geometry import centre
from games.snakes.rules import Move, new_race, take_turn
from tests.browser.test_layout import faults
from tests.games import film
from tests.support import staging

each_race = pytest.mark.parametrize("name", staging.EDITIONS)
PROMPTS = [party.TURN.format(name=party.called(seat)) for seat in range(4)]


def play_out(player, edition, dice):
    race = new_race(edition)
    for die in dice:
        player.play(die)
        race = take_turn(edition, race, die)
        assert (player.positions, player.data["turn"]) == (list(race.squares), str(race.turn))
        assert player.screen.locator(".square").all_inner_texts() == [str(n) for n in race.squares]


def test_a_whole_game_of_kota(papan):
    player = papan("#kota", jerky=True)
    assert player.game == {"turn": "0", "rolls": "0", "die": "", "positions": "[1,1]"}
    assert player.text(".status .live") == kota.OPENING
    # Biru climbs 3, 28, 71; Tamu climbs 8 and meets the snake on 32.
    play_out(player, KOTA, [2, 1, 6, 6, 6, 2, 6, 2, 5, 2, 5])
    assert player.text(".status .live") == kota.WIN.format(name=kota.NAMES[0])
    assert (player.phase, player.text(".badge")) == ("over", kota.OVER)
    player.roll(1)
    assert player.data["rolls"] == "11"
    player.tap("reset")
    assert (player.positions, player.text(".badge")) == (
        [1, 1],
        kota.badge(kota.scene(new_race(KOTA))),
    )


def test_a_whole_game_of_party(papan):
    player = papan("#party", jerky=True)
    assert player.text(".status .live") == PROMPTS[0]
    rounds = [
        (2, 2, 6, 1),
        (5, 3, 4, 1),
        (5, 1, 3, 2),
        (6, 1, 4, 1),
        (6, 5, 1, 1),
        (6, 1, 1, 1),
        (6,),
    ]
    play_out(player, PARTY, [die for dice in rounds for die in dice])
    assert player.text(".status .live") == party.WIN.format(name=party.NAMES[0])
    assert player.control("roll").inner_text() == party.AGAIN_LABEL
    player.tap("roll")
    assert player.phase == "over"
    player.wait(WIN_TIME)
    player.tap("roll")
    assert (player.positions, player.phase) == ([1, 1, 1, 1], "roll")
    assert player.control("roll").inner_text() == party.ROLL_LABEL


@each_race
def test_quick_taps_roll_once_and_a_reset_in_any_phase_stays(papan, name):
    player = papan(f"#{name}")
    start, status = player.game, player.text(".status .live")
    climb = film.length(film.played(film.race(name, 2), "roll"))
    for share in (0, 0.1, 0.35, 0.5, 0.8):
        player.roll(2)
        player.tap("roll")
        player.wait(share * climb)
        assert (player.phase, player.data["rolls"]) == ("busy", "1")
        player.tap("reset")
        assert player.game == start
        player.wait(2 * climb)
        assert (player.game, player.text(".status .live"), player.phase) == (start, status, "roll")


@each_race
def test_a_reload_in_mid_move_keeps_the_roll_and_enter_then_plays_on(papan, name):
    player = papan(f"#{name}")
    player.roll(2)
    player.wait(0.2)
    player.reload()
    assert (player.positions[0], player.data["die"], player.phase) == (22, "2", "roll")
    assert player.focus == ("roll", False)  # no ring for someone who plays by touch
    player.page.keyboard.press("Enter")
    assert (player.data["rolls"], player.focus) == ("2", ("roll", True))


def test_each_of_kotas_tokens_has_its_dot_at_the_centre_of_its_cell(papan):
    player = papan("#kota", storage=staging.saved_race("kota", (45, 12)))
    dots = [player.canvas_colour(*centre(KOTA, square)) for square in (45, 12)]
    assert dots == [[17, 128, 240, 255], [255, 255, 255, 255]]


def test_kotas_status_says_who_jumped_since_the_message_names_nobody(papan):
    player = papan("#kota")
    player.play(1, 2)
    climb = [kota.told(line, Move(1, 2, 1, 3, 22)) for line in (kota.MOVER, kota.CLIMB)]
    assert player.text(".status").splitlines() == climb
    player.play(2)
    assert player.text(".status") == kota.told(kota.WALK, Move(0, 2, 2, 4, 4))


@pytest.mark.parametrize(("name", "players"), [("kota", 2), ("party", 4)])
def test_renamed_players_are_renamed_all_over_the_screen(edited, name, players):
    family = ("Ayah", "Kakek Sudirman", "Ibu", "Adik")[:players]
    player = edited(name, "NAMES", family)
    player.play(1)
    assert player.screen.locator(".card strong").all_inner_texts() == [*family]
    assert family[1] in player.text(".badge" if name == "kota" else ".status")
    assert not re.search(r"Player|Pemain \d|Kamu|Tamu", player.screen.text_content())
    assert faults(player) == []


@pytest.mark.parametrize("message", ["🪜 Naik tangga!", "Naik 🪜 lagi 🪜!", "Naik"])
def test_a_reworded_message_shows_whole_wherever_its_ladder_is(edited, message):
    player = edited("kota", "CLIMB", message)
    player.play(2)
    assert player.text(".status .live") == message


def test_after_a_fall_partys_card_shows_the_number_and_the_snake_and_no_gain(papan):
    player = papan("#party", storage=staging.saved_race("party", (44, 9, 9, 9)))
    badge = player.screen.locator(".rolled:visible")
    player.roll(3)
    assert (badge.inner_text(), badge.locator("img").is_visible()) == ("+3", False)
    player.settle()
    assert (player.positions[0], badge.get_attribute("data-jump")) == (26, "snake")
    assert (badge.inner_text(), badge.locator("img").is_visible()) == ("3", True)


def test_partys_title_is_under_the_bunting_where_there_is_room(papan):
    player = papan("#party", size=(390, 844))
    title, bunting = player.box("h1 span"), player.box(".scenery img")
    assert bunting["top"] + bunting["height"] / 2 < title["top"]
    assert title["bottom"] <= player.box(".status")["top"]
    assert player.box("h1")["width"] >= title["width"] > 150
    player.resize((360, 640))
    assert player.box("h1")["width"] == 0


def test_the_green_back_button_only_changes_the_status_and_holds_no_move_up(papan):
    player = papan("#party")
    player.tap("back")
    assert (player.text(".status .live"), player.page.url[-6:]) == (party.WELCOME, "#party")
    player.wait(party.WELCOME_TIME)
    assert player.text(".status .live") == PROMPTS[0]

    def tenths_of_a_climb(*, tapping):
        player.roll(2)
        for tenth in range(100):
            if player.phase == "roll":
                return tenth
            if tapping and tenth % 5 == 1:
                player.tap("back")
                assert player.text(".status .live") == party.WELCOME
            player.wait(0.1)
        raise AssertionError("the pawn is still waiting")

    assert tenths_of_a_climb(tapping=False) == tenths_of_a_climb(tapping=True)
    assert (player.positions[:2], player.text(".status .live")) == ([22, 22], PROMPTS[2])


def test_a_turn_plays_in_real_time_with_the_browsers_own_dice(device):
    player = device(real_time=True).visit("#kota")
    player.tap("roll")
    player.until(lambda: player.phase == "roll")
    assert player.positions[0] == KOTA.after_jump(1 + int(player.data["die"]))
