"""The picker's free motions among the plants, judged by the simulated arm's true strikes."""

from types import SimpleNamespace

import numpy as np
import pytest

from fruit_perception.core.target import Obstacles
from fruit_perception.harvest.journal import Journal
from fruit_perception.harvest.mover import Mover
from fruit_perception.harvest.settings import PlannerSettings
from fruit_perception.harvest.sight import Sight, View
from fruit_perception.harvest.surroundings import Surroundings
from fruit_perception.settings.gripper import Gripper
from fruit_perception.simulated_harvest.arm import SimulatedArm
from fruit_perception.simulated_harvest.cell import Cell
from fruit_perception.simulation import Branches, Scene, look_at

X = np.array([1.0, 0, 0])


@pytest.mark.parametrize(("has_map", "strikes"), [(False, True), (True, False)])
def test_an_unseen_twig_between_two_fruit_is_passed_outside_the_plants(has_map, strikes):
    ends = np.array([[[0.55, 0, 0.9]], [[0.55, 0, 1.1]]])
    twig = Branches(*ends, np.array([0.002]), np.array(["twig"]), np.ones((1, 3)), np.array([-1]))
    cell, sight = Cell(Scene([], twig), Gripper()), Sight()
    if has_map:
        limbs = np.array([[0.5, -0.3, 1.1], [0.5, 0.3, 1.1]])
        sight.see(View(0.0, [], [], obstacles=Obstacles(limbs, 0.01, np.zeros(2, bool))))
    timeline = SimpleNamespace(sleep=lambda _: None, advance=lambda joints, _: cell.move(joints, 0))
    arm, settings = SimulatedArm(cell, timeline, 0.7), PlannerSettings().changed({"tcp.z": 0.15})
    flanges = (np.array([0.47, y, 1.0]) for y in (-0.15, 0.15))
    cell.joints, goal = (arm.solve(look_at(each, each + X), cell.joints) for each in flanges)
    ways_out = Surroundings(arm, sight, settings, cell.gripper, Journal("")).ways_out
    mover = Mover(arm, settings, SimpleNamespace(check=lambda: None), lambda _: None, ways_out)
    motion = mover.free(goal)
    arm.execute(motion, lambda: None)
    np.testing.assert_allclose(cell.joints, goal, atol=1e-6)
    assert bool(cell.strikes) == strikes and (np.diff(motion.times) > 0).all()
