"""The `player` process: a recording, or the demo's orchard, as a camera with simulated time.

It reads what `replay` reads and finds the topics by itself, which `ros2 bag play` does not.
"""

import time
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import cycle
from pathlib import Path
from typing import Any

import numpy as np
import rclpy
from rclpy.node import Node
from rclpy.signals import SignalHandlerOptions

from fruit_perception.core.errors import InputError
from fruit_perception.core.frame import Frame
from fruit_perception.io.assembly.frames import stamp_of
from fruit_perception.io.bags import writer as bag_writer
from fruit_perception.io.bags.topics import Topics
from fruit_perception.io.messages.classes import message_class, typestore
from fruit_perception.io.notes import Notes
from fruit_perception.io.source import open_recording
from fruit_perception.msg import FruitTargetArray
from fruit_perception.ros import outputs
from fruit_perception.ros.dds import use_large_segment
from fruit_perception.ros.parameters import Parameters
from fruit_perception.ros.settings import NodeSettings
from fruit_perception.settings.declaration import Group, setting
from fruit_perception.simulation import orchard_sequence

VIEW_FRAME = "recording"
"""A frame with z up that every result can be shown in, for RViz."""
_TOPICS = {
    "/clock": "rosgraph_msgs/Clock",
    "/tf": "tf2_msgs/TFMessage",
    "color/camera_info": "sensor_msgs/CameraInfo",
    "color/image": "sensor_msgs/Image",
    "depth/image": "sensor_msgs/Image",
}
_LONGEST_PAUSE = 1.0
_PATIENCE = 10.0


@dataclass(frozen=True)
class PlayerSettings(Group):
    """The player's parameters."""

    source: str = setting("", "A bag or a frame folder. Empty plays the demo's orchard for ever.")
    color: str = setting("", "The bag's colour topic, if it has several.")
    depth: str = setting("", "The bag's depth topic, if it has several.")
    rate: float = setting(1.0, "Speed, as a multiple of the recorded one.", limits=(0.01, 100))
    loop: bool = setting(False, "Start again at the end.")
    config: str = setting("", "The perception node's settings file.")
    target_frame: str = setting("", "The perception node's target frame.")


def serialised(message: Any) -> bytes:
    """One of the bag writer's messages, in a form that any rclpy publisher takes."""
    return bytes(typestore().serialize_cdr(message, message.__msgtype__))


