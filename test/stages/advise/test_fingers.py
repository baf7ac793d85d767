"""A hand whose fingers count singly, judged by the simulator's own solids."""

import numpy as np
import pytest
from support.still_life import Ball, StillLife, Video

from fruit_perception.core.target import DRIVABLE
from fruit_perception.settings.gripper import load_gripper
from fruit_perception.simulation.contact import gripper_parts

HAND, CENTRE = "three_finger_aligned", np.array([0, 0, 0.7])


def between_twigs(roll):
    """Three twigs that point at the fruit from its sides, and end 5 mm from its skin."""
    turns = roll + np.radians([0, 120, 240])
    spokes = np.column_stack([np.cos(turns), np.sin(turns), np.zeros(3)])
    rods = [(CENTRE + 0.043 * each, CENTRE + 0.2 * each, 0.003) for each in spokes]
    return StillLife([Ball(tuple(CENTRE))], rods)


@pytest.mark.parametrize("roll", np.linspace(0, 2, 5))
def test_fingers_pass_between_twigs_that_block_a_round_hand(roll):
    scene, hand = between_twigs(roll), load_gripper(HAND)
    assert scene.advice(gripper="three_finger").strategy[0] == "look_again"
    advice = scene.advice(gripper=HAND)
    assert advice.strategy[0] in DRIVABLE
    grasp, twigs = advice.grasp[0], np.vstack([np.linspace(*rod[:2], 80) for rod in scene.rods])
    for part in gripper_parts(hand, advice.opening[0]):
        swept = part._replace(rear=-hand.length - hand.standoff)
        assert swept.distance((twigs - grasp[:3, 3]) @ grasp[:3, :3]).min() > 0.003


def test_the_roll_is_kept_through_later_searches():
    video, scene = Video(gripper=HAND), between_twigs(0.5)
    first = video.show(scene, np.eye(4)).grasp[0]
    scene.rods.clear()
    for _ in range(3):
        assert video.show(scene, np.eye(4), after_sec=5).grasp[0] == pytest.approx(first)
