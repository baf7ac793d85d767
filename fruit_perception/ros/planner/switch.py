"""A std_msgs/Bool topic as a switch: the `hold` input, or a gripper's vacuum switch."""

import math
import time
from typing import Any

from rclpy.node import Node
from rclpy.qos import QoSProfile, ReliabilityPolicy
from std_msgs.msg import Bool

from fruit_perception.harvest.outcome import Outcome, PickError
from fruit_perception.harvest.watch import POLL_PERIOD
from fruit_perception.ros.endpoints import subscribe

DEBOUNCE_TIME = 0.3
"""Seconds. A vacuum takes time to build, and a short leak must not make the cup let go."""


class Switch:
    """`is_on` is the last value. `ons` counts the true ones, so that a short pulse is not lost."""

    def __init__(self, node: Node, topic: str) -> None:
        self.topic: str = node.resolve_topic_name(topic)
        self.is_on = False
        self.ons = 0
        self._node = node
        self._heard_at = -math.inf
        # The first loses no message. Only the second hears a best-effort publisher.
        for reliability in (ReliabilityPolicy.RELIABLE, ReliabilityPolicy.BEST_EFFORT):
            subscribe(node, Bool, topic, self._take, QoSProfile(depth=10, reliability=reliability))

    def why_unknown(self, timeout: float) -> str:
        """Why `is_on` cannot be trusted, or "". A `timeout` of 0 s allows silence."""
        publishers = self._node.count_publishers(self.topic)
        if publishers > 1:
            return f"{self.topic} has {publishers} publishers, and one would hide the other."
        if self._heard_at == -math.inf and (timeout or publishers):
            return f"Nothing has come on {self.topic}."
        if 0 < timeout < time.monotonic() - self._heard_at:
            return f"{self.topic} has been silent for over {timeout:g} s."
        return ""

    def read(self, timeout: float) -> bool:
        """Wait for a new true value, or for false ones that last. Raises PickError if nothing
        comes for `timeout` seconds."""
        since, ons = time.monotonic(), self.ons
        while self.ons == ons and self._heard_at < since + DEBOUNCE_TIME:
            if reason := self.why_unknown(timeout):
                raise PickError(Outcome.NOT_READY, reason)
            time.sleep(POLL_PERIOD)
        return self.ons != ons

    def _take(self, message: Any) -> None:
        self.is_on = message.data
        self.ons += message.data
        self._heard_at = time.monotonic()
