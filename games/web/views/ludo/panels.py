"""What the arena shows round its board: the cards, the die, the piece buttons and the story."""

from __future__ import annotations

from games.ludo import words
from games.ludo.match import PICKS, Scene
from games.ludo.rules import BLUE, HOME, RED
from games.ludo.state import Match
from games.web.bridge.elements import Element
from games.web.views.game import mark_turn


def standing(scene: Scene) -> Match:
    """The match as the cards and the HUD tell it: a piece counts only once it has landed."""
    return scene.match._replace(position=scene.leaving) if scene.leaving else scene.match


class Cards:
    def __init__(self, screen: Element) -> None:
        self._cards = screen.find_all(".card")
        parts = (".name", ".avatar span", ".turn", ".home", ".bar")
        self._parts = [[card.find(part) for part in parts] for card in self._cards]

    def show(self, scene: Scene) -> None:
        match = standing(scene)
        mark_turn(self._cards, match.turn)
        for seat, (name, avatar, status, home, bar) in enumerate(self._parts):
            own = match.position[seat]
            travelled = sum(progress + 1 for progress in own) / (len(own) * (HOME + 1))
            name.write(words.name(match, seat))
            avatar.write(words.avatar(match, seat))
            status.write(words.card_status(match, seat, scene.phase == "busy"))
            home.write(words.home_count(match, seat))
            bar.style("--part", f"{travelled:.3f}")


class Controls:
    def __init__(self, screen: Element, roll_button: Element) -> None:
        self.die = screen.find(".controls .die")
        self.picks = [screen.control(pick) for pick in PICKS]
        self._roll_button = roll_button
        self._roller = self.die.find("span")
        self._group = screen.find(".picks")

    def show(self, scene: Scene) -> None:
        match, choices = scene.match, scene.choices
        self.die.set("data-face", str(scene.die_shown or ""))
        self.die.flag("data-tumbling", scene.face is not None)
        self.die.set("aria-label", words.die_label(match, scene.die_shown and match.die))
        self._roller.write(words.avatar(match, match.turn))
        self._roll_button.enable(scene.can_roll)
        self._roll_button.write(words.roll_label(bool(choices)))
        self._roll_button.flag("data-prompting", bool(choices))
        seat = RED if match.bots_turn else match.turn
        self._group.flag("data-blue", seat == BLUE)
        for piece, button in enumerate(self.picks):
            button.enable(piece in choices)
            if scene.phase != "busy":
                button.set("aria-label", words.piece_label(match, seat, piece))


class Story:
    """The line under the board: who rolled last, and what came of it."""

    def __init__(self, element: Element) -> None:
        self._element = element
        self._die = element.find(".die")
        self._line = element.find(".told")

    def show(self, scene: Scene) -> None:
        match, last = scene.match, scene.match.last
        seat, die, line = match.turn, None, ""
        if scene.phase == "choose":
            die, line = match.die, words.prompt(match)
        elif last and not match.pending:
            seat, die, line = last.seat, last.die, words.story(match, last)
        self._element.flag("hidden", not line)
        self._element.flag("data-blue", seat == BLUE)
        self._die.set("data-face", str(die or ""))
        self._line.write(line)