class Player:
    """Publishes through `node`. A wrong parameter or settings file raises InputError."""

    def __init__(self, node: Node) -> None:
        self._node, self._log = node, node.get_logger()
        self._asked = asked = Parameters(node, PlayerSettings()).values
        self._settings = NodeSettings.load(asked.config) if asked.config else NodeSettings()
        if asked.target_frame:
            self._settings = self._settings.changed({"target_frame": asked.target_frame})
        self._publishers = {
            topic: node.create_publisher(outputs.message_class(kind), topic, 10)
            for topic, kind in _TOPICS.items()
        }
        self._answered_stamp = self._answered_at = float("-inf")
        node.create_subscription(FruitTargetArray, "targets", self._on_targets, 1)

    def play(self) -> None:
        """Waits for a subscriber, and at the end for the last result. Raises InputError."""
        due, previous = 0.0, None
        for frame in self._frames():
            if previous is None:
                self._wait_for_subscribers()
            else:
                gap = frame.stamp - previous
                due += (gap if 0 <= gap < _LONGEST_PAUSE else _LONGEST_PAUSE) / self._asked.rate
            due = max(due, now := time.monotonic())
            time.sleep(due - now)
            previous = frame.stamp
            for topic, message in [*frame_messages(frame), ("/tf", _view_message(frame))]:
                self._publishers[topic].publish(serialised(message))
        self._wait_for_result(previous or 0.0)

    def _wait_for_result(self, stamp: float) -> None:
        """The launch ends with this process, and the node may still be at work."""
        started = time.monotonic()
        while abs(self._answered_stamp - stamp) > 1e-5:
            rclpy.spin_once(self._node, timeout_sec=0.1)
            if time.monotonic() - max(started, self._answered_at) > _PATIENCE:
                self._log.warning("The node did not answer the last frame.")
                return

    def _on_targets(self, message: Any) -> None:
        self._answered_stamp, self._answered_at = stamp_of(message) / 1e9, time.monotonic()

    def _wait_for_subscribers(self) -> None:
        self._log.info("Playing as soon as a node subscribes.")
        needed = [publisher for topic, publisher in self._publishers.items() if topic != "/clock"]
        while not all(publisher.get_subscription_count() for publisher in needed):
            time.sleep(0.05)
        # Each side learns of the match by itself.
        time.sleep(0.5)

    def _frames(self) -> Iterator[Frame]:
        asked = self._asked
        if not asked.source:
            yield from cycle(view.frame for view in orchard_sequence())
        while True:
            notes, count, camera = Notes(), 0, ""
            topics = [Topics(asked.color, asked.depth)] if asked.color or asked.depth else []
            path = Path(asked.source).expanduser()
            with open_recording(path, self._settings, notes, topics) as recording:
                for frame in recording.frames():
                    camera = camera or frame.frame_id
                    if frame.frame_id != camera:
                        notes.add(f"Only one camera is played, and {frame.frame_id} is left out.")
                    # The node could not see these faults in what is published here.
                    elif frame.faults:
                        notes.add(f"Skipped the frame at {frame.stamp:.3f}: {frame.faults[0]}")
                    else:
                        count += 1
                        yield frame
            if not count:
                raise InputError("\n".join([f"{path} has no usable frame.", *notes]))
            self._log.info("\n".join([f"Played {count} frames.", *notes]))
            if not asked.loop:
                return


def frame_messages(frame: Frame) -> Iterator[tuple[str, Any]]:
    """What a camera would publish, by topic."""
    header = bag_writer.header_message(frame.stamp, frame.frame_id)
    yield "/clock", message_class("rosgraph_msgs/Clock")(clock=header.stamp)
    if frame.transform_camera_to_target is not None and frame.target_frame_id != frame.frame_id:
        parent = bag_writer.header_message(frame.stamp, frame.target_frame_id)
        yield "/tf", bag_writer.tf_message(frame.transform_camera_to_target, parent, frame.frame_id)
    if frame.camera is not None and frame.depth is not None:
        info = bag_writer.info_message(frame.camera, header)
        if frame.is_cropped:
            # The sensor's size is not kept. Any larger one says that the picture is a part of it.
            info.roi.width, info.roi.height, info.width = info.width, info.height, 2 * info.width
        yield "color/camera_info", info
        yield "color/image", bag_writer.image_message(frame.color, header)
        yield "depth/image", bag_writer.image_message(frame.depth, header)


def _view_message(frame: Frame) -> Any:
    view = np.eye(4)
    if frame.transform_camera_to_target is None:
        view[:3, :3] = np.column_stack([[0, 0, 1], np.cross(frame.up, [0, 0, 1]), frame.up])
    parent = bag_writer.header_message(frame.stamp, frame.result_frame_id)
    return bag_writer.tf_message(view, parent, VIEW_FRAME)


def main() -> int:
    """Play to the end or until Ctrl-C. Gives the exit code: 2 for an unusable recording."""
    # It stands in for a camera driver, so it needs a driver's room for large images.
    use_large_segment()
    rclpy.init(signal_handler_options=SignalHandlerOptions.NO)
    node = Node("player")
    try:
        Player(node).play()
    except (InputError, OSError) as error:
        node.get_logger().fatal(str(error))
        return 2
    except KeyboardInterrupt:
        pass
    finally:
        node.destroy_node()
        rclpy.try_shutdown()
    return 0
