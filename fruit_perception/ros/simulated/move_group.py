"""What the planner asks of move_group, answered for the simulated arm, so no MoveIt need run.

It has move_group's defaults, refusals and traps. test/ros/planner/test_server.py holds it and a
real move_group to the same expectations.
"""

import threading
from collections.abc import Awaitable, Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from itertools import pairwise
from typing import Any

import numpy as np
from geometry_msgs.msg import PoseStamped
from moveit_msgs import action, msg, srv
from rclpy.action import ActionServer, CancelResponse, GoalResponse
from rclpy.callback_groups import ReentrantCallbackGroup
from rclpy.node import Node
from std_msgs.msg import String

from fruit_perception.core.arrays import Array
from fruit_perception.harvest.arm import joint_gap
from fruit_perception.ros.planner.calls import in_thread
from fruit_perception.ros.planner.messages import motion_from, pose_message, trajectory_message
from fruit_perception.ros.simulated.controller import Controller
from fruit_perception.ros.simulated.planning_scene import PlanningScene, as_seen_by, transform_of
from fruit_perception.simulated_harvest.kinematics import (
    BASE,
    FLANGE,
    JOINTS,
    LINKS,
    Kinematics,
    Solid,
    description,
    wrapped,
)
from fruit_perception.simulated_harvest.paths import IsFree, free_path, free_solution, line, timed

Codes = msg.MoveItErrorCodes
GROUP = "arm"
_START_TOLERANCE_RAD = 0.01


