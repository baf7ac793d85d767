"""robot_state_publisher's topic into a RobotSource."""

from collections.abc import Callable
from typing import Any

from rclpy.node import Node
from rclpy.qos import DurabilityPolicy, QoSProfile
from std_msgs.msg import String

from fruit_perception.io.robot.source import DESCRIPTION_TOPIC, RobotSource
from fruit_perception.ros.endpoints import subscribe

_LATCHED = QoSProfile(depth=10, durability=DurabilityPolicy.TRANSIENT_LOCAL)


class DescriptionListener:
    """Hears the topic in the node's namespace and at the root, and calls `on_news` after each."""

    def __init__(self, node: Node, source: RobotSource, on_news: Callable[[], None]) -> None:
        self._node, self._source, self._on_news, self._heard = node, source, on_news, 0
        names = DESCRIPTION_TOPIC, f"/{DESCRIPTION_TOPIC}"
        self._topics = {node.resolve_topic_name(name): name for name in names}
        self._subscriptions = [
            subscribe(node, String, name, self._take, _LATCHED) for name in self._topics.values()
        ]
        self.tick()

    def tick(self) -> None:
        """Call this often. It notices a publisher whose description has not come yet."""
        self._source.is_expected = sum(map(self._node.count_publishers, self._topics)) > self._heard

    def close(self) -> None:
        """Unsubscribe."""
        while self._subscriptions:
            self._node.destroy_subscription(self._subscriptions.pop())

    def _take(self, message: Any) -> None:
        self._source.add(message.data)
        self._heard += 1
        self.tick()
        self._on_news()
