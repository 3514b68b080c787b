"""Several fingers and a pen on a Chromium page, as real events. Playwright has only one finger."""

import asyncio
from contextlib import contextmanager

_KEYS = {"Enter": {"key": "Enter", "text": "\r"}, "Space": {"key": " ", "text": " "}}


class Fingers:
    def __init__(self, page):
        self._page = page
        self._session = page.context.new_cdp_session(page)
        self._down = {}
        self._unanswered = None

    def press(self, name, spot):
        number = min(set(range(10)) - {point["id"] for point in self._down.values()})
        self._down[name] = {"id": number, "x": spot[0], "y": spot[1]}
        self._touch("touchStart", self._down.values())

    def slide(self, steps=4, **offsets):
        """Move the named fingers together, each by its own (x, y)."""
        for _ in range(steps):
            for name, (x, y) in offsets.items():
                self._down[name]["x"] += x / steps
                self._down[name]["y"] += y / steps
            self._touch("touchMove", self._down.values())

    def slide_to(self, name, spot):
        at = self._down[name]
        self.slide(**{name: (spot[0] - at["x"], spot[1] - at["y"])})

    def cancel(self):
        """The system takes every touch away, as it does for a call."""
        self._down.clear()
        self._touch("touchCancel", [])

    def lift(self, *names):
        for name in names:
            self._touch("touchEnd", [self._down.pop(name)])

    def tap(self, spot):
        self.press("tapping", spot)
        self.lift("tapping")

    def point(self, device, kind, spot):
        """The "pen" or the "mouse" is "Pressed", "Moved" while it is down, or "Released"."""
        event = {"type": f"mouse{kind}", "x": spot[0], "y": spot[1], "pointerType": device}
        held = {"button": "left", "buttons": int(kind != "Released"), "clickCount": 1}
        self._send("Input.dispatchMouseEvent", event | held)

    def stroke(self, device, start, *stops, before_lifting=lambda: None):
        """One whole press, by the "finger", the "pen" or the "mouse"."""
        if device == "finger":
            self.press(device, start)
            for stop in stops:
                self.slide_to(device, stop)
            before_lifting()
            self.lift(device)
        else:
            self.point(device, "Pressed", start)
            for stop in stops:
                self.point(device, "Moved", stop)
            before_lifting()
            self.point(device, "Released", (start, *stops)[-1])

    def strike(self, name, repeats=0):
        key = _KEYS[name] | {"code": name, "windowsVirtualKeyCode": ord(_KEYS[name]["text"])}
        for count in range(1 + repeats):
            self._send("Input.dispatchKeyEvent", key | {"type": "keyDown", "autoRepeat": count > 0})
        self._send("Input.dispatchKeyEvent", key | {"type": "keyUp"})

    def type_at(self, code, key, modifiers=0):
        """The key at this place, on a layout where it types this. Alt is 1, Ctrl 2 and Shift 8."""
        for kind in ("keyDown", "keyUp"):
            event = {"type": kind, "code": code, "key": key, "modifiers": modifiers}
            self._send("Input.dispatchKeyEvent", event | {"text": key if len(key) == 1 else ""})

    def unzoom(self):
        self._session.send("Emulation.setPageScaleFactor", {"pageScaleFactor": 1})

    @contextmanager
    def stalled(self, seconds=0.9, start=None):
        """The page hangs for this long, and the fingers go on without waiting, as real ones do.

        `start` is another way to have the page call `outside.stall`.
        """
        self._unanswered = []
        with self._page.expect_console_message(lambda note: note.text == "stalled"):
            if start:
                start()
            else:
                self._send("Runtime.evaluate", {"expression": f"outside.stall({seconds})"})
        try:
            yield self
        finally:
            unanswered, self._unanswered = self._unanswered, None
            self._session._sync(_all(unanswered))
        self._page.wait_for_timeout(100)  # a touch is answered before its click is sent

    def _touch(self, kind, points):
        self._send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [*map(dict, points)]})

    def _send(self, method, parameters):
        if self._unanswered is None:
            self._session.send(method, parameters)
        else:  # Playwright's synchronous API has no public way not to wait
            sending = self._session._impl_obj.send(method=method, params=parameters, timeout=None)
            self._unanswered.append(self._session._loop.create_task(sending))
            self._page.wait_for_timeout(10)


async def _all(tasks):
    await asyncio.gather(*tasks)
