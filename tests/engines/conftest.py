import os
import shutil
import subprocess
from pathlib import Path

import pytest

from tests.support import fonts

IPHONE = (
    "Mozilla/5.0 (iPhone; CPU iPhone OS 17_5 like Mac OS X) AppleWebKit/605.1.15 "
    "(KHTML, like Gecko) Version/17.5 Mobile/15E148 Safari/604.1"
)
# A proxy that leads nowhere keeps the browsers' own background traffic on this machine.
NOWHERE = "127.0.0.1:9"


def program(*names):
    found = next(filter(None, map(shutil.which, names)), None)
    return found or pytest.skip(f"needs {names[0]}: run `make test-engines`")


@pytest.fixture(scope="session")
def display():
    command = [
        program("Xvfb"),
        "-displayfd",
        "1",
        "-screen",
        "0",
        "1280x1024x24",
        "-nolisten",
        "tcp",
    ]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as screen:
        yield ":" + screen.stdout.readline().strip()
        screen.terminate()


def firefox(webdriver, **preferences):
    options = webdriver.FirefoxOptions()
    options.binary_location = os.path.realpath(program("firefox-esr", "firefox"))
    options.add_argument("-headless")
    options.proxy = webdriver.Proxy({"httpProxy": NOWHERE, "sslProxy": NOWHERE})
    # Its pages may read only the usual font folders, and would draw no text at all.
    options.set_preference("security.sandbox.content.read_path_whitelist", f"{fonts.folder()}/")
    for name, value in preferences.items():
        options.set_preference(name, value)
    service = webdriver.FirefoxService(program("geckodriver"), env=fonts.environment())
    return webdriver.Firefox(options, service)


def webkit(webdriver, display, *arguments, ratio=1):
    driver = program("WebKitWebDriver")
    options = webdriver.WebKitGTKOptions()
    options.binary_location = str(next(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser")))
    for argument in ("--automation", *arguments):
        options.add_argument(argument)
    screen = {"DISPLAY": display, "GDK_SCALE": str(ratio)}
    service = webdriver.WebKitGTKService(driver, env=fonts.environment() | screen)
    return webdriver.WebKitGTK(options, service)


@pytest.fixture
def driver(engine, request, monkeypatch):
    webdriver = pytest.importorskip("selenium.webdriver", reason="needs Selenium")
    monkeypatch.setenv("SE_OFFLINE", "true")
    monkeypatch.setenv("SE_AVOID_STATS", "true")
    if engine == "firefox":
        driver = firefox(webdriver)
    elif engine == "firefox-no-storage":
        driver = firefox(webdriver, **{"network.cookie.cookieBehavior": 2})
    elif engine == "firefox-dense":
        driver = firefox(webdriver, **{"layout.css.devPixelsPerPx": "1.25"})
    elif engine == "webkit-dense":
        driver = webkit(webdriver, request.getfixturevalue("display"), ratio=3)
    else:
        pose = [f"--user-agent={IPHONE}"] if engine == "iphone" else []
        driver = webkit(webdriver, request.getfixturevalue("display"), *pose)
    driver.command_executor.client_config.timeout = 120  # or a silent driver would hang the run
    driver.set_window_size(1000, 860)
    yield driver
    driver.quit()
