"""A game that is waiting is easy to find."""

from tests.support import staging

IMPORTED = "import sys; ' '.join(name for name in sys.modules if name.startswith('games.'))"


def cards(player):
    """What each of the hub's cards says of its game, and on its button."""
    return [
        [part.inner_text() for part in card.locator(":is(.standing, b):visible").all()]
        for card in player.screen.locator("nav a").all()
    ]


def offers(player):
    return [
        offer.locator(".code, .opponent, .homes").all_inner_texts()
        for offer in player.screen.locator(".offers button:visible").all()
    ]


def test_the_hub_says_which_games_are_waiting_and_imports_none_of_them(device):
    stored = staging.saved_race("kota", (45, 12))
    stored |= staging.saved_rooms(RAJA42=staging.match([57, 57, 3], [57]))
    player = device(storage=stored).visit()
    assert cards(player) == [
        ["Terdepan di kotak 45", "Lanjutkan"],
        ["Main"],
        ["Sampai rumah: 2 lawan 1", "Lanjutkan"],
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
        ["RAJA42", "Royal Bot", "1\u20130 home"],
        ["RATU77", "Guest", "0\u20132 home"],
        ["KUDA33", "Guest", "0\u20130 home"],
    ]
    assert offers(player) == expected
    assert player.text("#for-two") == "For two people on this device"

    player.press("create")  # nobody rolls in it, so it pushes no room out
    player.press("back")
    player.wait_for_screen("ludo-lobby")
    assert offers(player) == expected

    player.tap(".offers button:nth-child(2)")
    assert (player.data["room"], player.phase, player.data["die"]) == ("RATU77", "choose", "2")
