"""The hard things as cubes, for a planner. They outlast the views that showed them."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from fruit_perception.core.arrays import Array, Rows, length
from fruit_perception.core.target import Obstacles
from fruit_perception.stages.map.thinning import BLOCK, thinned
from fruit_perception.stages.space import FREE, FRUIT_SKIN, LEAFY

SIZE = 0.01
MAX_CUBES = 30_000
_NEW_FOR_SEC = 1.0
_REPORT_EVERY_SEC = 0.5
# A new cube lies this far inside space that was free, in metres. Sway and noise do not.
_AROUND = 0.03 * np.vstack([np.eye(3), -np.eye(3)])
# A cube's key is its three indices as the digits of one number. They repeat after 10 km.
_BASE = 2**20
_DIGITS = np.array([_BASE**2, _BASE, 1])


@dataclass(eq=False)
class _Table(Rows):
    key: Array  # (N,) int64, rising
    point: Array  # (N, 3) the last reading in the cube, in the map's frame
    seen_at_sec: Array  # (N,)
    entered_at_sec: Array  # (N,) when it entered free space, or minus infinity


class Cubes:
    """`obstacles` is replaced when they change: at once for new ones, and else twice a second."""

    def __init__(self) -> None:
        self.obstacles = Obstacles(np.empty((0, 3)), SIZE, np.empty(0, bool))
        self._table = _Table(np.empty(0, np.int64), np.empty((0, 3)), np.empty(0), np.empty(0))
        self._reported_at_sec = -np.inf
        self._reported_keys = self._table.key

    def add(
        self, points: Array, now_sec: float, states_before: Callable[[Array], Array] | None = None
    ) -> None:
        """Take readings (N, 3) of hard things.

        If something has entered, `states_before` asks the map without their view.
        """
        keys, first = np.unique(_keys(points, SIZE), return_index=True)
        points, table = points[first], self._table
        rows = np.asarray(table.key.searchsorted(keys))
        known = np.append(table.key, -1)[rows] == keys
        table.point[rows[known]], table.seen_at_sec[rows[known]] = points[known], now_sec
        keys, points = keys[~known], points[~known]
        entered = have_entered(points, states_before) if states_before else False
        times = np.full(len(keys), now_sec)
        table = table.joined(_Table(keys, points, times, np.where(entered, times, -np.inf)))
        self._table = table[np.argsort(table.key, kind="stable")]

    def forget(
        self, states: Callable[[Array], Array], unless_since_sec: float, before_sec: float
    ) -> None:
        """Drop the cubes where `states` now shows no hard thing, unless they were seen lately.

        Those last seen `before_sec` go too.
        """
        table = self._table
        keep = table.seen_at_sec >= before_sec
        stale = np.flatnonzero(keep & (table.seen_at_sec < unless_since_sec))
        state = states(table.point[stale])
        keep[stale[(state == FREE) | (state == LEAFY) | (state == FRUIT_SKIN)]] = False
        self._table = table[np.flatnonzero(keep)]

    def limit(self, ways: Array) -> float:
        """Thin out the cubes that are far from `ways` (N, 3), if there are too many.

        Returns the metres from the first of `ways` to the nearest thing that is lost, or infinity.
        """
        points = self._table.point
        if len(points) <= MAX_CUBES:
            return np.inf
        rows, lost = thinned(points, _keys(points, BLOCK), ways, MAX_CUBES)
        self._table = self._table[rows]
        return float(length(points[lost] - ways[0]).min(initial=np.inf))

    def report(self, now_sec: float) -> None:
        """Renew `obstacles` if that is due."""
        table = self._table
        is_new = table.entered_at_sec > now_sec - _NEW_FOR_SEC
        is_urgent = (table.entered_at_sec > self._reported_at_sec).any()
        if not is_urgent and now_sec < self._reported_at_sec + _REPORT_EVERY_SEC:
            return
        same_flags = np.array_equal(is_new, self.obstacles.is_new)
        if not (same_flags and np.array_equal(table.key, self._reported_keys)):
            self.obstacles = Obstacles((np.floor(table.point / SIZE) + 0.5) * SIZE, SIZE, is_new)
            self._reported_at_sec, self._reported_keys = now_sec, table.key


def have_entered(points: Array, states_before: Callable[[Array], Array]) -> Array:
    """Which of `points` (N, 3) lie well inside space that was free."""
    entered = states_before(points) == FREE
    if entered.any():
        entered[entered] = (states_before(points[entered, None] + _AROUND) == FREE).all(1)
    return entered


def _keys(points: Array, size: float) -> Array:
    return np.floor(points / size).astype(np.int64) % _BASE @ _DIGITS
