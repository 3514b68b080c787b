"""Runs whichever screen the loader is showing, for as long as it can be seen."""

from __future__ import annotations

from random import SystemRandom

from js import document, window

from games.slot import PREFIX
from games.web.browser import JS, listen, signal
from games.web.notice import Notice
from games.web.view import View


class App:
    def __init__(self) -> None:
        self._rng = SystemRandom()  # the browser's own entropy, drawn afresh for every die
        self._notice = Notice()
        self._views = {"hub": View("hub", self._notice)}
        self._current: View | None = None

    def start(self) -> None:
        listen(window, "papan:screen", lambda _: self._change_screen())
        listen(window, "storage", self._storage_changed)
        listen(window, "papan:state", lambda _: self._run_if_seen())
        listen(window, "pageshow", lambda _: self._run_if_seen())
        listen(document, "resume", lambda _: self._run_if_seen())
        listen(document, "visibilitychange", lambda _: self._run_if_seen())
        listen(window, "pagehide", lambda _: self._pause())
        listen(document, "freeze", lambda _: self._pause())
        self._change_screen()
        signal("papan:ready")

    def _open_game(self, screen: str) -> dict[str, View]:
        """Each game is imported on its first visit, so that start-up pays for one at most."""
        # ruff: noqa: PLC0415
        if screen == "kota":
            from games.web.kota import KotaView

            return {screen: KotaView(self._notice, self._rng)}
        if screen == "party":
            from games.web.party import PartyView

            return {screen: PartyView(self._notice, self._rng)}
        from games.web.arena import ArenaView
        from games.web.lobby import LobbyView

        lobby = LobbyView(self._notice, self._rng)
        return {"ludo-lobby": lobby, "ludo-arena": ArenaView(self._notice, lobby)}

    def _change_screen(self) -> None:
        self._pause()
        if self._current:
            self._current.leave()
            self._current = None
        screen = document.querySelector("[data-screen]:not([hidden])").dataset.screen
        if screen not in self._views:
            self._views |= self._open_game(screen)
        view = self._views[screen]
        if view.admit():
            self._current = view
            view.enter()
            self._run_if_seen()

    def _storage_changed(self, event: JS) -> None:
        if not event.key or event.key.startswith(PREFIX):
            self._run_if_seen()

    def _run_if_seen(self) -> None:
        if document.hidden or document.documentElement.dataset.state == "error":
            self._pause()
        elif self._current:
            self._current.resume()

    def _pause(self) -> None:
        if self._current:
            self._current.pause()
        for view in self._views.values():  # the last chance, if the phone now discards the tab
            view.flush()
