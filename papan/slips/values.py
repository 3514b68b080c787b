"""What each name, message, timing, star and colour may be. No linter can know these."""

import ast
import re
from collections.abc import Callable, Iterator
from functools import partial
from string import Formatter

from games.plane import Point
from games.tones import channels
from papan.slips.source import Slip, tree

Rule = Callable[[object], str | None]  # gives what is wrong with a value, if anything

KOTA, PARTY, WORDS = "games/snakes/kota.py", "games/snakes/party.py", "games/ludo/words.py"
EDITIONS, SCENE = "games/snakes/editions.py", "games/snakes/scene.py"
TIMED = (
    KOTA,
    PARTY,
    SCENE,
    "games/ludo/match.py",
    "games/game.py",
    "games/dice.py",
    "games/taps.py",
)

_OF_A_MOVE = "name die steps start landing end"
# Each message, and the fields that the game fills in.
MESSAGES = {
    KOTA: dict.fromkeys(("OVER", "OPENING", "SIX"), "")
    | dict.fromkeys(("TURN", "WIN"), "name")
    | dict.fromkeys(("WALK", "CLIMB", "SLIDE", "MOVER"), _OF_A_MOVE),
    PARTY: dict.fromkeys(("CLIMB", "SLIDE", "WELCOME", "ROLL_LABEL", "AGAIN_LABEL"), "")
    | {"TURN": "name", "ROLLED": "name die", "WIN": "name"},
    WORDS: dict.fromkeys(("SIX", "NO_MOVE", "TIME_UP", "CANT_MOVE", "CANT_MOVE_BENGALI"), "")
    | dict.fromkeys(("ARRIVED", "SAFE", "NO_CODE", "NO_ROOM", "_FOX"), "")
    | {"HURRY": "seconds"},
}
_SECONDS = {"TURN_TIME": (1, 600), "HURRY_TIME": (0, 600), "JUMP_TIME_PER_SQUARE": (0, 0.1)}


def seconds_for(name: str) -> tuple[float, float] | None:
    """The least and the most, if this is a timing. One in milliseconds is beyond the most."""
    is_timing = "_TIME" in name or name == "DOUBLE_TAP"
    return _SECONDS.get(name, (0, 10)) if is_timing else None


def _timing(least: float, most: float, value: object) -> str | None:
    if isinstance(value, int | float) and least <= value <= most:
        return None
    return f"must be a number of seconds from {least} to {most}, with a point, as in 0.5"


def _message(fields: list[str], value: object) -> str | None:
    if not isinstance(value, str):
        return "must be one text between quotes, with no comma after it"
    listed = ", ".join(f"{{{field}}}" for field in fields)
    allowed = f"Its fields are {listed}" if fields else "It has no fields, so it takes no braces"
    try:
        used = [part[1:] for part in Formatter().parse(value) if part[1] is not None]
    except ValueError:
        return f"has a brace without its partner. {allowed}"
    if re.search(r"\{\{|\}\}|[\uff5b\uff5d]", value):
        return f"would show a player its full-width or double braces. {allowed}"
    for field, form, conversion in used:
        if field not in fields or form or conversion:
            return f"can't have {{{field}{':' if form else ''}{form}}}. {allowed}"
    return None


def _name(value: object) -> str | None:
    return None if isinstance(value, str) and value.strip() else "must be a name between quotes"


def _names(cards: int, value: object) -> str | None:
    names = value if isinstance(value, tuple | list) else [value]
    if len(names) != cards:
        return f"has {len(names)} NAMES for {cards} cards in index.html, and needs one for each"
    return "must each be a name between quotes" if any(map(_name, names)) else None


def _opponents(value: object) -> str | None:
    if (
        isinstance(value, dict)
        and {*value} == {"guest", "bot"}
        and not any(map(_name, value.values()))
    ):
        return None
    return 'must be {"guest": "…", "bot": "…"}. Change only what follows each colon'


def _stars(value: object) -> str | None:
    spaces = value if isinstance(value, frozenset | set | tuple | list) else [None]
    if all(type(space) is int and 0 <= space <= 51 for space in spaces):
        return None
    return "must list whole numbers from 0 to 51, as in frozenset({0, 8, 13})"


def _colours(players: int, value: object) -> str | None:
    if not isinstance(value, tuple | list) or len(value) != players:
        return f"must list {players} colours, one for each player"
    try:
        for colour in value:
            channels(str(colour))
    except ValueError as error:
        return f"is wrong: {error}"
    return None


def _jumps(value: object) -> str | None:
    match value:
        case (int(), int()):
            return None
    return "must be two whole squares, from and to, as in (3, 22), with commas between the pairs"


def _winding(value: object) -> str | None:
    match value:
        case [*shape, Point() as top, Point() as bottom]:
            if all(isinstance(number, int | float) for number in (*shape, *top, *bottom)):
                return None
    return "must be written as in Winding(-16, 3, 1.5, Point(8, 12), Point(6, 16), to=7)"


def _parts(bow: float, bends: int, sway: float, top: Point, bottom: Point, to: int = 0) -> object:
    """Stands in for `Winding`, whose module can't be imported while it has a slip."""
    return bow, bends, sway, to or 0, top, bottom


_RULES: dict[str, dict[str, Rule]] = {
    KOTA: {"NAMES": partial(_names, 2)},
    PARTY: {"NAMES": partial(_names, 4)},
    WORDS: {"PLAYER": _name, "OPPONENTS": _opponents, "AVATARS": _opponents},
    EDITIONS: {"_PAWN_COATS": partial(_colours, 4)},
    "games/ludo/rules.py": {"STARS": _stars},
    "games/ludo/tiles.py": {"COLOURS": partial(_colours, 2)},
}


def _rule(path: str, name: str) -> Rule | None:
    if path in TIMED and (seconds := seconds_for(name)):
        return partial(_timing, *seconds)
    if (fields := MESSAGES.get(path, {}).get(name)) is not None:
        return partial(_message, fields.split())
    return _RULES.get(path, {}).get(name)


def wrong_values() -> Iterator[Slip]:
    for path in dict.fromkeys([*TIMED, *_RULES]):
        known: dict[str, object] = {"Point": Point, "Winding": _parts}
        for name, node, rule in _edited(path):
            try:
                value = known[name] = eval(ast.unparse(node), known)
            except NameError:
                continue  # an imported name, or one that does not exist, which a later check finds
            except Exception:
                value = None  # which no rule allows
            if rule and (problem := rule(value)):
                yield Slip(path, node.lineno, f"{name} {problem}.")


def _edited(path: str) -> Iterator[tuple[str, ast.expr, Rule | None]]:
    """Each constant of the module, and then each part of an edition."""
    for statement in tree(path).body:
        match statement:
            case ast.Assign([ast.Name(name)], node) | ast.AnnAssign(
                ast.Name(name), _, ast.expr() as node
            ):
                yield name, node, _rule(path, name)
    for call in ast.walk(tree(path)):
        match call:
            case ast.Call(ast.Name("Edition"), _, keywords):
                given = {keyword.arg: keyword.value for keyword in keywords}
                for part in ("coats", "edges"):
                    match given.get(part), given.get("players"):
                        case ast.expr() as node, ast.Constant(int(players)):
                            yield part, node, partial(_colours, players)
            case ast.Call(ast.Name("Winding")):
                yield "This shape", call, _winding
            case ast.keyword("ladders" | "snakes", ast.Call(ast.Name("jumps"), pairs)):
                yield from ((ast.unparse(pair), pair, _jumps) for pair in pairs)
