from collections import Counter
from random import Random

from games import saves
from games.ludo.state import CODEC
from games.snakes.codec import codec
from tests.support import staging
from tests.support.player import PHONE, SCREEN, SIZES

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
        state = saves.decode(codec(staging.EDITIONS[name]), seen["stored"][f"papan:{name}"])[1]
        positions = list(state.squares)
    elif name == "ludo-arena":
        state = saves.decode(CODEC, seen["stored"][f"papan:ludo:room:{seen['room']}"])[1]
        positions = list(map(list, state.position))
    else:
        return
    if seen["phase"] != "busy":
        shown = seen["positions"], seen["turn"], seen["rolls"]
        assert shown == (str(positions).replace(" ", ""), str(state.turn), str(state.rolls))


def test_2000_random_taps_keys_resizes_screen_changes_and_resets(device):
    rng, size, done = Random(2000), PHONE, Counter()
    player = device(ratio=1).visit("#kota")
    page = player.page
    player.seed_dice(7)
    for _ in range(2000):
        check(seen := page.evaluate(LOOK))
        done[seen["screen"], seen.get("phase")] += 1
        kind = rng.choices(["control", "tap", "key", "resize", "screen"], [45, 25, 22, 3, 5])[0]
        if kind == "control" and seen["controls"]:
            odds = [{"roll": 10, "back": 0.3}.get(name, 1) for name, _, _ in seen["controls"]]
            page.touchscreen.tap(*rng.choices(seen["controls"], odds)[0][1:])
        elif kind in ("control", "tap"):
            page.touchscreen.tap(rng.uniform(0, size[0]), rng.uniform(0, size[1]))
        elif kind == "key":
            page.keyboard.press(rng.choice(KEYS))
        elif kind == "resize":
            size = rng.choice(SIZES[:-1])
            page.set_viewport_size({"width": size[0], "height": size[1]})
        else:
            page.evaluate(
                "to => { location.hash = to }", rng.choice(["", "kota", "party", "ludo", "ludo"])
            )
        player.wait(rng.choice([0, 0, 0.02, 0.1, 0.3, 1]))
    for screen in ("kota", "party", "ludo-arena"):
        assert min(done[screen, "roll"], done[screen, "busy"]) > 20, done
    assert done["ludo-arena", "choose"] > 0
