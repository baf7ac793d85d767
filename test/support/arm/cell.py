"""The simulated arm's controller, with a record of all that it does and faults to inject."""

from concurrent.futures import ThreadPoolExecutor

import numpy as np
from control_msgs.action import GripperCommand, ParallelGripperCommand
from rclpy.action import ActionServer, CancelResponse
from rclpy.callback_groups import ReentrantCallbackGroup
from sensor_msgs.msg import JointState

from fruit_perception.ros.planner.calls import in_thread
from fruit_perception.ros.planner.messages import motion_from, trajectory_message
from fruit_perception.ros.simulated.controller import SWITCH_TOPIC, Controller
from fruit_perception.settings.gripper import Gripper, load_gripper
from fruit_perception.simulated_harvest import cell as physics
from fruit_perception.simulated_harvest.kinematics import description
from fruit_perception.simulated_harvest.wrist_camera import WristCamera

URDF_TEXT = description(Gripper(), 0.0)
TCP = 0.15


def table(trajectory):
    """Times and positions."""
    motion = motion_from(trajectory)
    return motion.times, motion.positions


class Orchard(physics.Cell):
    """The fruit whose ids are in `stubborn` slip from the gripper."""

    stubborn = frozenset()

    def _detach(self, grip):
        if grip.fruit.id in self.stubborn:
            self.grip = None
        else:
            super()._detach(grip)


def forwarded(name):
    return property(
        lambda self: getattr(self.cell, name), lambda self, value: setattr(self.cell, name, value)
    )


class Cell(Controller):
    """It has a cup, until fingers get a command. Its switch is on the topic `vacuum`.

    `jaws` is the server of fingers: "classic" or "parallel" as in ros2_control, or "franka".
    """

    scene, joints, stubborn = map(forwarded, ("scene", "joints", "stubborn"))

    def __init__(self, scene, jaws="classic", **options):
        self._kind, cell = jaws, Orchard(scene, Gripper())
        remap = ["--ros-args", "-r", f"{SWITCH_TOPIC}:=vacuum"]
        super().__init__(cell, WristCamera(cell), cli_args=remap, **options)
        self.home = cell.joints
        self.speed_up = lambda: np.inf
        self.moving, self.valve_works = False, True
        self.followed, self.commands, self.dropped = [], [], []
        self.bumped, self.jumps = set(), []
        self._fingers = 0.06

    @property
    def picked(self):
        return [fruit.id for fruit in self.cell.picked]

    def serve_controller(self):
        """For a real move_group. Otherwise tf is reported with each camera frame."""
        from control_msgs.action import FollowJointTrajectory

        self.create_timer(0.05, self.report)
        pool = ThreadPoolExecutor(1)

        async def on_goal(goal):
            def follow():
                motion = motion_from(goal.request.trajectory)
                return self.follow(motion, lambda: goal.is_cancel_requested)

            goal.succeed() if await in_thread(self, pool, follow) else goal.canceled()
            return FollowJointTrajectory.Result()

        self._trajectories = ActionServer(
            self, FollowJointTrajectory, "arm_controller/follow_joint_trajectory", on_goal,
            cancel_callback=lambda goal: CancelResponse.ACCEPT,
            callback_group=ReentrantCallbackGroup(),
        )  # fmt: skip

    def pose(self, link="tool0", joints=None):
        with self.lock:
            return self.cell.robot.pose(self.joints if joints is None else joints, link)

    def tcp(self, joints=None):
        return (self.pose("tool0", joints) @ [0, 0, TCP, 1])[:3]

    def lose_fruit(self):
        self.cell.grip = None

    def report(self):
        """Publish tf. Gives its stamp and the camera's pose."""
        with self.lock:
            return super().report().stamp, self.pose("camera")

    def follow(self, motion, must_stop):
        self.followed.append(trajectory_message(motion))
        if np.abs(motion.positions[0] - self.joints).max() > 0.02:
            self.jumps.append((self.joints, motion.positions[0]))
        self.moving = True
        try:
            return super().follow(motion, must_stop)
        finally:
            self.moving = False

    def _is_due(self, moment, elapsed):
        return elapsed >= moment / self.speed_up()

    def _step(self, joints):
        super()._step(joints)
        tip = self.tcp()
        for fruit in self.scene.fruit:
            if np.linalg.norm(fruit.centre - tip) < 0.3 * fruit.diameter:
                self.bumped.add(fruit.id)

    def _use_gripper(self, gap):
        if gap > 0 and (grip := self.cell.grip) and grip.is_off:
            self.dropped.append(self.tcp())
        return super()._use_gripper(gap)

    def _on_suction(self, request, response):
        self.commands.append(request.data)
        if request.data and not self.valve_works:
            return response
        return super()._on_suction(request, response)

    def _serve_jaws(self):
        kind = ParallelGripperCommand if self._kind == "parallel" else GripperCommand
        serve = getattr(self, f"_on_{self._kind}")
        return ActionServer(self, kind, "gripper_controller/gripper_cmd", serve)

    def _move_fingers(self, position, effort):
        """Whether they stop on a fruit. A position is that of one finger: half of the gap."""
        self.commands.append((position, effort))
        self.cell.gripper = load_gripper("three_finger")
        holds = self._use_gripper(0 if position < 0.03 else 2 * position)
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
