"""What the arena shows round its board: the cards, the controls and the messages."""

from __future__ import annotations

from games.captions import Caption
from games.ludo import words
from games.ludo.match import PICKS, Scene
from games.ludo.rules import BLUE, RED
from games.ludo.state import Match
from games.web.bridge.elements import Element
from games.web.views.game import mark_turn


def landed(scene: Scene) -> Match:
    """The match as the cards and the HUD tell it: a piece counts only once it has landed."""
    return scene.match._replace(position=scene.leaving) if scene.leaving else scene.match


class Cards:
    def __init__(self, screen: Element) -> None:
        self._cards = screen.find_all(".card")
        parts = (".name", ".avatar span", ".turn", ".home", ".bar")
        self._parts = [[card.find(part) for part in parts] for card in self._cards]

    def show(self, scene: Scene) -> None:
        match = landed(scene)
        mark_turn(self._cards, match.turn)
        for seat, (name, avatar, status, home, bar) in enumerate(self._parts):
            name.write(words.name(match, seat))
            avatar.write(words.avatar(match, seat))
            status.write(words.standing(match, seat))
            home.write(words.home_count(match, seat))
            bar.style("--part", words.percent(match, seat))


class Controls:
    def __init__(self, screen: Element, roll_button: Element) -> None:
        self.die = screen.find(".controls .die")
        self.move = screen.control("move")
        self.picks = [screen.control(pick) for pick in PICKS]
        self._roll = self._big_button = roll_button
        self._group = screen.find(".picks")

    def show(self, scene: Scene) -> None:
        match, choices = scene.match, scene.choices
        self.die.set("data-face", str(scene.die_shown or ""))
        self.die.flag("data-tumbling", scene.face is not None)
        self.die.set("aria-label", words.die_label(match, scene.die_shown and match.die))
        self._roll.enable(scene.can_roll)
        self._roll.write(words.roll_label(bool(choices)))
        self._roll.flag("data-prompting", bool(choices))
        only_move = match.only_move if choices else None
        if only_move is not None:
            self.move.write(words.move_label(match, only_move))
        self._put_in_front(self._roll if only_move is None else self.move)
        seat = RED if match.bots_turn else match.turn
        self._group.flag("data-blue", seat == BLUE)
        for piece, button in enumerate(self.picks):
            button.enable(piece in choices)
            victims = match.victims(piece) if choices else ()
            button.set("data-captures", str(victims[0] + 1) if victims else None)
            if scene.phase != "busy":
                button.set("aria-label", words.piece_label(match, seat, piece))

    def focus_big_button(self) -> None:
        self._big_button.node.focus()

    def _put_in_front(self, button: Element) -> None:
        """The two big buttons share one place, and hand the focus to each other."""
        if button is not self._big_button:
            had_focus = self._big_button.node.matches(":focus")
            self._big_button = button
            self.move.flag("hidden", button is not self.move)
            self.move.flag("data-first", button is self.move)
            if had_focus:
                self.focus_big_button()


class Messages:
    """The place under the board. It has a toast, or else tells whoever is to roll the last turn."""

    def __init__(self, screen: Element) -> None:
        self._story, self._toast = screen.find(".story"), screen.find(".toast")
        self._line, self._detail = self._toast.find(".line"), self._toast.find(".detail")
        self._bengali = self._toast.find('[lang="bn"]')

    def show(self, scene: Scene, caption: Caption | None, missed: tuple[int, ...]) -> None:
        match = scene.match
        last = match.last if scene.can_roll and not caption else None
        self._story.write(words.story(match, last, missed) if last else "")
        self._toast.flag("hidden", caption is None)
        if caption:
            self._toast.set("data-mood", caption.mood)
            self._line.write(caption.text)
            self._bengali.write(words.CANT_MOVE_BENGALI if caption.mood == "refusal" else "")
            self._detail.write(caption.detail)
