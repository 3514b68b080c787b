"""One page whose interpreter serves many tests. Each gets new markup, storage and a new app."""

from pathlib import Path

from games.taps import DOUBLE_TAP
from papan.builder.checkout import MAIN, ROOT
from tests.support.player import INTERPRETER, PHONE, Player, new_context, stop_clock

_START = f"""async ([url, saves, jerky, main]) => {{
  await resetPage(url, saves, jerky);
  ({INTERPRETER}).runPython(main);
}}"""


class SharedPage:
    def __init__(self, browser, url):
        self._browser = browser
        self._url = url
        self._player = None

    def open(
        self, fragment="", *, storage=None, size=PHONE, reduced_motion="no-preference", jerky=False
    ):
        """The player, as if they had just followed a link to this fragment.

        `jerky` draws a frame every 90 ms, for a long game in which no one frame matters.
        """
        player = self._player or self._launch()
        player.page.evaluate("stopPapan()")
        player.wait(2 * DOUBLE_TAP)
        player.resize(size)
        player.page.emulate_media(reduced_motion=reduced_motion)
        main = (ROOT / MAIN).read_text(encoding="utf-8")
        player.page.evaluate(_START, [self._url + fragment, storage or {}, jerky, main])
        return player

    def tidy(self, *, spoilt):
        """Gives the errors since the last time. A page that anything went wrong on is dropped."""
        player = self._player
        if player is None:
            return []
        for tab in player.page.context.pages:
            if tab != player.page:
                tab.close()
        if spoilt or player.errors:
            self.close()
        return player.errors

    def close(self):
        if self._player:
            self._player.page.context.close()
        self._player = None

    def _launch(self):
        context = new_context(self._browser, ratio=1)
        stop_clock(context)
        context.add_init_script(path=Path(__file__).with_name("restart.js"))
        self._player = Player(context.new_page(), self._url).visit()
        return self._player
