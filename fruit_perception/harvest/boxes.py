"""The map's cubes as the few boxes that a motion planner can take. Lengths are in metres."""

import numpy as np

from fruit_perception.core.arrays import Array

MAX_BOXES = 4000
NEAR, NEAR_CELL = 0.3, 0.02
"""The tool works within this distance of the fruit, so the cells there are small."""
FAR_CELL = 0.04


def cell_keys(points: Array, cell: float) -> Array:
    """For each point (N, 3), a number that only the points in the same grid cell share."""
    index = np.floor(points / cell).astype(np.int64)
    return np.asarray((index[:, 0] << 42) + (index[:, 1] << 21) + index[:, 2])


def boxes_round(centres: Array, size: float, focus: Array) -> Array:
    """The low and high corners (boxes, 2, 3) of at most MAX_BOXES boxes that hold every cube.

    Each is the tightest box round the cubes of one grid cell, so a wire stays thin.
    """
    if not len(centres):
        return np.zeros((0, 2, 3))
    is_near = np.linalg.norm(centres - focus, axis=1) < NEAR
    near_cell, far_cell = NEAR_CELL, FAR_CELL
    while True:
        near = _bounds(centres[is_near], near_cell)
        far = _bounds(centres[~is_near], far_cell)
        if len(near) + len(far) <= MAX_BOXES:
            return np.concatenate([near, far]) + np.array([[-size / 2], [size / 2]])
        if len(near) > MAX_BOXES * 3 / 4:
            near_cell *= 2
        else:
            far_cell *= 2


def _bounds(points: Array, cell: float) -> Array:
    if not len(points):
        return np.zeros((0, 2, 3))
    keys = cell_keys(points, cell)
    order = keys.argsort()
    starts = np.unique(keys[order], return_index=True)[1]
    ends = np.minimum.reduceat(points[order], starts), np.maximum.reduceat(points[order], starts)
    return np.stack(ends, axis=1)
