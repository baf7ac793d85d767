"""The physical side of a test: an arm with a controller and a gripper, in front of a scene."""

import threading
import time
from concurrent.futures import ThreadPoolExecutor

import numpy as np
from control_msgs.action import GripperCommand
from geometry_msgs.msg import Transform, TransformStamped, Vector3
from rclpy.action import ActionServer, CancelResponse
from rclpy.callback_groups import ReentrantCallbackGroup
from rclpy.node import Node
from scipy.spatial.transform import Rotation
from sensor_msgs.msg import JointState
from std_msgs.msg import Header
from std_srvs.srv import SetBool
from support.arm.kinematics import JOINTS, Kinematics
from tf2_msgs.msg import TFMessage

from fruit_perception.io.messages.targets import fill_xyz
from fruit_perception.ros.planner.calls import in_thread
from fruit_perception.ros.planner.messages import pose_message

TCP = 0.15
GRIP_RANGE = 0.02


def table(trajectory):
    """Times and positions."""
    points = trajectory.points
    times = [each.time_from_start.sec + each.time_from_start.nanosec / 1e9 for each in points]
    return np.array(times), np.array([each.positions for each in points])


class Cell(Node):
    """A gripped fruit comes off once it has been turned and pulled, unless it is `stubborn`."""

    def __init__(self, scene, **options):
        super().__init__("cell", **options)
        self.scene = scene
        self.lock = threading.RLock()
        self._kinematics = Kinematics()
        self.home = self._kinematics.solve(scene.home, [0, 0.3, 2.6, 0, -1.3, -1.57], "camera")
        self.joints = self.home
        self.speed_up = lambda: np.inf
        self.moving = False
        self.stubborn = set()
        self.valve_works = True
        self.followed, self.commands, self.picked, self.dropped = [], [], [], []
        self.bumped = set()
        self._gripped = self._held = None
        self._pool = ThreadPoolExecutor(1)
        self._states = self.create_publisher(JointState, "joint_states", 10)
        self._tf = self.create_publisher(TFMessage, "/tf", 100)
        self.create_service(SetBool, "suction", self._on_suction)
        self._servers = [
            ActionServer(self, GripperCommand, "gripper_controller/gripper_cmd", self._on_gripper)
        ]

    def serve_controller(self):
        """For a real move_group. Otherwise the joints are reported with each camera frame."""
        from control_msgs.action import FollowJointTrajectory

        self.create_timer(0.05, self.report)

        async def on_goal(goal):
            def follow():
                return self.follow(goal.request.trajectory, lambda: goal.is_cancel_requested)

            goal.succeed() if await in_thread(self, self._pool, follow) else goal.canceled()
            return FollowJointTrajectory.Result()

        server = ActionServer(
            self, FollowJointTrajectory, "arm_controller/follow_joint_trajectory", on_goal,
            cancel_callback=lambda goal: CancelResponse.ACCEPT,
            callback_group=ReentrantCallbackGroup(),
        )  # fmt: skip
        self._servers.append(server)

    def pose(self, link="tool0", joints=None):
        with self.lock:
            return self._kinematics.pose(self.joints if joints is None else joints, link)

    def tcp(self, joints=None):
        return (self.pose("tool0", joints) @ [0, 0, TCP, 1])[:3]

    def report(self):
        """Publish the joints and tf. Gives their stamp and the camera's pose."""
        with self.lock:
            header = Header(stamp=self.get_clock().now().to_msg(), frame_id="base_link")
            self._states.publish(JointState(header=header, name=JOINTS, position=list(self.joints)))
            poses = {link: self.pose(link) for link in ("tool0", "camera")}
            transforms = [
                TransformStamped(
                    header=header,
                    child_frame_id=link,
                    transform=Transform(
                        translation=fill_xyz(Vector3(), pose[:3, 3]),
                        rotation=pose_message(pose).orientation,
                    ),
                )
                for link, pose in poses.items()
            ]
            self._tf.publish(TFMessage(transforms=transforms))
            return header.stamp, poses["camera"]

    def follow(self, trajectory, must_stop):
        """Whether it got to the end."""
        self.followed.append(trajectory)
        times, positions = table(trajectory)
        started, self.moving = time.monotonic(), True
        for moment, joints in zip(times, positions, strict=True):
            while time.monotonic() - started < moment / self.speed_up() and not must_stop():
                time.sleep(0.005)
            if must_stop():
                break
            with self.lock:
                self.joints = joints
                self._touch()
        self.moving = False
        self.report()
        return np.array_equal(self.joints, positions[-1])

    def _touch(self):
        pose, tip = self.pose(), self.tcp()
        for fruit in self.scene.fruit:
            if np.linalg.norm(fruit.centre - tip) < 0.3 * fruit.diameter:
                self.bumped.add(fruit.id)
        if self._gripped:
            fruit, start, start_tip, turn = self._gripped
            turn = max(turn, Rotation.from_matrix(start[:3, :3].T @ pose[:3, :3]).magnitude())
            self._gripped = fruit, start, start_tip, turn
            if turn > 0.4 and np.linalg.norm(tip - start_tip) > 0.05:
                self._gripped = None
                if fruit.id not in self.stubborn:
                    self.scene.remove(fruit.id)
                    self.picked.append(fruit.id)
                    self._held = fruit

    def _grip(self, closed, distance):
        """Whether a fruit is in the gripper."""
        with self.lock:
            tip = self.tcp()
            near = [each for each in self.scene.fruit if abs(distance(each, tip)) < GRIP_RANGE]
            self._gripped = (near[0], self.pose(), tip, 0) if closed and near else None
            if self._held and not closed:
                self.dropped.append(tip)
                self._held = None
            return self._gripped is not None

    def _on_suction(self, request, response):
        self.commands.append(request.data)
        response.success = self.valve_works or not request.data
        if response.success:
            self._grip(request.data, lambda fruit, tip: fruit.distance(tip[None])[0])
        return response

    def _on_gripper(self, goal):
        """As ros2_control's controller, which aborts when the fingers stall."""
        command = goal.request.command
        self.commands.append(command)
        stalled = self._grip(
            command.position == 0, lambda fruit, tip: np.linalg.norm(fruit.centre - tip)
        )
        goal.abort() if stalled else goal.succeed()
        return GripperCommand.Result(stalled=stalled, reached_goal=not stalled)
