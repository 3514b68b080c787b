from pathlib import Path

from resvg_py import svg_to_bytes

from papan.art import drawings, icon

static = Path(__file__).parents[2] / "static"
for name, drawing in drawings().items():
    (static / name).write_text(drawing, encoding="utf-8", newline="\n")
# Home screens want bitmaps, and cut their own corners.
for size in (192, 512):
    picture = svg_to_bytes(svg_string=icon.icon(rounded=False), width=size, height=size)
    (static / f"icons/icon-{size}.png").write_bytes(picture)
