"""The map's boxes in move_group's scene, as one collision object for each block of space."""

from collections.abc import Iterator
from typing import Any

import numpy as np
from moveit_msgs import msg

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

    def __bool__(self) -> bool:
        return bool(self._placed)

    def set(self, corners: Array) -> None:
        """As `MappedArm.set_obstacles`."""
        keys = cell_keys(corners.mean(1), BLOCK)
        blocks = {f"{self._prefix}{key}": corners[keys == key] for key in np.unique(keys)}
        self._place(blocks)
        # A contact names only its object, so those blocks are taken apart to find the boxes.
        if touched := self._touched_now():
            for name in touched:
                blocks |= {f"{name}_{row}": box[None] for row, box in enumerate(blocks.pop(name))}
            self._place(blocks)
            touched = self._touched_now()
            self._place({name: boxes for name, boxes in blocks.items() if name not in touched})

    def touched(self, state: Any) -> Iterator[str]:
        """The objects that the robot touches in a moveit_msgs/RobotState."""
        for contact in self._scene.contacts(state):
            yield from self._placed.keys() & {contact.contact_body_1, contact.contact_body_2}

    def _touched_now(self) -> frozenset[str]:
        return frozenset(self.touched(msg.RobotState(is_diff=True)) if self else ())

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
