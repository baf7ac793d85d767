"""Tell which sightings show the same fruit, although the poses are wrong.

A wrong mount moves all fruit of a view nearly alike, so their pattern is matched as a whole.
"""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from fruit_perception.core.arrays import Array, Rows, length
from fruit_perception.core.matching import SAME_PLACE_DIAMETERS, best_pairs
from fruit_perception.core.odometry import shift_scores
from fruit_perception.core.transforms import motion_between
from fruit_perception.stages.calibration.views import Sightings

# The largest errors that are looked for, and the largest sway between two views.
MAX_TURN_RAD, MAX_SHIFT, MAX_SWAY = 0.17, 0.1, 0.03
MIN_LANDMARKS = 3
_MAX_SIZE_RATIO = 1.5
# An inlier lies within this share of the gate for the same fruit.
_INLIER_GAP = 0.4
# If this share of the fruit are inliers as they are, no shift is looked for.
_IN_PLACE_SHARE = 0.6
# A shift needs this many inliers, and this share of the fruit that could have a partner.
_MIN_INLIERS, _MIN_INLIER_SHARE = 3, 0.4
# Two cameras have no earlier match to start from, so they need more.
_MIN_SHARED, _SELDOM_SEEN = 4, 0.15
_PROPOSING, _PROPOSALS_EACH, _SCORING = 8, 16, 30
_STIFFNESS = 0.003  # square metres: it keeps a few fruit in a line from deciding a rotation


@dataclass(eq=False)
class _Known(Rows):
    id: Array  # (M,) int
    position: Array  # (M, 3)
    diameter: Array  # (M,)
    seen_at_sec: Array  # (M,)


