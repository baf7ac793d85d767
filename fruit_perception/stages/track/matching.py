"""Which remembered fruit each view shows."""

import numpy as np

from fruit_perception.core.arrays import Array
from fruit_perception.stages.outputs import Locations

# The gate is this many diameters wide, since two fruit cannot share a place,
GATE_DIAMETERS = 0.65
# and longer along the line of sight by this many standard deviations.
GATE_DEVIATIONS = 3.0


def match(
    views: Locations, remembered: Array, variance: Array, handicap: Array
) -> tuple[Array, Array]:
    """Rows of `views` and of `remembered` (M, 3), in the camera's frame, that are one fruit.

    Of two remembered fruit that fit, the one with the smaller `handicap` is preferred.
    """
    squared_range = (views.position * views.position).sum(1)[:, None]
    products = views.position @ remembered.T
    along = (products - squared_range) ** 2 / squared_range
    apart = squared_range + (remembered * remembered).sum(1) - 2 * products
    gate = (GATE_DIAMETERS * views.diameter[:, None]) ** 2
    doubt = views.covariance.trace(axis1=1, axis2=2)[:, None] + variance
    cost = (apart - along) / (gate + doubt) + along / (gate + GATE_DEVIATIONS**2 * doubt)
    rows, columns = np.nonzero(cost < 1)
    order = (cost[rows, columns] + handicap[columns]).argsort(kind="stable")
    pairs: dict[int, int] = {}
    taken = set()
    for row, column in zip(rows[order].tolist(), columns[order].tolist(), strict=True):
        if row not in pairs and column not in taken:
            pairs[row] = column
            taken.add(column)
    return np.array(list(pairs), int), np.array(list(pairs.values()), int)
