"""A cutter goes to the stem that the picture shows, and not to where the fruit's axis points."""

import numpy as np
import pytest
from support.still_life import Ball, StillLife, Video

from fruit_perception.core.target import DRIVABLE

TOP = np.array([0, -0.015, 0.2])


def berry(stem):
    return StillLife([Ball((0, 0, 0.2), 0.03, "strawberry", stem=stem)])


@pytest.mark.parametrize("degrees", [-30, -15, 0, 20, 30])
def test_the_cut_is_on_a_bent_stem_and_the_blades_lie_across_it(degrees):
    stem = np.array([np.sin(np.radians(degrees)), -np.cos(np.radians(degrees)), 0])
    advice = berry(stem).advice(gripper="stem_cutter")
    assert advice.strategy[0] in DRIVABLE
    assert advice.grasp[0, :3, 3] == pytest.approx(TOP + 0.015 * stem, abs=0.002)
    assert abs(advice.grasp[0, :3, 0] @ stem) < 0.2


def test_no_stem_gives_no_cut():
    advice = berry(None).advice(gripper="stem_cutter")
    assert advice.strategy[0] == "look_again" and "No stem" in advice.reason[0]


def test_a_stem_that_was_seen_counts_for_a_while():
    video = Video(gripper="stem_cutter")
    assert video.show(berry((0, -1, 0)), np.eye(4)).strategy[0] in DRIVABLE
    assert video.show(berry(None), np.eye(4), after_sec=3).strategy[0] in DRIVABLE
    assert video.show(berry(None), np.eye(4), after_sec=20).strategy[0] == "look_again"
