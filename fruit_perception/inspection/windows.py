"""The square window round each fruit: its crop, and where the cells of its grid lie."""

import cv2
import numpy as np

from fruit_perception.arrays import Array

CROP = 64
GRID = 32
# Room for the hidden half of a fruit whose box covers only what is seen.
WINDOW_TO_BOX = 1.6
MIN_WINDOW = 8
# What a crop shows beyond the image's border.
OUTSIDE_COLOR = (114, 114, 114)


def windows_round(boxes: Array) -> Array:
    """Boxes (N, 4) as larger squares about the same centres, on whole pixels."""
    longer = (boxes[:, 2:] - boxes[:, :2]).max(1, keepdims=True)
    sides = np.maximum(np.rint(longer * WINDOW_TO_BOX), MIN_WINDOW)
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


def cut_crops(image: Array, windows: Array) -> Array:
    """The windows of an RGB image as (N, CROP, CROP, 3), at a cost that their size does not set."""
    crops = np.empty((len(windows), CROP, CROP, 3), np.uint8)
    for crop, (x, y, right, _) in zip(crops, windows.astype(int).tolist(), strict=True):
        side = right - x
        # Bilinear sampling aliases when it skips pixels. Halving a larger sample does not, and
        # takes a fraction of the time of INTER_AREA at an odd ratio.
        halvings = (side > 1.5 * CROP) + (side > 5 * CROP)
        sample = _resampled(image, x, y, side, CROP << halvings)
        for _ in range(halvings):
            sample = cv2.resize(sample, None, fx=0.5, fy=0.5, interpolation=cv2.INTER_AREA)
        crop[:] = sample
    return crops


def _resampled(image: Array, x: int, y: int, side: int, size: int) -> Array:
    height, width = image.shape[:2]
    if 0 <= x <= width - side and 0 <= y <= height - side:
        return cv2.resize(image[y : y + side, x : x + side], (size, size))
    step = side / size
    to_image = np.array([[step, 0, x + step / 2 - 0.5], [0, step, y + step / 2 - 0.5]])
    flags = cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP
    return cv2.warpAffine(image, to_image, (size, size), flags=flags, borderValue=OUTSIDE_COLOR)
