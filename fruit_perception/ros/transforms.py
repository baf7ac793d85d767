"""/tf and /tf_static into a TransformTree."""

import time
from collections.abc import Callable
from functools import partial
from typing import Any

from rclpy.node import Node
from rclpy.qos import DurabilityPolicy, QoSProfile
from tf2_msgs.msg import TFMessage

from fruit_perception.io.assembly.transform_tree import TransformTree
from fruit_perception.ros.endpoints import subscribe

# As in tf2's TransformListener.
_QUEUE = 100
_LATCHED = QoSProfile(depth=_QUEUE, durability=DurabilityPolicy.TRANSIENT_LOCAL)


class TfListener:
    """Fills `tree` while the node spins, and calls `on_news` after each message."""

    def __init__(self, node: Node, on_news: Callable[[], None] = lambda: None) -> None:
        self.tree = TransformTree()
        self._node, self._on_news = node, on_news
        self._subscriptions = [
            subscribe(node, TFMessage, "/tf", partial(self._take, False), _QUEUE),
            subscribe(node, TFMessage, "/tf_static", partial(self._take, True), _LATCHED),
        ]

    def close(self) -> None:
        """Unsubscribe. `tree` keeps what it has."""
        while self._subscriptions:
            self._node.destroy_subscription(self._subscriptions.pop())

    def _take(self, static: bool, message: Any) -> None:
        self.tree.add(message, static, time.monotonic())
        self._on_news()
