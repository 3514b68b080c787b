import pytest

from tests.support.host import Host
from tests.support.player import Player, new_context, stop_clock
from tests.support.shared_page import SharedPage
from tests.support.staging import saved_room


def pytest_collection_modifyitems(items):
    """The longest test goes first, or one worker would still be at it when the rest are done."""
    items.sort(key=lambda item: item.path.name != "test_monkey.py")


@pytest.fixture(scope="session")
def playwright():
    api = pytest.importorskip("playwright.sync_api", reason="needs Playwright: run `make test`")
    from tests.support import chromium  # noqa: PLC0415

    with api.sync_playwright() as playwright:
        if chromium.find(playwright) is None:
            pytest.skip("needs Chromium: run `make test`")
        yield playwright


@pytest.fixture(scope="session")
def browser(playwright):
    from tests.support import chromium  # noqa: PLC0415

    # Optimising the wasm doubles the cost of a start, and no test lasts until that pays off.
    return chromium.launch_shell(playwright, "--js-flags=--liftoff-only")


@pytest.fixture
def whole_browser(playwright):
    """With Chromium's own interface, which is the part that installs a site."""
    from tests.support import chromium  # noqa: PLC0415

    with chromium.launch(playwright) as browser:
        yield browser


@pytest.fixture
def host(site):
    with Host(site) as host:
        yield host


@pytest.fixture
def device(browser, host):
    """Gives a player on a new device, before any page is opened. Console errors fail the test."""
    players = []

    def new_player(*, real_time=False, before=None, faulty=False, ratio=1, **options):
        context = new_context(browser, url=host.url, ratio=ratio, **options)
        if not real_time:
            stop_clock(context)
        if before:
            context.add_init_script(before)
        player = Player(context.new_page(), host.url)
        players.append((player, faulty))
        return player

    yield new_player
    for player, _ in players:
        player.page.context.close()
    assert [error for player, faulty in players if not faulty for error in player.errors] == []


@pytest.fixture(scope="session")
def shared_page(browser, site):
    with Host(site) as host:
        page = SharedPage(browser, host.url)
        yield page
        page.close()


@pytest.fixture
def papan(shared_page, request):
    """Opens Papan afresh on a Python that is running already. For tests not about starting."""
    failures = request.session.testsfailed
    yield shared_page.open
    assert shared_page.tidy(spoilt=request.session.testsfailed > failures) == []


@pytest.fixture
def in_room(papan):
    """Opens Ludo's arena on a staged match."""
    return lambda match, **options: papan("#ludo", storage=saved_room(match), **options).join()


@pytest.fixture
def edited(papan):
    """Changes one name in a module, as its owner might, and opens that race or else the hub."""
    player = papan()
    player.python("from contextlib import ExitStack; edits = ExitStack()")

    def edit(module, name, value):
        family, _, game = module.rpartition(".")
        player.python(f"""if True:
            from games.{family or "snakes"} import {game}
            edits.callback(setattr, {game}, {name!r}, {game}.{name})
            {game}.{name} = {value!r}""")
        return papan("" if family else f"#{game}")

    yield edit
    player.python("edits.close()")


@pytest.fixture
def image():
    return pytest.importorskip("PIL.Image", reason="needs Pillow: run `make test`")
