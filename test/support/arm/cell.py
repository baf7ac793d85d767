"""The physical side of a test: an arm with a controller and a gripper, in front of a scene."""

import threading
import time
from concurrent.futures import ThreadPoolExecutor

import numpy as np
from control_msgs.action import GripperCommand, ParallelGripperCommand
from geometry_msgs.msg import Transform, TransformStamped, Vector3
from rclpy.action import ActionServer, CancelResponse
from rclpy.callback_groups import ReentrantCallbackGroup
from rclpy.node import Node
from scipy.spatial.transform import Rotation
from sensor_msgs.msg import JointState
from std_msgs.msg import Bool, Header
from std_srvs.srv import SetBool
from tf2_msgs.msg import TFMessage

from fruit_perception.io.messages.targets import fill_xyz
from fruit_perception.ros.planner.calls import in_thread
from fruit_perception.ros.planner.messages import pose_message
from fruit_perception.settings.gripper import Gripper
from fruit_perception.simulated_harvest.kinematics import JOINTS, Kinematics, description

URDF_TEXT = description(Gripper(), 0.0)
TCP = 0.15
GRIP_RANGE = 0.02


def table(trajectory):
    """Times and positions."""
    points = trajectory.points
    times = [each.time_from_start.sec + each.time_from_start.nanosec / 1e9 for each in points]
    return np.array(times), np.array([each.positions for each in points])


class Cell(Node):
    """A gripped fruit comes off once it has been turned and pulled, unless it is `stubborn`.

    `jaws` is the server of fingers: "classic" or "parallel" as in ros2_control, or "franka".
    """

    def __init__(self, scene, jaws="classic", **options):
        super().__init__("cell", **options)
        self.scene = scene
        self.lock = threading.RLock()
        self._kinematics = Kinematics(URDF_TEXT)
        self.home = self._kinematics.home()
        self.joints = self.home
        self.speed_up = lambda: np.inf
        self.moving = False
        self.stubborn = set()
        self.valve_works = True
        self.followed, self.commands, self.picked, self.dropped = [], [], [], []
        self.bumped, self.jumps = set(), []
        self._fingers = 0.06
        self._gripped = self._held = None
        self._pool = ThreadPoolExecutor(1)
        self._states = self.create_publisher(JointState, "joint_states", 10)
        self._tf = self.create_publisher(TFMessage, "/tf", 100)
        self._vacuum = self.create_publisher(Bool, "vacuum", 1)
        self.valve = self.create_service(SetBool, "suction", self._on_suction)
        kind = ParallelGripperCommand if jaws == "parallel" else GripperCommand
        serve = getattr(self, f"_on_{jaws}")
        self._servers = [ActionServer(self, kind, "gripper_controller/gripper_cmd", serve)]
        self.create_timer(0.025, self._sense)

    def serve_controller(self):
        """For a real move_group. Otherwise tf is reported with each camera frame."""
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

    def _sense(self):
        header = Header(stamp=self.get_clock().now().to_msg())
        self._states.publish(JointState(header=header, name=JOINTS, position=list(self.joints)))
        self._vacuum.publish(Bool(data=bool(self._gripped or self._held)))

    def lose_fruit(self):
        self._gripped = self._held = None

    def report(self):
        """Publish tf. Gives its stamp and the camera's pose."""
        with self.lock:
            header = Header(stamp=self.get_clock().now().to_msg(), frame_id="base_link")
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
        if np.abs(positions[0] - self.joints).max() > 0.02:
            self.jumps.append((self.joints, positions[0]))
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
                if fruit.id not in self.stubborn:
                    self.scene.remove(fruit.id)
                    self.picked.append(fruit.id)
                    self._held = fruit
                self._gripped = None

    def _grip(self, closed, distance):
        """Whether a fruit is in the gripper."""
        with self.lock:
            tip = self.tcp()
            near = [each for each in self.scene.fruit if abs(distance(each, tip)) < GRIP_RANGE]
            if not (closed and (self._gripped or self._held)):
                self._gripped = (near[0], self.pose(), tip, 0) if closed and near else None
            if self._held and not closed:
                self.dropped.append(tip)
                self._held = None
            return bool(self._gripped or self._held)

    def _on_suction(self, request, response):
        self.commands.append(request.data)
        response.success = self.valve_works or not request.data
        if response.success:
            self._grip(request.data, lambda fruit, tip: fruit.distance(tip[None])[0])
        return response

    def _move_fingers(self, position, effort):
        """Whether they stop on a fruit. A position is that of one finger: half of the gap."""
        self.commands.append((position, effort))
        holds = self._grip(position < 0.03, lambda fruit, tip: np.linalg.norm(fruit.centre - tip))
        self._fingers = 0.035 if holds else max(position, 0.0003)
        return holds

    def _on_classic(self, goal):
        """ros2_control's controllers abort when the fingers stall."""
        command = goal.request.command
        stalled = self._move_fingers(command.position, command.max_effort)
        goal.abort() if stalled else goal.succeed()
        return GripperCommand.Result(
            position=self._fingers, stalled=stalled, reached_goal=not stalled
        )

    def _on_parallel(self, goal):
        (position,), (effort,) = goal.request.command.position, goal.request.command.effort
        stalled = self._move_fingers(position, effort)
        goal.abort() if stalled else goal.succeed()
        state = JointState(position=[self._fingers])
        return ParallelGripperCommand.Result(state=state, stalled=stalled, reached_goal=not stalled)

    def _on_franka(self, goal):
        """A narrower gap is a grasp, which succeeds only within 5 mm of that gap. It never says
        `stalled`, and it answers with the whole gap."""
        command = goal.request.command
        is_grasp = command.position < self._fingers - 5e-5
        self._move_fingers(0.0 if is_grasp else command.position, command.max_effort)
        reached = 2 * abs(self._fingers - command.position) < 0.005
        goal.succeed() if reached else goal.abort()
        return GripperCommand.Result(position=2 * self._fingers, reached_goal=reached)
