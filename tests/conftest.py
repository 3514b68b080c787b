import fcntl
import os
import shutil
from contextlib import suppress

import pytest

from papan.builder.checkout import NODE_MODULES
from papan.builder.runtime.patches import ALL, without
from papan.builder.site import build

with suppress(ImportError):
    from hypothesis import settings

    settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
    settings.load_profile("seeded")


def pytest_addoption(parser):
    parser.addoption("--no-skips", action="store_true", help="fail whatever would be skipped")
    parser.addoption("--edit-sets", type=int, default=3, help="how many test_gate.py tries")


def pytest_generate_tests(metafunc):
    if "edit_set" in metafunc.fixturenames:
        metafunc.parametrize("edit_set", range(metafunc.config.getoption("--edit-sets")))


def pytest_collection_modifyitems(config, items):
    def is_moot(item):
        return any({*(mark.args or ALL)} - without() for mark in item.iter_markers("patched"))

    config.hook.pytest_deselected(items=list(filter(is_moot, items)))
    items[:] = [item for item in items if not is_moot(item)]


def pytest_terminal_summary(terminalreporter):
    if terminalreporter.stats.get("skipped"):
        terminalreporter.line("Skipped tests need more tools: `make test` installs and runs them.")


def _fail_if_skipped(report, config):
    if report.skipped and config.getoption("--no-skips"):
        report.outcome, report.longrepr = "failed", f"would be skipped: {report.longrepr[2]}"
    return report


@pytest.hookimpl(wrapper=True)
def pytest_make_collect_report(collector):
    return _fail_if_skipped((yield), collector.config)


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(item):
    return _fail_if_skipped((yield), item.config)


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    """The tuned build, made afresh from the checkout, once for all of a run's workers."""
    pytest.importorskip("playwright", reason="is slow, and needs the tools of `make test`")
    if not (NODE_MODULES.is_dir() and shutil.which("node")):
        pytest.skip("needs Node and the npm packages: run `make test`")
    shared = tmp_path_factory.getbasetemp()
    if "PYTEST_XDIST_WORKER" in os.environ:
        shared = shared.parent
    with (shared / "site.lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if not (shared / "site").is_dir():
            build(shared / "site")
    return shared / "site"
