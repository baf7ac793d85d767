"""The perception node's `obstacles` topic: the hard things of the whole map."""

import math
import time
from typing import Any

import numpy as np
from rclpy.node import Node
from sensor_msgs.msg import PointCloud2
from std_msgs.msg import Header

from fruit_perception.core.target import Obstacles, PerceptionResult, camera_fault
from fruit_perception.io.messages.obstacles import obstacles_message
from fruit_perception.ros.endpoints import advertise
from fruit_perception.ros.outputs import message_class

SHORTEST_PERIOD_SEC, LONGEST_PERIOD_SEC = 0.1, 1.0


class ObstaclesTopic:
    """An unchanged map is repeated, so that a subscriber can tell it from a lost one."""

    def __init__(self, node: Node) -> None:
        self._publisher = advertise(node, PointCloud2, "obstacles", 1)
        self._none = Obstacles(np.zeros((0, 3)), 0.0, np.zeros(0, bool))
        self._sent: Obstacles | None = None
        self._sent_at = -math.inf

    def publish(self, result: PerceptionResult, stamp: Any) -> None:
        """Call it for every result of every camera. `stamp` is the colour image's."""
        if camera_fault(result.warnings) or not self._publisher.get_subscription_count():
            return
        obstacles, now = result.obstacles or self._none, time.monotonic()
        period = LONGEST_PERIOD_SEC if obstacles is self._sent else SHORTEST_PERIOD_SEC
        if now - self._sent_at >= period:
            header = Header(stamp=stamp, frame_id=result.frame_id)
            self._publisher.publish(obstacles_message(obstacles, header, message_class))
            self._sent, self._sent_at = obstacles, now
