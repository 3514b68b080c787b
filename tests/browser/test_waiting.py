"""A game that is waiting is easy to find."""

from games.ludo import words
from games.taps import DOUBLE_TAP
from games.web.catalog import GAMES
from tests.support import staging

GUEST, BOT = words.OPPONENTS["guest"], words.OPPONENTS["bot"]
IMPORTED = "import sys; ' '.join(name for name in sys.modules if name.startswith('games.'))"


def cards(player):
    """What each of the hub's cards says of its game, and on its button."""
    return [
        [part.inner_text() for part in card.locator(":is(.standing, b):visible").all()]
        for card in player.screen.locator("nav a").all()
    ]


def offers(player):
    return [
        offer.locator(".code, .opponent, .percent").all_inner_texts()
        for offer in player.screen.locator(".offer:visible").all()
    ]


def test_the_hub_says_which_games_are_waiting_and_imports_none_of_them(device):
    stored = staging.saved_race("kota", (45, 12))
    stored |= staging.saved_rooms(RAJA42=staging.match([57, 57, 3], [57]))
    player = device(storage=stored).visit()
    assert cards(player) == [
        ["Terdepan di kotak 45", "Lanjutkan"],
        ["Main"],
        ["Sampai rumah: 2 lawan 1", "Lanjutkan"],
        *(["Main"] for _ in GAMES[3:]),
    ]
    imported = player.python(IMPORTED).split()
    assert "games.glances" in imported
    assert not {"snakes", "ludo"} & {part for name in imported for part in name.split(".")}

    player.go("#party")
    player.play(2)
    player.go("#kota")
    player.tap("reset")
    player.go("")
    assert cards(player)[:2] == [["Main"], ["Terdepan di kotak 22", "Lanjutkan"]]


def test_the_lobby_offers_the_latest_unfinished_rooms_and_one_tap_joins(papan):
    rooms = staging.saved_rooms(
        MENANG=staging.match([57] * 4),
        RAJA42=staging.match([57, 3], opponent="bot"),
        RATU77=staging.match([4], [57, 57], die=2),
        KUDA33=staging.match([9]),
        GAJAH5=staging.match([9]),
    )
    player = papan("#ludo", storage=rooms)
    expected = [
        [BOT, "26%", "0%", "RAJA42"],
        [GUEST, "2%", "50%", "RATU77"],
        [GUEST, "4%", "0%", "KUDA33"],
    ]
    assert offers(player) == expected
    assert player.text("#for-two") == "For two people on this device"

    player.press("create")  # nobody rolls in it, so it pushes no room out
    player.press("back")
    player.wait_for_screen("ludo-lobby")
    assert offers(player) == expected
    assert player.screen.locator("input").input_value() == "RAJA42"

    player.tap(".offer:nth-child(2)")
    assert (player.data["room"], player.phase, player.data["die"]) == ("RATU77", "choose", "2")


def test_one_control_leads_to_all_30_rooms_and_the_briefs_controls_stay_in_view(papan):
    young = {f"MUDA{a}{b}": staging.match([3]) for a in "ABCDE" for b in "234567"}
    del young["MUDAE7"]
    far = staging.match([57, 57, 57], [57, 57], opponent="bot")
    player = papan("#ludo", storage=staging.saved_rooms(**young, RAJA42=far))
    assert len(offers(player)) == 3
    for control in ("[data-action=create]", "input", "[data-action=ai]", ".more"):
        assert 0 < player.box(control)["top"] < player.box(control)["bottom"] < 640
    player.tap(".more")
    assert (len(offers(player)), offers(player)[-1]) == (30, [BOT, "75%", "50%", "RAJA42"])
    last = player.screen.locator(".offer").last
    assert last.inner_text().startswith("Continue")
    last.scroll_into_view_if_needed()
    player.wait(DOUBLE_TAP)
    player.tap(".offer:nth-child(30)")
    assert player.data["room"] == "RAJA42"


def test_a_code_that_is_refused_is_answered_just_above_the_field(papan):
    player = papan("#ludo")
    for typed, answer in (("ZZZZZZ", words.NO_ROOM), ("", words.NO_CODE)):
        player.screen.locator("input").fill(typed)
        player.page.keyboard.press("Enter")
        assert player.text(".toast") == answer
        assert 0 <= player.box("input")["top"] - player.box(".toast")["bottom"] < 8
        player.wait(1)
