"""A slip is refused before the gate's tests, by its file, its value and what is allowed."""

import ast
import re
import subprocess
import sys
import tomllib

import pytest

from papan.builder.checkout import NODE_MODULES, ROOT
from papan.builder.node import BuildError
from papan.builder.site import build, page
from papan.builder.site.assets import Assets
from papan.slips import source, values
from papan.slips.values import EDITIONS, KOTA, PARTY, SCENE, WORDS
from tests.support import edits

MATCH, RULES, TILES = (f"games/ludo/{name}.py" for name in ("match", "rules", "tiles"))
HUB, LOOK = "static/styles/hub.css", "static/styles/party/look.css"
SECONDS, SIX_DIGITS, A_COLOUR = "seconds from 0 to 10", "with six digits", "A colour is"
OWN_NAMES, A_PAIR = "leave the code's own names", "as in (3, 22)"

# The file, what it has, what that becomes, and part of what the owner is told.
SLIPS = [
    (WORDS, "{prize}", "{hadiah}", OWN_NAMES),
    (PARTY, "JUMP_TIME = 0.9", "JUMP_TIME = 900", SECONDS),
    (PARTY, "✨ Naik", "✨ {name} naik", "It has no fields"),
    (RULES, "39, 47", "39, 52", "from 0 to 51"),
    (LOOK, "#ff8a14", "#fb901", A_COLOUR),
    (MATCH, "_STEP_TIME = 0.1", "_STEP_TIME = 0,3", "with a point"),
    (PARTY, '"Player 3", "Player 4")', '"Kakak")', "has 3 NAMES for 4 cards in index.html"),
    (EDITIONS, "#fb4376", "#fb43O6", SIX_DIGITS),
    # Names
    (KOTA, '"Player Biru", "Player Tamu"', '"Ibu" "Ayah"', "has 1 NAMES for 2 cards"),
    (KOTA, '"Player Tamu")', '" ")', "a name between quotes"),
    (WORDS, 'PLAYER = "You"', "PLAYER = Ibu", OWN_NAMES),
    (WORDS, '{"guest": "Guest"', '{"tamu": "Guest"', '{"guest": "…", "bot": "…"}'),
    # Messages
    (KOTA, '"Permainan selesai"', "“Tamat”", "straight quotes"),
    (KOTA, "{name} menang", "{nama} menang", "Its fields are {name}"),
    (KOTA, "{steps} langkah dari", "{steps langkah dari", "{name}, {die}, {steps}"),
    (PARTY, "angka {die}", "angka {}", "Its fields are {name}, {die}"),
    (WORDS, '"Safe star"', '"Bintang aman",', "no comma after it"),
    (WORDS, "{seconds} seconds", "{detik} detik", "Its fields are {seconds}"),
    (WORDS, 'f"Needs {', '"Perlu {', 'starts with f"'),
    (WORDS, "Wait for {name(match, match.turn)}", "Tunggu {name}", "Keep a field whole"),
    (WORDS, "{turn.die}", "{turn.dadu}", OWN_NAMES),
    (WORDS, "{name(match, loser)}", "{name(loser)}", 'argument "seat"'),
    (SCENE, "ke {move.end}", "ke {move}", "Keep a field whole"),
    (WORDS, "{seconds}s", "{seconds:s}", "no colon"),
    (PARTY, "🏆 {name}", "🏆 {{name}}", "double braces"),
    (KOTA, "Giliran {name}", "Giliran \uff5bname\uff5d", "full-width"),
    # Timings
    (MATCH, "TURN_TIME = 15", "TURN_TIME = 0", "from 1 to 600"),
    (MATCH, "BOT_TIME = 0.15", 'BOT_TIME = "1.5"', SECONDS),
    (MATCH, "PASS_TIME = 0.5", "PASS_TIME = 2s", "numbers are bare"),
    (KOTA, "PRESS_TIME = 0.1", "PRESS_TIME = -1", SECONDS),
    (KOTA, "SQUARE = 0.012", "SQUARE = 12", "from 0 to 0.1"),
    ("games/game.py", "READING_TIME = 0.7", "READING_TIME = 700", SECONDS),
    # Boards
    (RULES, "8, 13", "8.13", "whole numbers"),
    (EDITIONS, "(11, 40)", "(11.40)", A_PAIR),
    (EDITIONS, "(8, 30), (20, 41)", "(8, 30) (20, 41)", A_PAIR),
    (EDITIONS, "(80, 99)", "(80, 101)", "80 to 101 must start on 2 to 99, and end on 1 to 100"),
    (EDITIONS, "Winding(46, 3", "Winding(460, 3", "snake from 32 winds off the board"),
    (EDITIONS, "Point(10, 11)", "(10, 11)", "as in Winding("),
    # Colours
    (TILES, '"#39b6ff"', '"biru"', SIX_DIGITS),
    (EDITIONS, '("#ffffff", "#1b36c9")', '("#ffffff",)', "must list 2 colours"),
    ("papan/art/kota.py", "#95d7f8", "#95d7f", A_COLOUR),
    ("papan/art/party.py", "#ffe8e4", "ffe8e4", A_COLOUR),
    ("papan/art/ludo/palette.py", "#ffd76a", "emas", A_COLOUR),
    (LOOK, "color: #541004", "color: merah", A_COLOUR),
    (LOOK, "color: #78160a", "colour: #78160a", "nknown property"),
    (HUB, "--trim: #ffdf70", "--trim: kuning", A_COLOUR),
    (HUB, "--trim: #8fe3ff;", "--trim: #8fe3ff", "needs a semicolon"),
    (HUB, "2px var(--trim);", "2px var(--trim), 0 1px merah;", A_COLOUR),
    (HUB, "color: var(--trim)", "color: var(--tirm)", "no stylesheet sets"),
    # The page
    (page.MANIFEST, '"name": "Papan"', '"name": “Papan Kita”', "straight quotes"),
    ("index.html", "<h2>", '<h2 style="color: hotpink">', "in a stylesheet"),
]
OF_THE_PAGE = [
    ("<h2>", '<h2 style="color: hotpink">', "in a stylesheet"),
    ("<h2>", '<h2 onclick="hore()">', "Use a <script>"),
    ("</head>", '<link rel="stylesheet" href="https://example.org/a.css"></head>', "in static/"),
    ("</head>", '<script src="//example.org/a.js"></script></head>', "in static/"),
    ("</head>", '<link href="static/styles/hub.css" rel="stylesheet"></head>', "Write it as"),
    ("<footer>", '<img src="foto.jpg"><footer>', "in static/"),
    ("<footer>", '<img src="static/Foto.jpg"><footer>', "There is no static/Foto.jpg"),
    ("<footer>", '<iframe src="https://example.org/"></iframe><footer>', "Link to it"),
]


