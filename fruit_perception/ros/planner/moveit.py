"""The `Arm`, `FencedArm` and `MappedArm` of `harvest.arm`, on move_group."""

import time
from collections.abc import Callable, Sequence
from typing import Any

import numpy as np
from geometry_msgs.msg import PoseStamped
from moveit_msgs import action, msg, srv
from rclpy.node import Node
from sensor_msgs.msg import JointState
from std_msgs.msg import Header, String
from std_srvs.srv import Empty

from fruit_perception.core.arrays import Array
from fruit_perception.harvest.arm import Ball, Motion, whole_turns
from fruit_perception.harvest.outcome import Outcome, PickError
from fruit_perception.harvest.settings import PlannerSettings
from fruit_perception.ros.planner.calls import Action, Answer, Service
from fruit_perception.ros.planner.fruit_scene import FruitScene
from fruit_perception.ros.planner.joints import Joints
from fruit_perception.ros.planner.map_scene import MapScene
from fruit_perception.ros.planner.messages import (
    motion_from,
    pose_message,
    trajectory_message,
    transform_from,
)
from fruit_perception.ros.planner.scene import Scene, scene_diff

SUCCESS = msg.MoveItErrorCodes.SUCCESS
LINE_STEP = 0.005
GOAL_TOLERANCE = 1e-4
CHECK_PERIOD = 0.02
PATH_STEP = 0.025
"""Radians between two tests of a free motion. A link then moves less than it is thick."""
MAX_PLANS = 3
LINES_TAKE_SCALING = hasattr(srv.GetCartesianPath.Request(), "max_velocity_scaling_factor")
"""Humble's lines have no such field, and come at full speed."""


