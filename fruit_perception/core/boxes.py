"""Arithmetic on boxes (..., 4) given as x0, y0, x1, y1."""

import numpy as np

from fruit_perception.core.arrays import Array


def box_areas(boxes: Array) -> Array:
    """In the square of the boxes' unit."""
    return (boxes[..., 2] - boxes[..., 0]) * (boxes[..., 3] - boxes[..., 1])


def box_iou(first: Array, second: Array) -> Array:
    """Intersection over union (N, M) of boxes (N, 4) with boxes (M, 4)."""
    x0, y0, x1, y1 = first.T[:, :, None]
    left, top, right, bottom = np.ascontiguousarray(second.T)
    shared = np.maximum(np.minimum(x1, right) - np.maximum(x0, left), 0)
    shared *= np.maximum(np.minimum(y1, bottom) - np.maximum(y0, top), 0)
    return shared / np.maximum(box_areas(first)[:, None] + box_areas(second) - shared, 1e-9)
