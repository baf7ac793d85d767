"""Judge one pick against a scene's true geometry. Nothing here is shared with the adviser.

Leaves give way. Limbs, twigs, wires, gutters, other fruit and their stems do not.
"""

import numpy as np

from fruit_perception.core.arrays import Array
from fruit_perception.settings.gripper import Gripper
from fruit_perception.simulation.contact import (
    gripper_parts,
    harmless_wood,
    ideal_grasp,
    points_along,
)
from fruit_perception.simulation.fruit import Fruit
from fruit_perception.simulation.scene import Scene

PICKED, MISSED, STRUCK_BRANCH, STRUCK_FRUIT = "picked", "missed", "struck branch", "struck fruit"


def fruit_at(scene: Scene, position: Array) -> Fruit | None:
    """The fruit that a target stands for."""
    fruit = min(scene.fruit, key=lambda each: np.linalg.norm(each.centre - position), default=None)
    return fruit if fruit and np.linalg.norm(fruit.centre - position) < fruit.diameter else None


def judge(scene: Scene, gripper: Gripper, fruit: Fruit | None, grasp: Array, opening: float) -> str:
    """The outcome of driving along the z axis of `grasp` (4x4) from the pre-grasp pose."""
    rotation, tool = grasp[:3, :3], grasp[:3, 3]
    if fruit is None:
        return MISSED
    if np.linalg.norm(tool - ideal_grasp(gripper, fruit, rotation[:, 2])) > gripper.tolerance:
        return MISSED
    rear = -gripper.length - gripper.standoff
    swept = [part._replace(rear=rear) for part in gripper_parts(gripper, opening)]

    def touches(points: Array, radii: Array | float) -> bool:
        local = (points - tool) @ rotation
        return any((part.distance(local) <= radii).any() for part in swept)

    cuts = gripper.kind == "cutter"
    if any(touches(other.surface, 0) for other in scene.fruit if other is not fruit or cuts):
        return STRUCK_FRUIT
    wood = scene.branches
    lengths = np.linalg.norm(wood.end - wood.start, axis=1)
    near = np.linalg.norm(wood.start - tool, axis=1) < lengths + wood.radius + 0.2 - rear
    wood = wood[near & ~harmless_wood(wood, gripper, fruit)]
    return STRUCK_BRANCH if touches(points_along(wood.start, wood.end), wood.radius) else PICKED
