"""What the countdown captured for a person who was away, while the bot's reply is the last turn.

A match keeps only that one turn, and a piece in base does not show how it came there. So the
screen remembers this for as long as it watches the match, and no save holds it.
"""

from __future__ import annotations

from games.ludo.rules import BLUE
from games.ludo.state import Match


class Missed:
    def __init__(self) -> None:
        self.pieces: tuple[int, ...] = ()  # the bot's
        self._taken: tuple[int, ...] = ()
        self._rolls = 0

    def follow(self, match: Match) -> None:
        """Take every state of the match in turn. One may come more than once."""
        last, unseen_turns = match.last, match.rolls - self._rolls > 1  # in another tab
        replied = last is not None and last.seat == BLUE and match.opponent == "bot"
        if last is None or not last.automatic or (replied and unseen_turns):
            self._taken = ()
        elif not replied:
            self._taken = last.victims
        self._rolls = match.rolls
        self.pieces = self._taken if replied else ()
