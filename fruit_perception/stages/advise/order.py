"""The picking order: blockers first, then always the nearest fruit."""

from itertools import pairwise

import numpy as np

from fruit_perception.core.arrays import Array
from fruit_perception.stages.advise.choice import Choice

_TIERS = {"look_again": 1, "skip": 2}
_HABIT = 0.8  # a step of the last tour counts as this much of its length, so near ties hold
_CAMERA = -1


class Tour:
    """It remembers the last order, so that near ties do not flicker."""

    def __init__(self) -> None:
        self._last: list[int] = []  # ids

    def ranks(self, positions: Array, choices: list[Choice], ids: list[int]) -> Array:
        """What can be picked, in a tour from the camera; then `look_again` and `skip`, by range."""
        tiers = np.array([_TIERS.get(choice.strategy, 0) for choice in choices])
        order = np.lexsort(((positions * positions).sum(1), tiers))
        rows = order[: np.count_nonzero(tiers == 0)].tolist()
        order[: len(rows)] = tour = self._walk(positions, choices, ids, rows)
        self._last = [ids[row] for row in tour]
        return order.argsort()

    def _walk(
        self, positions: Array, choices: list[Choice], ids: list[int], rows: list[int]
    ) -> list[int]:
        stops = np.zeros((len(rows) + 1, 3))  # the last is the camera
        stops[:-1] = positions[rows]
        squares = (stops * stops).sum(1)
        steps = squares[:, None] + squares[:-1] - 2 * stops @ stops[:-1].T
        stop_of = {ids[row]: stop for stop, row in enumerate(rows)}
        kept = [stop_of[each] for each in self._last if each in stop_of]
        for start, end in pairwise([_CAMERA, *kept]):
            steps[start, end] *= _HABIT**2
        waiting = {stop: set(choices[row].blockers) for stop, row in enumerate(rows)}
        waiting = {stop: blockers for stop, blockers in waiting.items() if blockers}
        closed = np.zeros(len(rows))
        closed[list(waiting)] = np.inf
        tour, stop = [], _CAMERA
        for _ in rows:
            stop = int((steps[stop] + closed).argmin())
            closed[stop] = np.inf
            tour.append(rows[stop])
            for other, blockers in list(waiting.items()):
                blockers.discard(rows[stop])
                if not blockers:
                    closed[other] = 0
                    del waiting[other]
        return tour
