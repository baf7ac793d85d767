"""Arithmetic for the compiled loops. Numba's own needs SciPy, or is slow to compile."""

import math

from fruit_perception.core.arrays import Array
from fruit_perception.core.compiled import helper


@helper
def clip(value: float, low: float, high: float) -> float:
    """NaN gives `low`, so the result is safe to use as an index."""
    return min(value, high) if value > low else low


@helper
def dot(first: Array, second: Array) -> float:
    """Of two vectors."""
    total = 0.0
    for index in range(len(first)):
        total += first[index] * second[index]
    return total


@helper
def weighted_median(values: Array, weights: Array) -> float:
    """The least value with half of the weight at or below it."""
    half, median, too_low = weights.sum() / 2, math.inf, -math.inf
    for value in values:
        if too_low < value < median:
            below = 0.0
            for other in range(len(values)):
                below += weights[other] if values[other] <= value else 0.0
            median, too_low = (value, too_low) if below >= half else (median, value)
    return median
