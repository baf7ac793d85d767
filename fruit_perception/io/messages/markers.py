"""Targets as RViz markers: the fruit, its approach and its id."""

from typing import Any

import numpy as np

from fruit_perception.core.target import PerceptionResult
from fruit_perception.io.messages.targets import Classes, fill_pose, fill_xyz, fruit_poses
from fruit_perception.io.results.drawing import STRATEGY_COLORS, Color

# Fruit must not linger in RViz after the camera or the node has stopped.
LIFETIME_SECONDS = 2
_NO_APPROACH = ("look_again", "skip")


def markers_message(result: PerceptionResult, header: Any, classes: Classes) -> Any:
    """Each message replaces the one before."""
    marker_class, point = classes("visualization_msgs/Marker"), classes("geometry_msgs/Point")
    markers = [marker_class(header=header, action=marker_class.DELETEALL)]

    def add(namespace: str, kind: int, number: int, color: Color, *scale: float) -> Any:
        marker = marker_class(header=header, ns=namespace, id=number, type=kind)
        marker.color.r, marker.color.g, marker.color.b = (part / 255 for part in color)
        marker.color.a, marker.lifetime.sec = 0.9, LIFETIME_SECONDS
        fill_xyz(marker.scale, np.array(scale, np.float64))
        markers.append(marker)
        return marker

    poses = fruit_poses(result.targets)
    for target, pose in zip(result.targets, poses, strict=True):
        hint, width, number = target.hint, target.diameter, int(target.id)
        color = STRATEGY_COLORS[hint.strategy]
        fruit = add("fruit", marker_class.SPHERE, number, color, width, width, target.length)
        fill_pose(fruit.pose, pose)
        label = add("labels", marker_class.TEXT_VIEW_FACING, number, color, 0, 0, 0.35 * width)
        # No space: RViz does not scale spaces with small text.
        label.text = f"{number}:{hint.strategy}"
        fill_xyz(label.pose.position, target.position + 0.9 * target.length * target.axis)
        if hint.strategy not in _NO_APPROACH:
            scale = 0.1 * width, 0.25 * width, 0
            arrow = add("approaches", marker_class.ARROW, number, color, *scale)
            ends = (hint.pre_grasp.position, hint.grasp.position)
            arrow.points = [fill_xyz(point(), end) for end in ends]
    return classes("visualization_msgs/MarkerArray")(markers=markers)
