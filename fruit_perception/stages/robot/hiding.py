"""Keep the robot's pixels out of the detections, and out of what the inspector sees."""

from dataclasses import replace

import cv2
import numpy as np

from fruit_perception.core.arrays import Array
from fruit_perception.core.frame import Frame
from fruit_perception.core.patches import OUTSIDE_GREY
from fruit_perception.stages.outputs import Detections, Inspections

# A detection is the robot's from this share on. A fruit that fingers hide by half stays.
_ROBOT_SHARE = 0.75
_GRID = 12
_OVAL = (np.hypot(*np.indices((_GRID, _GRID)) - (_GRID - 1) / 2) < _GRID / 2).astype(np.float32)
# As far round its box as the inspector looks, in the box's longer sides.
_SURROUNDINGS = 0.8


def without_robot(frame: Frame, detections: Detections) -> tuple[Frame, Detections]:
    """Drop the detections that lie on the robot, and paint it grey round the others.

    The frame is for the inspector, which would take a red finger for a fruit's skin.
    """
    if frame.robot_mask is None or not len(detections):
        return frame, detections
    shares = (_on_robot(frame, detections.boxes, _GRID) * _OVAL).sum((1, 2)) / _OVAL.sum()
    is_kept = shares < _ROBOT_SHARE
    boxes = detections.boxes[is_kept & (shares > 0)]
    if len(boxes):
        frame = replace(frame, color=frame.color.copy())
        middles = (boxes[:, :2] + boxes[:, 2:]) / 2
        reach = _SURROUNDINGS * (boxes[:, 2:] - boxes[:, :2]).max(1, keepdims=True)
        size = frame.color.shape[1::-1]
        mask = cv2.resize(
            np.asarray(frame.robot_mask).view(np.uint8), size, interpolation=cv2.INTER_NEAREST_EXACT
        )
        for x0, y0, x1, y1 in np.hstack([middles - reach, middles + reach]).clip(0).astype(int):
            frame.color[y0:y1, x0:x1][mask[y0:y1, x0:x1] > 0] = OUTSIDE_GREY
    return frame, detections[is_kept]


def without_robot_skin(
    frame: Frame, detections: Detections, inspections: Inspections
) -> tuple[Detections, Inspections]:
    """Take the robot out of each fruit's visible skin, and drop those that had little else."""
    if frame.robot_mask is None or not len(detections):
        return detections, inspections
    visible = inspections.visible
    on_robot = visible * _on_robot(frame, inspections.windows, visible.shape[1])
    shares = on_robot.sum((1, 2)) / (visible.sum((1, 2)) + 1e-6)
    visible -= on_robot
    inspections.visible_fraction *= 1 - shares
    return detections[shares < _ROBOT_SHARE], inspections[shares < _ROBOT_SHARE]


def _on_robot(frame: Frame, boxes: Array, grid: int) -> Array:
    """(N, grid, grid) over each box. The picture's border is repeated beyond it."""
    mask = np.asarray(frame.robot_mask)
    size = np.array(mask.shape[::-1])
    steps = (np.arange(grid)[:, None] + 0.5) / grid
    pixels = boxes[:, None, :2] + steps * (boxes[:, None, 2:] - boxes[:, None, :2])
    cells = (pixels * (size / frame.color.shape[1::-1])).astype(int).clip(0, size - 1)
    return mask[cells[:, :, None, 1], cells[:, None, :, 0]]
