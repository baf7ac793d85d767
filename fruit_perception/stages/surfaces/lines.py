"""Long, straight lines that show in colour and not in depth, such as wires.

Lengths are in the cells of the network's output, which are 4 pixels wide at 720p.
"""

import cv2
import numpy as np

from fruit_perception.core.arrays import Array
from fruit_perception.core.depth import to_metres

_LEAST_LENGTH = 32  # Longer than most leaves, so that a midrib or an edge is not enough.
_LONGEST_GAP = 6
_SAMPLES = 24
_WIDEST = 20
# From the line's edge. Depth cameras widen thin things, and a line may be the gloss on a pipe.
_BESIDE = np.array([3, 14])
_SAME_RANGE = 0.015  # A share of the range.
_LEAST_SHARE_WITH_DEPTH = 0.55


def lines_without_depth(on_line: Array, depth: Array | None) -> Array:
    """The cells of straight lines along which depth shows only what is behind, or nothing.

    `on_line` is the network's opinion of each cell, as bool. `depth` is raw, at any resolution.
    """
    mask = on_line.view(np.uint8)
    drawn = np.zeros_like(mask)
    segments = cv2.HoughLinesP(
        mask, 1, np.pi / 120, _LEAST_LENGTH // 2, None, _LEAST_LENGTH, _LONGEST_GAP
    )
    if segments is None:
        return drawn.view(bool)
    segments = segments.reshape(-1, 2, 2)
    if depth is not None:
        depth = cv2.resize(depth, mask.shape[::-1], interpolation=cv2.INTER_NEAREST_EXACT)
        segments = segments[~_have_depth(segments, mask, depth)]
    cv2.polylines(drawn, list(segments), False, (1,))
    return (drawn | (cv2.dilate(drawn, np.ones((5, 5), np.uint8)) & mask)).view(bool)


def _have_depth(segments: Array, mask: Array, depth: Array) -> Array:
    """Whether each segment (N, 2 ends, 2) is straight in depth too, and before its surroundings."""
    starts, along = segments[:, :1], segments[:, 1:] - segments[:, :1]
    points = starts + along * np.linspace(0, 1, _SAMPLES)[:, None]
    normals = along[..., ::-1] * (1, -1) / np.linalg.norm(along, axis=2, keepdims=True)
    around = np.zeros((*points.shape[:2], len(_BESIDE)))
    for outwards in (normals[:, None], -normals[:, None]):
        profiles = _at(mask, points[:, ::4, None] + outwards * np.arange(_WIDEST)[:, None])
        reach = np.minimum.accumulate(profiles, 2).sum(2).mean(1)[:, None] + _BESIDE
        around += _inverse(depth, points[:, :, None] + outwards * reach[:, None, :, None]) / 2
    on = _inverse(depth, points)
    stands_out = on > around.min(2) * (1 + _SAME_RANGE)
    return (stands_out & _is_straight(on)).mean(1) > _LEAST_SHARE_WITH_DEPTH


def _is_straight(inverse_depths: Array) -> Array:
    """Which values of each row lie on the line that fits most of them."""
    half = _SAMPLES // 2
    slopes = np.median(inverse_depths[:, half:] - inverse_depths[:, :half], 1) / half
    level = inverse_depths - slopes[:, None] * np.arange(_SAMPLES)
    return np.abs(level - np.median(level, 1)[:, None]) < 2 * _SAME_RANGE * inverse_depths


def _inverse(depth: Array, points: Array) -> Array:
    """One over the metres, which is linear along a rod and across a plane. 0 for no reading."""
    return np.fmax(1 / to_metres(_at(depth, points)), 0)


def _at(image: Array, points: Array) -> Array:
    """The values nearest to points (..., 2), which may lie past the border."""
    columns, rows = np.moveaxis(points.round().astype(int), -1, 0)
    return image[rows.clip(0, len(image) - 1), columns.clip(0, image.shape[1] - 1)]
