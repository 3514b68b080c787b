"""Runs whichever screen the loader is showing, for as long as it can be seen."""

from __future__ import annotations

from importlib import import_module

from js import document, window

from games.slot import PREFIX
from games.web.bridge.elements import PAGE, SCREEN, Element
from games.web.bridge.events import JS, listen, signal
from games.web.catalog import HUB, LICENCES, listing
from games.web.views.hub import HubView
from games.web.views.view import Shell, View


class App:
    def __init__(self) -> None:
        self._shell = Shell()
        self._views: dict[str, View] = {
            HUB: HubView(self._shell, _screen(HUB)),
            LICENCES: View(self._shell, _screen(LICENCES)),
        }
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
        listen(window, "papan:notes", self._restore)
        signal("papan:recall")
        self._change_screen()
        signal("papan:ready")

    def _restore(self, event: JS) -> None:
        self._shell.storage.restore(event.detail)
        self._run_if_seen()  # if the notes have come late, they are like another tab's play

    def _view(self, screen: str) -> View:
        """Each game is imported on its first visit, so that start-up pays for one at most."""
        if screen not in self._views:
            game = listing(screen)
            views = import_module(game.views).views(self._shell, *map(_screen, game.screens))
            self._views.update(zip(game.screens, views, strict=True))
        return self._views[screen]

    def _change_screen(self) -> None:
        self._pause()
        screen = document.querySelector(SCREEN).dataset.screen
        if self._current:
            self._current.leave()
            self._current = None
        view = self._view(screen)
        if view.enter():
            self._current = view
            self._run_if_seen()
        self._shell.input.changed()  # last, since nothing shows until all this is done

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
            view.keep_saves()


def _screen(name: str) -> Element:
    return PAGE.find(f'[data-screen="{name}"]')
