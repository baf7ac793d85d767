"""The simulated wrist camera's driver. It also publishes the robot's description."""

from dataclasses import replace
from typing import Any

from rclpy.node import Node
from rclpy.qos import DurabilityPolicy, QoSProfile
from sensor_msgs.msg import CameraInfo, Image
from std_msgs.msg import String

from fruit_perception.ros.planner.messages import seconds
from fruit_perception.ros.player import frame_messages, serialised
from fruit_perception.ros.simulated.controller import Controller
from fruit_perception.simulated_harvest.kinematics import description

_TOPICS = {"color/camera_info": CameraInfo, "color/image": Image, "depth/image": Image}
_LATCHED = QoSProfile(depth=1, durability=DurabilityPolicy.TRANSIENT_LOCAL)


class CameraNode(Node):
    """Publishes `rate` frames a second, or as many as this computer can render."""

    def __init__(self, controller: Controller, rate: float, **options: Any) -> None:
        super().__init__("simulated_camera", **options)
        self._controller, self._opening = controller, 0.0
        self._topics = {
            name: self.create_publisher(kind, name, 2) for name, kind in _TOPICS.items()
        }
        self._description = self.create_publisher(String, "robot_description", _LATCHED)
        self.create_timer(1 / rate, self._film)

    def _film(self) -> None:
        controller, cell = self._controller, self._controller.cell
        with controller.lock:
            stamp = seconds(controller.report().stamp)
            frame, opening = replace(controller.camera.frame(), stamp=stamp), cell.opening
        # A stamp in float seconds is rounded, so tf must reach past it.
        controller.report()
        if opening != self._opening:  # The description has no joints for the fingers.
            self._opening = opening
            self._description.publish(String(data=description(cell.gripper, opening)))
        for topic, message in frame_messages(frame):
            if topic in self._topics:
                self._topics[topic].publish(serialised(message))
