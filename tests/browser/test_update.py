"""An installed 40ded1a gives way to this build, with its saves whole.

second_release/ has that release's own service worker and the script that installs it, round a page
with no games. To try a whole build of it instead, name its folder in PAPAN_SECOND_RELEASE.
"""

import json
import os
from hashlib import sha256
from pathlib import Path

import pytest

from papan.builder.checkout import ROOT
from papan.builder.site.minify import minified
from papan.export import write_site
from tests.browser.test_offline import cut_off, kept, new_tab, until_kept

SOURCE = Path(__file__).with_name("second_release")
PAGE = b"""<!doctype html><link rel="icon" href="data:,"><p id="offline" hidden></p>
<script type="module">(await import("./assets/offline.js")).keepOffline("second")</script>"""
KEYS = {"kota": "kota", "party": "party", "ludo-recent": "ludo:recent", "ludo": "ludo:room:49EQS3"}
SAVES = {
    f"papan:{key}": (ROOT / f"tests/fixtures/format-2/{name}.json").read_text("utf-8")
    for name, key in KEYS.items()
}
WATCH = "navigator.serviceWorker.addEventListener('controllerchange', () => { window.taken = 1 })"


@pytest.fixture
def second_release(site, tmp_path):
    if whole := os.environ.get("PAPAN_SECOND_RELEASE"):
        return Path(whole).resolve()
    script = (SOURCE / "offline.js").read_bytes()
    hashes = {"": sha256(PAGE).hexdigest(), "assets/offline.js": sha256(script).hexdigest()}
    about = json.dumps({"id": "second", "files": hashes})
    worker = f"const RELEASE = {about};\n{minified(SOURCE / 'service-worker.js')[0]}".encode()
    files = {"index.html": PAGE, "assets/offline.js": script, "service-worker.js": worker}
    write_site(files, tmp_path)
    return tmp_path


def test_the_second_release_gives_way_with_every_game_whole(device, host, site, second_release):
    host.site = second_release
    player = device(service_workers="allow")
    player.page.goto(host.url)
    until_kept(player).store(SAVES)

    host.site = site
    player = new_tab(player)
    player.page.add_init_script(WATCH)
    response = player.page.goto(host.url)
    assert response.body() == (second_release / "index.html").read_bytes()
    player.until(lambda: player.page.evaluate("window.taken"))
    assert (until_kept(player).storage, player.errors) == (SAVES, [])

    cut_off(player, host)
    player = new_tab(player)
    assert player.page.goto(host.url + "#kota").body() == (site / "index.html").read_bytes()
    player.wait_for("ready")
    assert player.game == {"turn": "1", "rolls": "4", "die": "4", "positions": "[61,2]"}
    player.go("#party")
    assert player.game == {"turn": "2", "rolls": "6", "die": "4", "positions": "[5,10,7,2]"}
    player.go("#ludo")
    player.tap("join")  # its field has the latest room
    assert [player.data[name] for name in ("room", "turn", "rolls")] == ["49EQS3", "1", "9"]
    assert (player.positions, player.notice) == ([[30, -1, -1, -1], [-1] * 4], None)

    def assets():  # the old release's go
        return {url.rpartition("/")[2] for url in kept(player) if "/assets/" in url}

    player.until(lambda: assets() <= {path.name for path in site.glob("assets/*")})
