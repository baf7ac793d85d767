"""Which fruit comes next, and which have been tried often enough."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import chain

import numpy as np

from fruit_perception.core.arrays import Array
from fruit_perception.core.matching import same_fruit
from fruit_perception.core.target import DRIVABLE, Target

REMEMBERED_ATTEMPTS = 1000
SWAY = 1.5  # diameters


def is_free(target: Target) -> bool:
    """Whether its hint has an approach that is free now."""
    return target.hint.strategy in DRIVABLE


def gap(first: Target, second: Target) -> float:
    """The distance between two centres, in metres."""
    return float(np.linalg.norm(first.position - second.position))


def is_at(first: Target, second: Target) -> bool:
    """Whether the second hangs in the place of the first, whatever their ids."""
    return bool(same_fruit(first.position, second.position, first.diameter))


def is_same(target: Target, ids: Array | int, centres: Array) -> Array:
    """Which of these are the target. A fruit that left the view returns under a new id, and a
    restart gives ids out again. So the place decides, and a matching id only allows more sway."""
    return same_fruit(target.position, centres, target.diameter, SWAY * (ids == target.id))


def merged(by_camera: Sequence[Sequence[Target]]) -> list[Target]:
    """Each id once, as the first camera gives it, unless only a later one finds its way free."""
    if len(by_camera) == 1:
        return list(by_camera[0])
    by_id: dict[int, Target] = {}
    for target in chain.from_iterable(by_camera):
        if not is_free(by_id.setdefault(target.id, target)) and is_free(target):
            by_id[target.id] = target
    return list(by_id.values())


@dataclass(frozen=True, eq=False)
class Queue:
    """Targets by what can be done with them, each list in order. `attempts` is by id."""

    free: list[Target]
    waiting: list[Target]
    look_again: list[Target]
    set_aside: list[Target]
    attempts: dict[int, int]


class Attempts:
    """Every try counts, even one that seemed to succeed: a fruit that is still there was missed."""

    def __init__(self) -> None:
        # An id, a position, an approach, and 1 if the arm found no way.
        self._tried = np.empty((0, 8))

    def add(self, target: Target, approach: Array | None = None, had_no_way: bool = False) -> None:
        """Count one try at this fruit. `approach` is the last that the arm set off for."""
        way = np.zeros(3) if approach is None else approach
        row = [target.id, *target.position, *way, had_no_way]
        self._tried = np.vstack([self._tried, row])[-REMEMBERED_ATTEMPTS:]

    def approaches(self, target: Target) -> list[Array]:
        """One for each try at this fruit. It is zero if the arm never set off."""
        tried = self._tried
        return list(tried[is_same(target, tried[:, 0], tried[:, 1:4]), 4:7])

    def forget_those_without_a_way(self) -> None:
        """For an arm that now looks from elsewhere, which offers other ways."""
        self._tried = self._tried[self._tried[:, 7] == 0]

    def clear(self) -> None:
        """Let every fruit be tried again."""
        self._tried = self._tried[:0]

    def queue(self, targets: Sequence[Target], max_attempts: int) -> Queue:
        """Perception's order, except that a fruit is retried after those not yet tried."""
        counts = {target.id: len(self.approaches(target)) for target in targets}
        ordered = sorted(targets, key=lambda target: counts[target.id])
        left = [target for target in ordered if counts[target.id] < max_attempts]
        return Queue(
            free=[target for target in left if is_free(target)],
            waiting=[target for target in left if target.hint.strategy == "after_neighbour"],
            look_again=[target for target in left if target.hint.strategy == "look_again"],
            set_aside=ordered[len(left) :],
            attempts=counts,
        )
