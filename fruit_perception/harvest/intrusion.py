"""Whether something large has entered the tool's way. Lengths are in metres."""

from collections.abc import Callable
from itertools import product

import numpy as np

from fruit_perception.core.arrays import Array
from fruit_perception.core.target import Obstacles
from fruit_perception.harvest.boxes import cell_keys
from fruit_perception.harvest.poses import distance_to_path

WAY_RADIUS = 0.12
SWAY = 0.02
"""A cube that is this near to an earlier one, or up to twice as far, is the same thing swaying."""
LARGE_AREA, LARGE_RADIUS = 0.006, 0.08
"""Square metres within this radius: a hand shows about 0.01, and a leaf or a twig 0.003."""
_AREA_CELL = 0.01
_MOST_TRIED = 30
_NEIGHBOURS = SWAY * np.array(list(product((-1, 0, 1), repeat=3)))


def intruder(
    now: Obstacles, before: Obstacles | None, way: Array, tool_radius: float,
    is_own: Callable[[Array], Array],
) -> Array | None:  # fmt: skip
    """A point (3,) of a large thing that was not there `before`, or None.

    One that entered free space counts near the `way` (N, 3) of the tool centre point. One that has
    only come into view counts if it lies within `tool_radius` of it. `is_own` says which points
    (M, 3) may belong to the robot or its fruit.
    """
    low, high = way.min(0) - WAY_RADIUS, way.max(0) + WAY_RADIUS
    cell = max(now.size, _AREA_CELL)
    least = LARGE_AREA / cell**2
    rows = _within(now.centres, low, high)
    if before is not None and len(rows) >= least:
        known = before.centres[_within(before.centres, low - 2 * SWAY, high + 2 * SWAY)]
        known = known[np.unique(cell_keys(known, SWAY), return_index=True)[1]]
        swaying = cell_keys((known[:, None] + _NEIGHBOURS).reshape(-1, 3), SWAY)
        rows = rows[~np.isin(cell_keys(now.centres[rows], SWAY), swaying)]
    if len(rows) < least:
        return None
    rows = rows[np.unique(cell_keys(now.centres[rows], cell), return_index=True)[1]]
    distances = distance_to_path(now.centres[rows], way)
    rows, distances = rows[distances < WAY_RADIUS], distances[distances < WAY_RADIUS]
    is_foreign = ~is_own(now.centres[rows])
    points, is_new = now.centres[rows][is_foreign], now.is_new[rows][is_foreign]
    in_way = points[distances[is_foreign] < tool_radius]
    for middles, parts in ((points[is_new], points[is_new]), (in_way, points)):
        for middle in middles[:: len(middles) // _MOST_TRIED + 1]:
            near = parts[np.linalg.norm(parts - middle, axis=1) < LARGE_RADIUS]
            if len(near) >= least and _outline_cells(near, cell) >= least:
                return np.asarray(middle)
    return None


def _outline_cells(points: Array, cell: float) -> int:
    """The cells that the points cover from their broadest side. A twig is several cubes deep."""
    offsets = points - points.mean(0)
    axes = np.linalg.eigh(offsets.T @ offsets)[1]
    return len(np.unique(cell_keys(offsets @ axes * (0, 1, 1), cell)))


def _within(points: Array, low: Array, high: Array) -> Array:
    return np.flatnonzero(((points > low) & (points < high)).all(1))
