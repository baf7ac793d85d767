"""Cut square patches out of a picture, for the networks that look at one fruit."""

import cv2
import numpy as np

from fruit_perception.core.arrays import Array

# What a patch shows beyond the image's border.
OUTSIDE_GREY = 114


def cut_patches(image: Array, windows: Array, size: int) -> Array:
    """Square windows (N, 4) of an RGB image, in whole pixels, as patches of `size` pixels.

    No window costs much, however large.
    """
    patches = np.empty((len(windows), size, size, 3), np.uint8)
    for patch, (x, y, right, _) in zip(patches, windows.astype(int).tolist(), strict=True):
        side = right - x
        if side <= 4 * size:
            square = _sliced(image, x, y, side)
        else:
            square = _sampled(image, x, y, side, (2 if side <= 7 * size else 4) * size)
        # Bilinear sampling aliases when it skips pixels. Halving does not, and it takes a
        # fraction of the time of INTER_AREA at an odd ratio.
        while len(square) > 1.75 * size and len(square) % 2 == 0:
            square = cv2.resize(square, None, fx=0.5, fy=0.5, interpolation=cv2.INTER_AREA)
        cv2.resize(square, (size, size), patch)
    return patches


def _sliced(image: Array, x: int, y: int, side: int) -> Array:
    inside = image[max(y, 0) : max(y + side, 0), max(x, 0) : max(x + side, 0)]
    if inside.shape[:2] == (side, side):
        return inside
    square = np.full((side, side, 3), OUTSIDE_GREY, np.uint8)
    square[max(-y, 0) :, max(-x, 0) :][: inside.shape[0], : inside.shape[1]] = inside
    return square


def _sampled(image: Array, x: int, y: int, side: int, size: int) -> Array:
    step = side / size
    to_image = np.array([[step, 0, x + step / 2 - 0.5], [0, step, y + step / 2 - 0.5]])
    flags = cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP
    return cv2.warpAffine(
        image, to_image, (size, size), flags=flags, borderValue=(OUTSIDE_GREY,) * 3
    )
