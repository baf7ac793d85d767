"""Descriptions as they are published, and tf, as the robot's pose in one camera."""

import math

from fruit_perception.core.errors import InputError
from fruit_perception.core.robot import Robot, RobotPose
from fruit_perception.io.assembly.transform_tree import MissingTransformError, TransformTree
from fruit_perception.io.robot.urdf import load_robot, parse_robot
from fruit_perception.settings.robot import RobotSettings

DESCRIPTION_TOPIC = "robot_description"
# robot_state_publisher sends joints every 50 ms unless it is told otherwise.
_JOINT_WAIT_SEC = 0.06


class RobotSource:
    """A file in `robot.description` takes the place of all that is published."""

    def __init__(self, settings: RobotSettings, tree: TransformTree) -> None:
        self.robot = load_robot(settings.description) if settings.description else None
        self.is_expected = False
        """Whether a description has a publisher, and has not come yet."""
        self._tree, self._has_file = tree, bool(settings.description)
        self._published: dict[str, Robot] = {}

    def add(self, urdf: str) -> None:
        """It replaces the description of its name: some camera drivers publish their own too."""
        if self._has_file:
            return
        try:
            robot = parse_robot(urdf)
        except InputError as error:
            robot = Robot(warnings=[f"The robot is not masked: {DESCRIPTION_TOPIC}: {error}"])
        self._published.pop("", None)
        self._published[robot.name] = robot
        self.robot = Robot()
        for each in self._published.values():
            self.robot.links += each.links
            self.robot.joints += each.joints
            self.robot.shapes += each.shapes
            self.robot.warnings += each.warnings

    def pose(
        self, frame: str, stamp_ns: int, waited_sec: float, is_starting: bool
    ) -> RobotPose | None:
        """In a camera's frame. Raises MissingTransformError if the image should wait longer.

        While `is_starting`, it also waits for the description and for the first tf. An image
        that can wait no longer has an infinite `waited_sec`.
        """
        poses, is_behind = (
            self._tree.lookup_all(frame, self.robot.links, stamp_ns) if self.robot else ({}, False)
        )
        is_unplaced = bool(self.robot and self.robot.shapes and not poses)
        is_early = is_starting and (is_unplaced or (self.is_expected and not self._has_file))
        if (is_early and waited_sec < math.inf) or (is_behind and waited_sec < _JOINT_WAIT_SEC):
            raise MissingTransformError("The frame came before the robot's description or pose.")
        return self.robot.at(poses) if self.robot else None
