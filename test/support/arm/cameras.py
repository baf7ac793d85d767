"""Cameras on the test arm."""

import numpy as np
from fruit_perception.msg import FruitTargetArray
from rclpy.node import Node
from sensor_msgs.msg import CameraInfo, CompressedImage, Image
from std_msgs.msg import Header
from support import wire
from support.captures import CAMERA
from support.targets import target_at

from fruit_perception import PerceptionResult
from fruit_perception.harvest.poses import transformed
from fruit_perception.recordings.bag_writer import header_message, image_message, info_message
from fruit_perception.ros.conversion import targets_message
from fruit_perception.ros.outputs import message_class
from fruit_perception.ros.player import serialised
from fruit_perception.simulation import render


class TruthCamera(Node):
    """In place of camera and perception: it publishes the scene's fruit as targets."""

    def __init__(self, cell, kind, **options):
        super().__init__("truth", **options)
        self.filming, self.frame, self.edit = True, "base_link", lambda message: None
        self._cell, self._kind = cell, kind
        self._targets = self.create_publisher(FruitTargetArray, "targets", 1)
        self.create_timer(0.05, self._film)

    def _film(self):
        with self._cell.lock:
            stamp, camera = self._cell.report()
            fruit = list(self._cell.scene.fruit)
        targets = [target_at(each.id, each.centre, kind=self._kind) for each in fruit]
        if self.frame == "camera":
            targets = [transformed(target, np.linalg.inv(camera)) for target in targets]
        result = PerceptionResult(0.0, self.frame, targets, [], [], [])
        message = targets_message(result, Header(stamp=stamp, frame_id=self.frame), message_class)
        self.edit(message)
        if self.filming:
            self._targets.publish(message)


class RenderedCamera(Node):
    """Images of the scene from where the arm holds the camera. The arm itself is not drawn."""

    def __init__(self, cell, compressed, **options):
        super().__init__("camera", **options)
        self._cell, self._compressed = cell, compressed
        self._shot = self._frame = None
        kind = CompressedImage if compressed else Image
        color, depth = ("/compressed", "/compressedDepth") if compressed else ("", "")
        self._color = self.create_publisher(kind, f"color/image{color}", 2)
        self._depth = self.create_publisher(kind, f"depth/image{depth}", 2)
        self._info = self.create_publisher(CameraInfo, "color/camera_info", 2)
        self.create_timer(0.1, self._film)

    def _film(self):
        with self._cell.lock:
            stamp, pose = self._cell.report()
            shot = pose.tobytes(), len(self._cell.scene.fruit)
            if shot != self._shot:
                self._shot, self._frame = shot, render(self._cell.scene, CAMERA, pose).frame
        header = header_message(0, "camera")
        header.stamp.sec, header.stamp.nanosec = stamp.sec, stamp.nanosec
        rgb, depth = self._frame.color, self._frame.depth
        if self._compressed:
            jpeg = wire.encoded(rgb[..., ::-1], ".jpg")
            color = wire.compressed_image(jpeg, "rgb8; jpeg compressed bgr8", header)
            depth = wire.compressed_depth(depth, "png", header)
        else:
            color, depth = image_message(rgb, header), image_message(depth, header)
        self._info.publish(serialised(info_message(CAMERA, header)))
        self._color.publish(serialised(color))
        self._depth.publish(serialised(depth))
