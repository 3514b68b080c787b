"""Finds a Chromium. Run as a module, its exit code says whether there is one that starts."""

import os
import shutil
import sys
from pathlib import Path

from playwright.sync_api import Error, sync_playwright

from tests.support import fonts

# No name but these resolves, so nothing that a page or the browser tries can leave the machine.
ARGUMENTS = ["--host-resolver-rules=MAP papan.test 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"]


def find(playwright):
    on_path = map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))
    candidates = (os.environ.get("PAPAN_CHROMIUM"), *on_path, playwright.chromium.executable_path)
    return next((path for path in candidates if path and _will_do(Path(path))), None)


def _will_do(path):
    """Ubuntu's is a snap, or a script that asks for one. A snap can't reach the tests' fonts."""
    if not path.is_file() or path.resolve().name == "snap":
        return False
    with path.open("rb") as program:
        return b"/snap/bin/" not in program.read(4096)


def launch(playwright, *arguments):
    return _launch(playwright, find(playwright), arguments)


def launch_on(profile, playwright, **options):
    """A context that keeps its storage in that folder, as a phone's browser does."""
    return playwright.chromium.launch_persistent_context(
        profile,
        executable_path=find(playwright),
        args=ARGUMENTS,
        env=fonts.environment(),
        viewport={"width": 360, "height": 640},
        **options,
    )


def launch_shell(playwright, *arguments):
    """The same engine without the browser's own interface, which is a third of a start's cost."""
    path = find(playwright)
    if path == playwright.chromium.executable_path:
        path = None  # Playwright then takes its own shell
    elif "PAPAN_CHROMIUM" not in os.environ:
        path = shutil.which("chromium-headless-shell") or path
    return _launch(playwright, path, arguments)


def _launch(playwright, path, arguments):
    return playwright.chromium.launch(
        executable_path=path, args=[*ARGUMENTS, *arguments], env=fonts.environment()
    )


if __name__ == "__main__":
    with sync_playwright() as playwright:
        try:
            launch(playwright).close()
        except Error as error:
            sys.exit(error.message)
