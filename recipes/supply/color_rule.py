"""Which skin is red: the rule that labels the photos, applied before any change of light."""

import cv2
import numpy as np

from fruit_perception.core.arrays import Array
from fruit_perception.simulation.textures import ramp
from recipes.supply.sprites import filled_in

_SPECKS = cv2.getStructuringElement(cv2.MORPH_ELLIPSE, (7, 7))


def hue_and_chroma(color: Array) -> tuple[Array, Array]:
    """Degrees from red, negative towards purple, and the spread of the channels from 0 to 1."""
    hue, saturation, value = cv2.split(cv2.cvtColor(color / np.float32(255), cv2.COLOR_RGB2HSV))
    return np.where(hue > 220, hue - 360, hue), saturation * value


def plainly_red(color: Array) -> Array:
    """From purple to orange-red, and clearly redder than green."""
    hue, _ = hue_and_chroma(color)
    red, green = color[..., 0].astype(np.float32), color[..., 1]
    return (
        ramp(hue, 34, 22) * ramp(hue, -90, -70) * ramp((red - green) / (red + green + 8), 0.04, 0.1)
    )


def red_of_smooth_skin(color: Array, skin: Array) -> Array:
    """Glare and deep shade have no hue to judge, so they take after the skin round them."""
    _, chroma = hue_and_chroma(color)
    return without_specks(filled_in(plainly_red(color), skin * ramp(chroma, 0.05, 0.12), 5))


def without_specks(red: Array) -> Array:
    """Achenes, lenticels and sparkles are red skin if red skin surrounds them."""
    return cv2.morphologyEx(red.astype(np.float32), cv2.MORPH_CLOSE, _SPECKS)
