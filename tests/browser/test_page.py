"""Moving between screens, the page at rest, and a fault in play."""

import pytest

from games.game import READING_TIME
from games.ludo import words
from games.taps import DOUBLE_TAP
from games.web.catalog import GAMES, HUB
from tests.support import staging
from tests.support.stages import STORAGE, stages

TITLES = {
    "kota": ("Ular Tangga Kota", "id"),
    "party": ("Ular Tangga Party", "id"),
    "ludo": ("Royal Ludo Arena", "en"),
}
ENDLESS_ANIMATIONS = """document.getAnimations()
  .filter(({ effect }) => effect.getComputedTiming().endTime === Infinity).length"""


def follow(player, link, screen):
    player.wait(DOUBLE_TAP)
    player.tap(link)
    player.wait_for_screen(screen)


def go_back_to(player, screen):
    player.page.go_back()
    player.wait_for_screen(screen)


def test_the_hub_leads_to_each_game_on_one_interpreter_and_back_goes_one_level_up(device):
    player = device().visit("#nonsense")
    page, titles = player.page, {}
    player.python("marker = 'same interpreter'")
    for game in GAMES:
        follow(player, f'a[href="#{game.route}"]', game.screens[0])
        titles[game.route] = page.title(), page.get_attribute("html", "lang")
        follow(player, ".to-hub", HUB)
    assert titles.items() >= TITLES.items()

    follow(player, 'a[href="#ludo"]', "ludo-lobby")
    follow(player, "create", "ludo-arena")
    go_back_to(player, "ludo-lobby")
    follow(player, "create", "ludo-arena")
    follow(player, "back", "ludo-lobby")
    go_back_to(player, HUB)
    assert player.python("marker") == "same interpreter"

    follow(player, 'a[href="#kota"]', "kota")
    follow(player, ".to-hub", HUB)
    page.go_back()
    assert page.url == "about:blank"


def test_coming_to_ludo_from_the_hub_shows_the_lobby_with_the_latest_room(papan):
    player = papan("#ludo")
    player.tap("create")
    code = player.data["room"]
    follow(player, ".to-hub", HUB)
    follow(player, 'a[href="#ludo"]', "ludo-lobby")
    assert player.screen.locator("input").input_value() == code


def test_a_reload_in_a_room_that_is_gone_says_so_in_the_lobby(papan):
    player = papan("#ludo")
    player.tap("create")
    player.page.evaluate("stopPapan(); localStorage.clear()")  # or it would save the room again
    player.page.evaluate("emptyTheSecondCopy()")
    player.reload().wait_for_screen("ludo-lobby")
    assert player.text(".toast") == words.NO_ROOM


def test_the_stages_that_the_looks_and_the_layout_are_held_at_include_every_screen(papan):
    player = papan(storage=STORAGE, reduced_motion="reduce")
    seen = {player.data["screen"] for _ in stages(player)}
    assert seen == {HUB, *(screen for game in GAMES for screen in game.screens)}


def activity(player):
    """The frames and timers that are asked for in a second, and the animations that never end."""
    player.page.evaluate("asked = { frames: 0, timers: 0 }")
    player.wait(1)
    return [*player.page.evaluate("asked").values(), player.page.evaluate(ENDLESS_ANIMATIONS)]


@pytest.mark.parametrize("game", GAMES, ids=lambda game: game.route)
def test_at_rest_nothing_runs_on_a_games_first_screen(papan, game):
    player = papan(f"#{game.route}")
    if player.control("roll").count():
        player.roll(1)
        assert activity(player)[0] > 0
        player.settle()
        player.wait(READING_TIME + 0.1)  # for its last message
    assert activity(player) == [0, 0, 0]


def test_at_rest_in_a_room_only_the_countdown_ticks_and_it_stops_at_the_hub(in_room):
    player = in_room(staging.match())
    frames, timers, animations = activity(player)
    assert (frames, animations) == (0, 0)
    assert 1 <= timers <= 5
    player.go("")
    assert activity(player) == [0, 0, 0]


def test_an_exception_in_play_offers_reload_and_keeps_the_save(papan):
    player = papan("#party")
    player.roll(2)
    player.python("import games.web.views.party as view; view.party_pawns = lambda *_: 1 / 0")
    player.wait(1)
    button = player.wait_for("error").page.locator("#failure button")
    assert "Muat ulang" in button.inner_text()
    (traceback,) = player.errors
    assert 'File "games/web/views/party.py", line' in traceback
    assert "ZeroDivisionError" in traceback
    player.errors.clear()
    with player.page.expect_event("load"):
        button.tap()
    assert player.wait_for("ready").positions == [22, 1, 1, 1]
