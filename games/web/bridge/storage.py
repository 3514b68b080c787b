"""localStorage, which may be blocked or full, and the way to its second copy."""

from __future__ import annotations

from js import window
from pyodide.ffi import JsException

from games.second_copy import MOST_NOTES
from games.slot import StorageError
from games.web.bridge.events import signal


class LocalStorage:
    def get(self, key: str) -> str | None:
        text = self._call("getItem", key)
        return text if isinstance(text, str) else None  # `null` arrives as `jsnull`

    def put(self, key: str, text: str, *, is_over: bool = False) -> None:
        self._call("setItem", key, text)

    def remove(self, key: str) -> None:
        self._call("removeItem", key)

    def _call(self, method: str, *arguments: str) -> object:
        try:
            return getattr(window.localStorage, method)(*arguments)
        except (JsException, AttributeError) as error:  # some web views make it `null`
            raise StorageError from error


def keep_note(note: str) -> None:
    signal("papan:keep", note=note, most=MOST_NOTES)
