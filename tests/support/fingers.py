"""Several fingers on a Chromium page, as real touch events. Playwright's own has only one."""


class Fingers:
    def __init__(self, page):
        self._session = page.context.new_cdp_session(page)
        self._down = {}

    def press(self, name, spot):
        number = min(set(range(10)) - {point["id"] for point in self._down.values()})
        self._down[name] = {"id": number, "x": spot[0], "y": spot[1]}
        self._send("touchStart", self._down.values())

    def slide(self, steps=4, **offsets):
        """Move the named fingers together, each by its own (x, y)."""
        for _ in range(steps):
            for name, (x, y) in offsets.items():
                self._down[name]["x"] += x / steps
                self._down[name]["y"] += y / steps
            self._send("touchMove", self._down.values())

    def lift(self, *names):
        for name in names:
            self._send("touchEnd", [self._down.pop(name)])

    def tap(self, spot):
        self.press("tapping", spot)
        self.lift("tapping")

    def unzoom(self):
        self._session.send("Emulation.setPageScaleFactor", {"pageScaleFactor": 1})

    def _send(self, kind, points):
        self._session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": list(points)})
