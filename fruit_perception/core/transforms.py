"""Rotation matrices, quaternions (x, y, z, w) and 4x4 rigid transforms.

A transform is named for both frames: `b_to_c @ a_to_b` takes points from a to c.
"""

import math

import numpy as np

from fruit_perception.core.arrays import Array, unit


def quaternion_to_matrix(quaternion: Array) -> Array:
    """Quaternions (..., 4) of any length but 0, as rotations (..., 3, 3)."""
    x, y, z, w = np.moveaxis(quaternion / np.linalg.norm(quaternion, axis=-1, keepdims=True), -1, 0)
    rows = [
        [1 - 2 * (y * y + z * z), 2 * (x * y - z * w), 2 * (x * z + y * w)],
        [2 * (x * y + z * w), 1 - 2 * (x * x + z * z), 2 * (y * z - x * w)],
        [2 * (x * z - y * w), 2 * (y * z + x * w), 1 - 2 * (x * x + y * y)],
    ]
    return np.moveaxis(np.array(rows), (0, 1), (-2, -1))


def matrix_to_quaternion(rotation: Array) -> Array:
    """Rotations (..., 3, 3) as unit quaternions (..., 4) with w >= 0, by Shepperd's method."""
    xx, xy, xz, yx, yy, yz, zx, zy, zz = rotation.reshape(-1, 9).T.astype(np.float64)
    # This is 4 q q', so every row is a multiple of q. The longest loses the least to rounding.
    outer = np.array([
        [1 + xx - yy - zz, xy + yx, xz + zx, zy - yz],
        [xy + yx, 1 - xx + yy - zz, yz + zy, xz - zx],
        [xz + zx, yz + zy, 1 - xx - yy + zz, yx - xy],
        [zy - yz, xz - zx, yx - xy, 1 + xx + yy + zz],
    ])  # fmt: skip
    longest = outer[outer.diagonal().argmax(1), :, np.arange(len(xx))]
    quaternion: Array = unit(longest) * np.copysign(1, longest[:, 3:])
    return quaternion.reshape(*rotation.shape[:-2], 4)


def rotation_from_z(direction: Array) -> Array:
    """The shortest rotations (N, 3, 3) that take z to unit vectors (N, 3) other than -z."""
    x, y, z = direction.T
    xx, xy, yy = x * x / (1 + z), x * y / (1 + z), y * y / (1 + z)
    return np.array([[1 - xx, -xy, x], [-xy, 1 - yy, y], [-x, -y, z]]).transpose(2, 0, 1).copy()


def pose_to_transform(position: Array, quaternion: Array) -> Array:
    """A frame's position (3,) and orientation (4,) as the transform from it to its parent."""
    transform = np.eye(4)
    transform[:3, :3] = quaternion_to_matrix(np.asarray(quaternion, np.float64))
    transform[:3, 3] = position
    return transform


def transform_points(transform: Array, points: Array) -> Array:
    """Points (..., 3) in a transform's first frame, as points in its second."""
    return points @ transform[:3, :3].T + transform[:3, 3]


def motion_between(before: Array, after: Array) -> tuple[float, float]:
    """The angle in radians and the distance in metres between two poses (4, 4)."""
    cosine = (np.vdot(before[:3, :3], after[:3, :3]) - 1) / 2
    return math.acos(min(1, max(-1, cosine))), math.dist(before[:3, 3], after[:3, 3])