class MoveIt:
    """`settings` gives the settings in force, and `pose_of` asks tf. Its methods wait for
    answers, so all but `problems` belong on a thread other than the executor's."""

    def __init__(
        self, node: Node, settings: Callable[[], PlannerSettings], pose_of: Callable[[str], Array]
    ) -> None:
        self.pose_of = pose_of
        self._settings = settings
        self._names: tuple[str, ...] = ()
        self._named_for: tuple[str, str] | None = None
        self._last_turns: tuple[bytes, Array] | None = None
        space = settings().moveit.namespace and settings().moveit.namespace.rstrip("/") + "/"
        topic = settings().moveit.joint_states
        self._joints = Joints(node, topic if topic.startswith("/") else space + topic)
        self._scene = Scene(node, settings, space)
        self._fruit, self._map = FruitScene(self._scene), MapScene(self._scene)
        self._fk = Service(node, srv.GetPositionFK, space + "compute_fk")
        self._ik = Service(node, srv.GetPositionIK, space + "compute_ik")
        self._line = Service(node, srv.GetCartesianPath, space + "compute_cartesian_path")
        self._clear_octomap = Service(node, Empty, space + "clear_octomap")
        self._move = Action(node, action.MoveGroup, space + "move_action")
        self._execute = Action(node, action.ExecuteTrajectory, space + "execute_trajectory")
        self._events = node.create_publisher(String, space + "trajectory_execution_event", 10)
        self._display = node.create_publisher(
            msg.DisplayTrajectory, space + "display_planned_path", 1
        )

    def problems(self) -> list[str]:
        """Sentences on what is missing."""
        needed: list[Service | Action] = [
            self._move, self._execute, self._ik, self._fk, self._line, *self._scene.services
        ]  # fmt: skip
        if missing := [each.name for each in needed if not each.is_ready()]:
            lacks = "is not running" if len(missing) == len(needed) else "is incomplete"
            return [f"MoveIt's move_group {lacks}: nothing serves {', '.join(missing)}."]
        if self._settings().execute and not self._events.get_subscription_count():
            return [f"Nothing listens on {self._events.topic_name}, so the arm could not stop."]
        return self._joints.problems()

    def joints(self) -> Array:
        """As `Arm.joints`. Waits until the arm is at rest."""
        settings = self._settings()
        if self._named_for != (settings.group, settings.tool_link):
            self._names = self._joint_names(settings.group, settings.tool_link)
            self._named_for, self._last_turns = (settings.group, settings.tool_link), None
        return self._joints.at_rest(self._names, settings.moveit.timeout)

    def _joint_names(self, group: str, link: str) -> tuple[str, ...]:
        # An unknown link would crash move_group in compute_cartesian_path.
        now = msg.RobotState(is_diff=True)
        if self._ask(self._fk, fk_link_names=[link], robot_state=now).error_code.val != SUCCESS:
            raise PickError(Outcome.NOT_READY, f"The robot has no link {link!r}. See tool_link.")
        # No service lists a group's joints, but a line of no length names them.
        motion = self._standstill(now)
        if not len(motion.times):
            raise PickError(Outcome.NOT_READY, f"Group {group!r} cannot move {link!r} in lines.")
        return motion.joint_names

    def _turns(self, joints: Array) -> Array:
        """The whole turns of the continuous joints. MoveIt refuses to plan from beyond half a turn.

        No service says which joints are continuous, but a line starts with just those wrapped.
        """
        if np.abs(joints).max() < np.pi:
            return np.zeros_like(joints)
        if not self._last_turns or self._last_turns[0] != joints.tobytes():
            wrapped = self._standstill(self._state(joints)).positions[:1]
            self._last_turns = joints.tobytes(), whole_turns(joints - wrapped).sum(0)
        return self._last_turns[1]

    def _standstill(self, state: Any) -> Motion:
        answer = self._ask_line(state, [np.eye(4)], self._settings().tool_link)
        return motion_from(answer.solution.joint_trajectory)

    def solve(self, pose: Array, seed: Array) -> Array | None:
        """As `Arm.solve`, by compute_ik."""
        settings, turns = self._settings(), self._turns(seed)
        header = Header(frame_id=settings.target_frame)
        request = msg.PositionIKRequest(
            group_name=settings.group,
            ik_link_name=settings.tool_link,
            robot_state=self._state(seed - turns),
            pose_stamped=PoseStamped(header=header, pose=pose_message(pose)),
            avoid_collisions=True,
        )
        answer = self._ask(self._ik, ik_request=request)
        if answer.error_code.val == msg.MoveItErrorCodes.NO_IK_SOLUTION:
            return None
        _require(answer.error_code, Outcome.NOT_READY, "IK")
        state = answer.solution.joint_state
        return np.array([state.position[state.name.index(name)] for name in self._names]) + turns

    def plan(self, start: Array, goal: Array) -> Motion:
        """As `Arm.plan`. Each of its tries may take all of `moveit.planning_time`.

        OMPL tests a path in steps that can pass over a branch, so this tests it again.
        """
        for _ in range(MAX_PLANS):
            motion = self._plan(start, goal)
            waypoints = motion.waypoints(PATH_STEP) if len(motion.times) else motion.positions
            if not any(self._map.is_touched(self._state(each)) for each in waypoints):
                return motion
        message = (
            "Every free motion that MoveIt found passes through the map's obstacles. Set OMPL's "
            "longest_valid_segment_fraction to 0.001 or less."
        )
        raise PickError(Outcome.NO_PATH, message)

    def _plan(self, start: Array, goal: Array) -> Motion:
        settings = self._settings()
        constraints = [
            msg.JointConstraint(
                joint_name=name, position=position, weight=1.0,
                tolerance_above=GOAL_TOLERANCE, tolerance_below=GOAL_TOLERANCE,
            )
            for name, position in zip(self._names, goal.tolist(), strict=True)
        ]  # fmt: skip
        request = msg.MotionPlanRequest(
            group_name=settings.group,
            start_state=self._state(start - self._turns(start)),
            goal_constraints=[msg.Constraints(joint_constraints=constraints)],
            pipeline_id=settings.moveit.pipeline,
            planner_id=settings.moveit.planner,
            num_planning_attempts=1,
            allowed_planning_time=settings.moveit.planning_time,
            **self._scaling(),
        )
        # Without plan_only, move_group would move the arm at once.
        options = msg.PlanningOptions(plan_only=True, planning_scene_diff=scene_diff())
        timeout = settings.moveit.planning_time + settings.moveit.timeout
        result = self._move.send(request=request, planning_options=options).get(timeout)
        if result is None:
            raise PickError(Outcome.NOT_READY, "move_group rejected the request for a plan.")
        _require(result.error_code, Outcome.NO_PATH, "Planning a free motion")
        return motion_from(result.planned_trajectory.joint_trajectory, self._names)

    def plan_line(self, start: Array, poses: Sequence[Array]) -> tuple[Motion, float]:
        """As `Arm.plan_line`, by compute_cartesian_path."""
        state = self._state(start - self._turns(start))
        answer = self._ask_line(state, poses, self._settings().target_frame)
        motion = motion_from(answer.solution.joint_trajectory)
        if not LINES_TAKE_SCALING:
            motion = motion.slowed(1 / self._settings().speed.scaling)
        return motion, answer.fraction

    def execute(self, motion: Motion, check: Callable[[], None]) -> None:
        """As `Arm.execute`. Waits until the motion has ended, also after a stop."""
        # Generous, since a teach pendant's speed slider stretches a motion.
        deadline = time.monotonic() + 10 * motion.times[-1] + self._settings().moveit.timeout
        answer = self._execute.send(trajectory=_trajectory(motion))
        try:
            while not answer.has_come(CHECK_PERIOD):
                check()
                if time.monotonic() > deadline or not self._execute.is_ready():
                    raise PickError(Outcome.MOTION_FAILED, "move_group did not end the motion.")
        except BaseException:
            self._stop(answer)
            raise
        if (result := answer.get(0)) is None:
            raise PickError(Outcome.MOTION_FAILED, "move_group rejected the motion.")
        _require(result.error_code, Outcome.MOTION_FAILED, "The motion")

    def _stop(self, answer: Answer) -> None:
        """move_group accepts a cancel and moves on. Only this event stops it, and only once the
        motion has begun, so it is repeated until the motion has ended."""
        deadline = time.monotonic() + self._settings().moveit.timeout
        while time.monotonic() < deadline:
            self._events.publish(String(data="stop"))
            if answer.has_come(CHECK_PERIOD):
                return
        raise PickError(Outcome.MOTION_FAILED, "move_group did not confirm that the arm stopped.")

    def set_fruit(self, obstacles: Sequence[Ball], held: Ball | None = None) -> None:
        """As `Arm.set_fruit`."""
        self._fruit.set(obstacles, held, self._settings().tool_link)

    def set_keep_out(self, corners: Array) -> None:
        """As `FencedArm.set_keep_out`."""
        self._scene.set_keep_out(corners)

    def set_obstacles(self, corners: Array) -> None:
        """As `MappedArm.set_obstacles`."""
        self._map.set(corners)

    def pose_at(self, joints: Array) -> Array:
        """As `MappedArm.pose_at`, by compute_fk."""
        settings = self._settings()
        answer = self._ask(
            self._fk,
            header=Header(frame_id=settings.target_frame),
            fk_link_names=[settings.tool_link],
            robot_state=self._state(joints),
        )
        _require(answer.error_code, Outcome.NOT_READY, "FK")
        return transform_from(answer.pose_stamped[0].pose)

    def forget_voxels(self) -> None:
        """Clear move_group's octomap."""
        self._ask(self._clear_octomap)

    def show(self, motions: Sequence[Motion]) -> None:
        """Animate a whole pick in RViz's MotionPlanning or Trajectory display."""
        trajectories = [_trajectory(motion) for motion in motions]
        start = self._state(motions[0].positions[0])
        self._display.publish(
            msg.DisplayTrajectory(trajectory=trajectories, trajectory_start=start)
        )

    def _ask(self, service: Service, **fields: Any) -> Any:
        return service.call(self._settings().moveit.timeout, **fields)

    def _ask_line(self, start: Any, poses: Sequence[Array], frame: str) -> Any:
        answer = self._ask(
            self._line,
            header=Header(frame_id=frame),
            group_name=self._settings().group,
            link_name=self._settings().tool_link,
            start_state=start,
            waypoints=[pose_message(pose) for pose in poses],
            max_step=LINE_STEP,
            avoid_collisions=True,
            **(self._scaling() if LINES_TAKE_SCALING else {}),
        )
        _require(answer.error_code, Outcome.NOT_READY, f"A line for {self._settings().group!r}")
        return answer

    def _state(self, positions: Array) -> Any:
        """Unless it is a diff, a state drops whatever is attached to the robot."""
        joints = JointState(name=list(self._names), position=positions.tolist())
        return msg.RobotState(joint_state=joints, is_diff=True)

    def _scaling(self) -> dict[str, float]:
        """Left at 0, these mean full speed to OMPL and an error to Pilz."""
        scaling = self._settings().speed.scaling
        return {"max_velocity_scaling_factor": scaling, "max_acceleration_scaling_factor": scaling}


def _trajectory(motion: Motion) -> Any:
    return msg.RobotTrajectory(joint_trajectory=trajectory_message(motion))


def _require(code: Any, outcome: Outcome, what: str) -> None:
    if code.val != SUCCESS:
        names = [name for name in dir(code) if name.isupper() and getattr(code, name) == code.val]
        raise PickError(outcome, f"{what} failed in MoveIt: {names[0] if names else code.val}.")
