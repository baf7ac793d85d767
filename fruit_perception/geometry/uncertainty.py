"""How far the true centre may be from the estimate."""

import numpy as np

from fruit_perception.arrays import Array
from fruit_perception.geometry.outline import Outlines
from fruit_perception.geometry.skin import Ranges

# Standard deviations in radii, of what the fits cannot see.
LOPSIDED = 0.025  # no fruit's centre is quite its outline's
THICKNESS = 0.04  # nor is it quite as thick as it is wide
ELONGATED = 0.15  # both, more for each unit of elongation
HIDDEN = 0.08  # the outline's guessed part errs as one piece
SPARSE = 0.02  # over the square root of the support: few readings, all near an edge
MISFIT = 0.5
SCATTER = 0.5
# In pixels.
POINTING = 0.5


def centre_covariance(
    outlines: Outlines,
    ranges: Ranges,
    radius: Array,
    radius_variance: Array,
    elongation: Array,
    depth_error: float,
    focal_length: float,
) -> Array:
    """(N, 3, 3) in the facing camera's axes."""
    distance = ranges.to_centre
    unround = (ELONGATED * (elongation - 1)) ** 2
    aside = LOPSIDED**2 + unround + (HIDDEN * (1 - outlines.seen)) ** 2
    aside = (aside + (MISFIT * outlines.misfit) ** 2) * radius**2
    aside += (POINTING / focal_length * distance) ** 2
    along = THICKNESS**2 + unround + SPARSE**2 / (ranges.support + 1e-6)
    along *= radius**2
    # When the votes are split evenly, the other side is as likely to be the skin.
    wrong_side = ranges.dissent**4 / (ranges.dissent**4 + (1 - ranges.dissent) ** 4)
    along += wrong_side * ranges.rivals**2
    along += (SCATTER * ranges.scatter) ** 2 + (depth_error * distance**2) ** 2
    along += radius_variance / np.maximum(ranges.bulge, 0.5) ** 2

    covariance = np.zeros((len(distance), 3, 3))
    covariance[:, :2, :2] = outlines.covariance[:, 1:3, 1:3] * (distance**2)[:, None, None]
    covariance[:, 0, 0] += aside
    covariance[:, 1, 1] += aside
    covariance[:, 2, 2] = along
    # Skin seen to one side slopes, so an error towards that side is an error in range too.
    slope = np.abs(ranges.middle / np.maximum(ranges.bulge, 0.5)) ** 2
    covariance[:, 2, 2] += slope * (covariance[:, 0, 0] + covariance[:, 1, 1]) / 2
    return covariance
