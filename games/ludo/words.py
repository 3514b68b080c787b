"""What Royal Ludo says, on the screen and to a screen reader."""

from __future__ import annotations

from collections.abc import Iterable

from games.ludo import rules
from games.ludo.rules import BASE, HOME, PIECES, RED, SEATS, TRACK
from games.ludo.state import Match, Turn

# Red's name, and blue's in each kind of room. Every sentence takes its grammar from the name.
PLAYER = "You"
OPPONENTS = {"guest": "Guest", "bot": "Royal Bot"}

SIX = "Six! Extra turn"
NO_MOVE = "No valid move"
HURRY = "{seconds} seconds left"  # only a screen reader says this
TIME_UP = "Time's up! Playing automatically"
CANT_MOVE = "That piece can't move now"
CANT_MOVE_BENGALI = "এই গুটি এখন চালানো যাবে না"
ARRIVED = "Home!"
SAFE = "Safe star"
NO_CODE = "Enter a room code"
NO_ROOM = "Room not found in this preview."

AVATARS = {"guest": "🧑🏻\u200d🚀", "bot": "🤖"}
_FOX = "🦊"


def name(match: Match, seat: int) -> str:
    return PLAYER if seat == RED else OPPONENTS[match.opponent]


def avatar(match: Match, seat: int) -> str:
    return _FOX if seat == RED else AVATARS[match.opponent]


def victory(match: Match) -> str:
    return f"{_does(match, match.turn, 'win')}!"


def farewell(match: Match) -> str:
    """A word for whoever lost."""
    loser = rules.other(match.turn)
    count = match.position[loser].count(HOME)
    praise = "So close!" if count == len(PIECES) - 1 else "Well played."
    return f"{praise} {name(match, loser)} brought {count} of 4 home." if count else praise


def hud(match: Match, seconds: int) -> str:
    if match.winner is not None:
        return "Match complete"
    opposed = _is_you(match, rules.other(match.turn))  # only "You" have an opponent
    return f"{'Opponent turn' if opposed else _turn_of(match, match.turn)} · {seconds}s"


def standing(match: Match, seat: int) -> str:
    """For the seat's card."""
    if match.winner is not None:
        return "Winner" if seat == match.winner else "Well played"
    return "Playing" if seat == match.turn else "Waiting"


def home_count(match: Match, seat: int) -> str:
    return f"{match.position[seat].count(HOME)}/4 home"


def roll_label(choosing: bool) -> str:
    return "PICK A PIECE" if choosing else "ROLL DICE"


def die_label(match: Match, face: int | None) -> str:
    return f"{name(match, match.turn)} rolled {face}" if face else "Die: not rolled yet"


def move_label(match: Match, piece: int) -> str:
    in_base = match.position[match.turn][piece] == BASE
    return "Bring a piece out" if in_base else f"Move piece {piece + 1}"


def percent(match: Match, seat: int) -> str:
    """How much of the whole way the seat's pieces have come. A first step already shows."""
    steps = sum(progress - BASE for progress in match.position[seat])
    return f"{max(100 * steps // (len(PIECES) * (HOME - BASE)), min(steps, 1))}%"


def story(match: Match, turn: Turn, missed: tuple[int, ...] = ()) -> str:
    """The last turn in a line, which stays until the next roll."""
    told = name(match, turn.seat)
    if turn.automatic:
        person = RED if match.opponent == "bot" else turn.seat
        prize = "a piece" if len(missed) == 1 else f"{len(missed)} pieces"
        took = f" and took {prize}" if missed else ""
        told = f"{_turn_of(match, person)} was automatic{took}. {told}"
    if turn.taken_earlier:
        told += f" took {_pieces_of_rival(match, turn.seat, turn.taken_earlier)}, then"
    told += f" rolled {turn.die}"
    if turn.piece is None or turn.end is None:
        return f"{told}: no move. {needed(match.position[turn.seat])}"
    piece = f"{told}: piece {turn.piece + 1}"
    if turn.taken:
        return f"{piece} took {_pieces_of_rival(match, turn.seat, turn.taken)}"
    if turn.end == HOME:
        return f"{piece} came home"
    if rules.rivals_at(match.position, turn.seat, turn.end):
        return f"{piece} shares a safe star"
    if turn.start == BASE:
        return f"{piece} left base"
    return f"{piece} moved {turn.die} {'space' if turn.die == 1 else 'spaces'}"


def needed(pieces: tuple[int, ...]) -> str:
    """What these pieces, none of which can move, are waiting for."""
    return f"Needs {_wants(pieces)}"


def who_needs_what(match: Match) -> str:
    return f"{_does(match, match.turn, 'need')} {_wants(match.position[match.turn])}"


def _wants(pieces: tuple[int, ...]) -> str:
    wants = ["a six to leave base"] if BASE in pieces else []
    if gaps := sorted({HOME - progress for progress in pieces if BASE < progress < HOME}):
        wants.append(f"exactly {_listed(gaps, 'or')} to get home")
    return ", or ".join(wants)


