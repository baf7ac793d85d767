"""Every free approach to the followed fruit.

The adviser does not know the arm, which often cannot reach the best few approaches. Trying all
directions costs about 5 ms a view, so it is done only for the fruit that an arm has chosen.
"""

from functools import partial

import numpy as np

from fruit_perception.core.arrays import Array
from fruit_perception.stages.advise.rolls import swung
from fruit_perception.stages.advise.route import SEEN_FOR_SEC, Route, trial_details
from fruit_perception.stages.advise.search import LENIENCY_IF_FREE
from fruit_perception.stages.advise.trial import FINE_PROBES, NOTHING, Judge, Trials

# A Fibonacci lattice with 12 degrees between neighbours. It is fixed in the map's frame, so the
# approach that an arm has taken is tried again exactly in each later view.
_COUNT = 300
_HEIGHT = 1 - (2 * np.arange(_COUNT) + 1) / _COUNT
_TURN = np.arange(_COUNT) * np.pi * (3 - np.sqrt(5))
_LATTICE = np.c_[_HEIGHT, np.sqrt(1 - _HEIGHT**2)[:, None] * np.c_[np.cos(_TURN), np.sin(_TURN)]]


class Options:
    """Of the fruit with this id. `free` (K, 3) is in the map's frame, best first."""

    def __init__(self, fruit_id: int, route: Route) -> None:
        self.id, self.free = fruit_id, np.empty((0, 3))
        self._ways = np.vstack([route.ways[0], _LATTICE])
        self._is_free = np.zeros(len(self._ways), bool)
        self._unseen, self._seen_at_sec = np.ones(len(self._ways)), np.zeros(len(self._ways))
        self._is_free[0] = route.obstacle == NOTHING
        self._unseen[0], self._seen_at_sec[0] = route.unseen, route.seen_at_sec
        self._tried_in: int | None = None

    def renew(self, judge: Judge, row: int, route: Route) -> Route:
        """Try them in the present map. Gives the route, with the best of them if it is blocked.

        The first time it gets the best in any case: it may have been kept from a view far away.
        """
        space, is_first = judge.space, self._tried_in is None
        if space.revision == self._tried_in and route.obstacle == NOTHING:
            return route
        self._tried_in = space.revision
        approaches = self._ways @ space.transform_camera_to_map[:3, :3]
        tried = np.flatnonzero(judge.is_in_cone(row, approaches))
        was_free = self._is_free[tried]
        is_remembered = was_free & (space.now_sec - self._seen_at_sec[tried] < SEEN_FOR_SEC)
        unseen = np.where(is_remembered, self._unseen[tried], 1)
        leniency = np.where(was_free, LENIENCY_IF_FREE, 1)
        rows = np.full(len(tried), row)
        try_out = partial(judge.try_out, rows, approaches[tried], FINE_PROBES, leniency, unseen)
        trials = None
        if is_first or route.obstacle != NOTHING:
            trials = try_out()
            if len(best := _free_by_cost(trials)[:1]):
                details = trial_details(judge, rows[:1], trials[best])
                route = route.renewed(self._ways[tried[best]], *details)
        if trials is None or judge.gripper.has_fingers:
            downs = swung(route.down, route.ways[0], self._ways[tried])
            trials = try_out(downs @ space.transform_camera_to_map[:3, :3])
        self._seen_at_sec[tried[trials.unseen < unseen]] = space.now_sec
        self._unseen[tried], self._is_free[tried] = trials.unseen, trials.obstacle == NOTHING
        self.free = self._ways[tried[_free_by_cost(trials)]]
        return route

    def ways(self, route: Route) -> Array:
        """The route's approach, and then the other free ones."""
        return np.vstack([route.ways[0], self.free[(self.free != route.ways[0]).any(1)]])


def _free_by_cost(trials: Trials) -> Array:
    order = trials.cost.argsort(kind="stable")
    return order[trials.obstacle[order] == NOTHING]
