import shutil
from collections import Counter

import pytest

from papan.builder.checkout import ROOT
from papan.builder.site import build


@pytest.fixture(scope="module")
def next_site(site, tmp_path_factory):
    """A second release, whose Python and whose page both differ."""
    root = tmp_path_factory.mktemp("next")
    for folder in ("games", "static"):
        shutil.copytree(ROOT / folder, root / folder)
    shutil.copy(ROOT / "index.html", root)
    for name, old, new in (
        ("games/snakes/kota.py", "Giliran Tamu", "Giliran Baru"),
        ("index.html", "Tekan untuk lempar", "Edisi baru"),
    ):
        (root / name).write_text((root / name).read_text("utf-8").replace(old, new), "utf-8")
    build(root / "dist", root)
    return root / "dist"


@pytest.fixture
def installed(device):
    player = device(service_workers="allow", faulty=True).visit("#kota")
    player.until(lambda: player.page.evaluate("Boolean(navigator.serviceWorker.controller)"))
    return player


def kept(player):
    return player.page.evaluate(
        """async () => (await (await caches.open("papan:/family/papan/")).keys())
             .map((request) => request.url)"""
    )


def release(player):
    return player.text(".hint"), player.text(".badge")


def later_visit(player):
    tab = player.another_tab()
    player.page.close()
    return tab.visit("#kota")


def test_one_visit_fetches_nothing_twice_and_then_all_three_games_play_offline(installed, host):
    assert max(Counter(name for name, _ in host.log).values()) == 1
    host.faults = {"*": "missing"}
    installed.page.context.new_cdp_session(installed.page).send("Network.clearBrowserCache")
    installed.page.context.set_offline(True)
    player = later_visit(installed)
    for fragment in ("#kota", "#party"):
        player.go(fragment)
        player.play(2)
        assert player.positions[0] == 22
    player.go("#ludo")
    player.tap("ai")
    player.play(6)
    player.until(lambda: player.canvas_colour(360, 360)[3] == 255)
    assert (player.phase, player.errors) == ("choose", [])


def test_a_new_release_arrives_whole_on_a_later_visit(installed, host, next_site):
    installed.page.evaluate(
        "caches.open('another site').then((cache) => cache.put('/x', new Response()))"
    )
    installed.play(2)
    first_release = kept(installed)
    host.site = next_site
    host.log.clear()

    player = later_visit(installed)
    player.until(lambda: sum("?release=" in url for url in kept(player)) == 2)
    player.play(3, 1)
    assert release(player) == ("Tekan untuk lempar", "Giliran Tamu")  # not in mid-game

    player = later_visit(player)
    assert (release(player), player.positions) == (("Edisi baru", "Giliran Baru"), [23, 4])
    fetched = {name.partition("-")[0] for name, _ in host.log}
    assert fetched == {"", "service", "assets/games"}
    player.until(lambda: len(kept(player)) == len(first_release))
    assert "another site" in player.page.evaluate("caches.keys()")


def test_a_release_with_a_broken_file_is_not_swapped_in(installed, host, next_site):
    installed.play(2)
    before = set(kept(installed))
    host.site, host.faults = next_site, {"*games-*.zip": "garbled"}
    player = later_visit(installed)
    player.until(lambda: sum(name.startswith("assets/games") for name, _ in host.log) >= 3)
    player = later_visit(player)
    assert release(player) == ("Tekan untuk lempar", "Giliran Tamu")
    assert set(kept(player)) == before


def test_an_evicted_copy_is_made_again(installed):
    before = set(kept(installed))
    installed.page.evaluate("caches.delete('papan:/family/papan/')")
    player = later_visit(installed)
    player.until(lambda: set(kept(player)) == before)


def test_the_manifest_makes_it_installable_under_the_sub_path(installed, host):
    session = installed.page.context.new_cdp_session(installed.page)
    answer = session.send("Page.getAppManifest")
    assert (answer["errors"], answer["manifest"]["startUrl"]) == ([], host.url)
    problems = session.send("Page.getInstallabilityErrors")["installabilityErrors"]
    assert {problem["errorId"] for problem in problems} <= {"in-incognito"}


def test_it_plays_over_plain_http(device, host):
    player = device(service_workers="allow")
    player.url = host.url.replace("127.0.0.1", "papan.test")  # loopback, but not a secure context
    player.visit("#kota").play(2)
    assert player.page.evaluate("[isSecureContext, 'serviceWorker' in navigator]") == [False, False]
    assert player.reload().positions == [22, 1]
