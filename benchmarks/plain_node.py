"""The baseline of benchmarks.node: Ultralytics' boxes, each placed at the mean of its depth."""

import sys
from contextlib import suppress
from typing import Any

import message_filters
import numpy as np
import rclpy
from rclpy.executors import ExternalShutdownException
from rclpy.node import Node
from sensor_msgs.msg import CameraInfo, Image
from ultralytics import YOLO
from vision_msgs.msg import Detection3D, Detection3DArray


class PlainNode(Node):
    def __init__(self, weights: str) -> None:
        super().__init__("plain")
        self._model = YOLO(weights, task="detect")
        self._info: Any = None
        self._publisher = self.create_publisher(Detection3DArray, "detections_3d", 10)
        self.create_subscription(CameraInfo, "color/camera_info", self._on_info, 1)
        inputs = [message_filters.SimpleFilter(), message_filters.SimpleFilter()]
        for topic, source in zip(("color/image", "depth/image"), inputs, strict=True):
            # A queue of one, so that it too works on the newest frame.
            self.create_subscription(Image, topic, source.signalMessage, 1)
        self._pairs = message_filters.ApproximateTimeSynchronizer(inputs, 10, 0.02)
        self._pairs.registerCallback(self._on_pair)

    def _on_info(self, info: Any) -> None:
        self._info = info

    def _on_pair(self, color: Any, depth: Any) -> None:
        if self._info is None:
            return
        rgb = np.frombuffer(color.data, np.uint8).reshape(color.height, color.width, 3)
        millimetres = np.frombuffer(depth.data, np.uint16).reshape(depth.height, depth.width)
        (result,) = self._model.predict(rgb[..., ::-1], device="cpu", verbose=False)
        fx, _, cx, _, fy, cy = self._info.k[:6].tolist()
        message = Detection3DArray(header=color.header)
        for x0, y0, x1, y1 in result.boxes.xyxy.int().tolist():
            readings = millimetres[y0:y1, x0:x1]
            if readings.any():
                detection = Detection3D(header=color.header)
                centre = detection.bbox.center.position
                centre.z = float(readings[readings > 0].mean()) / 1000
                centre.x = ((x0 + x1) / 2 - cx) * centre.z / fx
                centre.y = ((y0 + y1) / 2 - cy) * centre.z / fy
                message.detections.append(detection)
        self._publisher.publish(message)


if __name__ == "__main__":
    rclpy.init(args=[])
    with suppress(KeyboardInterrupt, ExternalShutdownException):
        rclpy.spin(PlainNode(sys.argv[1]))
