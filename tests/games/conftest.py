"""The tests of rules, staging and saving play on boards of their own.

So a ladder or a star can be moved in games/, and only the tests of the brief will mind.
"""

from contextlib import ExitStack, contextmanager
from unittest.mock import patch

import pytest

from games.ludo import rules
from games.snakes.editions import KOTA, PARTY

# The saves under tests/fixtures/ take Kota's 8 to 30 and Party's 25 to 5.
_JUMPS = (
    (KOTA.ladders, {3: 22, 8: 30, 28: 57}),
    (KOTA.snakes, {17: 7, 64: 60, 87: 24}),
    (PARTY.ladders, {3: 22}),
    (PARTY.snakes, {19: 8, 25: 5, 88: 48}),
)
_STARS = frozenset({0, 8, 13, 21, 26, 34, 39, 47})


@contextmanager
def _small_boards():
    with ExitStack() as patches:
        for table, jumps in _JUMPS:
            patches.enter_context(patch.dict(table, jumps, clear=True))
        patches.enter_context(patch.object(rules, "STARS", _STARS))
        yield


@pytest.fixture(autouse=True)
def small_boards():
    with _small_boards():
        yield


@pytest.hookimpl(wrapper=True)
def pytest_make_collect_report():
    """Some test modules stage a game as they are imported."""
    with _small_boards():
        return (yield)
