"""Names that a release had and Papan no longer uses. Importing this puts each back where it was."""

from games.retired import gestures, ludo, shell, snakes  # noqa: F401
