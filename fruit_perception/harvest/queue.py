"""Which fruit comes next, and which have been tried often enough."""

from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from fruit_perception.core.arrays import Array
from fruit_perception.core.target import DRIVABLE, Target

REMEMBERED_ATTEMPTS = 1000


def is_free(target: Target) -> bool:
    return target.hint.strategy in DRIVABLE


def gap(first: Target, second: Target) -> float:
    return float(np.linalg.norm(first.position - second.position))


def is_at(first: Target, second: Target) -> bool:
    return gap(first, second) < first.diameter / 2


def same_fruit(first: Target, second: Target) -> bool:
    return bool(_is_same(first, second.id, gap(first, second)))


def _is_same(target: Target, ids: Array | int, distances: Array | float) -> Array:
    """A fruit that left the view returns under a new id, and a restart gives ids out again. So
    the place decides, and a matching id only allows for more sway."""
    return np.less(distances, target.diameter * np.where(ids == target.id, 2, 0.5))


@dataclass(frozen=True, eq=False)
class Queue:
    free: list[Target]
    waiting: list[Target]
    look_again: list[Target]
    set_aside: list[Target]
    attempts: dict[int, int]


class Attempts:
    """Every try counts, even one that seemed to succeed: a fruit that is still there was missed."""

    def __init__(self) -> None:
        self._tried: deque[tuple[float, ...]] = deque(maxlen=REMEMBERED_ATTEMPTS)

    def add(self, target: Target) -> None:
        self._tried.append((target.id, *target.position))

    def clear(self) -> None:
        self._tried.clear()

    def queue(self, targets: Sequence[Target], max_attempts: int) -> Queue:
        """Perception's order, except that a fruit is retried after those not yet tried."""
        tried = np.array(self._tried.copy()).reshape(-1, 4)
        counts = {}
        for target in targets:
            distances = np.linalg.norm(tried[:, 1:] - target.position, axis=1)
            counts[target.id] = int(_is_same(target, tried[:, 0], distances).sum())
        ordered = sorted(targets, key=lambda target: counts[target.id])
        left = [target for target in ordered if counts[target.id] < max_attempts]
        return Queue(
            free=[target for target in left if is_free(target)],
            waiting=[target for target in left if target.hint.strategy == "after_neighbour"],
            look_again=[target for target in left if target.hint.strategy == "look_again"],
            set_aside=ordered[len(left) :],
            attempts=counts,
        )
