"""Judge one pick against a scene's true geometry. Nothing here is shared with the adviser.

Leaves give way. Limbs, twigs, wires, gutters, other fruit and their stems do not.
"""

import numpy as np

from fruit_perception.core.arrays import Array
from fruit_perception.settings.gripper import Gripper
from fruit_perception.simulation.fruit import Fruit
from fruit_perception.simulation.scene import Scene

PICKED, MISSED, STRUCK_BRANCH, STRUCK_FRUIT = "picked", "missed", "struck branch", "struck fruit"
_STEP = 0.002  # metres between the points that stand for a branch
_FINGER_BEARINGS = np.radians([90, 210, 330])  # from x: one below, two above


def fruit_at(scene: Scene, position: Array) -> Fruit | None:
    """The fruit that a target stands for."""
    fruit = min(scene.fruit, key=lambda each: np.linalg.norm(each.centre - position), default=None)
    return fruit if fruit and np.linalg.norm(fruit.centre - position) < fruit.diameter else None


def judge(scene: Scene, gripper: Gripper, fruit: Fruit | None, grasp: Array, opening: float) -> str:
    """The outcome of driving along the z axis of `grasp` (4x4) from the pre-grasp pose."""
    rotation, tool = grasp[:3, :3], grasp[:3, 3]
    if fruit is None or _miss(gripper, fruit, tool, rotation[:, 2]) > gripper.tolerance:
        return MISSED
    rear = -gripper.length - gripper.standoff
    rods = _rods(gripper, opening)

    def touches(points: Array, radii: Array | float) -> bool:
        x, y, z = ((points - tool) @ rotation).T
        for rod_x, rod_y, radius, front in rods:
            beside = (np.hypot(x - rod_x, y - rod_y) - radius).clip(0)
            if (np.hypot(beside, z - z.clip(rear, front)) <= radii).any():
                return True
        return False

    cuts = gripper.kind == "cutter"
    if any(touches(other.surface, 0) for other in scene.fruit if other is not fruit or cuts):
        return STRUCK_FRUIT
    wood = scene.branches
    harmless = (wood.fruit_id == fruit.id) & ((wood.kind == "stalk") | cuts)
    if fruit.species == "strawberry":  # its twigs without a berry are the stalks of leaves
        harmless |= (wood.kind == "twig") & (wood.fruit_id < 0)
    lengths = np.linalg.norm(wood.end - wood.start, axis=1)
    near = np.linalg.norm(wood.start - tool, axis=1) < lengths + wood.radius + 0.2 - rear
    near &= ~harmless
    wood, steps = wood[near], np.linspace(0, 1, int(lengths[near].max(initial=0) / _STEP) + 2)
    points = wood.start + steps[:, None, None] * (wood.end - wood.start)
    struck = touches(points.reshape(-1, 3), np.tile(wood.radius, len(steps)))
    return STRUCK_BRANCH if struck else PICKED


def _rods(gripper: Gripper, opening: float) -> list[tuple[float, float, float, float]]:
    """The gripper's parts as cylinders along z: x, y, radius and front end."""
    body = (0.0, 0.0, gripper.body_radius, -gripper.tip_length)
    if gripper.kind != "fingers":
        return [body, (0.0, 0.0, gripper.radius, gripper.overhang)]
    out, radius = (opening + gripper.radius) / 2, gripper.radius / 2
    return [body] + [
        (out * np.cos(turn), out * np.sin(turn), radius, gripper.overhang)
        for turn in _FINGER_BEARINGS
    ]


def _miss(gripper: Gripper, fruit: Fruit, tool: Array, approach: Array) -> float:
    """How far the tool is from where it would be with perfect knowledge."""
    if gripper.kind == "cutter":
        ideal = fruit.cut_point
    elif gripper.kind == "fingers":
        ideal = fruit.centre
    else:
        outside = fruit.centre - approach * fruit.bound
        ideal = outside + approach * fruit.distance(outside)
    return float(np.linalg.norm(tool - ideal))
