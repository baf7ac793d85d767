"""The robot's own shapes, and where they are in a camera's view."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np

from fruit_perception.core.arrays import Array
from fruit_perception.core.errors import InputError, unknown_name


@dataclass(eq=False)
class Shape:
    """One solid of a link, as float32 triangles (N, 3, 3) in metres in the link's frame."""

    link: str
    triangles: Array

    def __post_init__(self) -> None:
        self.lowest, self.highest = self.triangles.min((0, 1)), self.triangles.max((0, 1))


class Joint(NamedTuple):
    """A moving joint's transform is that of its rest position."""

    parent: str
    child: str
    transform_child_to_parent: Array
    is_fixed: bool


class RobotPose(NamedTuple):
    """A robot as one camera sees it. `Robot.at` makes it."""

    robot: "Robot"
    transforms_link_to_camera: dict[str, Array]
    guessed: set[str]
    """The links that are placed with a joint at rest, because its position is unknown."""


@dataclass(eq=False)
class Robot:
    """A robot's description. `load_robot` reads one.

    Attributes:
        links: The names of all links.
        joints: Each comes after the joint that carries its parent.
        warnings: Sentences on the shapes that could not be read.
    """

    links: list[str] = field(default_factory=list)
    joints: list[Joint] = field(default_factory=list)
    shapes: list[Shape] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)
    name: str = ""

    def at(self, transforms_link_to_camera: Mapping[str, Array]) -> RobotPose:
        """The value for `Frame.robot`, from links' poses (4, 4) in the camera's optical frame.

        A link that is fixed to a given one follows it. Other links further out are placed with
        their joints at rest, and those further in are left out.

        Raises:
            InputError: A name is no link, or a pose is not 4x4 finite numbers.
        """
        placed = {name: np.array(pose, float) for name, pose in transforms_link_to_camera.items()}
        for name, pose in placed.items():
            if name not in self.links:
                raise unknown_name("link", name, self.links)
            if pose.shape != (4, 4) or not np.isfinite(pose).all():
                raise InputError(f"The pose of the link {name!r} must be 4x4 finite numbers.")
        for parent, child, transform_child_to_parent, is_fixed in reversed(self.joints):
            if is_fixed and child in placed and parent not in placed:
                placed[parent] = placed[child] @ np.linalg.inv(transform_child_to_parent)
        guessed: set[str] = set()
        for parent, child, transform_child_to_parent, is_fixed in self.joints:
            if parent in placed and child not in placed:
                placed[child] = placed[parent] @ transform_child_to_parent
                if parent in guessed or not is_fixed:
                    guessed.add(child)
        return RobotPose(self, placed, guessed)
