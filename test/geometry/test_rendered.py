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


@pytest.mark.parametrize("lean", [-0.4, 0.4])
def test_the_cut_point_follows_a_berry_that_leans_along_the_line_of_sight(perception, lean):
    random, place = np.random.default_rng(0), np.array([0.25, 0, 1])
    berry = grow_fruit(random, "strawberry", place, diameter=0.032, axis=np.array([lean, 0, 1]))
    view = render(Scene([berry], distance=0.25))
    found = nearest(perception.process(view.frame).targets, berry.centre)
    upright = berry.centre + np.array([0, 0, np.linalg.norm(berry.cut_point - berry.centre)])
    miss = np.linalg.norm(found.cut_point - berry.cut_point)
    assert miss < 0.75 * np.linalg.norm(upright - berry.cut_point)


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
