"""Poses as 4x4 transforms, in metres and radians."""

from dataclasses import replace

import cv2
import numpy as np

from fruit_perception.core.arrays import Array
from fruit_perception.core.target import Pose, Target
from fruit_perception.core.transforms import matrix_to_quaternion, pose_to_transform


def translation(offset: Array) -> Array:
    """A shift by `offset` (3,)."""
    transform = np.eye(4)
    transform[:3, 3] = offset
    return transform


def rotation(vector: Array, pivot: Array | None = None) -> Array:
    """A turn about `vector`, by its length in radians, through `pivot` or the origin."""
    transform = np.eye(4)
    transform[:3, :3] = cv2.Rodrigues(np.asarray(vector, np.float64))[0]
    if pivot is not None:
        transform[:3, 3] = pivot - transform[:3, :3] @ pivot
    return transform


def rolled(pose: Array, angle: float) -> Array:
    """Turned about its own z axis."""
    return pose @ rotation(np.array([0, 0, angle]))


def separation(first: Array, second: Array) -> tuple[float, float]:
    """The distance and the angle between two poses."""
    cosine = (np.sum(first[:3, :3] * second[:3, :3]) - 1) / 2
    distance = np.linalg.norm(first[:3, 3] - second[:3, 3])
    return float(distance), float(np.arccos(np.clip(cosine, -1, 1)))


def distance_to_path(points: Array, corners: Array) -> Array:
    """From each point (..., D) to the straight lines that join the `corners` (N, D)."""
    steps, offsets = np.diff(corners, axis=0, append=corners[-1:]), points[..., None, :] - corners
    shares = (offsets * steps).sum(-1) / np.maximum((steps * steps).sum(1), 1e-18)
    return np.linalg.norm(offsets - steps * shares.clip(0, 1)[..., None], axis=-1).min(-1)


def as_transform(pose: Pose) -> Array:
    """A position and a quaternion as a transform."""
    return pose_to_transform(pose.position, pose.orientation)


def as_pose(transform: Array) -> Pose:
    """A transform as a position and a quaternion."""
    return Pose(transform[:3, 3], matrix_to_quaternion(transform[:3, :3]))


def transformed(target: Target, transform: Array) -> Target:
    """The target in another frame. `transform` leads from its own frame to that one."""
    turn, offset, hint = transform[:3, :3], transform[:3, 3], target.hint

    def pose(old: Pose) -> Pose:
        return as_pose(transform @ as_transform(old))

    return replace(
        target,
        position=turn @ target.position + offset,
        covariance=turn @ target.covariance @ turn.T,
        axis=turn @ target.axis,
        cut_point=None if target.cut_point is None else turn @ target.cut_point + offset,
        hint=replace(
            hint,
            approach=turn @ hint.approach,
            pre_grasp=pose(hint.pre_grasp),
            grasp=pose(hint.grasp),
            retreat=pose(hint.retreat),
            viewpoint=hint.viewpoint and pose(hint.viewpoint),
            alternatives=hint.alternatives @ turn.T,
        ),
    )
