"""The judge of the simulated harvest, and a short harvest through the whole pipeline."""

import numpy as np
import pytest

from benchmarks.harvest import measure
from benchmarks.harvest_judge import MISSED, PICKED, STRUCK_BRANCH, STRUCK_FRUIT, judge
from fruit_perception.settings.gripper import load_gripper
from fruit_perception.simulation import Scene, grow_fruit, look_at
from fruit_perception.simulation.scene import Branches

CENTRE = np.array([0.8, 0, 1])


def outcome(gripper, tool_offset, wire_offset=None, neighbour_offset=None):
    """Of a drive along x to an apple of 70 mm. The wire is 4 mm thick and runs along y."""
    offsets = [np.zeros(3)] + ([neighbour_offset] if neighbour_offset else [])
    random = np.random.default_rng(0)
    scene = Scene(
        [
            grow_fruit(random, "apple", CENTRE + offset, id=n, diameter=0.07, axis=(0, 0, 1))
            for n, offset in enumerate(offsets)
        ]
    )
    if wire_offset:
        ends = CENTRE + wire_offset + np.array([[[0, -1, 0]], [[0, 1, 0]]])
        scene.branches = Branches(*ends, *map(np.array, ([0.002], ["wire"], [[0, 0, 0]], [-1])))
    grasp = look_at(CENTRE - (1, 0, 0), CENTRE)
    grasp[:3, 3] = CENTRE + tool_offset
    return judge(scene, load_gripper(gripper), scene.fruit[0], grasp, 0.078)


@pytest.mark.parametrize(
    ("gripper", "tool", "wire", "neighbour", "expected"),
    [
        ("suction_cup", (-0.035, 0.012, 0), None, None, PICKED),
        ("suction_cup", (-0.035, 0.017, 0), None, None, MISSED),
        ("suction_cup", (0, 0, 0), None, None, MISSED),
        ("suction_cup", (-0.035, 0, 0), (-0.08, 0, 0.021), None, STRUCK_BRANCH),
        ("suction_cup", (-0.035, 0, 0), (-0.08, 0, 0.023), None, PICKED),
        ("suction_cup", (-0.035, 0, 0), (-0.2, 0, 0.031), None, STRUCK_BRANCH),
        ("suction_cup", (-0.035, 0, 0), None, (-0.08, 0.05, 0), STRUCK_FRUIT),
        ("suction_cup", (-0.035, 0, 0), None, (-0.08, 0.06, 0), PICKED),
        ("three_finger", (0, 0, 0), (0, 0, -0.045), None, STRUCK_BRANCH),
        ("three_finger", (0, 0, 0), (0, 0, 0.045), None, PICKED),
    ],
)
def test_the_judge(gripper, tool, wire, neighbour, expected):
    assert outcome(gripper, tool, wire, neighbour) == expected


def test_a_short_harvest_brings_the_apples_in():
    _, whole = measure("suction_cup", "apple", range(3))
    assert whole.wanted >= 10 and whole.wanted_attempted >= 0.75 * whole.wanted
    assert whole.hinted[PICKED] >= 0.85 * whole.hinted.total()
