"""The licence notices of the runtime that the built site carries."""

import json
import sysconfig
from pathlib import Path

from papan.builder.checkout import NODE_MODULES, ROOT, pinned


def notices(packages: list[str]) -> str:
    pyodide = pinned("pyodide")
    sections = [
        f"Pyodide {pyodide}\n\n"
        "Subject to the Mozilla Public License 2.0: https://mozilla.org/MPL/2.0/\n"
        "Its source, with the notices of the libraries compiled into it, is at\n"
        f"https://github.com/pyodide/pyodide/tree/{pyodide}\n"
        "Here its lock file lists no packages, its unused wasm exports and OpenGL links are\n"
        "dropped, and its Python modules are compiled to bytecode.",
        "Python\n\n"
        "Copyright (c) 2001 Python Software Foundation; All Rights Reserved.\n"
        "Subject to the PSF License Agreement: https://docs.python.org/3/license.html\n"
        "Here its standard library is cut to the modules in use, and compiled to bytecode.\n\n"
        + _texts(Path(sysconfig.get_path("stdlib"))),
    ]
    # PyScript's bundle includes its dependencies, so each of those is listed too.
    locked = json.loads((ROOT / "package-lock.json").read_bytes())["packages"]
    for path, package in locked.items():
        name = path.removeprefix("node_modules/")
        if name not in ("", "pyodide") and not package.get("dev"):
            heading = f"{name} {package['version']} ({package.get('license', 'see below')})"
            sections.append(f"{heading}\n\n{_texts(NODE_MODULES / name)}")
    return f"\n\n{'=' * 78}\n\n".join(section.strip() for section in sections) + "\n"


def _texts(folder: Path) -> str:
    return "\n".join(
        path.read_text(encoding="utf-8") for path in sorted(folder.glob("LICEN[CS]E*"))
    )
