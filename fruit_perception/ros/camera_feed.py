"""Gather a camera's images, calibration and tf into captures, without ever blocking."""

import time
from collections import deque
from collections.abc import Callable
from functools import partial
from typing import Any

from rclpy.node import Node
from sensor_msgs.msg import CameraInfo, Image

from fruit_perception.core.camera import Camera
from fruit_perception.core.errors import InputError
from fruit_perception.io.assembly.frames import frame_id_of, needs_extrinsics, stamp_of
from fruit_perception.io.assembly.transform_tree import MissingTransformError
from fruit_perception.io.messages.camera_info import camera_from_info, is_rectified
from fruit_perception.ros.capture import Capture
from fruit_perception.ros.health import RECENT, Health
from fruit_perception.ros.pairing import COLOR, DEPTH, Pairing
from fruit_perception.ros.subscription import Subscription
from fruit_perception.ros.transforms import Transforms
from fruit_perception.settings import Settings
from fruit_perception.settings.input import PAIRING_QUEUE

_STREAMS = {COLOR: "color", DEPTH: "depth"}
_DISCOVERY = 1.0


class CameraFeed:
    """Hears camera_info and tf from the start, as they may be sent only once; images on `open`."""

    def __init__(
        self, node: Node, settings: Settings, health: Health, deliver: Callable[[Capture], None]
    ) -> None:
        self.settings = settings
        self._node, self._health, self._deliver = node, health, deliver
        self._waiting: deque[Capture] = deque()
        self._lap = 0
        self._last_stamp = 0
        self._first_pair_at: float | None = None
        self._last_pair_at = float("-inf")
        self._infos: list[Any] = [None, None]
        self._info_faults = ["", ""]
        self._topics = (
            node.resolve_topic_name("color/image"),
            node.resolve_topic_name("depth/image"),
        )
        self._transforms = Transforms(node, self._release)
        self._info_inputs = [
            Subscription(node, f"{name}/camera_info", CameraInfo, partial(self._take_info, stream))
            for stream, name in _STREAMS.items()
        ]
        self._image_inputs: list[Subscription] = []

    def open(self) -> None:
        self._opened_at = time.monotonic()
        self._pairing = Pairing(self.settings.input.pair_tolerance, self._take_pair)
        self._image_inputs = [
            Subscription(self._node, f"{name}/image", Image, partial(self._take_image, stream))
            for stream, name in _STREAMS.items()
        ]

    def pause(self) -> None:
        while self._image_inputs:
            self._image_inputs.pop().close()
        self._waiting.clear()

    def close(self) -> None:
        self.pause()
        self._transforms.close()
        for subscription in self._info_inputs:
            subscription.close()

    def tick(self) -> None:
        for subscription in self._info_inputs + self._image_inputs:
            subscription.follow()
        self._release()

    def why_no_pairs(self) -> str:
        """Empty while pairs come, and while DDS may still be finding the camera."""
        if time.monotonic() - self._opened_at < _DISCOVERY:
            return ""
        if silent := [each for each in self._image_inputs if not each.heard_within(RECENT)]:
            return " ".join(each.why_silent() for each in silent)
        if time.monotonic() - self._last_pair_at < RECENT:
            return ""
        gap = self._pairing.least_gap()
        nearest = "" if gap is None else f" The nearest stamps are {gap:.3f} s apart."
        return (
            "No pairs: colour and depth arrive, but not stamped within input.pair_tolerance "
            f"({self.settings.input.pair_tolerance:g} s) of each other.{nearest}"
        )

    def _take_info(self, stream: int, info: Any) -> None:
        """One that cannot be used never replaces an earlier one."""
        try:
            self._camera(stream, info)
        except InputError as error:
            self._info_faults[stream] = f"{self._info_inputs[stream].topic}: {error}"
        else:
            self._infos[stream], self._info_faults[stream] = info, ""
            self._release()

    def _camera(self, stream: int, info: Any) -> Camera:
        return camera_from_info(info, is_rectified(self._topics[stream]))

    def _take_image(self, stream: int, image: Any) -> None:
        self._health.counts[f"{_STREAMS[stream]} images"] += 1
        if stamp_of(image) < 0:  # message_filters would raise.
            self._health.refuse(f"An image on {self._topics[stream]} has a negative stamp.")
        else:
            self._pairing.add(stream, image)

    def _take_pair(self, color: Any, depth: Any) -> None:
        self._health.counts["pairs"] += 1
        self._last_pair_at = now = time.monotonic()
        self._first_pair_at = self._first_pair_at or now
        if stamp_of(color) < self._last_stamp:
            self._node.get_logger().info("Time jumped back: forgetting tf and the tracks.")
            self._release(all_overdue=True)
            self._transforms.start_lap()
            self._lap += 1
        self._last_stamp = stamp_of(color)
        self._waiting.append(Capture(color, depth, self._topics, now, self._lap))
        self._release()

    def _release(self, all_overdue: bool = False) -> None:
        """Deliver in order what is complete. Refuse what is overdue or has been overtaken."""
        oldest_allowed = time.monotonic() - self.settings.input.transform_wait
        incomplete: list[tuple[Capture, InputError]] = []
        while self._waiting:
            capture = self._waiting.popleft()
            is_last_try = all_overdue or capture.arrived_at < oldest_allowed
            is_last_try |= len(self._waiting) >= PAIRING_QUEUE
            try:
                self._complete(capture, is_last_try)
            except InputError as error:
                if is_last_try:
                    self._health.refuse(str(error))
                else:
                    incomplete.append((capture, error))
            else:
                while incomplete:
                    self._health.refuse(str(incomplete.pop()[1]))
                self._deliver(capture)
        self._waiting.extend(capture for capture, _ in incomplete)

    def _complete(self, capture: Capture, is_last_try: bool) -> None:
        """Raises InputError for what is missing. On the last try, decoding judges the rest."""
        color, depth = capture.color, capture.depth
        capture.color_info, capture.depth_info = self._infos
        if capture.color_info is None:
            cause = self._info_faults[COLOR] or self._info_inputs[COLOR].why_silent()
            raise InputError(f"No camera_info for the colour image. {cause}")
        capture.target_frame, capture.transform_camera_to_target = self.settings.target_frame, None
        if target := capture.target_frame.lstrip("/"):
            capture.transform_camera_to_target = self._transforms.lookup(
                target, frame_id_of(color), stamp_of(color)
            )
        if needs_extrinsics(color, depth):
            try:
                capture.transform_depth_to_color = self._transforms.lookup(
                    frame_id_of(color), frame_id_of(depth), stamp_of(color)
                )
            except MissingTransformError:
                if not is_last_try:
                    raise
        if not is_last_try:
            self._check_infos(capture)

    def _check_infos(self, capture: Capture) -> None:
        """At the start, and when the resolution changes, camera_info may be just behind."""
        color, camera = capture.color, self._camera(COLOR, capture.color_info)
        if isinstance(color, Image) and (color.width, color.height) != (
            camera.width,
            camera.height,
        ):
            raise InputError(f"No camera_info came for a {color.width}x{color.height} image.")
        depth_info = self._info_inputs[DEPTH]
        if (
            not depth_info.count
            and (depth_info.has_publisher or needs_extrinsics(color, capture.depth))
            and time.monotonic() < (self._first_pair_at or 0) + self.settings.input.transform_wait
        ):
            raise InputError("The frame came before the depth's camera_info.")
