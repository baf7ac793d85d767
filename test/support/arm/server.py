"""A move_group for tests, with its defaults, refusals and traps.

test/ros/planner/test_server.py holds it and a real move_group to the same expectations.
"""

import threading
import time
from concurrent.futures import ThreadPoolExecutor
from itertools import pairwise

import numpy as np
from moveit_msgs import action, msg, srv
from rclpy.action import ActionServer, CancelResponse, GoalResponse
from rclpy.callback_groups import ReentrantCallbackGroup
from rclpy.duration import Duration
from rclpy.node import Node
from scipy.spatial.transform import Rotation
from std_msgs.msg import String
from std_srvs.srv import Empty
from support.arm.cell import URDF_TEXT, table
from trajectory_msgs.msg import JointTrajectory, JointTrajectoryPoint

from fruit_perception.ros.planner.calls import in_thread
from fruit_perception.simulated_harvest.kinematics import (
    JOINTS,
    LINKS,
    TOP_SPEED,
    Kinematics,
    Solid,
    wrapped,
)

Codes = msg.MoveItErrorCodes
ACCEPT, REJECT = GoalResponse.ACCEPT, GoalResponse.REJECT
START_TOLERANCE = 0.01


def matrix(pose):
    turn, place, result = pose.orientation, pose.position, np.eye(4)
    result[:3, :3] = Rotation.from_quat([turn.x, turn.y, turn.z, turn.w]).as_matrix()
    result[:3, 3] = place.x, place.y, place.z
    return result


def is_free_between(robot, start, end):
    steps = int(np.abs(end - start).max() / 0.02) + 2
    return not any(robot.contacts(joints) for joints in np.linspace(start, end, steps))


def timed(path, scaling):
    """Rest to rest, and resampled every 0.1 s, which hides a jump as MoveIt's timing does.

    The continuous joint starts within half a turn of zero, wherever it stands.
    """
    path = np.array([wrapped(joints) for joints in path])
    path[:, 5] = np.unwrap(path[:, 5])
    travel = np.append(0, np.abs(np.diff(path, axis=0)).max(1, initial=0).cumsum())
    duration = 1.5 * travel[-1] / (TOP_SPEED * (scaling if 0 < scaling <= 1 else 1))
    times = np.append(np.arange(0, duration - 1e-6, 0.1), duration)
    share = times / max(duration, 1e-9)
    along = travel[-1] * (3 * share**2 - 2 * share**3)
    positions = np.transpose([np.interp(along, travel, column) for column in path.T])
    points = [
        JointTrajectoryPoint(positions=joints, time_from_start=Duration(seconds=moment).to_msg())
        for moment, joints in zip(times.tolist(), positions.tolist(), strict=True)
    ]
    return msg.RobotTrajectory(joint_trajectory=JointTrajectory(joint_names=JOINTS, points=points))


