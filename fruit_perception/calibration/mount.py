"""The fixed joint that takes a camera's correction, as a URDF origin and as a static transform."""

import math
import re
import shlex
from collections.abc import Collection
from dataclasses import dataclass

import numpy as np

from fruit_perception.core.arrays import Array
from fruit_perception.core.transforms import matrix_to_quaternion
from fruit_perception.io.assembly.transform_tree import TransformTree

_COMMON_WORDS = {"", "link", "frame", "optical", "base"}


@dataclass(eq=False)
class Joint:
    """A joint with the correction in it. If it `is_new`, tf had no fixed joint to put it in."""

    parent: str
    child: str
    transform_child_to_parent: Array
    is_new: bool

    @property
    def urdf(self) -> str:
        """The joint's `origin` element."""
        transform = self.transform_child_to_parent
        xyz, rpy = _numbers(transform[:3, 3]), _numbers(_roll_pitch_yaw(transform[:3, :3]))
        return f'<origin xyz="{" ".join(xyz)}" rpy="{" ".join(rpy)}"/>'

    @property
    def static_transform(self) -> str:
        """The command that publishes it."""
        transform = self.transform_child_to_parent
        values = _numbers([*transform[:3, 3], *matrix_to_quaternion(transform[:3, :3])])
        names = "x", "y", "z", "qx", "qy", "qz", "qw", "frame-id", "child-frame-id"
        options = zip(names, [*values, self.parent, self.child], strict=True)
        words = " ".join(f"--{name} {shlex.quote(value)}" for name, value in options)
        return f"ros2 run tf2_ros static_transform_publisher {words}"


def fixed_frames_above(tree: TransformTree, camera: str) -> list[str]:
    """The optical frame and its ancestors, as long as each is fixed to its parent."""
    frames = []
    while (parent := tree.mount(camera)[0]) and camera not in frames:
        if not tree.below(parent)[camera][1]:
            break
        frames.append(camera)
        camera = parent
    return frames


def corrected_joint(
    tree: TransformTree, camera: str, correction: Array, cameras: Collection[str],
    mounts: Collection[str] = (),
) -> Joint:  # fmt: skip
    """The joint above one of `mounts`, or else above the root of the camera's own frames.

    The driver publishes those, so the joint above them is the one that a user can change.
    `camera` is the optical frame that has the `correction`, and one of `cameras`.
    """
    frames = fixed_frames_above(tree, camera)
    if not frames:
        return Joint(camera, f"{camera}_calibrated", correction, is_new=True)
    child, others = camera, set(cameras) - {camera}
    for frame in frames[1:]:
        family = {frame, *tree.below(frame)}
        if family & others or not all(_words(each) & _words(camera) for each in family):
            break
        child = frame
    child = next((frame for frame in frames if frame in mounts), child)
    parent, transform_child_to_parent = tree.mount(child)
    transform_camera_to_child = tree.lookup(child, camera)
    moved = transform_camera_to_child @ correction @ np.linalg.inv(transform_camera_to_child)
    return Joint(parent, child, transform_child_to_parent @ moved, is_new=False)


def _words(frame: str) -> set[str]:
    return set(re.split(r"[_/-]", frame.lower())) - _COMMON_WORDS


def _roll_pitch_yaw(rotation: Array) -> Array:
    """About the fixed x, y and z, as in a URDF. It holds at a pitch of 90 degrees too."""
    yaw = math.atan2(rotation[1, 0], rotation[0, 0])
    cosine, sine = math.cos(yaw), math.sin(yaw)
    rest = np.array([[cosine, sine, 0], [-sine, cosine, 0], [0, 0, 1]]) @ rotation
    return np.array([math.atan2(-rest[1, 2], rest[1, 1]), math.atan2(-rest[2, 0], rest[0, 0]), yaw])


def _numbers(values: Array | list[float]) -> list[str]:
    return [f"{value:.6f}" for value in np.round(values, 6) + 0.0]
