"""Long, straight lines that show in colour and not in depth, such as wires.

Lengths are in the cells of the network's output, which are 4 pixels wide at 720p. Depth is
compared as one over the metres, which is linear along a rod and across a plane.
"""

import cv2
import numpy as np

from fruit_perception.core.arrays import Array
from fruit_perception.core.depth import to_metres
from fruit_perception.stages.surfaces.segments import (
    axes,
    collinear,
    find_segments,
    points_along,
    read,
)

_LEAST_LENGTH = 28  # Longer than most leaves, so that a midrib or an edge is not enough.
_LONGEST_GAP = 8
_MOST_SEGMENTS = 200  # Bounds the time. Any further ones count as lines.
_OUTWARDS, _ACROSS, _PAST_THE_END = np.arange(32), np.arange(-2, 3), np.arange(1, 14, 2)
# From the line's edge. Depth cameras widen thin things, and a line may be the gloss on a pipe.
_BESIDE = np.array([3, 12])
_NEARER, _MUCH_NEARER = 1.015, 1.1  # Ratios of range.
_OFF_STRAIGHT = 0.02  # A share of the range.
_LEAST_SHARE_WITH_DEPTH = 0.55
_LEAST_SHARE_OF_EDGE, _FEW_PAIRS = 0.7, 25


def lines_without_depth(on_line: Array, is_fruit: Array, depth: Array | None) -> Array:
    """The cells of straight lines along which depth shows only what is behind, or nothing.

    `on_line` and `is_fruit` are the network's opinions of each cell, as bool. `depth` is raw, at
    any resolution.
    """
    mask = on_line.view(np.uint8)
    drawn, segments = np.zeros_like(mask), find_segments(mask, _LEAST_LENGTH, _LONGEST_GAP)
    if not len(segments):
        return drawn.view(bool)
    fruit = (is_fruit & ~on_line).view(np.uint8)
    is_explained = _are_explained(segments[:_MOST_SEGMENTS], mask, fruit, depth)
    segments = np.delete(segments, np.flatnonzero(is_explained), 0)
    cv2.polylines(drawn, list((2 * segments).astype(np.int32)), False, (1,), shift=1)
    return (drawn > 0) | ((cv2.dilate(drawn, np.ones((5, 5), np.uint8)) > 0) & on_line)


def _are_explained(segments: Array, mask: Array, fruit: Array, depth: Array | None) -> Array:
    """Whether each has its own depth, is a wide thing's edge, or ends at a fruit and crosses none.

    The last is a stalk, or passes behind the fruit. Segments of one line share their evidence.
    """
    lengths, along, right = axes(segments)
    points = points_along(segments)
    same_line = collinear(segments)
    weights = np.abs(same_line) * lengths
    # A segment may lie anywhere within a wide rod.
    low, high = (
        side
        * read(mask, points[:, ::4], right, side * _OUTWARDS).cumprod(2).sum(2).mean(1)[:, None]
        for side in (-1, 1)
    )
    sides = low - _BESIDE, high + _BESIDE

    fruit_left, fruit_right = (read(fruit, points, right, each[:, :1]) for each in sides)
    crosses_fruit = weights @ (fruit_left & fruit_right).any((1, 2)) > 0
    past_ends = read(fruit, segments[:, :1], -along, _PAST_THE_END)
    past_ends |= read(fruit, segments[:, 1:], along, _PAST_THE_END)
    is_explained = (past_ends.sum((1, 2)) >= 3) & ~crosses_fruit
    if depth is None:
        return is_explained

    depth = cv2.resize(depth, mask.shape[::-1], interpolation=cv2.INTER_NEAREST_EXACT)
    on, *beside = (
        np.fmax(1 / to_metres(read(depth, points, right, offsets)), 0)
        for offsets in ((low + high) / 2 + _ACROSS, *sides)
    )
    share = weights @ _share_with_depth(on.max(2), *beside) / weights.sum(1)
    lead, pairs = _lead_of_left_side(*beside)
    is_edge = (
        np.abs(same_line @ lead) > _LEAST_SHARE_OF_EDGE * np.abs(same_line) @ pairs + _FEW_PAIRS
    )
    return is_explained | is_edge | (share > _LEAST_SHARE_WITH_DEPTH)


def _share_with_depth(on: Array, left: Array, right: Array) -> Array:
    """Of each row's samples: those far before both sides, or a little before and in a line."""
    half = on.shape[1] // 2
    slopes = _medians(on[:, half:] - on[:, :half]) / half
    level = on - slopes[:, None] * np.arange(on.shape[1])
    is_straight = np.abs(level - _medians(level)[:, None]) < _OFF_STRAIGHT * on
    is_own = is_straight & (on > _NEARER * (left + right).min(2) / 2)
    return (is_own | (on > _MUCH_NEARER * np.maximum(left, right)[..., 0])).mean(1)


def _medians(rows: Array) -> Array:
    """Of an even number of columns. np.median is far slower."""
    rows, half = np.sort(rows), rows.shape[1] // 2
    return (rows[:, half - 1] + rows[:, half]) / 2


def _lead_of_left_side(left: Array, right: Array) -> tuple[Array, Array]:
    """How many more pairs of readings are nearer on the left, and how many pairs there are."""
    left, right = left.reshape(len(left), -1, 1), right.reshape(len(right), 1, -1)
    pairs = (left > 0).sum((1, 2)) * (right > 0).sum((1, 2))
    left, right = (np.where(each > 0, each, np.nan) for each in (left, right))
    lead = (left > _MUCH_NEARER * right).view(np.int8) - (right > _MUCH_NEARER * left).view(np.int8)
    return lead.sum((1, 2), np.int16), pairs
