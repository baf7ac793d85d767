"""Cameras on the test arm."""

from itertools import count

import numpy as np
from fruit_perception.msg import FruitTargetArray
from rclpy.node import Node
from sensor_msgs.msg import CameraInfo, CompressedImage
from std_msgs.msg import Header
from support import wire
from support.captures import CAMERA
from support.targets import target_at

from fruit_perception import PerceptionResult
from fruit_perception.harvest.poses import transformed
from fruit_perception.io.bags.writer import header_message, info_message
from fruit_perception.io.messages.targets import targets_message
from fruit_perception.ros.outputs import message_class
from fruit_perception.ros.player import serialised
from fruit_perception.simulation import render


class TruthCamera(Node):
    """In place of camera and perception: it publishes the scene's fruit as targets.

    `edit_result` may add a map and the like, for `also_publish` to send.
    """

    def __init__(self, cell, kind, prefix="", **options):
        super().__init__(f"truth{prefix.strip('/')}", **options)
        self.edit_result, self.also_publish = lambda result: None, []
        self.filming, self.frame, self.edit = True, "base_link", lambda message: None
        self._cell, self._kind = cell, kind
        self._targets = self.create_publisher(FruitTargetArray, prefix + "targets", 1)
        self.create_timer(0.05, self._film)

    def _film(self):
        with self._cell.lock:
            stamp, camera = self._cell.report()
            fruit = list(self._cell.scene.fruit)
        targets = [target_at(each.id, each.centre, kind=self._kind) for each in fruit]
        if self.frame == "camera":
            targets = [transformed(target, np.linalg.inv(camera)) for target in targets]
        result = PerceptionResult(0.0, self.frame, targets, [], [], [])
        self.edit_result(result)
        message = targets_message(result, Header(stamp=stamp, frame_id=self.frame), message_class)
        self.edit(message)
        if self.filming:
            self._targets.publish(message)
            for publish in self.also_publish:
                publish(result, stamp)


class RenderedCamera(Node):
    """Compressed images of the scene from where the arm holds the camera. The arm is not drawn."""

    def __init__(self, cell, **options):
        super().__init__("camera", **options)
        self._cell, self._shot, self._turns = cell, None, count()
        self._header = header_message(0, "camera_optical_frame")
        self._topics = [
            self.create_publisher(CameraInfo, "color/camera_info", 2),
            self.create_publisher(CompressedImage, "color/image/compressed", 2),
            self.create_publisher(CompressedImage, "depth/image/compressedDepth", 2),
        ]
        self._waits = 0
        self.create_subscription(
            FruitTargetArray, "targets", lambda _: setattr(self, "_waits", 0), 1, raw=True
        )
        self.create_timer(0.2, self._film)

    def _film(self):
        # Frames that a busy perception would drop only take time from the planner.
        self._waits -= 1
        if self._waits > 0:
            return
        self._waits = 5
        header, turn = self._header, next(self._turns)
        with self._cell.lock:
            stamp, pose = self._cell.report()
            if (shot := (pose.tobytes(), len(self._cell.scene.fruit))) != self._shot:
                self._shot, self._frame = shot, render(self._cell.scene, CAMERA, pose).frame
        header.stamp.sec, header.stamp.nanosec = stamp.sec, stamp.nanosec
        # A noisy camera that repeats a picture is frozen, so none comes twice.
        noise = np.random.default_rng(turn).integers(0, 5, self._frame.color.shape, np.uint8)
        color = np.minimum(self._frame.color[..., ::-1], 250) + noise
        depth = self._frame.depth + (self._frame.depth > 0) * np.uint16(turn % 2)
        messages = (
            info_message(CAMERA, header),
            wire.compressed_image(
                wire.encoded(color, ".jpg"), "rgb8; jpeg compressed bgr8", header
            ),
            wire.compressed_depth(depth, "png", header),
        )
        for topic, message in zip(self._topics, messages, strict=True):
            topic.publish(serialised(message))