class MoveItServer(Node):
    """`requests` has every request by interface. `voxels` stand for an octomap."""

    def __init__(self, cell, **options):
        super().__init__("move_group", **options)
        self.cell = cell
        self.spheres, self.voxels, self.requests = {}, {}, {}
        self.matrix_names = sorted(LINKS)
        self.start_delay = 0.0
        self.rejects = set()
        self.edit_line = lambda path: path
        self._robot = Kinematics(URDF_TEXT)
        self._random = np.random.default_rng(0)
        self._stop = threading.Event()
        self._pool = ThreadPoolExecutor(1)
        for kind, name, serve in (
            (srv.GetPositionFK, "compute_fk", self._fk),
            (srv.GetPositionIK, "compute_ik", self._ik),
            (srv.GetCartesianPath, "compute_cartesian_path", self._line),
            (srv.GetStateValidity, "check_state_validity", self._validity),
            (srv.GetPlanningScene, "get_planning_scene", self._get_scene),
            (srv.ApplyPlanningScene, "apply_planning_scene", self._apply_scene),
            (Empty, "clear_octomap", lambda request, response: self.voxels.clear()),
        ):
            self._add_service(kind, name, serve)
        self._servers = [
            self._add_action(action.MoveGroup, "move_action", self._move),
            self._add_action(action.ExecuteTrajectory, "execute_trajectory", self._execute),
        ]
        self.create_subscription(String, "trajectory_execution_event", self._on_event, 10)

    def _add_service(self, kind, name, serve):
        def callback(request, response):
            self.requests[name].append(request)
            if code := serve(request, response):
                response.error_code.val = code
            return response

        self.requests[name] = []
        self.create_service(kind, name, callback)

    def _add_action(self, kind, name, serve):
        async def callback(goal):
            self.requests[name].append(goal.request)
            result = kind.Result()
            result.error_code.val = await serve(goal.request, result)
            goal.succeed() if result.error_code.val == Codes.SUCCESS else goal.abort()
            return result

        self.requests[name] = []
        return ActionServer(
            self, kind, name, callback, callback_group=ReentrantCallbackGroup(),
            goal_callback=lambda goal: REJECT if name in self.rejects else ACCEPT,
            cancel_callback=lambda goal: CancelResponse.ACCEPT,  # And nothing else happens.
        )  # fmt: skip

    def _on_event(self, event):
        if event.data == "stop":
            self._stop.set()

    def _start(self, state):
        """The joints, and the robot in its world. A state that is no diff holds nothing."""
        given = dict(zip(state.joint_state.name, state.joint_state.position, strict=True))
        joints = np.array([given.get(*each) for each in zip(JOINTS, self.cell.joints, strict=True)])
        spheres = {**self.voxels, **self.spheres}
        if given and not state.is_diff:
            spheres = {name: each for name, each in spheres.items() if not each.link}
        if spheres != self._robot.solids:
            self._robot = Kinematics(URDF_TEXT, spheres)
        return joints, self._robot

    def _frame(self, name):
        return self.cell.pose(name or "base_link") if name in {"", *LINKS} else None

    def _fk(self, request, response):
        known = LINKS.issuperset(request.fk_link_names)
        return Codes.SUCCESS if known else Codes.INVALID_LINK_NAME

    def _ik(self, request, response):
        request = request.ik_request
        if request.group_name != "arm":
            return Codes.INVALID_GROUP_NAME
        if (frame := self._frame(request.pose_stamped.header.frame_id)) is None:
            return Codes.FRAME_TRANSFORM_FAILURE
        seed, robot = self._start(request.robot_state)
        goal, link = frame @ matrix(request.pose_stamped.pose), request.ik_link_name or "tool0"
        for start in (seed, self._random.uniform(*robot.limits) / 2) if link in LINKS else ():
            joints = robot.solve(goal, start, link)
            if joints is not None and not (request.avoid_collisions and robot.contacts(joints)):
                response.solution.joint_state.name = JOINTS
                response.solution.joint_state.position = wrapped(joints).tolist()
                return Codes.SUCCESS
        return Codes.NO_IK_SOLUTION

    def _line(self, request, response):
        if request.group_name != "arm":
            return Codes.INVALID_GROUP_NAME
        joints, robot = self._start(request.start_state)
        link = request.link_name or "tool0"
        assert link in LINKS, "move_group crashes on an unknown link."
        start, name = robot.pose(joints, link), request.header.frame_id
        if (frame := start if name == link else self._frame(name)) is None:
            return Codes.FRAME_TRANSFORM_FAILURE
        if request.max_step <= 0:
            return Codes.FAILURE
        poses = []
        for one, other in pairwise([start, *(frame @ matrix(each) for each in request.waypoints)]):
            turn = Rotation.from_matrix(one[:3, :3].T @ other[:3, :3]).as_rotvec()
            # Coarser than asked, for speed. The tube is thicker than a step is long.
            steps = int(np.linalg.norm(other[:3, 3] - one[:3, 3]) / (4 * request.max_step)) + 1
            for share in np.linspace(0, 1, steps + 1)[1:]:
                poses.append(one + share * (other - one))
                poses[-1][:3, :3] = one[:3, :3] @ Rotation.from_rotvec(turn * share).as_matrix()
        path = [joints]
        for pose in poses:
            joints = robot.solve(pose, joints, link)
            if joints is None or (request.avoid_collisions and robot.contacts(joints)):
                break
            path.append(joints)
        response.fraction = (len(path) - 1) / max(len(poses), 1)
        scaling = getattr(request, "max_velocity_scaling_factor", 1)
        response.solution = timed(self.edit_line(path), scaling)
        return Codes.SUCCESS

    async def _move(self, goal, result):
        request = goal.request
        scalings = request.max_velocity_scaling_factor, request.max_acceleration_scaling_factor
        pilz = request.pipeline_id == "pilz_industrial_motion_planner"
        known = request.group_name == "arm" and (pilz or request.pipeline_id in ("", "ompl"))
        if not (known and request.goal_constraints) or (pilz and min(scalings) <= 0):
            return Codes.FAILURE
        start, robot = self._start(request.start_state)
        asked = {c.joint_name: c.position for c in request.goal_constraints[0].joint_constraints}
        end = np.array([asked[name] for name in JOINTS])
        if request.start_state.joint_state.name and abs(start[5]) > np.pi:
            return Codes.START_STATE_INVALID
        end[5] = start[5] + wrapped(end - start)[5]
        if robot.contacts(start) or robot.contacts(end) or np.any(np.abs(end) > robot.limits[1]):
            return Codes.FAILURE
        for spread in np.linspace(0, 1, 60):
            via = np.clip((start + end) / 2 + self._random.normal(0, spread, 6), *robot.limits)
            if is_free_between(robot, via, end) and is_free_between(robot, start, via):
                result.planned_trajectory = timed([start, via, end], scalings[0])
                if goal.planning_options.plan_only:
                    return Codes.SUCCESS
                return await self._follow(result.planned_trajectory.joint_trajectory)
        return Codes.FAILURE

    async def _execute(self, goal, result):
        return await self._follow(goal.trajectory.joint_trajectory)

    async def _follow(self, trajectory):
        times, positions = table(trajectory)
        if (
            list(trajectory.joint_names) != list(JOINTS)
            or np.abs(wrapped(positions[0] - self.cell.joints)).max() > START_TOLERANCE
            or np.any(np.diff(times) <= 0)
        ):
            return Codes.CONTROL_FAILED

        def follow():
            time.sleep(self.start_delay)
            self._stop.clear()  # A stop that came before the motion began is lost.
            return self.cell.follow(trajectory, self._stop.is_set)

        return Codes.SUCCESS if await in_thread(self, self._pool, follow) else Codes.PREEMPTED

    def _validity(self, request, response):
        joints, robot = self._start(request.robot_state)
        Contact = msg.ContactInformation

        def kind(name):
            if name in LINKS:
                return Contact.ROBOT_LINK
            return Contact.ROBOT_ATTACHED if robot.solids[name].link else Contact.WORLD_OBJECT

        response.contacts = [
            Contact(contact_body_1=a, body_type_1=kind(a), contact_body_2=b, body_type_2=kind(b))
            for a, b in robot.contacts(joints)
        ]
        response.valid = not response.contacts

    def _get_scene(self, request, response):
        asked, scene = request.components, response.scene
        for name, sphere in self.spheres.items():
            body = msg.CollisionObject(id=name)
            if sphere.link and asked.components & asked.ROBOT_STATE_ATTACHED_OBJECTS:
                attached = msg.AttachedCollisionObject(link_name=sphere.link, object=body)
                scene.robot_state.attached_collision_objects.append(attached)
            elif not sphere.link and asked.components & asked.WORLD_OBJECT_NAMES:
                scene.world.collision_objects.append(body)
        if asked.components & asked.ALLOWED_COLLISION_MATRIX:
            scene.allowed_collision_matrix.entry_names = self.matrix_names

    def _apply_scene(self, request, response):
        scene, spheres = request.scene, dict(self.spheres)
        state = scene.robot_state
        if not scene.is_diff:
            spheres = {name: each for name, each in spheres.items() if each.link}
        if scene.allowed_collision_matrix.entry_names or not scene.is_diff:
            self.matrix_names = list(scene.allowed_collision_matrix.entry_names)
        if state.joint_state.name and not state.is_diff:
            spheres = {name: each for name, each in spheres.items() if not each.link}
        for each in state.attached_collision_objects:
            body = each.object
            if body.operation == body.ADD:
                sphere = self._sphere(body, np.linalg.inv(self._frame(each.link_name)))
                spheres[body.id] = Solid(*sphere, each.link_name, tuple(each.touch_links))
            elif state.is_diff and (old := spheres.get(body.id)) and old.link:
                centre = self._frame(old.link) @ [*old.centres[0], 1]
                spheres[body.id] = Solid(centre[None, :3], old.sizes)
        response.success = True
        for body in scene.world.collision_objects:
            if body.operation == body.ADD and self._frame(body.header.frame_id) is not None:
                spheres[body.id] = Solid(*self._sphere(body, np.eye(4)))
            elif body.operation == body.REMOVE and not body.id:
                spheres = {name: each for name, each in spheres.items() if each.link}
            elif body.operation == body.REMOVE and body.id in spheres:
                del spheres[body.id]
            else:
                response.success = False
        self.spheres = spheres

    def _sphere(self, body, transform):
        pose = self._frame(body.header.frame_id) @ matrix(body.pose)
        centres = [(transform @ pose @ matrix(each))[:3, 3] for each in body.primitive_poses]
        sizes = [np.array(each.dimensions) for each in body.primitives]
        return np.array(centres), [size[0] if len(size) == 1 else size / 2 for size in sizes]
