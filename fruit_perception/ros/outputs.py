"""The perception node's result topics. A message is built only if someone subscribes."""

from functools import cache
from importlib import import_module
from typing import Any

from rclpy.node import Node
from sensor_msgs.msg import Image
from std_msgs.msg import Header

from fruit_perception.core.frame import Frame
from fruit_perception.core.target import PerceptionResult
from fruit_perception.io.messages import targets as conversion
from fruit_perception.io.messages.markers import markers_message
from fruit_perception.io.results.drawing import annotate
from fruit_perception.ros import bridge
from fruit_perception.ros.endpoints import advertise

# `targets` goes first, so that a viewer never delays the arm.
_TOPICS = {
    "targets": ("fruit_perception/FruitTargetArray", conversion.targets_message),
    "detections_3d": ("vision_msgs/Detection3DArray", conversion.detections_3d_message),
    "detections": ("vision_msgs/Detection2DArray", conversion.detections_message),
    "markers": ("visualization_msgs/MarkerArray", markers_message),
}


@cache
def message_class(name: str) -> Any:
    """rclpy's class of a name like "geometry_msgs/Point"."""
    package, kind = name.split("/")
    return getattr(import_module(f"{package}.msg"), kind)


class Outputs:
    """Advertises one camera's result topics, with `prefix` before their names, as it is made."""

    def __init__(self, node: Node, prefix: str) -> None:
        self._results = {
            topic: (advertise(node, message_class(kind), prefix + topic, 10), build)
            for topic, (kind, build) in _TOPICS.items()
        }
        self._pictures = advertise(node, Image, f"{prefix}annotated_image", 1)

    def publish(self, frame: Frame, result: PerceptionResult, stamp: Any) -> None:
        """`stamp` is the colour image's own: a float cannot hold its nanoseconds."""
        in_image = Header(stamp=stamp, frame_id=frame.frame_id)
        in_space = Header(stamp=stamp, frame_id=result.frame_id)
        for topic, (publisher, build) in self._results.items():
            if publisher.get_subscription_count():
                header = in_image if topic == "detections" else in_space
                publisher.publish(build(result, header, message_class))
        if self._pictures.get_subscription_count():
            picture = bridge.to_message(annotate(frame, result))
            picture.header = in_image
            self._pictures.publish(picture)
