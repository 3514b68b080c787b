"""Games set up in mid-play, as states and as the saves that hold them."""

from games import saves
from games.ludo.rules import BASE, Position
from games.ludo.state import CODEC, Match
from games.snakes.codec import codec
from games.snakes.editions import KOTA, PARTY
from games.snakes.rules import Race, placed, take_turn

EDITIONS = {"kota": KOTA, "party": PARTY}
ROOM = "RAJA42"


def position(red=(), blue=()):
    """The pieces that are not listed are in base."""
    return Position(*((*pieces, *[BASE] * (4 - len(pieces))) for pieces in (red, blue)))


def match(red=(), blue=(), *, opponent="guest", turn=0, die=None):
    """With a die, that die is waiting for a piece."""
    return Match(opponent, position(red, blue), turn, 20, die or 1, pending=die is not None)


def race(edition, squares, turn=0):
    """The player before has just walked to their square."""
    seat = (turn - 1) % edition.players
    for die in range(1, 6):
        start = squares[seat] - die
        if start >= 1 and edition.after_jump(start) == start:
            return take_turn(edition, Race(placed(squares, seat, start), seat, 19), die)
    raise ValueError(f"nobody can have just walked to {squares[seat]}")


def saved_race(name, squares, turn=0):
    edition = EDITIONS[name]
    return {f"papan:{name}": saves.encode(codec(edition), 1, race(edition, squares, turn))}


def saved_room(state, code=ROOM):
    return {f"papan:ludo:room:{code}": saves.encode(CODEC, 1, state)}


def saved_rooms(**rooms):
    """Rooms by code, the latest first, with the list that the lobby finds them by."""
    stored = {"papan:ludo:recent": saves.dump(revision=1, state=list(rooms))}
    for code, state in rooms.items():
        stored |= saved_room(state, code)
    return stored
