from collections import Counter
from random import Random

from games import saves
from games.ludo.state import CODEC
from games.snakes.codec import codec
from games.web.catalog import GAMES
from tests.support import staging
from tests.support.player import SCREEN, SIZES

STEPS = 2000
ROUTES = ["", *(game.route for game in GAMES for _ in game.screens)]
KEYS = ["Tab", "Shift+Tab", "Enter", "Space", "Escape", "1", "2", "3", "4", "a", "Backspace"]
LOOK = f"""() => {{
  const screens = document.querySelectorAll("{SCREEN}");
  const controls = [...screens[0].querySelectorAll("[data-action]")].map((control) => {{
    const {{ x, y, width, height }} = control.getBoundingClientRect();
    return [control.dataset.action, x + width / 2, y + height / 2];
  }}).filter(([, x]) => x);
  const state = document.documentElement.dataset.state;
  const stored = {{ ...localStorage }};
  return {{ state, screens: screens.length, controls, stored, ...screens[0].dataset }};
}}"""


def check(seen):
    """The page is well, every save is legal, and a screen at rest shows its save."""
    assert (seen["state"], seen["screens"]) == ("ready", 1)
    assert not any(":damaged:" in key for key in seen["stored"])
    name = seen["screen"]
    if name in staging.EDITIONS and f"papan:{name}" in seen["stored"]:
        state = saves.open_save(
            codec(staging.EDITIONS[name]), seen["stored"][f"papan:{name}"]
        ).state
        positions = list(state.squares)
    elif name == "ludo-arena":
        state = saves.open_save(CODEC, seen["stored"][f"papan:ludo:room:{seen['room']}"]).state
        positions = list(map(list, state.position))
    else:
        return
    if seen["phase"] != "busy":
        shown = seen["positions"], seen["turn"], seen["rolls"]
        assert shown == (str(positions).replace(" ", ""), str(state.turn), str(state.rolls))


def tap(player, spot, rng):
    player.tap_at(spot)


def double_tap(player, spot, rng):
    clicks = player.clicks
    player.tap_at(spot)
    player.wait(0.13)
    player.tap_at(spot)
    assert len(set(player.page.evaluate(f"outside.clicks.slice({clicks})"))) <= 1, "two screens"


def stalled_double_tap(player, spot, rng):
    clicks = player.clicks
    with player.fingers.stalled(0.1) as fingers:
        fingers.tap(spot)
        fingers.tap(spot)
    assert len(set(player.page.evaluate(f"outside.clicks.slice({clicks})"))) <= 1, "two screens"


def stalled_tap_and_key(player, spot, rng):
    with player.fingers.stalled(0.1) as fingers:
        fingers.tap(spot)
        fingers.strike(rng.choice(["Enter", "Space"]))


def second_finger(player, spot, rng):
    player.fingers.press("thumb", anywhere(player, rng))
    player.fingers.tap(spot)
    player.fingers.lift("thumb")


def key(player, spot, rng):
    player.page.keyboard.press(rng.choice(KEYS))


def held_key(player, spot, rng):
    clicks = player.clicks
    player.hold(rng.choice(["Enter", "Space", "1", "2"]), 0.5, every=0.25)
    assert player.clicks <= clicks + 1


def resize(player, spot, rng):
    player.resize(rng.choice(SIZES[:-1]))


def change_screen(player, spot, rng):
    player.page.evaluate("to => { location.hash = to }", rng.choice(ROUTES))


def anywhere(player, rng):
    return [rng.uniform(0, side) for side in player.page.viewport_size.values()]


WHIMS = {
    tap: 52,
    double_tap: 6,
    stalled_double_tap: 1.5,
    stalled_tap_and_key: 0.5,
    second_finger: 6,
    key: 24,
    held_key: 4,
    resize: 3,
    change_screen: 5,
}


def test_random_taps_double_taps_fingers_keys_stalls_resizes_screen_changes_and_resets(papan):
    rng, done, player = Random(2000), Counter(), papan("#kota", jerky=True)
    player.seed_dice(7)
    for _ in range(STEPS):
        check(seen := player.page.evaluate(LOOK))
        done[seen["screen"], seen.get("phase")] += 1
        spot = anywhere(player, rng)
        if seen["controls"] and rng.random() < 0.65:
            odds = [{"roll": 10, "back": 0.3}.get(name, 1) for name, _, _ in seen["controls"]]
            spot = rng.choices(seen["controls"], odds)[0][1:]
        (whim,) = rng.choices(list(WHIMS), list(WHIMS.values()))
        whim(player, spot, rng)
        if seconds := rng.choice([0, 0, 0.02, 0.1, 0.3, 1]):
            player.wait(seconds)
    for screen in (game.screens[-1] for game in GAMES):
        assert min(done[screen, "roll"], done[screen, "busy"]) > 20, done
    assert done["ludo-arena", "choose"] > 0
