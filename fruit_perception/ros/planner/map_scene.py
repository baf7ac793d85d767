"""The map's boxes in move_group's scene, as one collision object for each block of space."""

from typing import Any

import numpy as np

from fruit_perception.core.arrays import Array
from fruit_perception.harvest.boxes import cell_keys
from fruit_perception.ros.planner.scene import Scene, box_object, removal

BLOCK = 0.16
"""Metres. Only the blocks that have changed are sent."""


class MapScene:
    """Its methods wait for move_group, and raise PickError."""

    def __init__(self, scene: Scene) -> None:
        self._scene = scene
        self._prefix = scene.prefix("obstacle")
        self._placed: dict[str, Array] = {}
        self._visited = np.zeros((0, 2, 3))

    def set(self, corners: Array) -> None:
        """As `MappedArm.set_obstacles`."""
        if not len(corners):
            self._visited = corners
        centres = corners.mean(1)[:, None]
        is_visited = ((centres > self._visited[:, 0]) & (centres < self._visited[:, 1])).all(2)
        corners = corners[~is_visited.any(1)]
        keys = cell_keys(corners.mean(1), BLOCK)
        blocks = {f"{self._prefix}{key}": corners[keys == key] for key in np.unique(keys)}
        self._place(blocks)
        # A contact names only its object, so those blocks are taken apart to find the boxes.
        if touched := self._scene.touched(blocks):
            for name in touched:
                blocks |= {f"{name}_{row}": box[None] for row, box in enumerate(blocks.pop(name))}
            self._place(blocks)
            touched = self._scene.touched(blocks)
            self._visited = np.concatenate([self._visited, *(blocks.pop(name) for name in touched)])
            self._place(blocks)

    def is_touched(self, state: Any) -> bool:
        """Whether the robot touches a box in a moveit_msgs/RobotState."""
        return bool(self._scene.touched(self._placed, state))

    def _place(self, wanted: dict[str, Array]) -> None:
        present = self._scene.read(self._prefix)[0]
        objects = [removal(name) for name in present - wanted.keys()]
        objects += [
            box_object(name, boxes, self._scene.frame)
            for name, boxes in wanted.items()
            if name not in present or not np.array_equal(boxes, self._placed.get(name, ()))
        ]
        self._placed = {}
        self._scene.apply(objects)
        self._placed = dict(wanted)
