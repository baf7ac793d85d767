"""A camera's topics into the assembler, without ever blocking."""

import time
from collections.abc import Callable
from functools import partial
from typing import Any

from rclpy.node import Node
from sensor_msgs.msg import CameraInfo, Image

from fruit_perception.core.errors import InputError
from fruit_perception.io.assembly.assembler import Assembler, NoCameraInfoError
from fruit_perception.io.assembly.frames import Capture
from fruit_perception.io.assembly.pairing import COLOR, DEPTH
from fruit_perception.ros.health import RECENT, Health
from fruit_perception.ros.robot_description import DescriptionListener
from fruit_perception.ros.subscription import Subscription
from fruit_perception.ros.transforms import TfListener
from fruit_perception.settings import Settings

_STREAMS = {COLOR: "color", DEPTH: "depth"}
_DISCOVERY = 1.0


class CameraFeed:
    """Hears camera_info and tf from the start, as they may be sent only once; images on `open`.

    `prefix` stands before each topic's name: nothing for the main camera, or as in "mast/".
    """

    def __init__(
        self, node: Node, prefix: str, settings: Settings, health: Health,
        deliver: Callable[[Capture], None],
    ) -> None:  # fmt: skip
        self._node, self._health, self._deliver = node, health, deliver
        self._tf = TfListener(node, self._release)
        self._names = {stream: prefix + name for stream, name in _STREAMS.items()}
        color, depth = (node.resolve_topic_name(f"{name}/image") for name in self._names.values())
        self.assembler = Assembler(settings, (color, depth), self._tf.tree, self._refuse)
        self._description = DescriptionListener(node, self.assembler.robot_source, self._release)
        self._info_inputs = [
            Subscription(node, f"{name}/camera_info", CameraInfo, partial(self._take_info, stream))
            for stream, name in self._names.items()
        ]
        self._image_inputs: list[Subscription] = []

    def open(self) -> None:
        """Subscribe to the images."""
        self._opened_at = time.monotonic()
        self._image_inputs = [
            Subscription(self._node, f"{name}/image", Image, partial(self._take_image, stream))
            for stream, name in self._names.items()
        ]

    def pause(self) -> None:
        """Stop hearing images, and drop those that wait."""
        while self._image_inputs:
            self._image_inputs.pop().close()
        self.assembler.forget_images()

    def close(self) -> None:
        """End every subscription."""
        self.pause()
        self._tf.close()
        self._description.close()
        for subscription in self._info_inputs:
            subscription.close()

    def tick(self) -> None:
        """Call this often. It follows the publishers, and gives up frames that are overdue."""
        for subscription in self._info_inputs + self._image_inputs:
            subscription.follow()
        self._description.tick()
        self._release()

    def why_no_pairs(self) -> str:
        """Empty while pairs come, and while DDS may still be finding the camera."""
        if time.monotonic() - self._opened_at < _DISCOVERY:
            return ""
        if silent := [each for each in self._image_inputs if not each.heard_within(RECENT)]:
            return " ".join(each.why_silent() for each in silent)
        if time.monotonic() - self.assembler.last_pair_at < RECENT:
            return ""
        return f"No pairs, though colour and depth arrive. {self.assembler.pairing.why_none()}"

    def _take_info(self, stream: int, info: Any) -> None:
        self.assembler.add_info(stream, info)
        self._release()

    def _take_image(self, stream: int, image: Any) -> None:
        self._health.counts[f"{_STREAMS[stream]} images"] += 1
        color_topic, depth_topic = (each.heard_topic for each in self._image_inputs)
        if self.assembler.topics != (color_topic, depth_topic):
            self.assembler.topics = color_topic, depth_topic
            self.assembler.forget_images()
        self.assembler.add_image(stream, image, time.monotonic())
        self._release()

    def _release(self) -> None:
        self.assembler.expects_depth_info = self._info_inputs[DEPTH].has_publisher
        for capture in self.assembler.release(time.monotonic()):
            self._deliver(capture)
        self._health.counts["pairs"] = self.assembler.pairs

    def _refuse(self, capture: Capture, error: InputError) -> None:
        is_silent = isinstance(error, NoCameraInfoError)
        cause = f" {self._info_inputs[COLOR].why_silent()}" if is_silent else ""
        self._health.refuse(f"{error}{cause}")
