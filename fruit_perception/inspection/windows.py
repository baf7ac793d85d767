"""The square window round each fruit, and where the cells of its grid lie in the image."""

import numpy as np

from fruit_perception.arrays import Array

GRID = 32
# Room for the hidden half of a fruit whose box covers only what is seen.
WINDOW_TO_BOX = 1.6
MIN_WINDOW = 8.0


def windows_round(boxes: Array) -> Array:
    """Boxes (N, 4) as larger squares with the same centres."""
    centres = (boxes[:, :2] + boxes[:, 2:]) / 2
    sides = np.maximum((boxes[:, 2:] - boxes[:, :2]).max(1) * WINDOW_TO_BOX, MIN_WINDOW)
    reach = sides[:, None] / 2
    return np.concatenate([centres - reach, centres + reach], 1).astype(np.float32)


def cell_size(windows: Array, grid: int = GRID) -> Array:
    """The side of each window's cells in pixels, (N,)."""
    return (windows[:, 2] - windows[:, 0]) / grid


def cell_centres(windows: Array, grid: int = GRID) -> tuple[Array, Array]:
    """u of each column and v of each row, both (N, grid), as `Camera` counts pixels.

    Windows are in pixel edges, and `Camera` puts (0, 0) at the first pixel's centre.
    """
    offsets = cell_size(windows, grid)[:, None] * (np.arange(grid, dtype=np.float32) + 0.5) - 0.5
    return windows[:, :1] + offsets, windows[:, 1:2] + offsets
