"""What the arm touches, by the scene's true geometry. The planner's models play no part here."""

from typing import NamedTuple

import numpy as np

from fruit_perception.core.arrays import Array
from fruit_perception.simulated_harvest.kinematics import Cylinders
from fruit_perception.simulation.contact import leaf_stalks, points_along
from fruit_perception.simulation.fruit import Fruit
from fruit_perception.simulation.scene import Scene


class Contact(NamedTuple):
    """A link of arm.urdf, and `fruit` or the kind of a rod in `Scene.branches`."""

    link: str
    thing: str


def swayed(scene: Scene, points: Array, time: float) -> Array:
    """Where points (..., 3) of the plants are at that time, in seconds."""
    return points + scene.displacement(points, time) if scene.sway else points


def contacts(
    scene: Scene, arm: Cylinders, time: float, fruit: list[Fruit], harmless: Array | None = None
) -> tuple[set[Contact], float]:
    """What the arm touches of the wood and of `fruit`, and metres within which there is nothing.

    `harmless` marks the rods that the gripper, but no other link, may touch.
    """
    wood, found = scene.branches, set()
    start, end = swayed(scene, wood.start, time), swayed(scene, wood.end, time)
    reach = np.linalg.norm(end - start, axis=1) / 2 + wood.radius
    gaps = arm.distances((start + end) / 2) - reach
    if scene.fruit:
        gaps[:, leaf_stalks(wood, scene.fruit[0].species)] = np.inf
    clearance = gaps.min(initial=np.inf)
    if harmless is not None:
        gaps[np.ix_(arm.link == "gripper", harmless)] = np.inf
    for part in np.flatnonzero((gaps <= 0).any(1)):
        near = gaps[part] <= 0
        points = points_along(start[near], end[near])
        distances = arm[part : part + 1].distances(points.reshape(-1, 3)).reshape(len(points), -1)
        kinds = wood.kind[near][(distances <= wood.radius[near]).any(0)]
        found |= {Contact(str(arm.link[part]), str(kind)) for kind in kinds}

    centres = swayed(scene, np.reshape([each.centre for each in fruit], (-1, 3)), time)
    gaps = arm.distances(centres) - [each.bound for each in fruit]
    for part, index in np.argwhere(gaps <= 0):
        skin = fruit[index].surface - fruit[index].centre + centres[index]
        if not arm[part : part + 1].distances(skin).all():
            found.add(Contact(str(arm.link[part]), "fruit"))
    return found, float(gaps.min(initial=clearance))
