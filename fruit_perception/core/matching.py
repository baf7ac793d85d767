"""The one rule for "the same fruit", and the pairing of two lists one to one."""

import numpy as np

from fruit_perception.core.arrays import Array, dot

# Two fruit cannot share a place. Centres closer than this many diameters are one fruit.
SAME_PLACE_DIAMETERS = 0.45
# A wrong depth moves a fruit along the line of sight, so the gate is longer in that direction.
RANGE_GATE_DEVIATIONS = 3.0


def gate_distance(
    first: Array,
    second: Array,
    diameter: Array | float,
    sway: Array | float = 0.0,
    variance: Array | None = None,
) -> Array:
    """The squared distance between centres, scaled so that below 1 they are the same fruit.

    All arguments broadcast: `first[:, None]` and `second` give every pair.

    Args:
        first, second: Centres (..., 3) in one frame, in metres.
        diameter: The fruit's, in metres.
        sway: How far it may have moved between the two sightings, in diameters.
        variance: The summed traces of both covariances, in square metres, to widen the gate.
            The centres must then be in the camera's frame.
    """
    x, y, z = (second[..., axis] - first[..., axis] for axis in range(3))
    squared, gate = x**2 + y**2 + z**2, ((SAME_PLACE_DIAMETERS + sway) * diameter) ** 2
    if variance is None:
        return squared / gate
    along = (x * first[..., 0] + y * first[..., 1] + z * first[..., 2]) ** 2 / dot(first, first)
    range_gate = gate + RANGE_GATE_DEVIATIONS**2 * variance
    return (squared - along) / (gate + variance) + along / range_gate


def same_fruit(
    first: Array, second: Array, diameter: Array | float, sway: Array | float = 0.0
) -> Array:
    """Whether two centres are one fruit. The arguments are those of `gate_distance`."""
    return gate_distance(first, second, diameter, sway) < 1


def best_pairs(cost: Array, allowed: Array) -> dict[int, int]:
    """Greedy assignment: the column of each paired row, from the lowest cost (N, M) up.

    Only pairs where `allowed` (N, M) is true are made. Unlike an optimal assignment, it never
    breaks a close pair to make two distant ones, which would move an id to a neighbour.
    """
    pairs: dict[int, int] = {}
    taken = set()
    for row, column in np.argwhere(allowed)[cost[allowed].argsort(kind="stable")].tolist():
        if row not in pairs and column not in taken:
            pairs[row] = column
            taken.add(column)
    return pairs
