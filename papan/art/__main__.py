from pathlib import Path

from papan.art import coats, drawings

static = Path(__file__).parents[2] / "static"
for name, text in (drawings() | {"styles/coats.css": coats.stylesheet()}).items():
    (static / name).write_text(text, encoding="utf-8", newline="\n")
