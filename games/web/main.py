"""The script that PyScript runs. It is compiled at every start, so it stays this small."""

from games.web.app import App
from games.web.bridge.events import guarded

guarded(lambda: App().start())