class MoveGroup(Node):
    """It plans among the objects of its scene, and knows nothing of the true tree."""

    def __init__(self, controller: Controller, **options: Any) -> None:
        super().__init__("move_group", **options)
        self.controller, self.scene = controller, PlanningScene(self._pose_of)
        self.stopping = threading.Event()
        self._opening = controller.cell.opening
        self._robot = Kinematics(description(controller.cell.gripper, self._opening))
        self._random = np.random.default_rng(0)
        self._pool = ThreadPoolExecutor(1)
        for kind, name, serve in (
            (srv.GetPositionFK, "compute_fk", self._fk),
            (srv.GetPositionIK, "compute_ik", self._ik),
            (srv.GetCartesianPath, "compute_cartesian_path", self._line),
            (srv.GetStateValidity, "check_state_validity", self._validity),
            (srv.GetPlanningScene, "get_planning_scene", self._get_scene),
            (srv.ApplyPlanningScene, "apply_planning_scene", self._apply_scene),
        ):
            self._add_service(kind, name, serve)
        self._servers = [
            self._add_action(action.MoveGroup, "move_action", self._move),
            self._add_action(action.ExecuteTrajectory, "execute_trajectory", self._execute),
        ]
        self.create_subscription(String, "trajectory_execution_event", self._on_event, 10)

    def _add_service(self, kind: Any, name: str, serve: Callable[[Any, Any], int | None]) -> None:
        def callback(request: Any, response: Any) -> Any:
            if code := serve(request, response):
                response.error_code.val = code
            return response

        self.create_service(kind, name, callback)

    def _add_action(
        self, kind: Any, name: str, serve: Callable[[Any, Any], Awaitable[int]]
    ) -> ActionServer:
        async def callback(goal: Any) -> Any:
            result = kind.Result()
            result.error_code.val = await serve(goal.request, result)
            goal.succeed() if result.error_code.val == Codes.SUCCESS else goal.abort()
            return result

        return ActionServer(
            self, kind, name, callback, callback_group=ReentrantCallbackGroup(),
            goal_callback=lambda goal: self._admit(name),
            cancel_callback=lambda goal: CancelResponse.ACCEPT,  # And nothing else happens.
        )  # fmt: skip

    def _admit(self, name: str) -> GoalResponse:
        return GoalResponse.ACCEPT

    def _on_event(self, event: String) -> None:
        if event.data == "stop":
            self.stopping.set()

    def _solids(self) -> dict[str, Solid]:
        return self.scene.solids

    def _joints(self, state: Any) -> Array:
        given = dict(zip(state.joint_state.name, state.joint_state.position, strict=True))
        measured = zip(JOINTS, self.controller.cell.joints, strict=True)
        return np.array([given.get(*each) for each in measured])

    def _free_test(self, state: Any, avoids_collisions: bool = True) -> IsFree:
        """It also brings the model up to date."""
        cell, solids = self.controller.cell, as_seen_by(state, self._solids())
        if solids != self._robot.solids or cell.opening != self._opening:
            self._opening = cell.opening
            self._robot = Kinematics(description(cell.gripper, self._opening), solids)
        return lambda joints: not (avoids_collisions and self._robot.contacts(joints))

    def _pose_of(self, frame: str, joints: Array | None = None) -> Array | None:
        joints = self.controller.cell.joints if joints is None else joints
        return self._robot.pose(joints, frame or BASE) if frame in {"", *LINKS} else None

    def _fk(self, request: Any, response: Any) -> int:
        if not LINKS.issuperset(request.fk_link_names):
            return Codes.INVALID_LINK_NAME
        if (frame := self._pose_of(request.header.frame_id)) is None:
            return Codes.FRAME_TRANSFORM_FAILURE
        for link in request.fk_link_names:
            pose = np.linalg.inv(frame) @ self._robot.pose(self._joints(request.robot_state), link)
            response.pose_stamped.append(
                PoseStamped(header=request.header, pose=pose_message(pose))
            )
        return Codes.SUCCESS

    def _ik(self, request: Any, response: Any) -> int:
        request = request.ik_request
        if request.group_name != GROUP:
            return Codes.INVALID_GROUP_NAME
        if (frame := self._pose_of(request.pose_stamped.header.frame_id)) is None:
            return Codes.FRAME_TRANSFORM_FAILURE
        state, link = request.robot_state, request.ik_link_name or FLANGE
        goal = frame @ transform_of(request.pose_stamped.pose)
        is_free, seed = self._free_test(state, request.avoid_collisions), self._joints(state)
        joints = free_solution(self._robot, is_free, goal, seed, link) if link in LINKS else None
        if joints is None:
            return Codes.NO_IK_SOLUTION
        response.solution.joint_state.name = JOINTS
        response.solution.joint_state.position = wrapped(joints).tolist()
        return Codes.SUCCESS

    def _line(self, request: Any, response: Any) -> int:
        if request.group_name != GROUP:
            return Codes.INVALID_GROUP_NAME
        link, name = request.link_name or FLANGE, request.header.frame_id
        start = self._joints(request.start_state)
        if (frame := self._pose_of(name, start if name == link else None)) is None:
            return Codes.FRAME_TRANSFORM_FAILURE
        if request.max_step <= 0 or link not in LINKS:
            return Codes.FAILURE
        is_free = self._free_test(request.start_state, request.avoid_collisions)
        poses = [frame @ transform_of(each) for each in request.waypoints]
        path, response.fraction = line(self._robot, is_free, start, poses, link)
        response.solution = self._line_trajectory(path, request)
        return Codes.SUCCESS

    def _line_trajectory(self, path: Array, request: Any) -> Any:
        return _trajectory([path], request)

    async def _move(self, goal: Any, result: Any) -> int:
        request = goal.request
        if not (request.group_name == GROUP and request.goal_constraints and self._knows(request)):
            return Codes.FAILURE
        start, is_free = self._joints(request.start_state), self._free_test(request.start_state)
        if request.start_state.joint_state.name and abs(start[5]) > np.pi:
            return Codes.START_STATE_INVALID
        asked = {c.joint_name: c.position for c in request.goal_constraints[0].joint_constraints}
        if not asked.keys() >= set(JOINTS):
            return Codes.FAILURE
        end = np.array([asked[name] for name in JOINTS])
        end[5] = start[5] + wrapped(end - start)[5]
        corners = free_path(self._robot, is_free, start, end, self._random)
        if corners is None or np.any(np.abs(end) > self._robot.limits[1]):
            return Codes.FAILURE
        result.planned_trajectory = _trajectory(list(map(np.array, pairwise(corners))), request)
        if goal.planning_options.plan_only:
            return Codes.SUCCESS
        return await self._follow(result.planned_trajectory)

    def _knows(self, request: Any) -> bool:
        return request.pipeline_id in ("", "ompl")

    async def _execute(self, goal: Any, result: Any) -> int:
        return await self._follow(goal.trajectory)

    async def _follow(self, trajectory: Any) -> int:
        motion = motion_from(trajectory.joint_trajectory)
        if (
            motion.joint_names != JOINTS
            or not len(motion.times)
            or joint_gap(motion.positions[0], self.controller.cell.joints) > _START_TOLERANCE_RAD
            or np.any(np.diff(motion.times) <= 0)
        ):
            return Codes.CONTROL_FAILED

        def follow() -> bool:
            self._begin_motion()
            return self.controller.follow(motion, self.stopping.is_set)

        return Codes.SUCCESS if await in_thread(self, self._pool, follow) else Codes.PREEMPTED

    def _begin_motion(self) -> None:
        self.stopping.clear()  # A stop that came before the motion began is lost.

    def _validity(self, request: Any, response: Any) -> None:
        self._free_test(request.robot_state)
        Contact = msg.ContactInformation

        def kind(name: str) -> int:
            if name in LINKS:
                return Contact.ROBOT_LINK
            return Contact.ROBOT_ATTACHED if self._robot.solids[name].link else Contact.WORLD_OBJECT

        response.contacts = [
            Contact(contact_body_1=a, body_type_1=kind(a), contact_body_2=b, body_type_2=kind(b))
            for a, b in self._robot.contacts(self._joints(request.robot_state))
        ]
        response.valid = not response.contacts

    def _get_scene(self, request: Any, response: Any) -> None:
        self.scene.fill(response.scene, request.components)

    def _apply_scene(self, request: Any, response: Any) -> None:
        response.success = self.scene.apply(request.scene)


def _trajectory(paths: Sequence[Array], request: Any) -> Any:
    """The continuous joint starts within half a turn of zero, wherever it stands.

    A scaling factor of 0 means full speed, and on Humble a line's request has none.
    """
    names = "max_velocity_scaling_factor", "max_acceleration_scaling_factor"
    shares = [share if 0 < (share := getattr(request, name, 1)) <= 1 else 1 for name in names]
    motion = timed(paths, *shares).unwound_to(wrapped(paths[0][0]))
    return msg.RobotTrajectory(joint_trajectory=trajectory_message(motion))
