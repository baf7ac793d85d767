"""The square window round each fruit: its patch, and where the cells of its grid lie."""

import cv2
import numpy as np

from fruit_perception.core.arrays import Array

PATCH_SIZE = 64
GRID = 32
# Room for the hidden half of a fruit whose box covers only what is seen.
WINDOW_TO_BOX = 1.6
MIN_WINDOW = 8
# What a patch shows beyond the image's border.
OUTSIDE_GREY = 114


def windows_round(boxes: Array) -> Array:
    """Boxes (N, 4) as larger squares about the same centres, an even number of pixels wide."""
    longer = (boxes[:, 2:] - boxes[:, :2]).max(1, keepdims=True)
    sides = np.maximum(2 * np.rint(longer * (WINDOW_TO_BOX / 2)), MIN_WINDOW)
    corners = np.rint((boxes[:, :2] + boxes[:, 2:] - sides) / 2)
    return np.concatenate([corners, corners + sides], 1, dtype=np.float32)


def cell_size(windows: Array, grid: int = GRID) -> Array:
    """The side of each window's cells in pixels, (N,)."""
    return (windows[:, 2] - windows[:, 0]) / grid


def cell_centres(windows: Array, grid: int = GRID) -> tuple[Array, Array]:
    """u of each column and v of each row, both (N, grid), as `Camera` counts pixels.

    Windows are in pixel edges, and `Camera` puts (0, 0) at the first pixel's centre.
    """
    offsets = cell_size(windows, grid)[:, None] * (np.arange(grid, dtype=np.float32) + 0.5) - 0.5
    return windows[:, :1] + offsets, windows[:, 1:2] + offsets


def cut_patches(image: Array, windows: Array) -> Array:
    """The windows of an RGB image as square patches. No window costs much, however large."""
    patches = np.empty((len(windows), PATCH_SIZE, PATCH_SIZE, 3), np.uint8)
    for patch, (x, y, right, _) in zip(patches, windows.astype(int).tolist(), strict=True):
        side = right - x
        square = (_sliced if side <= 4 * PATCH_SIZE else _sampled)(image, x, y, side)
        # Bilinear sampling aliases when it skips pixels. Halving does not, and it takes a
        # fraction of the time of INTER_AREA at an odd ratio.
        while len(square) > 1.75 * PATCH_SIZE and len(square) % 2 == 0:
            square = cv2.resize(square, None, fx=0.5, fy=0.5, interpolation=cv2.INTER_AREA)
        cv2.resize(square, (PATCH_SIZE, PATCH_SIZE), patch)
    return patches


def _sliced(image: Array, x: int, y: int, side: int) -> Array:
    inside = image[max(y, 0) : max(y + side, 0), max(x, 0) : max(x + side, 0)]
    if inside.shape[:2] == (side, side):
        return inside
    square = np.full((side, side, 3), OUTSIDE_GREY, np.uint8)
    square[max(-y, 0) :, max(-x, 0) :][: inside.shape[0], : inside.shape[1]] = inside
    return square


def _sampled(image: Array, x: int, y: int, side: int) -> Array:
    size = (2 if side <= 7 * PATCH_SIZE else 4) * PATCH_SIZE
    step = side / size
    to_image = np.array([[step, 0, x + step / 2 - 0.5], [0, step, y + step / 2 - 0.5]])
    flags = cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP
    return cv2.warpAffine(
        image, to_image, (size, size), flags=flags, borderValue=(OUTSIDE_GREY,) * 3
    )
