"""How far the true centre may be from the estimate.

The fits know their own noise, but most error comes from what they cannot see. Each sign of that
adds a variance in three directions: sideways, along the stem axis, and along the line of sight.
"""

import numpy as np

from fruit_perception.core.arrays import Array
from fruit_perception.stages.locate.axis import Lengths
from fruit_perception.stages.locate.outline import Outlines
from fruit_perception.stages.locate.skin import Ranges

# The error in each direction for a unit of each sign, in radii.
ERRORS = np.array([
    (0.005, 0.005, 0.01),  # none: no fruit is quite symmetric, nor quite as thick as it is wide
    (0.02, 0.2, 0.36),  # the crop's elongation, whose effect depends on an unknown lean
    (0.06, 0.1, 0.03),  # a length that is unusual for the crop
    (0.08, 0.25, 0.08),  # hidden ends
    (0.2, 0.25, 0.15),  # the share of the outline that is guessed, cubed
    (0.5, 0.4, 0.3),  # that share times how unusual the size is: perhaps a part was detected
    (0.7, 1.7, 1.3),  # seen spokes that leave the curve: it is no spheroid
    (0, 0, 0.012),  # few depth readings, or only near an edge
    (0, 0, 0.25),  # scatter among the readings
])  # fmt: skip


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
        np.maximum(elongation - 1, 0),
        lengths.shortfall,
        lengths.guessed,
        guessed**3,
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
    covariance[:, :2, :2] = outlines.covariance[:, 1:3, 1:3] * (distance**2)[:, None, None]
    for variance, direction in ((lengthwise, axis), (sideways, 1j * axis)):
        unit = direction.view(np.float64).reshape(-1, 2, 1)
        covariance[:, :2, :2] += variance[:, None, None] * unit * unit.swapaxes(1, 2)
    # Skin seen to one side slopes, so an error towards that side is an error in range too.
    slope = np.abs(ranges.middle) / np.maximum(ranges.bulge, 0.5)
    covariance[:, 2, 2] = along + slope**2 * (covariance[:, 0, 0] + covariance[:, 1, 1]) / 2
    return covariance
