"""Cameras on the test arm."""

from functools import partial
from itertools import cycle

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
        self._cell, self._shot, self._messages = cell, None, []
        self._header = header_message(0, "camera")
        self._topics = [
            self.create_publisher(CameraInfo, "color/camera_info", 2),
            self.create_publisher(CompressedImage, "color/image/compressed", 2),
            self.create_publisher(CompressedImage, "depth/image/compressedDepth", 2),
        ]
        self.create_timer(0.2, self._film)

    def _film(self):
        header = self._header
        with self._cell.lock:
            stamp, pose = self._cell.report()
            if (shot := (pose.tobytes(), len(self._cell.scene.fruit))) != self._shot:
                self._shot, frame = shot, render(self._cell.scene, CAMERA, pose).frame
                # A noisy camera that repeats an image is frozen, so versions take turns. With only
                # two, a node that takes every second frame would see one.
                self._messages = cycle(map(partial(self._encoded, frame), range(5)))
        header.stamp.sec, header.stamp.nanosec = stamp.sec, stamp.nanosec
        for topic, message in zip(self._topics, next(self._messages), strict=True):
            topic.publish(serialised(message))

    def _encoded(self, frame, level):
        color = np.minimum(frame.color[..., ::-1], 250) + np.uint8(level)
        header, jpeg = self._header, wire.encoded(color, ".jpg")
        depth = frame.depth + (frame.depth > 0) * np.uint16(level % 2)
        return (
            info_message(CAMERA, header),
            wire.compressed_image(jpeg, "rgb8; jpeg compressed bgr8", header),
            wire.compressed_depth(depth, "png", header),
        )
