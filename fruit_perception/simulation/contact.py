"""A gripper against a scene's true geometry. Nothing here is shared with the adviser.

Leaves give way. Limbs, twigs, wires, gutters, other fruit and their stems do not. Lengths are in
metres.
"""

from typing import NamedTuple

import numpy as np

from fruit_perception.core.arrays import Array
from fruit_perception.settings.gripper import Gripper
from fruit_perception.simulation.fruit import Fruit
from fruit_perception.simulation.scene import Branches

_STEP = 0.002  # between the points that stand for a branch
_FINGER_BEARINGS = np.radians([90, 210, 330])  # from x: one below, two above


class Cylinder(NamedTuple):
    """Parallel to the z axis of some frame: through `x` and `y`, from z = `rear` to `front`."""

    x: float
    y: float
    radius: float | Array
    rear: float | Array
    front: float | Array

    def distance(self, points: Array) -> Array:
        """To points (..., 3) in that frame; 0 inside."""
        x, y, z = points[..., 0], points[..., 1], points[..., 2]
        beside = (np.hypot(x - self.x, y - self.y) - self.radius).clip(0)
        return np.hypot(beside, z - z.clip(self.rear, self.front))


def gripper_parts(gripper: Gripper, opening: float) -> list[Cylinder]:
    """The body and the tip, in the frame of the tool centre point. `opening` is the fingers'."""
    body = Cylinder(0.0, 0.0, gripper.body_radius, -gripper.length, -gripper.tip_length)
    ends = -gripper.tip_length, gripper.overhang
    if gripper.kind != "fingers":
        return [body, Cylinder(0.0, 0.0, gripper.radius, *ends)]
    out = (opening + gripper.radius) / 2
    return [body] + [
        Cylinder(out * np.cos(turn), out * np.sin(turn), gripper.radius / 2, *ends)
        for turn in _FINGER_BEARINGS
    ]


def ideal_grasp(gripper: Gripper, fruit: Fruit, approach: Array) -> Array:
    """Where the tool centre point would go with perfect knowledge, along a unit `approach`."""
    if gripper.kind == "cutter":
        assert fruit.cut_point is not None
        return fruit.cut_point
    if gripper.kind == "fingers":
        return fruit.centre
    outside = fruit.centre - approach * fruit.bound
    return outside + approach * fruit.distance(outside)


def harmless_wood(wood: Branches, gripper: Gripper, fruit: Fruit) -> Array:
    """Which rods the gripper may touch while it takes this fruit."""
    own = (wood.fruit_id == fruit.id) & ((wood.kind == "stalk") | (gripper.kind == "cutter"))
    return own | leaf_stalks(wood, fruit.species)


def leaf_stalks(wood: Branches, species: str) -> Array:
    """Which rods give way as leaves do: a strawberry's twigs that bear no berry."""
    return (wood.kind == "twig") & (wood.fruit_id < 0) & (species == "strawberry")


def points_along(start: Array, end: Array) -> Array:
    """Points (K, N, 3) that stand for N rods, at most 2 mm apart."""
    longest = np.linalg.norm(end - start, axis=1).max(initial=0)
    return start + np.linspace(0, 1, int(longest / _STEP) + 2)[:, None, None] * (end - start)
