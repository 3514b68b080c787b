"""The pictures that can't be SVGs. Only these need a renderer."""

from base64 import b64encode
from io import BytesIO
from pathlib import Path

from PIL import Image
from resvg_py import svg_to_bytes

from papan.art import drawings, icon
from papan.art.svg import document, square, tag

_TRIMS = {"kota": "#8fe3ff", "party": "#ffdf70", "ludo": "#ffd76a"}
_SIDE = 348


def preview() -> Image.Image:
    """For a shared link: the hub's three pictures, at the size that chats ask for."""
    art, cards = drawings(), []
    size = {"width": _SIDE, "height": _SIDE}
    for n, (game, trim) in enumerate(_TRIMS.items()):
        x, y = 42 + n * (_SIDE + 36), 141
        picture = b64encode(art[f"boards/hub-{game}.svg"].encode()).decode()
        href = f"data:image/svg+xml;base64,{picture}"
        cards += [
            tag("svg", tag("image", href=href, **size), x=x, y=y, **size),  # which clips it
            square(x - 2, y - 2, _SIDE + 4, "none", rx=16, stroke=trim, stroke_width=10),
        ]
    page = document(square(0, 0, 1200, "#1c1440"), *cards, width=1200, height=630)
    return Image.open(BytesIO(svg_to_bytes(svg_string=page))).convert("RGB")


if __name__ == "__main__":
    icons = Path(__file__).parents[2] / "static/icons"
    preview().quantize().save(icons / "preview.png", optimize=True)
    # Home screens want bitmaps, and cut their own corners.
    for size in (192, 512):
        picture = svg_to_bytes(svg_string=icon.icon(rounded=False), width=size, height=size)
        (icons / f"icon-{size}.png").write_bytes(picture)
