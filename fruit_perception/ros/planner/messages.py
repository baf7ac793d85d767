"""The planner's messages, other than MoveIt's."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from geometry_msgs.msg import Point, Vector3
from geometry_msgs.msg import Pose as PoseMessage
from rclpy.duration import Duration
from std_msgs.msg import ColorRGBA, Header
from trajectory_msgs.msg import JointTrajectory, JointTrajectoryPoint
from visualization_msgs.msg import Marker, MarkerArray

from fruit_perception.core.arrays import Array
from fruit_perception.core.target import Hint, Pose, Target
from fruit_perception.harvest.arm import Motion
from fruit_perception.harvest.poses import as_pose, as_transform
from fruit_perception.harvest.queue import Queue
from fruit_perception.io.messages.targets import fill_pose, fill_xyz
from fruit_perception.msg import PickPlan, PlannedPick

_PLAIN_FIELDS = (
    "id", "species", "score", "ripeness", "red_share", "occlusion", "visible_fraction",
    "diameter", "length",
)  # fmt: skip


def target_from(message: Any) -> Target:
    """A FruitTarget as a Target. Nothing is checked."""
    hint = message.hint
    return Target(
        **{name: getattr(message, name) for name in _PLAIN_FIELDS},
        box=tuple(message.box),
        position=_array(message.position),
        covariance=np.reshape(message.covariance, (3, 3)),
        axis=_array(message.axis),
        cut_point=_array(message.cut_point) if message.has_cut_point else None,
        hint=Hint(
            strategy=hint.strategy,
            reason=hint.reason,
            approach=_array(hint.approach),
            pre_grasp=_pose(hint.pre_grasp),
            grasp=_pose(hint.grasp),
            retreat=_pose(hint.retreat),
            opening=hint.opening,
            clearance=hint.clearance,
            detach=hint.detach,
            blocked_by=tuple(hint.blocked_by),
            viewpoint=_pose(hint.viewpoint) if hint.has_viewpoint else None,
            alternatives=np.reshape([_array(each) for each in hint.alternatives], (-1, 3)),
        ),
    )


def plan_message(header: Header, queue: Queue, problems: list[str]) -> Any:
    """The queue as a PickPlan."""
    return PickPlan(
        header=header,
        picks=[
            PlannedPick(
                id=target.id,
                species=target.species,
                position=fill_xyz(Point(), target.position),
                diameter=target.diameter,
                strategy=target.hint.strategy,
                pre_grasp=_pose_message(target.hint.pre_grasp),
                grasp=_pose_message(target.hint.grasp),
                retreat=_pose_message(target.hint.retreat),
                opening=target.hint.opening,
                detach=target.hint.detach,
                attempts=queue.attempts[target.id],
            )
            for target in (*queue.free, *queue.waiting)
        ],
        look_again=[target.id for target in queue.look_again],
        set_aside=[target.id for target in queue.set_aside],
        problems=problems,
    )


def plan_markers(plan: Any) -> MarkerArray:
    """The tool's way from fruit to fruit, with their ids."""
    shared = {"header": plan.header, "color": ColorRGBA(r=0.2, g=0.7, b=1.0, a=1.0)}
    markers = [Marker(header=plan.header, action=Marker.DELETEALL)]
    markers += [
        Marker(
            ns="order", id=place, type=Marker.TEXT_VIEW_FACING, text=str(pick.id),
            pose=pick.pre_grasp, scale=Vector3(z=0.04), **shared,
        )
        for place, pick in enumerate(plan.picks, 1)
    ]  # fmt: skip
    poses = [pose for pick in plan.picks for pose in (pick.pre_grasp, pick.grasp, pick.retreat)]
    if points := [pose.position for pose in poses]:
        markers.append(
            Marker(
                ns="way", type=Marker.LINE_STRIP, points=points, scale=Vector3(x=0.003), **shared
            )
        )
    return MarkerArray(markers=markers)


def motion_from(trajectory: JointTrajectory, names: Sequence[str] = ()) -> Motion:
    """With its joints in the order of `names`, if given."""
    names = tuple(names or trajectory.joint_names)
    columns = [trajectory.joint_names.index(name) for name in names]
    points = trajectory.points

    def table(field: str) -> Array:
        rows = [getattr(point, field) or [0.0] * len(trajectory.joint_names) for point in points]
        return np.reshape(rows, (len(points), len(trajectory.joint_names)))[:, columns]

    times = np.array([seconds(point.time_from_start) for point in points])
    return Motion(names, times, table("positions"), table("velocities"), table("accelerations"))


def trajectory_message(motion: Motion) -> JointTrajectory:
    """The motion as a message that starts at once."""
    tables = motion.times, motion.positions, motion.velocities, motion.accelerations
    points = [
        JointTrajectoryPoint(
            time_from_start=Duration(seconds=time).to_msg(),
            positions=positions,
            velocities=velocities,
            accelerations=accelerations,
        )
        for time, positions, velocities, accelerations in zip(
            *(table.tolist() for table in tables), strict=True
        )
    ]
    return JointTrajectory(joint_names=list(motion.joint_names), points=points)


def seconds(time: Any) -> float:
    """A Time or Duration message in seconds."""
    return float(time.sec + time.nanosec * 1e-9)


def transform_from(message: PoseMessage) -> Array:
    """A pose message as a 4x4 transform."""
    return as_transform(_pose(message))


def pose_message(transform: Array) -> PoseMessage:
    """A 4x4 transform as a message."""
    return _pose_message(as_pose(transform))


def _pose_message(pose: Pose) -> PoseMessage:
    message = PoseMessage()
    fill_pose(message, pose)
    return message


def _array(vector: Any) -> Array:
    return np.array([vector.x, vector.y, vector.z])


def _pose(message: PoseMessage) -> Pose:
    turn = message.orientation
    return Pose(_array(message.position), np.array([turn.x, turn.y, turn.z, turn.w]))
