"""The page's one clock: animation frames while something moves, one timer otherwise."""

from __future__ import annotations

from collections.abc import Callable
from math import ceil

from js import window

from games.web.bridge.events import proxy

# After a freeze the clock jumps. A wait counts for no more than was asked, plus this.
_MOST_LATE = 0.1


class Clock:
    def __init__(self) -> None:
        self._on_wake: Callable[[], None] = self.stop
        self._wake = proxy(self._woken)
        # Every frame calls these, and looking one up costs more than the call does.
        self._now, self._ask_for_frame = window.performance.now, window.requestAnimationFrame
        self._frame: int | None = None
        self._timer: int | None = None
        self._asked = 0.0
        self._since: float | None = None

    def wake_in(self, seconds: float, on_wake: Callable[[], None]) -> None:
        """Call back once, in place of any earlier request. Zero means on the next frame."""
        self._cancel()
        if self._since is None:
            self._since = self._now()
        self._asked, self._on_wake = seconds, on_wake
        if seconds:
            self._timer = window.setTimeout(self._wake, ceil(seconds * 1000))
        else:
            self._frame = self._ask_for_frame(self._wake)

    def lap(self) -> float:
        """The seconds that it has run since the last lap."""
        if self._since is None:
            return 0.0
        now: float = self._now()
        passed, self._since = (now - self._since) / 1000, now
        return min(passed, self._asked + _MOST_LATE)

    def stop(self) -> None:
        self._cancel()
        self._since = None

    def _cancel(self) -> None:
        if self._frame is not None:
            window.cancelAnimationFrame(self._frame)
        if self._timer is not None:
            window.clearTimeout(self._timer)
        self._frame = self._timer = None

    def _woken(self, *_: object) -> None:
        self._frame = self._timer = None
        self._on_wake()
