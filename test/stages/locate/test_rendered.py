"""Locating and tracking behind the shipped networks, on the simulator's fruit."""

from dataclasses import replace

import numpy as np
import pytest

from fruit_perception import Perception
from fruit_perception.simulation import Scene, Sequence, build_scene, grow_fruit, render, sweep


@pytest.fixture(scope="module")
def perception():
    return Perception(tracking=False)


def nearest(targets, centre):
    return min(targets, key=lambda target: np.linalg.norm(target.position - centre))


def test_apples_among_leaves(perception):
    centres, diameters = [], []
    for seed in (1, 2, 3):
        view = render(build_scene(seed, fruit=12))
        targets = perception.process(view.frame).targets
        for truth in view.fruit:
            if truth.visible_fraction >= 0.5:
                found = nearest(targets, truth.centre_world)
                centres.append(np.linalg.norm(found.position - truth.centre_world))
                diameters.append(abs(found.diameter - truth.diameter))
    assert len(centres) >= 15
    assert np.percentile(centres, 85) < 0.006
    assert np.median(diameters) < 0.003


def test_cut_points_follow_berries_that_lean_along_the_line_of_sight(perception):
    random, up = np.random.default_rng(0), np.array([0, 0, 1.0])
    berries = [
        grow_fruit(random, "strawberry", (0.28, y, 1), id=row, axis=(0.4 * (-1) ** row, 0, 1))
        for row, y in enumerate(np.linspace(-0.15, 0.15, 6))
    ]
    targets = perception.process(render(Scene(berries, distance=0.28)).frame).targets
    misses, if_upright = [], []
    for berry in berries:
        misses.append(np.linalg.norm(nearest(targets, berry.centre).cut_point - berry.cut_point))
        height = np.linalg.norm(berry.cut_point - berry.centre)
        if_upright.append(height * np.linalg.norm(up - berry.axis))
    assert np.mean(misses) < 0.8 * np.mean(if_upright)


def test_depth_in_tenths_of_a_millimetre_gives_a_warning_and_no_targets(perception):
    frame = render(build_scene(1)).frame
    result = perception.process(replace(frame, depth=np.minimum(frame.depth, 6500) * 10))
    assert result.detections and not result.targets
    assert "0.1 mm" in result.warnings[0]


def test_a_sweep_past_swaying_apples_keeps_their_ids():
    scene, perception, ids = build_scene(4, sway=0.005), Perception(), {}
    for view in Sequence(scene, sweep(scene, 6), rate=5):
        targets = perception.process(view.frame).targets
        for truth in view.fruit:
            found = nearest(targets, truth.centre_world)
            if np.linalg.norm(found.position - truth.centre_world) < 0.02:
                ids.setdefault(truth.id, set()).add(found.id)
    assert len(ids) >= 6
    assert all(len(each) == 1 for each in ids.values())
