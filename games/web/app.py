"""Runs whichever screen the loader is showing, for as long as it can be seen."""

from __future__ import annotations

from collections.abc import Callable
from random import SystemRandom

from js import document, window

from games.ludo.codes import RoomNotFound
from games.ludo.rooms import Rooms
from games.saves import NewerSave
from games.slot import PREFIX
from games.web.arena import ArenaView
from games.web.browser import JS, LocalStorage, current_room, go_to_room, listen, signal
from games.web.kota import KotaView
from games.web.lobby import LobbyView
from games.web.notice import Notice
from games.web.party import PartyView
from games.web.view import View


class App:
    def __init__(self) -> None:
        rng = SystemRandom()  # the browser's own entropy, drawn afresh for every die
        notice = Notice()
        rooms = Rooms(LocalStorage(), rng)
        self._makers: dict[str, Callable[[], View]] = {
            "hub": lambda: View("hub", notice),
            "kota": lambda: KotaView(notice, rng),
            "party": lambda: PartyView(notice, rng),
            "ludo-lobby": lambda: LobbyView(notice, rooms),
            "ludo-arena": lambda: ArenaView(notice, rooms),
        }
        self._views: dict[str, View] = {}
        self._current: View | None = None

    def start(self) -> None:
        listen(window, "papan:screen", lambda _: self._change_screen())
        listen(window, "storage", self._storage_changed)
        listen(window, "pageshow", lambda _: self._run_if_seen())
        listen(document, "resume", lambda _: self._run_if_seen())
        listen(document, "visibilitychange", lambda _: self._run_if_seen())
        listen(window, "pagehide", lambda _: self._pause())
        listen(document, "freeze", lambda _: self._pause())
        self._change_screen()
        signal("papan:ready")

    def _view(self, name: str) -> View:
        """Made on the first visit, so that start-up pays for one screen only."""
        if name not in self._views:
            self._views[name] = self._makers[name]()
        return self._views[name]

    def _change_screen(self) -> None:
        if self._current:
            self._current.pause()
            self._current.leave()
            self._current = None
        view = self._view(document.querySelector("[data-screen]:not([hidden])").dataset.screen)
        if isinstance(view, ArenaView) and not self._take_seat(view):
            return
        self._current = view
        view.enter()
        self._run_if_seen()

    def _take_seat(self, arena: ArenaView) -> bool:
        code = current_room() or ""
        try:
            arena.seat(code)
        except (RoomNotFound, NewerSave):
            go_to_room(None, replace=True)
            assert isinstance(self._current, LobbyView)
            self._current.join(code)  # fails again, and says why
            return False
        return True

    def _storage_changed(self, event: JS) -> None:
        if not event.key or event.key.startswith(PREFIX):
            self._run_if_seen()

    def _run_if_seen(self) -> None:
        if document.hidden:
            self._pause()
        elif self._current:
            self._current.resume()

    def _pause(self) -> None:
        if self._current:
            self._current.pause()
