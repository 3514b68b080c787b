"""Kota and Party, by touch on a phone."""

import pytest

from games.snakes.geometry import centre
from games.snakes.rules import KOTA, PARTY, new_race, take_turn
from tests.support import staging

each_race = pytest.mark.parametrize("name", staging.EDITIONS)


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
    assert player.text(".status .live") == "Tekan dadu untuk mulai bermain!"
    # Biru climbs 3, 28, 71; Tamu climbs 8 and meets the snake on 32.
    play_out(player, KOTA, [2, 1, 6, 6, 6, 2, 6, 2, 5, 2, 5])
    assert player.text(".status .live") == "Player Biru menang! Sampai di kota 100 🎉"
    assert (player.phase, player.text(".badge")) == ("over", "Permainan selesai")
    player.roll(1)
    assert player.data["rolls"] == "11"
    player.tap("reset")
    assert (player.positions, player.text(".badge")) == ([1, 1], "Giliran Kamu")


def test_a_whole_game_of_party(papan):
    player = papan("#party", jerky=True)
    assert player.text(".status .live") == "Giliran Pemain 1 — Lempar dadu!"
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
    assert player.text(".status .live") == "🏆 Player 1 menang!"
    assert player.control("roll").inner_text() == "MAIN LAGI"
    player.tap("roll")
    assert player.phase == "over"
    player.wait(1.5)
    player.tap("roll")
    assert (player.positions, player.phase) == ([1, 1, 1, 1], "roll")
    assert player.control("roll").inner_text() == "🎲 LEMPAR DADU"


@each_race
def test_quick_taps_roll_once_and_a_reset_in_any_phase_stays(papan, name):
    player = papan(f"#{name}")
    start, status = player.game, player.text(".status .live")
    for instant in (0, 0.2, 0.8, 1.3):
        player.roll(2)
        player.tap("roll")
        player.wait(instant)
        assert (player.phase, player.data["rolls"]) == ("busy", "1")
        player.tap("reset")
        assert player.game == start
        player.wait(5)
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
    assert player.text(".status") == "Player Tamu maju 2 langkah dari 1\nNaik tangga! 3 → 22 🪜"
    player.play(2)
    assert player.text(".status") == "Player Biru maju 2 langkah ke kotak 4."


def test_the_green_back_button_only_changes_the_status(papan):
    player = papan("#party")
    welcome = "Selamat datang di Petualangan Ular Tangga!"
    player.tap("back")
    assert (player.text(".status .live"), player.page.url[-6:]) == (welcome, "#party")
    player.wait(2)
    assert player.text(".status .live") == "Giliran Pemain 1 — Lempar dadu!"
    player.roll(4)
    player.tap("back")
    player.wait(0.7)
    assert (player.text(".status .live"), player.positions[0]) == (welcome, 5)
    player.wait(2)
    assert player.text(".status .live") == "Giliran Pemain 2 — Lempar dadu!"


def test_a_turn_plays_in_real_time_with_the_browsers_own_dice(device):
    player = device(real_time=True).visit("#kota")
    player.tap("roll")
    player.until(lambda: player.phase == "roll")
    assert player.positions[0] == KOTA.after_jump(1 + int(player.data["die"]))
