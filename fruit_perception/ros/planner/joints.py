"""The arm's measured joints. MoveIt's own copy has lost the whole turns of a continuous joint."""

import math
import time
from collections.abc import Sequence
from typing import Any

import numpy as np
from rclpy.node import Node
from rclpy.qos import qos_profile_sensor_data
from sensor_msgs.msg import JointState

from fruit_perception.core.arrays import Array
from fruit_perception.harvest.arm import joint_gap
from fruit_perception.harvest.outcome import Outcome, PickError
from fruit_perception.ros.endpoints import subscribe

SAMPLE_PERIOD = 0.03
STILL = 2e-3
"""Radians that a joint at rest may differ by between two samples."""


class Joints:
    """Hears a sensor_msgs/JointState topic, which arm and gripper may share."""

    def __init__(self, node: Node, topic: str) -> None:
        self._topic = node.resolve_topic_name(topic)
        self._heard: dict[str, tuple[float, float]] = {}
        subscribe(node, JointState, topic, self._take, qos_profile_sensor_data)

    def problems(self) -> list[str]:
        """Sentences on what is missing."""
        return [] if self._heard else [f"Nothing comes on {self._topic}. See moveit.joint_states."]

    def at_rest(self, names: Sequence[str], timeout: float) -> Array:
        """New positions, once two samples agree. Raises PickError after `timeout` seconds."""
        deadline = time.monotonic() + timeout
        last, positions = self._next(names, timeout), self._next(names, timeout)
        while not joint_gap(positions, last) <= STILL:
            if time.monotonic() > deadline:
                raise PickError(Outcome.NOT_READY, "The arm does not come to rest.")
            last, positions = positions, self._next(names, timeout)
        return positions

    def _next(self, names: Sequence[str], timeout: float) -> Array:
        since = time.monotonic()
        while True:
            time.sleep(SAMPLE_PERIOD)
            positions, arrivals = np.transpose([self._heard.get(n, (0, -math.inf)) for n in names])
            if arrivals.min() >= since:
                return np.asarray(positions)
            if time.monotonic() > since + timeout:
                message = f"{self._topic} gives no position of {names[arrivals.argmin()]}."
                raise PickError(Outcome.NOT_READY, message)

    def _take(self, message: Any) -> None:
        now = time.monotonic()
        for name, position in zip(message.name, message.position, strict=False):
            self._heard[name] = position, now
