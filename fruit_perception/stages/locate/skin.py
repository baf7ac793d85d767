"""The range to a fruit's centre, from the depth of its visible skin.

Real depth says little about curvature, so the outline gives the shape and depth only slides it
along the line of sight: every reading votes for a range to the centre.
"""

import math
from typing import NamedTuple

import numpy as np

from fruit_perception.core.arrays import Array
from fruit_perception.core.compiled import helper
from fruit_perception.stages.locate.maths import dot, weighted_median
from fruit_perception.stages.locate.outline import CENTRE_X, CENTRE_Y, Outline
from fruit_perception.stages.locate.spokes import RING_WEIGHTS, RINGS, SKIN_RINGS, SPOKES, Spokes

READINGS = SKIN_RINGS * SPOKES
FULL_WEIGHT = float(RING_WEIGHTS.sum()) * SPOKES
# The least summed weight that gives a range: a few readings near the skin's border.
MIN_WEIGHT = 0.02
# A vote further than this many radii from the others is an outlier: a leaf or the background.
INLIER_RADII = 0.5
# An outlier counts as at most this many metres off. The far background is never the fruit.
MAX_OUTLIER_DISTANCE = 0.15


class Skin(NamedTuple):
    """A first range, from a sphere with the traced outline's mean radius."""

    votes: Array  # (READINGS,) metres, ring after ring; 0 without a reading
    weights: Array  # (READINGS,) 0 without a reading
    range: float  # the median vote
    radius: float  # metres


class Range(NamedTuple):
    """The final range, and how well the votes agree on it."""

    value: float  # metres to the centre
    rms_residual: float  # of the inliers, in metres
    support: float  # the inliers' weight; 1 for a clear fruit without holes
    tilt: float  # the skin's slope where the inliers lie; 0 if they surround the centre
    slope: float  # how fast the inliers' residuals grow up the stem axis, in radii a radius
    outlier_share: float  # of the weight
    outlier_distance: float  # their root mean square, in metres


@helper
def read_skin(spokes: Spokes) -> Skin:
    """The weighted median picks the skin from among leaves and background."""
    votes, weights = np.zeros(READINGS), np.zeros(READINGS)
    tangent = spokes.radius.sum() / SPOKES
    for index in range(READINGS):
        ring, spoke = divmod(index, SPOKES)
        if spokes.ring_range[ring, spoke] > 0:
            votes[index] = _vote(spokes.ring_range[ring, spoke], RINGS[ring] ** 2, tangent)
            weights[index] = spokes.weight[ring, spoke]
    median = weighted_median(votes, weights)
    return Skin(votes, weights, median, median * tangent / math.sqrt(1 + tangent**2))


@helper
def measure_range(
    skin: Skin, spokes: Spokes, outline: Outline, axis_angle: float, tangent: float
) -> Range:
    """Vote again with the fitted outline, and average with Tukey's biweight.

    `tangent` is half the fruit's thickness along the line of sight, in the facing camera.
    """
    centre_x, centre_y = outline.coefficients[CENTRE_X], outline.coefficients[CENTRE_Y]
    limit = INLIER_RADII * skin.radius
    # Each reading's place in radii from the centre, and its height above the fruit's middle plane.
    x, y, height = np.zeros(READINGS), np.zeros(READINGS), np.zeros(READINGS)
    votes, weights = np.zeros(READINGS), np.zeros(READINGS)
    for index in range(READINGS):
        ring, spoke = divmod(index, SPOKES)
        if skin.weights[index] > 0:
            cos, sin = outline.basis[spoke, CENTRE_X], outline.basis[spoke, CENTRE_Y]
            rim, reach = outline.radius[spoke], spokes.ring_radius[ring, spoke]
            radius = math.sqrt((rim * cos - centre_x) ** 2 + (rim * sin - centre_y) ** 2)
            x[index] = (reach * cos - centre_x) / radius
            y[index] = (reach * sin - centre_y) / radius
            squared = min(x[index] ** 2 + y[index] ** 2, 0.95)
            height[index] = math.sqrt(1 - squared)
            votes[index] = _vote(spokes.ring_range[ring, spoke], squared, tangent)
            if abs(skin.votes[index] - skin.range) <= limit:
                weights[index] = skin.weights[index]
    start = dot(weights, votes) / weights.sum()

    outliers, outlier_squares = 1e-12, 0.0
    for index in range(READINGS):
        residual = abs(votes[index] - start)
        weights[index] = skin.weights[index] * max(1 - (residual / limit) ** 2, 1e-4) ** 2
        if residual > limit:
            outliers += skin.weights[index]
            outlier_squares += skin.weights[index] * min(residual, MAX_OUTLIER_DISTANCE) ** 2
    total = weights.sum()
    mean_x, mean_y = dot(weights, x) / total, dot(weights, y) / total

    # A ridge regression of the residuals on the distance up the axis.
    axis_x, axis_y = math.cos(axis_angle), math.sin(axis_angle)
    squares, covariance, variance = 0.0, 0.0, 0.01
    for index in range(READINGS):
        share, residual = weights[index] / total, votes[index] - start
        along = (x[index] - mean_x) * axis_x + (y[index] - mean_y) * axis_y
        squares += share * residual**2
        covariance += share * along * residual
        variance += share * along**2
    return Range(
        value=dot(weights, votes) / total,
        rms_residual=math.sqrt(squares),
        support=total / FULL_WEIGHT,
        tilt=math.hypot(mean_x, mean_y) / max(dot(weights, height) / total, 0.5),
        slope=covariance / variance / skin.radius,
        outlier_share=outliers / skin.weights.sum(),
        outlier_distance=math.sqrt(outlier_squares / outliers),
    )


@helper
def _vote(reading: float, squared_offset: float, tangent: float) -> float:
    """The range of a sphere of this angular radius, from a reading at an offset in radii."""
    sine = tangent / math.sqrt(1 + tangent**2)
    return reading * (1 + squared_offset * tangent**2) / (1 - sine * math.sqrt(1 - squared_offset))
