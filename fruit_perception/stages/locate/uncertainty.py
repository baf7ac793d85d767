"""How far the true centre may be from the estimate.

The fits know their own noise, but most error comes from what they cannot see. Each indicator of
that adds a variance in three directions. recipes/uncertainty.py fits the weights.
"""

import json
import math
from pathlib import Path
from typing import NamedTuple

import numpy as np

from fruit_perception.core.arrays import Array
from fruit_perception.core.compiled import helper
from fruit_perception.stages.locate.outline import CENTRE_X, CENTRE_Y, Outline
from fruit_perception.stages.locate.skin import Range


class Indicators(NamedTuple):
    """Signs that a centre may be wrong, without units."""

    constant: float  # no fruit is quite symmetric, nor quite as thick as it is wide
    elongation: float  # its effect depends on an unknown lean
    unusual_length: float
    hidden_ends: float
    hidden_outline: float
    hidden_and_unusual_size: float  # perhaps only a part was detected
    outline_residual: float  # it is no spheroid
    few_readings: float
    depth_residual: float


DIRECTIONS = ("across", "along_axis", "range")
_TABLE = json.loads(Path(__file__).with_suffix(".json").read_bytes())
WEIGHTS = np.array([[_TABLE[name][way] for way in DIRECTIONS] for name in Indicators._fields])
"""(9, 3): the standard deviation in radii for a unit of each indicator, in each direction."""


@helper
def centre_covariance(
    outline: Outline,
    ranged: Range,
    axis_angle: float,
    radius: float,
    depth_error: float,
    indicators: Indicators,
    weights: Array,
) -> Array:
    """(3, 3) in the facing camera's axes. `radius` and `depth_error` are in metres."""
    across = along_axis = in_range = 0.0
    for row in range(len(indicators)):
        across += (weights[row, 0] * indicators[row] * radius) ** 2
        along_axis += (weights[row, 1] * indicators[row] * radius) ** 2
        in_range += (weights[row, 2] * indicators[row] * radius) ** 2
    # When the votes are split evenly, the outliers are as likely to be the skin.
    share = ranged.outlier_share
    in_range += share**4 / (share**4 + (1 - share) ** 4) * ranged.outlier_distance**2
    in_range += (depth_error * ranged.value**2) ** 2

    x, y = math.cos(axis_angle), math.sin(axis_angle)
    covariance, fit, scale = np.zeros((3, 3)), outline.covariance, ranged.value**2
    covariance[0, 0] = scale * fit[CENTRE_X, CENTRE_X] + along_axis * x * x + across * y * y
    covariance[1, 1] = scale * fit[CENTRE_Y, CENTRE_Y] + along_axis * y * y + across * x * x
    covariance[0, 1] = scale * fit[CENTRE_X, CENTRE_Y] + (along_axis - across) * x * y
    covariance[1, 0] = covariance[0, 1]
    # Skin seen to one side slopes, so an error towards that side is an error in range too.
    covariance[2, 2] = in_range + ranged.tilt**2 * (covariance[0, 0] + covariance[1, 1]) / 2
    return covariance
