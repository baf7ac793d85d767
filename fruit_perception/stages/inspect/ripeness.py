"""Ripeness from the skin's colour, by the rule of each fruit's crop profile."""

import math
from functools import lru_cache

import cv2
import numpy as np

from fruit_perception.core.arrays import Array
from fruit_perception.settings.colors import LEAST_CHROMA, hue_of
from fruit_perception.settings.crops import Crops

HUE_STEPS = 180  # OpenCV's, for 8 bits.
_SAMPLES_A_ROW = 40
_LEAST_COLORED_SHARE = 0.2  # Of the visible skin. The rest may be glare or deep shade.


def ripe_shares(
    picture: Array, patches: Array, visible: Array, red_share: Array, species: Array, crops: Crops
) -> Array:
    """The share of each fruit's skin that has its ripe colour, or NaN if that cannot be told.

    `patches` are cut from the RGB `picture`, and `visible` has the chance of skin on a grid over
    each. `red_share` serves the crops that name no colours.
    """
    shares = red_share.copy()
    for name in set(species.tolist()):
        crop = crops[name]
        if crop.ripe_colors:
            rows, step = species == name, patches.shape[1] // visible.shape[1]
            by_hue = ripeness_by_hue(crop.unripe_colors, crop.ripe_colors)
            hues, has_hue, cells = skin_hues(picture, patches[rows, ::step, ::step], visible[rows])
            shares[rows] = (by_hue[hues] * has_hue).sum((1, 2)) / cells
    return shares


def skin_hues(picture: Array, pixels: Array, visible: Array) -> tuple[Array, Array, Array]:
    """Each cell's hue, which cells are coloured skin, and their count: NaN if they are too few.

    `pixels` has the colour of each cell of `visible`.
    """
    pixels = _without_purple_light(pixels, picture)
    hsv = cv2.cvtColor(np.concatenate(pixels), cv2.COLOR_RGB2HSV).reshape(pixels.shape)
    is_skin = visible > 0.5
    has_hue = is_skin & (hsv[..., 1].astype(np.uint16) * hsv[..., 2] >= LEAST_CHROMA * 255**2)
    cells = has_hue.sum((1, 2))
    is_enough = cells > _LEAST_COLORED_SHARE * is_skin.sum((1, 2))
    return hsv[..., 0], has_hue, np.where(is_enough, cells, np.nan)


def ripeness_of(ripe_share: Array, species: Array, crops: Crops) -> Array:
    """One of RIPENESS for each fruit, by the thresholds of its profile."""

    def judged(share: float, name: str) -> str:
        crop = crops[name]
        if not crop.color_tells_ripeness or math.isnan(share):
            return "unknown"
        if share >= crop.ripe_from:
            return "ripe"
        return "turning" if share >= crop.turning_from else "unripe"

    return np.array(list(map(judged, ripe_share.tolist(), species.tolist())), str)


@lru_cache(64)
def ripeness_by_hue(unripe: tuple[str, ...], ripe: tuple[str, ...]) -> Array:
    """From 0 to 1. It rises over the middle half of the way from an unripe to a ripe colour."""
    hues = np.arange(HUE_STEPS) * (360 / HUE_STEPS)
    stated = [hue_of(color) for color in (*unripe, *ripe)]
    way = np.interp(hues, stated, [0] * len(unripe) + [1] * len(ripe), period=360)
    return np.clip(2 * way - 0.5, 0, 1).astype(np.float32)


def _without_purple_light(pixels: Array, picture: Array) -> Array:
    """Under grow lights a green fruit looks red. Only then is green a plant scene's weakest."""
    step = max(picture.shape[1] // _SAMPLES_A_ROW, 1)
    usual = np.median(picture[::step, ::step], axis=(0, 1)) + 1
    return (pixels * (usual[1] / usual)).astype(np.uint8) if usual.argmin() == 1 else pixels
