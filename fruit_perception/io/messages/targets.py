"""Results as messages. No rclpy here: `replay` writes the same messages to bags without ROS.

`classes("geometry_msgs/Point")` gives a message class. Nested messages are filled in place,
because rclpy builds every default even when it is given a value.
"""

from collections.abc import Callable
from typing import Any

import numpy as np

from fruit_perception.core.arrays import Array
from fruit_perception.core.target import Fruit, Hint, PerceptionResult, Pose, Target
from fruit_perception.core.transforms import matrix_to_quaternion

Classes = Callable[[str], Any]


def targets_message(result: PerceptionResult, header: Any, classes: Classes) -> Any:
    """A FruitTargetArray, in picking order."""
    return classes("fruit_perception/FruitTargetArray")(
        header=header,
        targets=[_target(target, classes) for target in result.targets],
        warnings=list(result.warnings),
    )


def detections_message(result: PerceptionResult, header: Any, classes: Classes) -> Any:
    """Every fruit in the picture, by score. One that is a target has the target's id."""
    ids = {tuple(target.box): str(target.id) for target in result.targets}
    detections = []
    for fruit in result.detections:
        detection = classes("vision_msgs/Detection2D")(
            header=header, results=[_hypothesis(fruit, classes)], id=ids.get(tuple(fruit.box), "")
        )
        x0, y0, x1, y1 = map(float, fruit.box)
        box = detection.bbox
        box.center.position.x, box.center.position.y = (x0 + x1) / 2, (y0 + y1) / 2
        box.size_x, box.size_y = x1 - x0, y1 - y0
        detections.append(detection)
    return classes("vision_msgs/Detection2DArray")(header=header, detections=detections)


def detections_3d_message(result: PerceptionResult, header: Any, classes: Classes) -> Any:
    """The targets, in picking order, each in a box whose z runs along the fruit's axis."""
    detections = []
    for target, pose in zip(result.targets, fruit_poses(result.targets), strict=True):
        hypothesis = _hypothesis(target, classes)
        covariance = np.zeros((6, 6))
        covariance[:3, :3] = target.covariance
        hypothesis.pose.covariance = covariance.ravel()
        detection = classes("vision_msgs/Detection3D")(
            header=header, results=[hypothesis], id=str(target.id)
        )
        fill_pose(hypothesis.pose.pose, pose)
        fill_pose(detection.bbox.center, pose)
        fill_xyz(detection.bbox.size, np.array([target.diameter, target.diameter, target.length]))
        detections.append(detection)
    return classes("vision_msgs/Detection3DArray")(header=header, detections=detections)


def fruit_poses(targets: list[Target]) -> list[Pose]:
    """Each fruit's centre, with z towards its stem."""
    z = np.array([target.axis for target in targets], np.float64).reshape(-1, 3)
    x = np.cross(np.eye(3)[np.abs(z).argmin(1)], z)
    x /= np.linalg.norm(x, axis=1, keepdims=True)
    turns = matrix_to_quaternion(np.stack([x, np.cross(z, x), z], axis=-1))
    return [Pose(target.position, turn) for target, turn in zip(targets, turns, strict=True)]


def fill_xyz(message: Any, vector: Array) -> Any:
    """Set a Point or a Vector3 from (3,), and give it back."""
    message.x, message.y, message.z = vector.tolist()
    return message


def fill_pose(message: Any, pose: Pose) -> None:
    """Set a geometry_msgs/Pose in place."""
    fill_xyz(message.position, pose.position)
    turn = message.orientation
    turn.x, turn.y, turn.z, turn.w = pose.orientation.tolist()


def _target(target: Target, classes: Classes) -> Any:
    message = classes("fruit_perception/FruitTarget")(
        id=int(target.id),
        species=target.species,
        score=float(target.score),
        box=np.array(target.box, np.float64),
        ripeness=target.ripeness,
        red_share=float(target.red_share),
        occlusion=target.occlusion,
        visible_fraction=float(target.visible_fraction),
        covariance=target.covariance.astype(np.float64).ravel(),
        diameter=float(target.diameter),
        length=float(target.length),
        has_cut_point=target.cut_point is not None,
    )
    fill_xyz(message.position, target.position)
    fill_xyz(message.axis, target.axis)
    if target.cut_point is not None:
        fill_xyz(message.cut_point, target.cut_point)
    _fill_hint(message.hint, target.hint, classes)
    return message


def _fill_hint(message: Any, hint: Hint, classes: Classes) -> None:
    message.strategy, message.reason, message.detach = hint.strategy, hint.reason, hint.detach
    message.opening, message.clearance = float(hint.opening), float(hint.clearance)
    message.blocked_by = [int(blocker) for blocker in hint.blocked_by]
    fill_xyz(message.approach, hint.approach)
    fill_pose(message.pre_grasp, hint.pre_grasp)
    fill_pose(message.grasp, hint.grasp)
    fill_pose(message.retreat, hint.retreat)
    message.has_viewpoint = hint.viewpoint is not None
    if hint.viewpoint is not None:
        fill_pose(message.viewpoint, hint.viewpoint)
    vector = classes("geometry_msgs/Vector3")
    message.alternatives = [fill_xyz(vector(), approach) for approach in hint.alternatives]


def _hypothesis(fruit: Fruit, classes: Classes) -> Any:
    message = classes("vision_msgs/ObjectHypothesisWithPose")()
    message.hypothesis.class_id, message.hypothesis.score = fruit.species, float(fruit.score)
    return message
