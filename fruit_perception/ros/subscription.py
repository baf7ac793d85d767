"""A subscription that follows its publisher's QoS and transport."""

import time
from collections.abc import Callable
from itertools import product
from typing import Any, NamedTuple

from rclpy.node import Node
from rclpy.qos import DurabilityPolicy, QoSProfile, ReliabilityPolicy
from sensor_msgs.msg import CameraInfo, CompressedImage, Image

from fruit_perception.ros.endpoints import subscribe

_QUEUE = 10
# image_transport offers compressedDepth on colour topics too, where it stays silent.
_SUBTOPICS = {
    "color/image": ("/compressed", "/zstd"),
    "depth/image": ("/compressedDepth", "/compressed", "/zstd"),
}
# The colour image of the same camera_info, by the name that some drivers have for it instead:
# a RealSense D405 up to driver 4.56, and an OAK that was started without its rectifier.
_OTHER_NAMES = {"image_raw": "image_rect_raw", "image_rect": "image_raw"}


class _Plan(NamedTuple):
    topic: str
    kind: Any
    reliable: bool = True
    latched: bool = False


class Subscription:
    """No fixed QoS serves every camera. A reliable subscriber hears nothing from a best-effort
    publisher, and a best-effort one loses most large images. So `follow` looks at the publishers.

    `kind` is Image or CameraInfo. Images may also come compressed, on the topic itself or on
    image_transport's subtopics.
    """

    def __init__(self, node: Node, name: str, kind: Any, callback: Callable[[Any], None]) -> None:
        self.topic: str = node.resolve_topic_name(name)
        self.has_publisher = False
        self._node, self._name, self._callback = node, name, callback
        stream = "/".join(name.split("/")[-2:])
        self._subtopics = _SUBTOPICS.get(stream, ())
        self._topics = [self.topic]
        folder, _, last = self.topic.rpartition("/")
        if stream == "color/image" and last in _OTHER_NAMES:
            self._topics.append(f"{folder}/{_OTHER_NAMES[last]}")
        self._kinds = (Image, CompressedImage) if kind is Image else (kind,)
        self._heard_at = float("-inf")
        self._plan = _Plan(
            self.topic, CompressedImage if self.topic.endswith(self._subtopics) else kind
        )
        self._without_publisher = self._plan
        self._subscription: Any = None
        self.follow()

    @property
    def heard_topic(self) -> str:
        """Without the transport's suffix."""
        return next(t for t in self._topics if f"{self._plan.topic}/".startswith(f"{t}/"))

    def follow(self) -> None:
        """Call this often."""
        offered = self._offered()
        self.has_publisher = offered is not None
        plan = offered or self._without_publisher
        if plan != self._plan and self._subscription:
            # DDS frees the topic's type only after this callback, so the next call subscribes.
            self.close()
        elif not self._subscription:
            qos = QoSProfile(depth=_QUEUE)
            if not plan.reliable:
                qos.reliability = ReliabilityPolicy.BEST_EFFORT
            if plan.latched:
                qos.durability = DurabilityPolicy.TRANSIENT_LOCAL
            self._subscription = subscribe(self._node, plan.kind, plan.topic, self._take, qos)
        self._plan = plan

    def close(self) -> None:
        """Unsubscribe, until the next `follow`."""
        if self._subscription:
            self._node.destroy_subscription(self._subscription)
            self._subscription = None

    def heard_within(self, seconds: float) -> bool:
        """Whether a message came in the last `seconds`."""
        return time.monotonic() - self._heard_at < seconds

    def why_silent(self) -> str:
        """A sentence for the operator, for when no message comes."""
        topic = self._plan.topic
        if not self.has_publisher:
            if others := self._node.get_publishers_info_by_topic(topic):
                return f"{topic} is a {others[0].topic_type}, not a {_type_name(self._kinds[0])}."
            return f"No publisher on {topic}. Start the camera, or remap {self._name}."
        if self._plan.kind is CameraInfo:
            return (
                f"{topic} has a publisher, but nothing came. If it was sent once before this node "
                "started, its QoS must be transient local."
            )
        if not self._plan.reliable:
            return (
                f"{topic} has a publisher with best-effort QoS, but no images arrive. DDS loses "
                "large ones: start it with driver:=true, or with this package's config/fastdds.xml."
            )
        return f"{topic} has a publisher with matching QoS, but no images arrive."

    def _take(self, message: Any) -> None:
        self._heard_at = time.monotonic()
        self._callback(message)

    def _offered(self) -> _Plan | None:
        for topic, suffix in product(self._topics, ("", *self._subtopics)):
            publishers = self._node.get_publishers_info_by_topic(topic + suffix)
            for kind in self._kinds:
                offers = [p.qos_profile for p in publishers if p.topic_type == _type_name(kind)]
                if offers:
                    reliable = all(q.reliability == ReliabilityPolicy.RELIABLE for q in offers)
                    latched = all(q.durability == DurabilityPolicy.TRANSIENT_LOCAL for q in offers)
                    # An old camera_info still holds, but an old image does not.
                    latched = latched and kind is CameraInfo
                    return _Plan(topic + suffix, kind, reliable, latched)
        return None


def _type_name(kind: Any) -> str:
    return f"sensor_msgs/msg/{kind.__name__}"
