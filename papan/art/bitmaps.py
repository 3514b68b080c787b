"""The pictures that can't be SVGs. Only these need a renderer."""

from pathlib import Path

from resvg_py import svg_to_bytes

from papan.art import icon

if __name__ == "__main__":
    icons = Path(__file__).parents[2] / "static/icons"
    # Home screens want bitmaps, and cut their own corners.
    for size in (192, 512):
        picture = svg_to_bytes(svg_string=icon.icon(rounded=False), width=size, height=size)
        (icons / f"icon-{size}.png").write_bytes(picture)
