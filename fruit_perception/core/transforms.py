"""Rotation matrices and quaternions (x, y, z, w), batched over leading axes."""

import numpy as np

from fruit_perception.core.arrays import Array, length


def quaternion_to_matrix(quaternion: Array) -> Array:
    unit = quaternion / np.linalg.norm(quaternion, axis=-1, keepdims=True)
    x, y, z, w = np.moveaxis(unit, -1, 0)
    rows = [
        [1 - 2 * (y * y + z * z), 2 * (x * y - z * w), 2 * (x * z + y * w)],
        [2 * (x * y + z * w), 1 - 2 * (x * x + z * z), 2 * (y * z - x * w)],
        [2 * (x * z - y * w), 2 * (y * z + x * w), 1 - 2 * (x * x + y * y)],
    ]
    return np.moveaxis(np.array(rows), (0, 1), (-2, -1))


def _outer_product_terms() -> Array:
    """The linear map from a rotation's nine entries to 4 q q' - I."""
    terms = np.zeros((3, 3, 4, 4))
    for i, j, k in ((0, 1, 2), (1, 2, 0), (2, 0, 1)):
        terms[i, i] = -np.eye(4)
        terms[i, i, i, i] = terms[i, i, 3, 3] = 1
        terms[i, j, i, j] = terms[i, j, j, i] = terms[j, i, i, j] = terms[j, i, j, i] = 1
        terms[j, i, k, 3] = terms[j, i, 3, k] = 1
        terms[i, j, k, 3] = terms[i, j, 3, k] = -1
    return terms.reshape(9, 16)


_OUTER_PRODUCT_TERMS = _outer_product_terms()


def matrix_to_quaternion(rotation: Array) -> Array:
    """The unit quaternion with w >= 0."""
    outer = (rotation.reshape(-1, 9) @ _OUTER_PRODUCT_TERMS).reshape(-1, 4, 4) + np.eye(4)
    # Every row of q q' is a multiple of q. The longest loses the least to rounding.
    longest = outer[np.arange(len(outer)), outer.diagonal(axis1=1, axis2=2).argmax(1)]
    norm = np.copysign(length(longest), longest[:, 3])
    quaternion: Array = longest / norm[:, None]
    return quaternion.reshape(*rotation.shape[:-2], 4)


def pose_to_transform(position: Array, quaternion: Array) -> Array:
    """A position and a quaternion as a 4x4 transform."""
    transform = np.eye(4)
    transform[:3, :3] = quaternion_to_matrix(np.asarray(quaternion, np.float64))
    transform[:3, 3] = position
    return transform
