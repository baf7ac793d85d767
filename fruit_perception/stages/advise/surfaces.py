"""What a probe met. A leaf gives way and wood does not, and only colour tells them apart."""

import cv2
import numpy as np

from fruit_perception.core.arrays import Array

WOOD = 0  # just behind something that is neither green nor red
SKIN = 1  # just behind something red
SCREENED = 2  # behind a leaf, or in the shadow of anything
NO_DEPTH = 3  # on a pixel without a reading, or outside the picture
GREEN_HOLE = 4  # on a green pixel without a reading, where at worst there is a leaf
WOOD_BEYOND = 5  # just before wood, which reads further away than it is when it is thin
FREE = KINDS = 6

_BEYOND = 0.08
_OTHER, _RED, _GREEN = range(3)
_KIND_BY_PLACE_AND_HUE = np.array(
    [  # other, red, green
        [NO_DEPTH, NO_DEPTH, GREEN_HOLE],  # no reading
        [SCREENED, SCREENED, SCREENED],  # a surface far in front of the probe
        [WOOD, SKIN, SCREENED],  # just in front of it
        [WOOD_BEYOND, FREE, FREE],  # just beyond it
        [FREE, FREE, FREE],  # far beyond it, or the fruit itself
    ],
    np.uint8,
)
_KIND_TABLE = np.resize(_KIND_BY_PLACE_AND_HUE, 256)


def _hue_table() -> Array:
    """The hue of each 16-bit colour, taken at the middle of its range."""
    red, green, blue = np.ogrid[3.5:256:8, 1.5:256:4, 3.5:256:8]
    surely_green = green - 2  # or rounding would make some greys green
    is_green = (surely_green > 1.02 * red) & (green > 0.97 * blue)
    is_green |= (surely_green > 1.08 * red) & (green > 0.85 * blue)  # a leaf lit by blue sky
    hues = np.where(is_green, _GREEN, np.where(red > 1.7 * green + 5, _RED, _OTHER))
    return hues.astype(np.uint8).ravel()


_HUE_TABLE = _hue_table()


def classify(colour: Array, beyond: Array, own: Array, width: float) -> Array:
    """The kind of each of a 2D array of probes, from its pixel's RGB.

    `beyond` is how far past the probe the pixel's surface lies, or NaN; `own` marks the fruit being
    picked. From further in front than the gripper's `width`, a thing only casts its shadow.
    """
    hue = _HUE_TABLE.take(cv2.cvtColor(colour, cv2.COLOR_RGB2BGR565).view(np.uint16)[..., 0])
    place = (beyond > -np.inf).view(np.uint8)
    for step in (-width, 0, _BEYOND):
        place += ((beyond > step) | own).view(np.uint8)
    return cv2.LUT(place * np.uint8(3) + hue, _KIND_TABLE)
