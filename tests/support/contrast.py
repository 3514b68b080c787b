"""WCAG's contrast ratio. A colour is "#rrggbb" or three bytes."""


def _luminance(colour):
    parts = (part / 255 for part in (bytes.fromhex(colour[1:]) if colour[0] == "#" else colour))
    red, green, blue = (c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in parts)
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def contrast(one, other):
    dark, light = sorted((_luminance(one), _luminance(other)))
    return (light + 0.05) / (dark + 0.05)
