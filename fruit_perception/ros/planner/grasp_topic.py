"""`pick_plan/grasps`: the plan as moveit_msgs/Grasp, for a pick sequence of the user's own."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from geometry_msgs.msg import PoseStamped, Vector3, Vector3Stamped
from moveit_msgs.msg import Grasp, GripperTranslation
from rclpy.node import Node
from std_msgs.msg import Header

from fruit_perception.core.arrays import Array
from fruit_perception.core.target import Target
from fruit_perception.harvest.poses import as_transform
from fruit_perception.io.messages.targets import fill_xyz
from fruit_perception.ros.planner.messages import pose_message


class GraspTopic:
    """Publishes only while somebody listens."""

    def __init__(self, node: Node) -> None:
        self._publisher = node.create_publisher(Grasp, "pick_plan/grasps", 300)

    def publish(self, targets: Sequence[Target], header: Header, tcp: Array) -> None:
        """The poses are those of the link in which the tool centre point lies at `tcp`."""
        if not self._publisher.get_subscription_count():
            return
        link_in_tcp = np.linalg.inv(tcp)
        for target in targets:
            hint = target.hint
            pose = pose_message(as_transform(hint.grasp) @ link_in_tcp)
            grasp = Grasp(
                id=str(target.id),
                grasp_pose=PoseStamped(header=header, pose=pose),
                grasp_quality=target.score,
                pre_grasp_approach=_stroke(hint.grasp.position - hint.pre_grasp.position, header),
                post_grasp_retreat=_stroke(hint.retreat.position - hint.grasp.position, header),
            )
            self._publisher.publish(grasp)


def _stroke(offset: Array, header: Header) -> Any:
    length = float(np.linalg.norm(offset))
    direction = Vector3Stamped(header=header, vector=fill_xyz(Vector3(), offset / length))
    return GripperTranslation(direction=direction, desired_distance=length, min_distance=length)
