"""What does not move: size, axis and ripeness, as weighted sums over a fruit's views."""

from dataclasses import replace

import numpy as np

from fruit_perception.core.arrays import Array, length, unit
from fruit_perception.core.target import RIPENESS
from fruit_perception.stages.outputs import Candidates, Locations

# Each view keeps this share of those before it.
KEPT = 0.99
# The share of a view's error variance that other views repeat, and that no averaging removes.
SHARED_ERROR = 0.6
# A fused value stays within this many of the present view's standard deviations.
LEASH = 2.0

_RIPENESS = np.array(RIPENESS)
# "unknown" wins only when no view knew better.
_VOTE = np.where(_RIPENESS == "unknown", 1e-6, 1.0)
_WEIGHT, _DIAMETER, _LENGTH, _VARIANCE, _SPREAD = range(5)
_AXIS, _VOTES = slice(5, 8), slice(8, None)
WIDTH = 8 + len(RIPENESS)


def summands(views: Locations, candidates: Candidates, rotation: Array) -> Array:
    """(N, WIDTH): what each view adds. `rotation` turns the camera's axes into the fixed frame."""
    terms = np.zeros((len(views), WIDTH))
    terms[:, _WEIGHT] = 1
    terms[:, _DIAMETER] = views.diameter
    terms[:, _LENGTH] = views.length
    terms[:, _VARIANCE] = views.diameter_variance
    terms[:, _SPREAD] = views.covariance.trace(axis1=1, axis2=2)
    terms[:, _AXIS] = views.axis @ rotation.T
    terms /= terms[:, _SPREAD, None].copy()
    skin = candidates.visible_fraction[:, None] + 0.01
    terms[:, _VOTES] = (candidates.ripeness[:, None] == _RIPENESS) * _VOTE * skin
    return terms


def usual_spread(sums: Array) -> Array:
    """The trace of the covariance of the views that count."""
    spread: Array = sums[:, _SPREAD] / sums[:, _WEIGHT]
    return spread


def mean_diameter(sums: Array) -> Array:
    diameter: Array = sums[:, _DIAMETER] / sums[:, _WEIGHT]
    return diameter


def voted_ripeness(sums: Array) -> Array:
    ripeness: Array = _RIPENESS[sums[:, _VOTES].argmax(1)]
    return ripeness


def with_fused_shape(views: Locations, sums: Array, rotation: Array) -> Locations:
    """The views with fused size and axis."""
    means = sums / sums[:, :1]
    leash = LEASH * np.sqrt(views.diameter_variance)
    growth = np.minimum(np.maximum(means[:, _DIAMETER] - views.diameter, -leash), leash)
    diameter = views.diameter + growth
    fused_length = diameter * means[:, _LENGTH] / means[:, _DIAMETER]
    axis = unit(means[:, _AXIS] @ rotation + 1e-6 * views.axis)
    reach = length(views.cut_point - views.position) + (fused_length - views.length) / 2
    # Each view adds exactly 1 to this sum, so it counts them.
    averaged = SHARED_ERROR + (1 - SHARED_ERROR) / sums[:, _SPREAD]
    return replace(
        views,
        diameter=diameter,
        diameter_variance=means[:, _VARIANCE] * averaged,
        length=fused_length,
        axis=axis,
        cut_point=views.position + axis * reach[:, None],
    )
