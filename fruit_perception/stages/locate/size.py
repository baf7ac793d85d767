"""Weigh each measured width against what is known of its crop's size."""

from dataclasses import dataclass, replace

import numpy as np

from fruit_perception.core.arrays import Array, Rows
from fruit_perception.settings.crops import Crops
from fruit_perception.stages.locate.outline import Outlines, extents

# What a perfectly seen outline still gets wrong: fruit are not round, and edges are not sharp.
WIDTH_ERROR = 0.02
WIDTH_ERROR_PIXELS = 1.0
# And one that is all guessed.
HIDDEN_WIDTH_ERROR = 0.12
# The profile's size distribution counts as this many fruit beside those in view.
PROFILE_WEIGHT = 4.0
# Student's t with these degrees of freedom: a well seen fruitlet keeps its own size.
TAIL_FREEDOM = 4.0


@dataclass(eq=False)
class Widths(Rows):
    """Across the stem axis, in the facing camera."""

    width: Array  # (N,)
    variance: Array  # (N,)
    coupling: Array  # (N, 9) its covariance with the outline's terms


def measure_widths(outlines: Outlines, axis: Array, focal_length: float) -> Widths:
    reach, spokes = extents(outlines.edge, axis)
    width = reach[:, 1] + reach[:, 3]
    gradient = outlines.design[np.arange(len(outlines))[:, None], spokes[:, 1::2]].sum(1)
    coupling = (outlines.covariance @ gradient[:, :, None])[..., 0]
    floor = (WIDTH_ERROR * width) ** 2 + (WIDTH_ERROR_PIXELS / focal_length) ** 2
    floor += (HIDDEN_WIDTH_ERROR * (1 - outlines.seen) ** 2 * width) ** 2
    coupling[:, 0] += floor / 2
    return Widths(width, (coupling * gradient).sum(1), coupling)


def expected_sizes(
    diameter: Array, variance: Array, species: Array, crops: Crops
) -> tuple[Array, Array]:
    """Each fruit's prior mean and variance: the profile, moved towards its neighbours in view.

    Fruit on one tree are more alike than those of all cultivars and seasons.
    """
    typical, spread = (
        crops.column(species, "typical_diameter"),
        crops.column(species, "diameter_spread"),
    )
    weight = spread**2 / (spread**2 + variance)
    moments = np.array([weight, weight * diameter, weight * (diameter**2 - variance)]).T
    count, total, squares = ((species[:, None] == species) @ moments - moments).T
    mean = (total + typical) / (count + 1)
    excess = squares - 2 * mean * total + count * mean**2
    pooled = (np.maximum(excess, 0) + PROFILE_WEIGHT * spread**2) / (count + PROFILE_WEIGHT)
    return mean, pooled


def apply_prior(
    outlines: Outlines, widths: Widths, mean: Array, variance: Array
) -> tuple[Outlines, Array, Array]:
    """The outline, width and width's variance after one more measurement: the prior's width.

    The seen arcs stay where they are, so a half hidden fruit grows away from them.
    """
    surprise = mean - widths.width
    outlying = surprise**2 / (variance + widths.variance) * outlines.seen
    total = widths.variance + variance * (TAIL_FREEDOM + outlying) / (TAIL_FREEDOM + 1)
    terms = outlines.terms + widths.coupling * (surprise / total)[:, None]
    gain = widths.variance / total
    return (
        replace(outlines, terms=terms),
        widths.width + gain * surprise,
        widths.variance * (1 - gain),
    )
