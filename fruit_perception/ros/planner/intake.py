"""All that the planner hears of perception: each camera's targets, the map, the followed fruit."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from rclpy.node import Node
from rclpy.qos import QoSProfile, ReliabilityPolicy
from std_msgs.msg import Header

from fruit_perception.core.arrays import Array
from fruit_perception.core.target import Target
from fruit_perception.core.transforms import transform_points
from fruit_perception.harvest.outcome import PickError
from fruit_perception.harvest.queue import merged
from fruit_perception.harvest.settings import PlannerSettings
from fruit_perception.io.messages.followed import followed_from_message
from fruit_perception.msg import FollowedFruit, FruitTargetArray
from fruit_perception.ros.endpoints import subscribe
from fruit_perception.ros.planner.camera_intake import CameraIntake
from fruit_perception.ros.planner.fixed_frame import AwaitingTf, FixedFrame
from fruit_perception.ros.planner.map_intake import MapIntake
from fruit_perception.ros.planner.remote_sight import RemoteSight

NEWEST = QoSProfile(depth=1, reliability=ReliabilityPolicy.RELIABLE)


class Intake:
    """Feeds `sight`, and calls `on_targets` after each camera's message."""

    def __init__(
        self, node: Node, settings: Callable[[], PlannerSettings], on_targets: Callable[[], None]
    ) -> None:
        fixed = FixedFrame(node, settings().target_frame)
        self.sight, self.pose_of = RemoteSight(node), fixed.pose_of
        self._settings, self._on_targets = settings, on_targets
        self._map = MapIntake(node, fixed, self.sight)
        names = "", *settings().other_cameras
        self._cameras = [CameraIntake(node, name, settings, fixed, self.sight) for name in names]
        self._newest = self._cameras[0]
        for camera in self._cameras:
            subscribe(node, FruitTargetArray, camera.topic, partial(self._take, camera), NEWEST)
        subscribe(node, FollowedFruit, "followed", AwaitingTf(fixed, self._take_followed).add, 10)

    @property
    def header(self) -> Header:
        """That of the newest targets. Their frame is the fixed one if tf can convert them."""
        return self._newest.header

    @property
    def targets(self) -> list[Target]:
        """The newest of each camera, in the frame of `header`, and each fruit once."""
        frame = self.header.frame_id
        return merged([each.targets for each in self._cameras if each.header.frame_id == frame])

    def fault(self) -> PickError | None:
        """The main camera's fault, if no camera can guide a pick."""
        faults = [camera.fault() for camera in self._cameras]
        return faults[0] if all(faults) else None

    def _take(self, camera: CameraIntake, message: Any) -> None:
        camera.take(message, lambda: self._map.fault(self._settings().camera_timeout))
        if not camera.fault() or self._newest.fault():
            self._newest = camera
        self._on_targets()

    def _take_followed(self, message: Any, transform: Array) -> None:
        """The picker uses only the position, and the size of its error."""
        followed = followed_from_message(message)
        if followed.position is not None:
            position = transform_points(transform, followed.position)
            self.sight.see_followed(replace(followed, position=position))
