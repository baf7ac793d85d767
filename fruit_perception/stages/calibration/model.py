"""What can be wrong with a camera, and how that moves the fruit that it reports.

Each camera has a vector of PARAMETERS errors. All are zero for a camera that is right.
"""

import cv2
import numpy as np

from fruit_perception.core.arrays import Array, length, unit
from fruit_perception.stages.calibration.views import Sightings

TURN = slice(0, 3)  # the correction's rotation vector, in radians
SHIFT = slice(3, 6)  # its translation, in metres
MOUNT = slice(0, 6)
SCALE = 6  # the logarithm of true depth over measured depth
DELAY = 7  # seconds by which an image's stamp is late
# These two are never corrected. They are fitted so that the uncertainty includes their effect.
FOCAL = 8  # the logarithm of the stated focal length over the true one
RANGE_BIAS = 9  # metres by which locate puts every centre too near
PARAMETERS = 10

# Standard deviations of the errors of a rig that is well calibrated, and of one that may not be.
SMALL_ERRORS = np.array([0.002] * 3 + [0.0015] * 3 + [0.003, 0.005, 0.005, 0.002])
LARGE_ERRORS = np.array([0.15] * 3 + [0.1] * 3 + [0.03, 0.1, 0.005, 0.002])

_CROSS = np.cross(np.eye(3)[:, None], np.eye(3)).reshape(3, 9)


def turn_jacobian(points: Array) -> Array:
    """The matrices (..., 3, 3) that take a small rotation vector to the motion of each point."""
    return (points @ _CROSS).reshape(*points.shape, 3)


def correction_of(errors: Array) -> Array:
    """The transform (4, 4) from the true optical frame to the one that tf gives."""
    correction = np.eye(4)
    correction[:3, :3], correction[:3, 3] = cv2.Rodrigues(errors[TURN])[0], errors[SHIFT]
    return correction


def in_target_frame(sightings: Sightings, errors: Array | None = None) -> Array:
    """The centres (N, 3), corrected for the `errors` (cameras, PARAMETERS) if they are given."""
    points = sightings.position
    if errors is not None and errors.any():
        own = errors[sightings.camera]
        points = points * np.exp(own[:, SCALE, None] + own[:, FOCAL, None] * (1, 1, 0))
        points *= 1 + own[:, RANGE_BIAS, None] / length(points)[:, None]
        corrections = np.array([correction_of(each) for each in errors])
        points = _transformed(corrections[sightings.camera], points)
        step = -own[:, DELAY, None] * sightings.velocity
        moved = _motion(points, step)
        points += moved + rotated(turn_jacobian(moved), step[:, TURN]) / 2
    return _transformed(sightings.transform_camera_to_target, points)


def jacobian(points: Array, velocity: Array) -> Array:
    """How each error moves points (N, 3) in the camera's frame, as (N, 3, PARAMETERS).

    `velocity` is the camera's, (6,) or (N, 6).
    """
    columns = np.empty((len(points), 3, PARAMETERS))
    columns[..., TURN], columns[..., SHIFT] = turn_jacobian(points), np.eye(3)
    columns[..., SCALE], columns[..., FOCAL] = points, points * (1, 1, 0)
    columns[..., DELAY] = -rotated(columns[..., MOUNT], velocity)
    columns[..., RANGE_BIAS] = unit(points)
    return columns


def rotated(matrices: Array, vectors: Array) -> Array:
    """Each vector (..., K) times its own matrix (..., 3, K)."""
    return (matrices @ vectors[..., None])[..., 0]


def _transformed(transforms: Array, points: Array) -> Array:
    return rotated(transforms[:, :3, :3], points) + transforms[:, :3, 3]


def _motion(points: Array, step: Array) -> Array:
    return rotated(turn_jacobian(points), step[:, TURN]) + step[:, SHIFT]
