"""What light, weather and cameras do to a picture. All training draws on these effects.

Each takes an 8-bit picture (height, width, 3) and returns a new one. The hardships of the
benchmarks test the result, so they must share no code with this file.
"""

import cv2
import numpy as np

from fruit_perception.core.arrays import Array

_RAIN_GREY = 200


def exposed(picture: Array, gain: Array | float) -> Array:
    """Multiplied by a gain: one number, one for each channel, or one for each pixel."""
    return _rounded(picture * np.asarray(gain, np.float32))


def veiled(picture: Array, color: Array | float, opacity: Array | float) -> Array:
    """Blended with a colour from 0 to 255, as by fog or glare. A negative opacity adds contrast.

    The colour and the opacity broadcast against the picture.
    """
    veil = np.asarray(color, np.float32) - picture.astype(np.float32)
    return _rounded(picture + veil * np.asarray(opacity, np.float32))


def rained_on(picture: Array, drops: int, rng: np.random.Generator) -> Array:
    """With parallel streaks, each 2 to 4% of the picture's height long."""
    height, width = picture.shape[:2]
    starts = rng.integers(0, (width, height), (drops, 2))
    falls = rng.uniform(0.02, 0.04, (drops, 1)) * height * (rng.uniform(-0.3, 0.3), 1)
    streaks = np.stack([starts, starts + falls.round()], 1).astype(np.int32)
    return cv2.polylines(picture.copy(), list(streaks), False, (_RAIN_GREY,) * 3, 1, cv2.LINE_AA)


def speckled(picture: Array, share: float, rng: np.random.Generator) -> Array:
    """With a share of the pixels turned black or white."""
    height, width = picture.shape[:2]
    count, picture = round(share * height * width), picture.copy()
    places = rng.integers(height, size=count), rng.integers(width, size=count)
    picture[places] = 255 * rng.integers(2, size=(count, 1))
    return picture


def sharpened(picture: Array, amount: float = 1.0) -> Array:
    """With `amount` times its Laplacian taken away."""
    kernel = [[0, -amount, 0], [-amount, 1 + 4 * amount, -amount], [0, -amount, 0]]
    return cv2.filter2D(picture, -1, np.array(kernel, np.float32))


def _rounded(values: Array) -> Array:
    return cv2.convertScaleAbs(np.maximum(values, 0))
