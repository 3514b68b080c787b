"""Real time for a table: animation frames while something moves, one timer otherwise."""

from __future__ import annotations

from collections.abc import Callable
from math import ceil

from js import window

from games.web.browser import proxy

# After a freeze the clock jumps. A wake-up counts for no more than was asked, plus this.
_MOST_LATE = 0.1


class Clock:
    def __init__(self, on_wake: Callable[[float], None]) -> None:
        self._on_wake = on_wake
        self._wake = proxy(self._woken)
        self._frame: int | None = None
        self._timer: int | None = None
        self._asked = 0.0
        self._since: float | None = None

    def wake_in(self, seconds: float) -> None:
        """Call back once with the time that has passed. Zero means on the next frame."""
        if self._frame is not None or self._timer is not None:
            self.stop()
        if self._since is None:
            self._since = window.performance.now()
        self._asked = seconds
        if seconds:
            self._timer = window.setTimeout(self._wake, ceil(seconds * 1000))
        else:
            self._frame = window.requestAnimationFrame(self._wake)

    def stop(self) -> None:
        if self._frame is not None:
            window.cancelAnimationFrame(self._frame)
        if self._timer is not None:
            window.clearTimeout(self._timer)
        self._frame = self._timer = self._since = None

    def _woken(self, *_: object) -> None:
        assert self._since is not None
        now = window.performance.now()
        passed, self._since = (now - self._since) / 1000, now
        self._frame = self._timer = None
        self._on_wake(min(passed, self._asked + _MOST_LATE))
