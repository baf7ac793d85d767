"""The skin colours that a crop profile can name."""

import colorsys
import re
from collections.abc import Sequence
from itertools import product

from fruit_perception.core.errors import InputError

# Hues in degrees, as cameras see fruit. A green fruit is far yellower than a screen's green.
HUES = {"red": 5.0, "orange": 30.0, "yellow": 48.0, "green": 75.0, "blue": 225.0, "purple": 310.0}
LEAST_CHROMA = 0.05
"""Where the channels differ by less than this share of their range, the hue is noise."""
_LEAST_HUE_GAP = 8.0


def hue_of(color: str) -> float:
    """In degrees, for a name in HUES or a colour such as "#e8c840". Raises InputError."""
    if color.lower() in HUES:
        return HUES[color.lower()]
    if not re.fullmatch(r"#?[0-9a-fA-F]{6}", color):
        raise InputError(
            f"Unknown colour {color!r}. Choose from {', '.join(HUES)}, or write one like "
            '"#e8c840", with the quotes.'
        )
    rgb = [value / 255 for value in bytes.fromhex(color[-6:])]
    if max(rgb) - min(rgb) < LEAST_CHROMA:
        raise InputError(f"{color} is white, grey or black, and ripeness is judged by hue.")
    return 360 * colorsys.rgb_to_hsv(*rgb)[0]


def check_colors(unripe: Sequence[str], ripe: Sequence[str]) -> None:
    """Raises InputError unless both are empty, or hue can tell the two apart."""
    if bool(unripe) != bool(ripe):
        raise InputError(
            "Give both unripe_colors and ripe_colors. A colour that starts with # needs quotes."
        )
    for first, second in product(unripe, ripe):
        if abs((hue_of(first) - hue_of(second) + 180) % 360 - 180) < _LEAST_HUE_GAP:
            raise InputError(f"The unripe colour {first} and the ripe {second} have the same hue.")
