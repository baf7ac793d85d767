"""How far the true centre may be from the estimate.

The fits know their own noise, but most error comes from what they cannot see. Each sign of that
adds a variance in three directions: sideways, along the stem axis, and along the line of sight.
"""

import numpy as np

from fruit_perception.arrays import Array
from fruit_perception.geometry.axis import Lengths
from fruit_perception.geometry.outline import Outlines
from fruit_perception.geometry.skin import Ranges

# The error in each direction for a unit of each sign, in radii.
ERRORS = np.array([
    (0.01, 0.01, 0.02),  # none: no fruit is quite symmetric, nor quite as thick as it is wide
    (0.4, 0.5, 0.6),  # a third or fourth harmonic in the outline: it is no spheroid
    (0.05, 0.1, 0.3),  # taper, whose effect depends on an unknown lean
    (0.05, 0.2, 0.2),  # the crop's elongation
    (0.1, 0.3, 0.1),  # a length that is unusual for the crop
    (0.05, 0.1, 0.05),  # hidden ends
    (0.1, 0.1, 0.1),  # the share of the outline that is guessed, squared
    (0.3, 0.3, 0.3),  # that share times how unusual the size is: perhaps a part was detected
    (1.0, 1.0, 0.8),  # seen spokes that leave the curve
    (0.001, 0.001, 0.02),  # few depth readings, or only near an edge
    (0.1, 0.1, 0.3),  # scatter among the readings
])  # fmt: skip
FIT = np.array([1.0, 1.0, 1.0])


def centre_covariance(
    outlines: Outlines,
    lengths: Lengths,
    ranges: Ranges,
    axis: Array,
    diameter: Array,
    usual: Array,
    elongation: Array,
    depth_error: float,
) -> Array:
    """(N, 3, 3) in the facing camera's axes. `usual` is the prior's diameter."""
    radius, distance, guessed = diameter / 2, ranges.to_centre, 1 - outlines.seen
    signs = np.array([
        np.ones_like(radius),
        np.sqrt((outlines.terms[:, 5:] ** 2).sum(1)) / outlines.terms[:, 0],
        lengths.taper / outlines.terms[:, 0],
        np.maximum(elongation - 1, 0),
        lengths.shortfall,
        lengths.guessed,
        guessed**2,
        guessed * (usual / diameter - 1),
        outlines.misfit,
        ranges.support**-0.5,
        ranges.scatter / radius,
    ])  # fmt: skip
    sideways, lengthwise, along = ERRORS.T**2 @ (signs * radius) ** 2
    # When the votes are split evenly, the other side is as likely to be the skin.
    wrong_side = ranges.dissent**4 / (ranges.dissent**4 + (1 - ranges.dissent) ** 4)
    along += wrong_side * ranges.rivals**2 + (depth_error * distance**2) ** 2

    covariance = np.zeros((len(radius), 3, 3))
    covariance[:, :2, :2] = (
        FIT[0] ** 2 * outlines.covariance[:, 1:3, 1:3] * (distance**2)[:, None, None]
    )
    for variance, direction in ((lengthwise, axis), (sideways, 1j * axis)):
        unit = direction.view(np.float64).reshape(-1, 2, 1)
        covariance[:, :2, :2] += variance[:, None, None] * unit * unit.swapaxes(1, 2)
    # Skin seen to one side slopes, so an error towards that side is an error in range too.
    slope = np.abs(ranges.middle) / np.maximum(ranges.bulge, 0.5)
    covariance[:, 2, 2] = (
        along + FIT[1] ** 2 * slope**2 * (covariance[:, 0, 0] + covariance[:, 1, 1]) / 2
    )
    return covariance
