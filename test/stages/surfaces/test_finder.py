"""The decoding of scores, and the shipped network on renders with exact labels."""

from dataclasses import replace
from itertools import product

import cv2
import numpy as np
import pytest

from fruit_perception import Frame, Settings
from fruit_perception.learning.loading import open_detector, open_surface_finder
from fruit_perception.simulation import build_scene, render
from fruit_perception.stages.outputs import FAR, FRUIT, HARD, LEAF

SETTINGS = Settings(threads=1)


@pytest.fixture(scope="module")
def finder():
    return open_surface_finder(SETTINGS)


@pytest.fixture(scope="module")
def tree():
    return render(build_scene(3))


def scores_of(classes):
    """Channel 4 * class + 2 * row + column holds one of each place's 2 x 2 cells."""
    planes = [classes[y::2, x::2] == name for name in range(5) for y in (0, 1) for x in (0, 1)]
    return np.where(planes, 1, -1).astype(np.float32)


def enlarged(cells, frame):
    size = frame.color.shape[1::-1]
    return cv2.resize(cells.view(np.uint8), size, interpolation=cv2.INTER_NEAREST_EXACT)


def test_each_cell_takes_its_best_score_and_a_tie_is_hard(finder):
    classes = np.random.default_rng(0).integers(4, size=(16, 32))
    frame, whole = Frame(np.zeros((32, 64, 3), np.uint8)), (0, 0, 64, 32)
    assert (finder.find(frame, [(whole, scores_of(classes))]).classes == classes).all()
    for unsure in (0, np.nan):
        scores = np.full((20, 8, 16), unsure, np.float32)
        assert (finder.find(frame, [(whole, scores)]).classes == HARD).all()


def test_a_closer_look_replaces_its_part_of_the_picture(finder):
    frame = Frame(np.zeros((400, 800, 3), np.uint8))
    wide = (0, 0, 800, 400), scores_of(np.full((16, 32), FAR))
    close = (400, 100, 800, 300), scores_of(np.full((16, 32), LEAF))
    expected = np.full((32, 64), FAR)
    expected[8:24, 32:] = LEAF
    assert np.array_equal(finder.find(frame, [wide, close]).classes, expected)


@pytest.mark.parametrize("shape", [(1, 1), (3, 2000), (481, 357)])
def test_any_picture_has_surfaces(finder, shape):
    surfaces = finder.find(Frame(np.full((*shape, 3), 128, np.uint8)))
    assert surfaces.classes.shape == surfaces.lines.shape
    assert not (surfaces.classes == LEAF).any()


def test_without_the_detectors_scores_it_runs_the_shipped_network(finder, tree):
    looks = open_detector(SETTINGS).run(tree.frame).surface_looks
    assert looks
    assert np.array_equal(finder.find(tree.frame).classes, finder.find(tree.frame, looks).classes)


def test_a_rendered_tree_is_told_apart(finder, tree):
    classes = enlarged(finder.find(tree.frame).classes, tree.frame)
    for name in (LEAF, FRUIT, HARD):
        assert (classes[tree.surfaces == name] == name).mean() > 0.8
    assert (classes[np.isnan(tree.depth)] == FAR).mean() > 0.5
    assert (classes[tree.surfaces != FAR] == FAR).mean() < 0.03


def test_green_wood_is_hard(finder):
    scene = build_scene(4)
    scene.branches.color[:] = scene.leaves.color.mean(0)
    view = render(scene)
    classes = enlarged(finder.find(view.frame).classes, view.frame)
    assert (classes[view.surfaces == HARD] == HARD).mean() > 0.6
    assert (classes[view.surfaces == LEAF] == LEAF).mean() > 0.8


@pytest.mark.parametrize(
    ("color", "pixels"),
    [
        *product([(170, 170, 175), (20, 20, 20), (200, 40, 160)], (3, 16)),
        ((60, 140, 50), 16),
        pytest.param(
            (60, 140, 50), 3, marks=pytest.mark.xfail(reason="As green and bright as the leaves.")
        ),
    ],
)
def test_a_rod_that_depth_missed_is_a_hard_line(finder, tree, color, pixels):
    ends = (200, 100 + color[0]), (1100, 620 - color[2])
    picture = cv2.line(tree.frame.color.copy(), *ends, color, pixels, cv2.LINE_AA)
    on_rod = cv2.line(np.zeros(picture.shape[:2], np.uint8), *ends, 1) > 0
    surfaces = finder.find(replace(tree.frame, color=picture))
    assert (enlarged(surfaces.classes, tree.frame)[on_rod] == HARD).mean() > 0.8
    assert enlarged(surfaces.lines, tree.frame)[on_rod].mean() > 0.7


def test_leaves_have_no_lines(finder):
    scene = build_scene(5, foliage=1.5, distance=0.5)
    scene.branches = scene.branches[:0]
    assert not finder.find(render(scene).frame).lines.any()
