"""Publishers and subscriptions without rclpy's default QoS event handlers.

They are slow: the executor puts each in a new wait set for every message.
"""

from collections.abc import Callable
from typing import Any

# The classes' own module was renamed after Humble.
from rclpy.node import Node, PublisherEventCallbacks, SubscriptionEventCallbacks


def advertise(node: Node, kind: Any, topic: str, qos: Any) -> Any:
    """As `Node.create_publisher`."""
    events = PublisherEventCallbacks(use_default_callbacks=False)
    return node.create_publisher(kind, topic, qos, event_callbacks=events)


def subscribe(node: Node, kind: Any, topic: str, callback: Callable[[Any], None], qos: Any) -> Any:
    """As `Node.create_subscription`."""
    events = SubscriptionEventCallbacks(use_default_callbacks=False)
    return node.create_subscription(kind, topic, callback, qos, event_callbacks=events)
