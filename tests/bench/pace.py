"""How long a person can do nothing in a Ludo match against the bot, on the table's own clock."""

from collections import Counter
from random import Random
from statistics import median

from games.game import ROLL
from games.ludo.match import PICKS
from games.ludo.rooms import Rooms
from tests.bench.report import row
from tests.support.doubles import MemoryStorage

MATCHES, TARGET = 200, 200


def _awaited(table):
    scene = table.scene
    if not table.busy and scene.match.bots_turn and scene.phase != "busy":
        return "the bot's pauses"
    if table.moving and not scene.effect:
        return "the tumble" if scene.face else "pieces travelling"
    return "messages and moments"


def _waits(seed):
    """Seconds by what was awaited, for a person who picks at random and at once."""
    rooms, person, waits = Rooms(MemoryStorage(), Random(seed)), Random(f"person {seed}"), Counter()
    table = rooms.enter(rooms.create("bot"))
    while (scene := table.scene).phase != "over":
        if not table.busy and (scene.can_roll or scene.choices):
            assert table.act(ROLL if scene.can_roll else PICKS[person.choice([*scene.choices])])
        else:
            waits[_awaited(table)] += table.until_change
            table.tick(table.until_change)
    return waits


def measure(*_):
    matches = [_waits(seed) for seed in range(MATCHES)]
    waiting = median(waits.total() for waits in matches)
    row("Ludo: waiting in the median match", f"{waiting:.0f} s", f"<= {TARGET}", waiting <= TARGET)
    for cause in sorted(matches[0]):
        row(f"  on {cause}", f"{median(waits[cause] for waits in matches):.0f} s")