class Landmarks:
    """The fruit that one camera has seen in the last `memory_sec`. New ones take `new_ids`."""

    def __init__(self, new_ids: Iterator[int], memory_sec: float) -> None:
        self._new_ids, self._memory_sec = new_ids, memory_sec
        self._known = _Known(np.empty(0, int), np.empty((0, 3)), np.empty(0), np.empty(0))
        self._shift = np.zeros(3)  # from the last view to the landmarks
        self._last_pose = np.eye(4)

    def identify(self, view: Sightings, points: Array, doubt: float = 1.0) -> Array:
        """The landmark of each fruit of the next view, which must have one.

        `points` are its centres (N, 3) in the target frame. `doubt` is the share of the largest
        errors that they may still have.
        """
        now_sec, pose = view.time_sec[0], view.transform_camera_to_target[0]
        is_recent = now_sec - self._known.seen_at_sec <= self._memory_sec
        known = self._known if is_recent.all() else self._known[is_recent]
        angle, distance = motion_between(self._last_pose, pose)
        drift = _largest_error(view.position) * min(angle, 2) + MAX_TURN_RAD * min(distance, 2)
        least = min(_MIN_INLIERS, (min(len(points), len(known)) + 1) // 2)
        rows, columns, aligned = _match(
            points + self._shift, view.diameter, known.position, known.diameter,
            MAX_SWAY + doubt * drift, least,
        )  # fmt: skip
        self._shift, self._last_pose = (aligned - points).mean(0), pose
        ids = np.full(len(points), -1)
        ids[rows], known.seen_at_sec[columns] = known.id[columns], now_sec
        known.position[columns] = (known.position[columns] + aligned[rows]) / 2
        if count := len(points) - len(rows):
            new = ids < 0
            ids[new] = [next(self._new_ids) for _ in range(count)]
            known = known.joined(
                _Known(ids[new], aligned[new], view.diameter[new], np.full(count, now_sec))
            )
        self._known = known
        return ids


def shared_landmarks(sightings: Sightings, points: Array, doubt: float = 1.0) -> Array:
    """`sightings.landmark`, with one id for a fruit that several cameras saw.

    The other arguments are those of `Landmarks.identify`.
    """
    ids, first, index, count = np.unique(
        sightings.landmark, return_index=True, return_inverse=True, return_counts=True
    )
    camera = sightings.camera[first]
    *means, diameter = (np.bincount(index, c) / count for c in (*points.T, sightings.diameter))
    position = np.stack(means, 1)
    reach = MAX_SWAY + doubt * _largest_error(sightings.position)
    # The most seen come first, since they propose the shifts. Those seldom seen may be false.
    order = np.argsort(-count, kind="stable")
    by_camera = (order[camera[order] == each] for each in np.unique(camera))
    known, *others = (own[count[own] > _SELDOM_SEEN * count[own[0]]] for own in by_camera)
    for own in others:
        rows, columns, position[own] = _match(
            position[own], diameter[own], position[known], diameter[known], reach, _MIN_SHARED
        )
        ids[own[rows]] = ids[known[columns]]
        known = np.concatenate([known, np.delete(own, rows)])
    return ids[index]


def _largest_error(positions: Array) -> float:
    return MAX_SHIFT + MAX_TURN_RAD * float(positions[:, 2].mean())


def _match(
    points: Array, diameters: Array, known: Array, known_diameters: Array, reach: float, least: int
) -> tuple[Array, Array, Array]:
    """Pairs, as rows of `points` and of `known`, and the points moved onto their partners.

    They are moved by up to `reach` metres. There are no pairs unless `least` are inliers.
    """
    low, high = points.min(0) - reach - diameters.max(), points.max(0) + reach + diameters.max()
    near = np.flatnonzero(((known > low) & (known < high)).all(1))
    no_pairs = near[:0], near[:0], points
    if not len(near):
        return no_pairs
    known, ratio = known[near], diameters[:, None] / known_diameters[near]
    is_alike = (ratio < _MAX_SIZE_RATIO) & (ratio > 1 / _MAX_SIZE_RATIO)
    gate = SAME_PLACE_DIAMETERS * diameters[:, None]

    def pairs_of(moved: Array) -> tuple[Array, Array, Array]:
        gap = length(known - moved[:, None]) / gate
        pairs = best_pairs(gap, is_alike & (gap < 1))
        rows, columns = np.array([[*pairs], [*pairs.values()]], int)
        return rows, columns, gap[rows, columns]

    rows, columns, gaps = pairs_of(points)
    if np.count_nonzero(gaps < _INLIER_GAP) >= max(least, _IN_PLACE_SHARE * len(points)):
        shift = np.sort(known[columns] - points[rows], 0)[len(rows) // 2]
        return rows, near[columns], points + shift
    offsets = known - points[:, None]
    is_possible = is_alike & (length(offsets) < reach + gate)
    moved = points + _best_shift(offsets, is_possible, gate, reach)
    for _ in range(2):
        rows, columns, _ = pairs_of(moved)
        moved = _fitted(moved, rows, known[columns])
    rows, columns, gaps = pairs_of(moved)
    possible = min(is_possible.any(0).sum(), is_possible.any(1).sum())
    if np.count_nonzero(gaps < _INLIER_GAP) < max(1, least, _MIN_INLIER_SHARE * possible):
        return no_pairs
    return rows, near[columns], moved


def _best_shift(offsets: Array, is_possible: Array, gate: Array, reach: float) -> Array:
    """Of the offsets (N, M, 3) from points to landmarks, the one that most others agree with."""
    rows = np.flatnonzero(is_possible.any(1))[:_SCORING]
    offsets, gate = offsets[rows], gate[rows]
    squared = np.where(is_possible[rows], (offsets**2).sum(2), np.inf)
    nearest = np.arange(len(rows))[:, None], squared.argsort(1, kind="stable")[:, :_PROPOSALS_EACH]
    offsets, squared = offsets[nearest], squared[nearest]
    shifts = np.vstack([np.zeros(3), offsets[:_PROPOSING][np.isfinite(squared[:_PROPOSING])]])
    scores = shift_scores(offsets, squared, shifts, gate).sum(0)
    scores -= (shifts**2).sum(1) / (2 * reach**2)
    best: Array = shifts[scores.argmax()]
    return best


def _fitted(points: Array, rows: Array, partners: Array) -> Array:
    """All points, after the rigid motion that best takes some onto their partners (Kabsch)."""
    if not len(rows):
        return points
    start, end = points[rows].mean(0), partners.mean(0)
    spread = (points[rows] - start).T @ (partners - end) + _STIFFNESS * np.eye(3)
    left, _, right = np.linalg.svd(spread)
    left[:, 2] *= np.linalg.det(left @ right)
    return (points - start) @ left @ right + end
