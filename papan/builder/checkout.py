"""The checkout as a site of its own. Running this module rewrites pyscript.toml."""

import json
from pathlib import Path

ROOT = Path(__file__).parents[2]
NODE_MODULES = ROOT / "node_modules"
MAIN = "games/web/main.py"
# What Pyodide needs. A test holds index.html's message and the README to this.
OLDEST_BROWSERS = ["chrome112", "firefox112", "safari16.4"]


def pinned(package: str) -> str:
    manifest = json.loads((ROOT / "package.json").read_text(encoding="utf-8"))
    return str(manifest["dependencies"][package])


def game_modules(root: Path = ROOT) -> list[str]:
    """What the page imports: games/, less the script that PyScript runs."""
    paths = (path.relative_to(root).as_posix() for path in root.glob("games/**/*.py"))
    return sorted(path for path in paths if path != MAIN)


def pyscript_toml() -> str:
    files = "".join(f'"./{module}" = "./{module}"\n' for module in game_modules())
    return (
        "# Written by `make generate`. Only the bare checkout reads it: the build has its own.\n"
        f'interpreter = "https://cdn.jsdelivr.net/npm/pyodide@{pinned("pyodide")}/pyodide.mjs"\n'
        'plugins = ["!error"]\n'
        f"\n[files]\n{files}"
    )


if __name__ == "__main__":
    (ROOT / "pyscript.toml").write_text(pyscript_toml(), encoding="utf-8", newline="\n")