def why_not(match: Match, seat: int, piece: int) -> str:
    if match.bots_turn:
        return f"Wait for {name(match, match.turn)}"
    if seat != match.turn:
        own = "yours" if _is_you(match, match.turn) else _whose(match, match.turn)
        return f"It is {_whose(match, seat)} piece, not {own}"
    progress = match.position[seat][piece]
    if progress == HOME:
        return "It is home already"
    if piece in match.legal_moves:  # the tap was for a turn that another tab has played
        return "The game has just moved on"
    return needed((progress,)) if match.pending else "Roll the dice first"


def arrival(match: Match) -> str:
    return f"{name(match, match.turn)}: {home_count(match, match.turn)}"


def who_took_whom(match: Match) -> str:
    assert match.last is not None
    seat = match.last.seat
    return f"{name(match, seat)} took {_pieces_of_rival(match, seat, match.last.taken)}"


def for_whom(match: Match) -> str:
    """Goes on from SIX or TIME_UP."""
    return f"for {'you' if _is_you(match, match.turn) else name(match, match.turn)}"


def sheltered(match: Match) -> str:
    return f"{name(match, match.turn)} can't capture here"


def captured(count: int) -> str:
    return "Captured! Back to base" if count == 1 else f"{count} pieces captured!"


def place(seat: int, progress: int) -> str:
    """Spaces are counted from 1 at red's start, the same for both colours."""
    space = rules.track_space(seat, progress)
    if space is not None:
        return f"{'star ' if space in rules.STARS else ''}space {space + 1}"
    return {BASE: "base", HOME: "home"}.get(progress, f"lane space {progress - TRACK + 1}")


def piece_label(match: Match, seat: int, piece: int) -> str:
    label = f"Piece {piece + 1}, at {place(seat, match.position[seat][piece])}"
    if seat != match.turn or not match.pending:
        return label
    landing = match.legal_moves.get(piece)
    if landing is None:
        return f"{label}, can't move"
    capture = " and captures" if rules.captures(match.position, seat, landing) else ""
    return f"{label}, moves to {place(seat, landing)}{capture}"


def describe_board(match: Match) -> str:
    sides = (
        f"{name(match, seat)}: "
        + ", ".join(f"piece {n + 1} at {place(seat, match.position[seat][n])}" for n in PIECES)
        for seat in SEATS
    )
    return f"Ludo board, a ring of {TRACK} spaces. {'. '.join(sides)}."


def report_choice(match: Match) -> str:
    choices = _listed((piece + 1 for piece in match.legal_moves), "or")
    return f"{rolled(match)}. Choose piece {choices}."


def report_pass(before: Match, after: Match) -> str:
    why = who_needs_what(before)
    return f"{rolled(before)} and had no valid move. {why}. {_outcome(before, after)}"


def report_move(before: Match, piece: int, after: Match) -> str:
    seat = before.turn
    start, end = before.position[seat][piece], after.position[seat][piece]
    told = f"{rolled(before)} and moved piece {piece + 1} "
    told += f"from {place(seat, start)} to {place(seat, end)}"
    if taken := rules.captures(before.position, seat, end):
        told += f", capturing {_pieces_of_rival(before, seat, taken)}"
    elif rules.rivals_at(before.position, seat, end):
        told += f". {sheltered(before)}"
    return f"{told}. {_outcome(before, after)}"


def rolled(match: Match) -> str:
    return f"{name(match, match.turn)} rolled {match.die}"


def _outcome(before: Match, after: Match) -> str:
    if after.winner is not None:
        return victory(after)
    if after.turn == before.turn:
        return f"{SIX}."
    return f"{_turn_of(after, after.turn)}."


def _pieces_of_rival(match: Match, seat: int, pieces: Iterable[int]) -> str:
    numbers = [piece + 1 for piece in pieces]
    noun = "piece" if len(numbers) == 1 else "pieces"
    return f"{_whose(match, rules.other(seat))} {noun} {_listed(numbers, 'and')}"


def _listed(numbers: Iterable[int], conjunction: str) -> str:
    *rest, last = map(str, numbers)
    return f"{', '.join(rest)} {conjunction} {last}" if rest else last


def _is_you(match: Match, seat: int) -> bool:
    """Whether the name is the pronoun, which has a grammar of its own."""
    return name(match, seat).lower() == "you"


def _does(match: Match, seat: int, verb: str) -> str:
    return f"{name(match, seat)} {verb}{'' if _is_you(match, seat) else 's'}"


def _whose(match: Match, seat: int) -> str:
    return "your" if _is_you(match, seat) else f"{name(match, seat)}'s"


def _turn_of(match: Match, seat: int) -> str:
    return f"{'Your' if _is_you(match, seat) else _whose(match, seat)} turn"
