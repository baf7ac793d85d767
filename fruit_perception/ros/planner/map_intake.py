"""`obstacles` messages into the picker's sight."""

import math
import time
from typing import Any

import numpy as np
from rclpy.node import Node
from sensor_msgs.msg import PointCloud2

from fruit_perception.core.arrays import Array
from fruit_perception.core.errors import InputError
from fruit_perception.core.target import Obstacles
from fruit_perception.core.transforms import transform_points
from fruit_perception.harvest.outcome import Outcome, PickError
from fruit_perception.harvest.sight import Sight
from fruit_perception.io.messages.obstacles import obstacles_from_message
from fruit_perception.ros.endpoints import subscribe
from fruit_perception.ros.obstacles import LONGEST_PERIOD_SEC
from fruit_perception.ros.planner.fixed_frame import AwaitingTf, FixedFrame


class MapIntake:
    """A planner needs no map, but one that is published has to arrive."""

    def __init__(self, node: Node, fixed: FixedFrame, sight: Sight) -> None:
        self._node, self._sight = node, sight
        self._topic = node.resolve_topic_name("obstacles")
        self._heard_at, self._refusal = -math.inf, ""
        self._awaiting = AwaitingTf(fixed, self._take)
        subscribe(node, PointCloud2, "obstacles", self._awaiting.add, 1)

    def fault(self, timeout: float) -> PickError | None:
        """Why the map is over `timeout` seconds late. It forgets a map that has no publisher."""
        self._awaiting.release()
        publishers = self._node.count_publishers(self._topic)
        if not publishers:
            self._sight.newest_map = None
            return None
        if publishers > 1:
            cause = f"It has {publishers} publishers, and each map would replace the other."
        elif time.monotonic() - self._heard_at > timeout + LONGEST_PERIOD_SEC:
            cause = self._refusal or str(self._awaiting.error or "Nothing arrives.")
        else:
            return None
        return PickError(Outcome.NOT_READY, f"There is no map on {self._topic}. {cause}")

    def _take(self, message: Any, transform: Array) -> None:
        try:
            cubes = obstacles_from_message(message)
        except InputError as error:
            self._refusal = str(error)
            return
        # A cube that is turned needs a larger one to hold it.
        size = cubes.size * np.abs(transform[:3, :3]).sum(1).max()
        self._sight.newest_map = Obstacles(
            transform_points(transform, cubes.centres), size, cubes.is_new
        )
        self._heard_at, self._refusal = time.monotonic(), ""
