"""A copy of the tree, and the edits to it that the README invites."""

import re
import shutil
import subprocess
import sys
import venv
from itertools import islice
from random import Random

from games.snakes.editions import KOTA, PARTY
from papan.builder.checkout import NODE_MODULES, ROOT
from papan.slips import values

RACES = ("games/snakes/kota.py", "games/snakes/party.py")
EDITIONS, WORDS = "games/snakes/editions.py", "games/ludo/words.py"
COLOUR = "#a020f0"
NAMES = ["Ibu", "you", "Player Biru", "Adik & <Co>", "{Nenek}", "Kakek Suryadiningrat", "🐯", "রাজা"]
PHRASES = ["", "Hore!", "Hore!", 'Kata "Ibu" — 100% 🪜', "Ayo, " * 30]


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


def retime(root, seconds):
    """`seconds` gives each timing from its least and its most."""

    def new(found):
        allowed = values.seconds_for(found[1])
        return f"{found[1]} = {seconds(*allowed):g}" if allowed else found[0]

    for name in values.TIMED:
        edit(root / name, r"(?m)^([A-Z_]+) = [\d.]+", new)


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


def make_all(root):
    for change in (rename, reword, move_jumps, move_stars, recolour):
        change(root)
    retime(root, lambda least, most: most / 40)
    return root


def make_at_random(root, seed):
    """Every invited value is drawn by itself, from all that the manual allows.

    Seed 0 has every timing at its least, and seed 1 at its most.
    """
    rng = Random(seed)

    def assign(path, name, value):
        edit(root / path, rf"(?m)^{name} = .*", lambda _: f"{name} = {value!r}")

    def names(count):
        return tuple(rng.choices(NAMES, k=count))

    def seconds(least, most):
        between = least + (most - least) * rng.random() ** 4  # mostly short, as real ones are
        return (least, most)[seed] if seed < 2 else rng.choice([least, most, *[between] * 3])

    def colour(_):
        return '"#' + rng.choice(["000000", "FFFFFF", rng.randbytes(3).hex()]) + '"'

    retime(root, seconds)
    for path, messages in values.MESSAGES.items():
        for name, fields in messages.items():
            kept = [f"{{{field}}}" for field in fields.split() if rng.random() < 0.7]
            assign(path, name, " ".join([rng.choice(PHRASES), *kept]).strip())
    for path in (WORDS, values.SCENE):
        edit(root / path, r'\bf"', lambda _: rng.choice(['f"', 'f"Oh, ', 'f"' + "Wah! " * 20]))
    assign(RACES[0], "NAMES", names(2))
    assign(RACES[1], "NAMES", list(names(4)))
    assign(WORDS, "PLAYER", *names(1))
    assign(WORDS, "OPPONENTS", dict(zip(("guest", "bot"), names(2), strict=True)))
    assign(
        "games/ludo/rules.py", "STARS", frozenset(rng.sample(range(52), rng.choice([0, 3, 12, 52])))
    )
    for path in (EDITIONS, "games/ludo/tiles.py", "papan/art/kota.py", "papan/art/party.py"):
        edit(root / path, r'"#[\da-f]{6}"', colour)
    edit(
        root / "static/styles/hub.css", r"#[\da-f]{6}\b", lambda _: rng.choice(["hotpink", "#0AF"])
    )
    boards = iter([*_random_board(rng), *_random_board(rng)])
    edit(root / EDITIONS, r"(?s)=jumps\(\s*\(.*?\)\s*\)", lambda _: f"=jumps({next(boards)})")
    return root


def _random_board(rng):
    """Its ladders, and then its snakes. Five snakes can't bar the way."""
    squares = iter(rng.sample(range(2, 100), 40))
    for most, is_snake in ((12, False), (5, True)):
        pairs = (sorted(islice(squares, 2), reverse=is_snake) for _ in range(rng.randint(0, most)))
        yield ", ".join(str(tuple(pair)) for pair in pairs)
