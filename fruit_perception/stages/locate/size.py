"""Weigh each measured width against what is known of its crop's size."""

import math
from typing import NamedTuple

import numpy as np

from fruit_perception.core.arrays import Array
from fruit_perception.core.compiled import helper
from fruit_perception.stages.locate.maths import dot
from fruit_perception.stages.locate.outline import RADIUS, TERMS, Outline, extent

# What a perfectly seen outline still gets wrong: fruit are not round, and edges are not sharp.
WIDTH_SIGMA = 0.02
WIDTH_SIGMA_PIXELS = 1.0
# And one that is all guessed.
HIDDEN_WIDTH_SIGMA = 0.12
# The profile's size distribution counts as this many fruit beside those in view.
PROFILE_WEIGHT = 4.0
# The prior is Student's t, so a well seen fruitlet keeps its own size.
DEGREES_OF_FREEDOM = 4.0


class Width(NamedTuple):
    """Across the stem axis, in the facing camera."""

    value: float
    variance: float
    cross_covariance: Array  # (9,) with the outline's coefficients


@helper
def measure_width(outline: Outline, axis_angle: float, focal_length: float) -> Width:
    """`axis_angle` is in radians, and `focal_length` in pixels."""
    right, right_spoke = extent(outline, axis_angle + math.pi / 2)
    left, left_spoke = extent(outline, axis_angle - math.pi / 2)
    width, jacobian = left + right, outline.basis[left_spoke] + outline.basis[right_spoke]
    floor = (WIDTH_SIGMA * width) ** 2 + (WIDTH_SIGMA_PIXELS / focal_length) ** 2
    floor += (HIDDEN_WIDTH_SIGMA * (1 - outline.seen) ** 2 * width) ** 2
    cross_covariance = np.zeros(TERMS)
    for term in range(TERMS):
        cross_covariance[term] = dot(outline.covariance[term], jacobian)
    cross_covariance[RADIUS] += floor / 2
    return Width(width, dot(jacobian, cross_covariance), cross_covariance)


@helper
def size_prior(
    typical: float, sigma: float, diameters: Array, variances: Array, is_neighbour: Array
) -> tuple[float, float]:
    """A diameter's prior mean and variance in metres: the profile's, moved to its neighbours'.

    Fruit on one tree are more alike than those of all cultivars and seasons.
    """
    count = total = squares = 0.0
    for row in range(len(diameters)):
        if is_neighbour[row]:
            weight = sigma**2 / (sigma**2 + variances[row])
            count += weight
            total += weight * diameters[row]
            squares += weight * (diameters[row] ** 2 - variances[row])
    mean = (total + typical) / (count + 1)
    scatter = max(squares - 2 * mean * total + count * mean**2, 0.0)
    return mean, (scatter + PROFILE_WEIGHT * sigma**2) / (count + PROFILE_WEIGHT)


@helper
def apply_prior(
    outline: Outline, width: Width, mean: float, variance: float
) -> tuple[float, float]:
    """The width and its variance after a Kalman update by the prior, all in the facing camera.

    The outline is moved in place. Its seen arcs stay, so a half hidden fruit grows away from them.
    """
    innovation = mean - width.value
    normalised = innovation**2 / (variance + width.variance) * outline.seen
    variance *= (DEGREES_OF_FREEDOM + normalised) / (DEGREES_OF_FREEDOM + 1)
    step = innovation / (width.variance + variance)
    for term in range(TERMS):
        outline.coefficients[term] += width.cross_covariance[term] * step
    for spoke in range(len(outline.radius)):
        outline.radius[spoke] += dot(outline.basis[spoke], width.cross_covariance) * step
    gain = width.variance / (width.variance + variance)
    return width.value + gain * innovation, (1 - gain) * width.variance
