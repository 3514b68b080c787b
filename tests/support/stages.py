"""Every screen at the start, in mid-game with stacked pieces, and won."""

from tests.support import staging

STORAGE = {
    **staging.saved_race("kota", (45, 45)),
    **staging.saved_race("party", (37, 37, 37, 37), turn=1),
    **staging.saved_room(staging.match((8, 8, 57), (34, 20, 21, 54), opponent="bot", die=3)),
    **staging.saved_room(staging.match((57, 57, 57, 56), (57, 30), die=1), "MENANG"),
}


def stages(player):
    """Brings the player, who has STORAGE and a stopped clock, to each stage and gives its name."""
    yield "hub"
    for game, nearly_won in (("kota", (99, 65)), ("party", (42, 99, 67, 13))):
        player.go(f"#{game}")
        yield f"{game}-middle"
        player.control("reset").click()
        yield f"{game}-start"
        player.go("")
        store(player, staging.saved_race(game, nearly_won, turn=nearly_won.index(99)))
        player.go(f"#{game}")
        player.play(1)
        player.wait(1)
        yield f"{game}-won"
    player.go("#ludo")
    yield "lobby"
    player.control("create").click()
    yield "arena-start"
    player.control("back").click()
    player.join()
    yield "arena-middle"
    player.tap("piece-3")
    yield "arena-toast"
    player.control("back").click()
    player.join("MENANG")
    player.tap("piece-4")
    player.settle()
    yield "arena-won"


def store(player, saves):
    """Write saves as a tab that is far ahead would."""
    player.store(
        {key: text.replace('"revision":1,', '"revision":1000,') for key, text in saves.items()}
    )
