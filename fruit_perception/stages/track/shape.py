"""What does not move: size, axis and ripeness, as weighted means over a fruit's views."""

from dataclasses import dataclass, replace

import numpy as np

from fruit_perception.core.arrays import Array, Rows, length, unit
from fruit_perception.core.target import RIPENESS
from fruit_perception.stages.outputs import Candidates, Locations

# Each view keeps this share of the weight of those before it.
FORGETTING_FACTOR = 0.99
# The share of a view's error variance that other views repeat, and that no averaging removes.
CORRELATED_SHARE = 0.6
# A fused value stays within this many of the present view's standard deviations.
MAX_CORRECTION = 2.0

_RIPENESS = np.array(RIPENESS)
# "unknown" wins only when no view knew better.
_VOTE_WEIGHTS = np.where(_RIPENESS == "unknown", 1e-6, 1.0)


@dataclass(eq=False)
class Shapes(Rows):
    """Means in metres, in the fixed frame. A view's weight is 1 over its position's variance."""

    weight: Array  # (N,) the sum over the views
    effective_views: Array  # (N,) their count, after forgetting
    diameter: Array  # (N,)
    diameter_variance: Array  # (N,) of one view
    length: Array  # (N,)
    axis: Array  # (N, 3), shorter than 1 if the views disagree
    ripeness_votes: Array  # (N, len(RIPENESS))

    @classmethod
    def unseen(cls, count: int) -> "Shapes":
        """Of fruit without a view yet."""
        sizes = [count] * 5 + [(count, 3), (count, len(RIPENESS))]
        return cls(*map(np.zeros, sizes))

    @property
    def view_variance(self) -> Array:
        """The trace of the position's covariance in a usual view."""
        return self.effective_views / self.weight

    @property
    def ripeness(self) -> Array:
        """The one with the most votes."""
        return _RIPENESS.take(self.ripeness_votes.argmax(1))


def add_views(
    before: Shapes, views: Locations, candidates: Candidates, rotation_camera_to_fixed: Array
) -> Shapes:
    """The means after one more view of each fruit."""
    view_weight = 1 / views.covariance.trace(axis1=1, axis2=2)
    weight = FORGETTING_FACTOR * before.weight + view_weight
    gain = view_weight / weight
    votes = (candidates.ripeness[:, None] == _RIPENESS) * _VOTE_WEIGHTS
    votes *= candidates.visible_fraction[:, None] + 0.01
    return Shapes(
        weight=weight,
        effective_views=FORGETTING_FACTOR * before.effective_views + 1,
        diameter=(1 - gain) * before.diameter + gain * views.diameter,
        diameter_variance=(1 - gain) * before.diameter_variance + gain * views.diameter_variance,
        length=(1 - gain) * before.length + gain * views.length,
        axis=before.axis + gain[:, None] * (views.axis @ rotation_camera_to_fixed.T - before.axis),
        ripeness_votes=FORGETTING_FACTOR * before.ripeness_votes + votes,
    )


def with_fused_shape(
    views: Locations, shapes: Shapes, rotation_fixed_to_camera: Array
) -> Locations:
    """The views with the size and axis of `shapes`."""
    limit = MAX_CORRECTION * np.sqrt(views.diameter_variance)
    diameter = shapes.diameter.clip(views.diameter - limit, views.diameter + limit)
    fused_length = diameter * shapes.length / shapes.diameter
    axis = unit(shapes.axis @ rotation_fixed_to_camera.T + 1e-6 * views.axis)
    to_cut = length(views.cut_point - views.position) + (fused_length - views.length) / 2
    remaining = CORRELATED_SHARE + (1 - CORRELATED_SHARE) / shapes.effective_views
    return replace(
        views,
        diameter=diameter,
        diameter_variance=shapes.diameter_variance * remaining,
        length=fused_length,
        axis=axis,
        cut_point=views.position + axis * to_cut[:, None],
    )
