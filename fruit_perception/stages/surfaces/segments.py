"""Straight runs in a mask, and what images show along them. A segment is (2 ends, x and y)."""

import cv2
import numpy as np

from fruit_perception.core.arrays import Array

_SAME_LINE_CELLS, _SAME_LINE_SLOPE = 4, 0.03
_SAMPLES = np.linspace(0, 1, 24, dtype=np.float32)[:, None]
_LEAST_COVER = 0.75


def find_segments(mask: Array, least_length: int, longest_gap: int) -> Array:
    """The segments (N, 2, 2) of a uint8 mask, found at half its resolution for speed."""
    halved = np.ascontiguousarray(cv2.dilate(mask, np.ones((2, 2), np.uint8))[1::2, 1::2])
    halved[[0, -1]] = halved[:, [0, -1]] = 0  # The network takes a border for a line.
    length = least_length // 2
    found = cv2.HoughLinesP(halved, 1, np.pi / 90, length, None, length, longest_gap // 2)
    if found is None:
        return np.empty((0, 2, 2), np.float32)
    segments = found.reshape(-1, 2, 2).astype(np.float32)
    # With its gaps, a segment can also run across several parallel stalks.
    cover = _nearest(halved, points_along(segments)).mean(1)
    return 2 * segments[cover >= _LEAST_COVER] + 0.5


def points_along(segments: Array) -> Array:
    """Evenly spaced points (N, 24, 2), from end to end."""
    return segments[:, :1] + (segments[:, 1:] - segments[:, :1]) * _SAMPLES


def axes(segments: Array) -> tuple[Array, Array, Array]:
    """The lengths (N,), and the unit vectors (N, 2) along each segment and to its right."""
    spans = segments[:, 1] - segments[:, 0]
    lengths = np.hypot(*spans.T)
    along = spans / lengths[:, None]
    return lengths, along, np.stack([-along[:, 1], along[:, 0]], 1)


def read(image: Array, points: Array, directions: Array, offsets: Array) -> Array:
    """Values (N, P, K) at `offsets` (K,) or (N, K) from `points` (N, P, 2), along (N, 2)."""
    # As complex numbers, since NumPy is slow on a last axis of two.
    steps = offsets.astype(np.float32) * directions.view(np.complex64)
    places = points.view(np.complex64) + steps[:, None]
    return _nearest(image, places.view(np.float32).reshape(len(places), -1, 2)).reshape(
        places.shape
    )


def _nearest(image: Array, points: Array) -> Array:
    return cv2.remap(image, points, np.empty(0), cv2.INTER_NEAREST, borderMode=cv2.BORDER_REPLICATE)


def collinear(segments: Array) -> Array:
    """(N, N): 1 or -1 where two segments lie on one line, the same way or opposed, and else 0."""
    _, along, right = axes(segments)
    offsets = segments - segments.mean(1)[:, None, None]
    aside, ahead = (np.abs(np.einsum("ijec,ic->ije", offsets, each)) for each in (right, along))
    is_on_line = (aside < _SAME_LINE_CELLS + _SAME_LINE_SLOPE * ahead).all(2)
    return (is_on_line | is_on_line.T) * np.sign(along @ along.T)
