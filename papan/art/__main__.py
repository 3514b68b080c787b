from pathlib import Path

from papan.art import drawings

static = Path(__file__).parents[2] / "static"
for name, drawing in drawings().items():
    (static / name).write_text(drawing, encoding="utf-8", newline="\n")
