"""The screen tells what the table knows of the last turn. The choreography has its own tests."""

from games.snakes.editions import KOTA, PARTY
from games.snakes.geometry import centre
from tests.support import staging


def attribute(player, selector, name):
    return player.screen.locator(selector).get_attribute(name)


def covers(one, other):
    a, b = one.bounding_box(), other.bounding_box()
    return all(
        min(a[at] + a[side], b[at] + b[side]) - max(a[at], b[at]) > 0
        for at, side in (("x", "width"), ("y", "height"))
    )


def test_kotas_card_follows_the_token_down_a_snake_and_the_trail_stays(papan):
    player = papan("#kota", storage=staging.saved_race("kota", (45, 83), turn=1))
    player.roll(4)
    player.wait(2)
    assert (player.text(".card.tamu .square"), player.phase) == ("87", "busy")
    player.settle()
    assert player.text(".card.tamu .square") == "24"
    assert attribute(player, ".status", "data-mood") == "snake"
    assert player.text(".status .live") == "Ups, turun lewat ular! 87 → 24 🐍"
    x, y = centre(KOTA, 84)
    walked = player.canvas_colour(x + 20, y - 20)
    player.roll(1)
    assert walked[2] < 150 < player.canvas_colour(x + 20, y - 20)[2]  # gold, and then blue


def test_only_the_movers_card_has_partys_roll_and_the_winner_hides_nobody(papan):
    race = staging.saved_race("party", (9, 30, 97, 66))
    player = papan("#party", storage=race, reduced_motion="reduce")
    player.play(5)
    player.roll(2)
    assert player.control("roll").inner_text() == "🎲 LEMPAR DADU"
    player.settle()
    assert player.screen.locator(".rolled").all_inner_texts() == ["", "+2", "", ""]
    assert player.screen.locator(".podium").is_hidden()
    player.play(3)
    assert player.text(".podium") == "JUARA!"
    podium = player.box(".podium")
    for square in player.positions:
        x, y = player.board_spot(*centre(PARTY, square))
        assert not (podium["left"] < x < podium["right"] and podium["top"] < y < podium["bottom"])


def test_ludo_has_one_die_and_says_why_not_and_who_took_whom(papan):
    room = staging.saved_room(staging.match(red=[27, 56], blue=[4]))
    player = papan("#ludo", storage=room).join()
    player.wait(0.5)
    player.play(3)
    assert attribute(player, ".controls .die", "data-face") == "3"
    assert player.screen.locator(".die:not(nav *):visible").count() == 1
    player.tap("piece-2")
    assert player.text(".toast .detail") == "Needs exactly 1 to get home"
    player.tap("piece-1")
    player.settle()
    assert player.text(".toast .detail") == "You took Guest's piece 1"
    assert not covers(player.screen.locator(".toast"), player.screen.locator(".board"))
    assert attribute(player, ".controls .die", "data-face") == ""  # Guest has yet to roll
    player.wait(3)
    assert player.text(".story") == "You rolled 3: piece 1 took Guest's piece 1"


def test_only_a_persons_win_gets_confetti(papan):
    nearly = [57, 57, 57, 56]
    rooms = staging.saved_room(staging.match([57], nearly, opponent="bot", turn=1, die=1))
    rooms |= staging.saved_room(staging.match(nearly, opponent="bot", die=1), "MENANG")
    player = papan("#ludo", storage=rooms).join()
    confetti = player.screen.locator("dialog .confetti")
    player.wait(5)
    assert (player.text("dialog .avatar"), confetti.is_visible()) == ("🤖", False)
    assert player.text(".farewell") == "Well played. You brought 1 of 4 home."
    player.page.keyboard.press("Escape")
    player.wait_for_screen("ludo-lobby")
    player.join("MENANG").tap("piece-4")
    player.settle()
    assert (player.text("dialog .avatar"), confetti.is_visible()) == ("🦊", True)
