"""The simulated arm's driver: joints, tf, the gripper and its switch."""

import threading
import time
from collections.abc import Callable
from typing import Any

from control_msgs.action import GripperCommand
from geometry_msgs.msg import Transform, TransformStamped, Vector3
from rclpy.action import ActionServer
from rclpy.node import Node
from sensor_msgs.msg import JointState
from std_msgs.msg import Bool, Header
from std_srvs.srv import SetBool
from tf2_msgs.msg import TFMessage

from fruit_perception.core.arrays import Array
from fruit_perception.harvest.arm import Motion
from fruit_perception.harvest.settings import GripSettings
from fruit_perception.io.messages.targets import fill_xyz
from fruit_perception.ros.planner.messages import pose_message
from fruit_perception.simulated_harvest.cell import Cell
from fruit_perception.simulated_harvest.kinematics import BASE, CAMERA, JOINTS, LINKS
from fruit_perception.simulated_harvest.wrist_camera import WristCamera

SWITCH_TOPIC = "holds_fruit"
_SENSE_PERIOD_SEC, _POLL_PERIOD_SEC = 0.025, 0.005


class Controller(Node):
    """Runs the cell in real time. Other threads hold `lock` while they use the cell or camera.

    The gripper answers under the planner's default names, and with its default positions.
    """

    def __init__(self, cell: Cell, camera: WristCamera, **options: Any) -> None:
        super().__init__("simulated_arm", **options)
        self.cell, self.camera, self.lock = cell, camera, threading.RLock()
        self.motions = 0
        self._started = time.monotonic()
        self._states = self.create_publisher(JointState, "joint_states", 10)
        self._tf = self.create_publisher(TFMessage, "/tf", 100)
        self._switch = self.create_publisher(Bool, SWITCH_TOPIC, 1)
        self.valve = self.create_service(SetBool, GripSettings.service, self._on_suction)
        self._jaws = self._serve_jaws()
        self.create_timer(_SENSE_PERIOD_SEC, self._sense)

    def report(self) -> Header:
        """Bring the cell to the present, and publish tf. Gives its header."""
        with self.lock:
            self._step(self.cell.joints)
            header = Header(stamp=self.get_clock().now().to_msg(), frame_id=BASE)
            poses = {link: self.cell.robot.pose(self.cell.joints, link) for link in LINKS - {BASE}}
            poses[CAMERA] = self.camera.calibrated_pose()
            self._tf.publish(TFMessage(transforms=[_link(header, *it) for it in poses.items()]))
        return header

    def follow(self, motion: Motion, must_stop: Callable[[], bool]) -> bool:
        """Move, and wait until that is over. Gives whether the arm got to the end."""
        self.motions, started = self.motions + 1, time.monotonic()
        try:
            for moment, joints in zip(motion.times, motion.positions, strict=True):
                while not must_stop() and not self._is_due(moment, time.monotonic() - started):
                    time.sleep(_POLL_PERIOD_SEC)
                if must_stop():
                    return False
                with self.lock:
                    self._step(joints)
            return True
        finally:
            self.report()

    def _is_due(self, moment: float, elapsed: float) -> bool:
        return elapsed >= moment

    def _step(self, joints: Array) -> None:
        self.cell.move(joints, time.monotonic() - self._started)

    def _sense(self) -> None:
        header, joints = Header(stamp=self.get_clock().now().to_msg()), self.cell.joints.tolist()
        self._states.publish(JointState(header=header, name=JOINTS, position=joints))
        self._switch.publish(Bool(data=self.cell.grip is not None))

    def _use_gripper(self, gap: float) -> bool:
        """A gap of 0 closes it. Gives whether it then holds a fruit."""
        with self.lock:
            self._step(self.cell.joints)
            self.cell.open(gap) if gap > 0 else self.cell.close()
            return self.cell.grip is not None

    def _on_suction(self, request: Any, response: Any) -> Any:
        self._use_gripper(0 if request.data else self.cell.gripper.opening)
        response.success = True
        return response

    def _serve_jaws(self) -> Any:
        return ActionServer(self, GripperCommand, GripSettings.action, self._on_jaws)

    def _on_jaws(self, goal: Any) -> Any:
        position = goal.request.command.position
        position_a_metre = GripSettings.open_position / self.cell.gripper.opening
        if holds := self._use_gripper(position / position_a_metre):
            position = self.cell.opening * position_a_metre
        goal.succeed()
        return GripperCommand.Result(position=position, stalled=holds, reached_goal=not holds)


def _link(header: Header, name: str, pose: Array) -> TransformStamped:
    shift, turn = fill_xyz(Vector3(), pose[:3, 3]), pose_message(pose).orientation
    transform = Transform(translation=shift, rotation=turn)
    return TransformStamped(header=header, child_frame_id=name, transform=transform)
