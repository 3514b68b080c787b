"""A copy of the tree with every invited edit, and a game left out as docs/changing.md says."""

import re
import shutil
from io import BytesIO

import pytest

from papan.builder.checkout import NODE_MODULES, ROOT
from papan.builder.node import BuildError
from papan.builder.site.listings import check_listings
from tests.support import edits
from tests.support.host import Host
from tests.visit import INSTALL

MANUAL = (ROOT / "docs/changing.md").read_text("utf-8").partition("## Leaving a game out")[2]
CUTS = re.findall(r"(?m)^\| (\w+) \| `(.+?)` \| `(.+?)` \| `(.+?)` \|$", MANUAL)
PHOTOS = {"foto.jpg": (200, 0, 0), "Liburan (1).é.PNG": (0, 200, 0), "styles/a.webp": (0, 0, 200)}
OWN_STYLE = """
.hub {
  background: url("../foto.jpg") 0 0 / 8px 8px no-repeat,
    url(a.webp?v=2) 16px 0 / 8px 8px no-repeat,
    url("../Liburan (1).é.PNG") 8px 0 / 8px 8px no-repeat;
}
@font-face { font-family: Keluarga; src: url("../keluarga.ttf"); }
.hub h1 { font-family: Keluarga; }
"""
OF_THE_COLOUR = """(canvas, [red, green, blue]) => {
  const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
  const near = (at) => Math.hypot(data[at] - red, data[at + 1] - green, data[at + 2] - blue) < 40;
  return data.filter((_, at) => at % 4 === 0 && near(at)).length;
}"""


def rows_of(game):
    return [row[1:] for row in CUTS if row[0] == game]


def cut(root, name, start, end):
    edits.edit(root / name, f"(?s) *{re.escape(start)}.*?{re.escape(end)}\n", "", count=1)


def add_own_files(root):
    image = pytest.importorskip("PIL.Image", reason="needs Pillow: run `make test`")
    for name, colour in PHOTOS.items():
        image.new("RGB", (64, 64), colour).save(root / "static" / name)
    font = NODE_MODULES / "dejavu-fonts-ttf/ttf/DejaVuSansMono.ttf"
    shutil.copy(font, root / "static/keluarga.ttf")
    with (root / "static/styles/hub.css").open("a", encoding="utf-8") as sheet:
        sheet.write(OWN_STYLE)
    own_picture = '<!-- ours --><img id="own" src="static/foto.jpg" alt="" hidden><footer>'
    edits.edit(root / "index.html", "<footer>", own_picture)


@pytest.fixture(scope="module")
def tree(site, tmp_path_factory):
    root = edits.make_all(edits.copy_tree(tmp_path_factory.mktemp("owner")))
    for row in rows_of("Ludo"):
        cut(root, *row)
    add_own_files(root)
    edits.build(root)
    return root


@pytest.fixture
def host(tree):
    with Host(tree / "dist") as host:
        yield host


def test_the_two_games_that_are_left_pass_the_visit(tree):
    assert "Every game" in edits.run(tree, "-m", "tests.visit", "dist")


def test_the_hub_has_two_cards_and_the_third_games_address_leads_to_it(device):
    player = device().visit("#ludo")
    assert player.data["screen"] == "hub"
    assert player.screen.locator("nav a").count() == 2


def test_an_owners_pictures_and_font_show_offline_too(device, host, image):
    player = device(service_workers="allow", real_time=True).visit()
    assert player.page.evaluate(INSTALL) == "activated"
    host.faults = {"*": "unreachable"}
    player.page.context.new_cdp_session(player.page).send("Network.clearBrowserCache")
    player.reload().page.evaluate(
        "Promise.all([document.fonts.ready, own.loading = 'eager', own.decode()])"
    )
    assert player.page.evaluate("[...document.fonts].map((font) => font.status)") == ["loaded"]

    def shows_photos():
        shot = image.open(BytesIO(player.page.screenshot())).convert("RGB")
        shown = [shot.getpixel((x, 4)) for x in (4, 12, 20)]
        return shown == [pytest.approx(colour, abs=6) for colour in PHOTOS.values()]

    player.until(shows_photos)


def test_a_new_name_is_on_its_card_as_text(device):
    names = device().visit("#party").screen.locator(".card strong").all_inner_texts()
    assert names == ["Ibu", "Ayah", "Kakak", "Adik & <Co>"]


@pytest.mark.parametrize("route", ["kota", "party"])
def test_one_edit_colours_the_piece_and_its_trail(device, route):
    player = device().visit(f"#{route}")
    canvas, purple = player.screen.locator("canvas"), list(bytes.fromhex(edits.COLOUR[1:]))
    piece = canvas.evaluate(OF_THE_COLOUR, purple)
    player.play(5)
    assert canvas.evaluate(OF_THE_COLOUR, purple) > 1.3 * piece > 0


def test_the_same_edit_colours_the_card(device, tree):
    style = "getComputedStyle(document.querySelector('.party .card')).getPropertyValue('--coat')"
    assert device().visit("#party").page.evaluate(style) == edits.COLOUR
    assert f"--ludo-1-coat: {edits.COLOUR}" in (tree / "static/styles/coats.css").read_text()
    for name in ("kota-tokens", "party-pawns", "ludo-pieces", "ludo"):
        assert edits.COLOUR in (tree / f"static/boards/{name}.svg").read_text("utf-8")


@pytest.mark.parametrize("game", ["Kota", "Party", "Ludo"])
def test_a_removal_is_refused_until_it_is_whole_and_what_is_left_is_named(tmp_path, game):
    *first, last = rows = rows_of(game)
    edits.copy_tree(tmp_path)
    for done, row in enumerate(first, 1):
        cut(tmp_path, *row)
        with pytest.raises(BuildError, match=f"'{game.lower()}' is only partly there") as refusal:
            check_listings(tmp_path)
        assert str(refusal.value).split("To keep it")[0].count("\n  its") == len(rows) - done
    cut(tmp_path, *last)
    check_listings(tmp_path)
    edits.run(tmp_path, "-m", "ruff", "check", "games/web/catalog.py")


@pytest.mark.parametrize("row", CUTS, ids=lambda row: row[2])
def test_no_one_part_can_go_alone(tmp_path, row):
    cut(edits.copy_tree(tmp_path), *row[1:])
    with pytest.raises(BuildError, match=f"what is missing:\n  its \\w+ in {row[1]}"):
        check_listings(tmp_path)
