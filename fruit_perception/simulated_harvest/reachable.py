"""Which fruit this arm could take with perfect knowledge, seen or not."""

from collections.abc import Iterator
from copy import copy
from dataclasses import replace

import numpy as np

from fruit_perception.core.arrays import Array
from fruit_perception.harvest.poses import translation
from fruit_perception.settings.gripper import Gripper
from fruit_perception.simulated_harvest.cell import Cell
from fruit_perception.simulated_harvest.paths import line
from fruit_perception.simulation.contact import ideal_grasp
from fruit_perception.simulation.fruit import Fruit
from fruit_perception.simulation.scene import Scene, look_at

_APPROACHES, _WIDEST_RAD = 60, np.radians(60)
_GOLDEN_ANGLE = np.pi * (3 - np.sqrt(5))
_ROLLS = np.outer(np.radians([0, 90, -90, 180]), [0, 0, 0, 0, 0, 1])


def reachable(scene: Scene, gripper: Gripper, wanted: set[int]) -> set[int]:
    """Those of the `wanted` ids that have a straight approach in which no link strikes anything.

    The approach is as long as the gripper's standoff, and within 60 degrees of facing the row. A
    fruit that is reachable is taken away, which may free another. There is no wind.
    """
    cell = Cell(replace(scene, fruit=copy(scene.fruit), sway=0.0), gripper)
    found: set[int] = set()
    while True:
        before = len(found)
        for fruit in [each for each in cell.scene.fruit if each.id in wanted]:
            cell.open(min(gripper.opening, fruit.diameter + gripper.tolerance))
            if any(_is_clean(cell, grasp) for grasp in _grasps(gripper, fruit)):
                found.add(fruit.id)
                cell.scene.remove(fruit.id)
        if len(found) == before:
            return found


def _grasps(gripper: Gripper, fruit: Fruit) -> Iterator[Array]:
    """On a spiral of evenly spread approaches, from the middle outwards."""
    for number in range(_APPROACHES):
        ahead = 1 - (1 - np.cos(_WIDEST_RAD)) * number / (_APPROACHES - 1)
        aside, bearing = np.sqrt(1 - ahead**2), _GOLDEN_ANGLE * number
        approach = np.array([ahead, aside * np.cos(bearing), aside * np.sin(bearing)])
        tool = ideal_grasp(gripper, fruit, approach)
        yield look_at(tool, tool + approach)


def _is_clean(cell: Cell, grasp: Array) -> bool:
    robot, gripper = cell.robot, cell.gripper

    def is_free(joints: Array) -> bool:
        return not (robot.contacts(joints) or cell.contacts_at(joints)[0])

    if (solved := robot.solve(grasp @ _back(gripper.length), robot.home)) is None:
        return False
    for joints in filter(is_free, solved + _ROLLS):
        if line(robot, is_free, joints, [robot.pose(joints) @ _back(gripper.standoff)])[1] == 1:
            return True
    return False


def _back(metres: float) -> Array:
    return translation(np.array([0, 0, -metres]))
