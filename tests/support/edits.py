"""A copy of the tree, and the edits to it that the README invites."""

import re
import shutil
import subprocess
import sys
import venv

from games.snakes.editions import KOTA, PARTY
from papan.builder.checkout import NODE_MODULES, ROOT

RACES = ("games/snakes/kota.py", "games/snakes/party.py")
EDITIONS, WORDS = "games/snakes/editions.py", "games/ludo/words.py"
COLOUR = "#a020f0"


def copy_tree(root):
    for folder in ("games", "papan", "static", "tests"):
        shutil.copytree(ROOT / folder, root / folder, ignore=shutil.ignore_patterns("__pycache__"))
    for path in filter(lambda path: path.is_file() and path.name != ".git", ROOT.iterdir()):
        shutil.copy(path, root)
    (root / "node_modules").symlink_to(NODE_MODULES)
    return root


def run(root, *arguments, program=sys.executable):
    command = [program, *arguments]
    done = subprocess.run(command, cwd=root, capture_output=True, encoding="utf-8", check=False)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def build(root, target="build"):
    """What `make run` serves. This Python has no packages, and `-o` keeps make from adding any."""
    venv.create(root / ".venv")
    run(root, "-o", ".venv/.run", "-o", "node_modules/.package-lock.json", target, program="make")


def edit(path, pattern, new, count=0):
    text, made = re.subn(pattern, new, path.read_text("utf-8"), count=count)
    assert made, f"{path.name} should hold {pattern!r}"
    path.write_text(text, "utf-8")


def rename(root):
    edit(root / RACES[0], r"(?m)^NAMES = .*", 'NAMES = ("Ibu", "Ayah")')
    edit(root / RACES[1], r"(?m)^NAMES = .*", 'NAMES = ("Ibu", "Ayah", "Kakak", "Adik & <Co>")')
    edit(root / WORDS, r"(?m)^PLAYER = .*", 'PLAYER = "Ibu"')
    edit(root / WORDS, r"(?m)^OPPONENTS = .*", 'OPPONENTS = {"guest": "Ayah", "bot": "Robot"}')


def reword(root):
    """Every message that has a name, and every sentence that is put together."""
    for name in (*RACES, WORDS):
        edit(root / name, r'(?m)^([A-Z_]+ = ").*"', r'\1Hore!"')
    for name in (WORDS, "games/snakes/scene.py"):
        edit(root / name, r'\bf"', 'f"Oh, ')


def retime(root, factor):
    for path in root.glob("games/**/*.py"):
        timing = r"(?m)^(\w*(?:_TIME|DOUBLE_TAP)\b.*?= )([\d.]+)"
        if re.search(timing, path.read_text("utf-8")):
            edit(path, timing, lambda found: f"{found[1]}{float(found[2]) * factor:g}")


def move_jumps(root):
    """Each snake and ladder starts one square later, where that square is free."""
    for edition in (KOTA, PARTY):
        table = edition.ladders | edition.snakes
        for start, end in table.items():
            if start + 1 not in (*table, *table.values(), 100):
                edit(root / EDITIONS, rf"\({start}, {end}\)", f"({start + 1}, {end})", count=1)


def move_stars(root):
    edit(root / "games/ludo/rules.py", r"(?m)^STARS = .*", "STARS = frozenset({3, 16, 30, 42})")


def recolour(root):
    """The first player of each game."""
    for name, opening in (
        (EDITIONS, "_PAWN_COATS = "),
        (EDITIONS, "    coats="),
        ("games/ludo/tiles.py", "COLOURS = "),
    ):
        edit(root / name, rf'(?m)^({opening}\(")#\w+', rf"\1{COLOUR}")


def make_all(root, pace):
    for change in (rename, reword, move_jumps, move_stars, recolour):
        change(root)
    retime(root, pace)
    return root
