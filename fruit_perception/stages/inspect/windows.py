"""The square window round each fruit: its size, and where the cells of its grid lie."""

import numpy as np

from fruit_perception.core.arrays import Array

PATCH_SIZE = 64
GRID = 32
# Room for the hidden half of a fruit whose box covers only what is seen.
WINDOW_TO_BOX = 1.6
MIN_WINDOW = 8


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