@pytest.fixture(scope="module")
def tree(tmp_path_factory):
    pytest.importorskip("mypy", reason="needs the tools of `make test`")
    if not NODE_MODULES.is_dir():
        pytest.skip("needs the npm packages: run `make test`")
    return edits.copy_tree(tmp_path_factory.mktemp("slips"))


@pytest.fixture
def change(tree):
    """Edits the copy until the test ends, and gives the place as a message would."""
    before = {}

    def edit(name, old, new):
        text = (tree / name).read_text("utf-8")
        before.setdefault(name, text)
        line = text[: text.index(old)].count("\n") + 1
        (tree / name).write_text(text.replace(old, new, 1), "utf-8")
        return f"{name}:{line}: "

    yield edit
    for name, text in before.items():
        (tree / name).write_text(text, "utf-8")


def check(tree):
    """With no bytecode, which would outlive an edit of the same size within the same second."""
    command = [sys.executable, "-B", "-m", "papan.slips", "--lint"]
    return subprocess.run(command, cwd=tree, capture_output=True, encoding="utf-8", check=False)


@pytest.mark.parametrize(("name", "old", "new", "advice"), SLIPS, ids=[row[2] for row in SLIPS])
def test_a_slip_is_refused_in_a_few_lines(tree, change, name, old, new, advice):
    place = change(name, old, new)
    done = check(tree)
    assert (done.returncode, advice in done.stderr) == (1, True), done.stderr
    assert len(done.stderr.splitlines()) <= 3
    if re.search(r"\d+ (must start|winds)", advice):  # the squares say where
        assert f"{name}: " in done.stderr
    else:
        assert new in done.stderr.partition(place)[2]


def test_no_matter_of_style_is_refused(tree, change):
    change(WORDS, 'SAFE = "Safe star"', f"import os\nSAFE='{'Aman! ' * 30}'   ")
    change(WORDS, " and took {prize}", " dan makan")
    change(MATCH, "TURN_TIME = 15", "TURN_TIME = 2 * 60")
    change(RULES, "frozenset({0, 8, 13, 21, 26, 34, 39, 47})", "{0, 26}")
    change("papan/art/kota.py", "#95d7f8", "hotpink")
    change(HUB, "--trim: #ffdf70;", "--trim:Gold;;color:RED!important;")
    change("index.html", "</head>", '<link rel="canonical" href="https://example.org/"></head>')
    assert check(tree).stderr == ""


def test_the_gate_and_every_build_look_for_slips_first():
    for target, first in (("gate", "papan.slips --lint"), ("build", "papan.slips")):
        command = ["make", "--dry-run", "-o", ".venv/.dev", "-o", ".venv/.run", target]
        recipe = subprocess.check_output(command, cwd=ROOT, text=True)
        assert re.findall(r"bin/(.*)", recipe)[0] == f"python -m {first}"


def test_every_message_has_its_fields_listed():
    for path, listed in values.MESSAGES.items():
        texts = {
            node.targets[0].id
            for node in source.tree(path).body
            if isinstance(node, ast.Assign) and isinstance(getattr(node.value, "value", 0), str)
        }
        assert texts - {"PLAYER"} == {*listed}


@pytest.mark.parametrize(("old", "new", "advice"), OF_THE_PAGE, ids=[it[1] for it in OF_THE_PAGE])
def test_the_build_names_the_line_that_the_page_would_ignore(tree, change, old, new, advice):
    place = change("index.html", old, new)
    with pytest.raises(BuildError, match=f"^{place}.*\n.*{advice}"):
        build(tree / "dist", tree)


@pytest.mark.parametrize(
    ("rule", "advice"),
    [
        ('a { background: url("foto.jpg") }', "There is no .*static/styles/foto.jpg"),
        ("a { background: url(https://example.org/foto.jpg) }", "Save this one in static/"),
        ('@import url("https://example.org/font.css");', "Save this one in static/"),
    ],
)
def test_the_build_names_the_line_of_a_file_that_it_cannot_have(tree, change, rule, advice):
    place = change(HUB, ".hub {", f"{rule}\n.hub {{")
    with pytest.raises(BuildError, match=f"{place}.*\n.*{advice}.*$"):
        page.with_static_files(tree, Assets())


def test_the_changelog_starts_with_this_version():
    version = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]["version"]
    assert re.findall("(?m)^## (.*)", (ROOT / "docs/changelog.md").read_text("utf-8"))[0] == version
