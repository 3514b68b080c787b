"""Everything that runs in the browser. For what is public, see docs/architecture.md."""

from contextlib import suppress

with suppress(ModuleNotFoundError):  # the page leaves it out
    import games.retired  # noqa: F401
