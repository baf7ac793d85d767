"""Which of the network's line cells lack depth, on masks and depth images drawn by geometry."""

import cv2
import numpy as np
import pytest

from fruit_perception.stages.surfaces.lines import lines_without_depth as find_lines

SHAPE = 180, 320
ANGLES = range(0, 180, 23)


def lines_without_depth(mask, depth, fruit_at=(-99, 0)):
    return find_lines(mask, cv2.circle(np.zeros(SHAPE, np.uint8), fruit_at, 12, 1, -1) > 0, depth)


def stroke(degrees, width=2, length=160):
    turn = np.radians(degrees)
    half = length / 2 * np.array([np.cos(turn), np.sin(turn)])
    ends = (np.array([160, 90]) + np.array([half, -half])).round().astype(int).tolist()
    return cv2.line(np.zeros(SHAPE, np.uint8), *ends, 1, width) > 0


def canopy(seed):
    """Leaves of 10 cells, each at a range of its own."""
    metres = np.random.default_rng(seed).uniform(0.7, 1.2, (18, 32))
    return metres.repeat(10, 0).repeat(10, 1).astype(np.float32)


def slanted_wall(_):
    return np.tile(1 / np.linspace(0.6, 1.6, SHAPE[1], dtype=np.float32), (SHAPE[0], 1))


@pytest.mark.parametrize("width", [1, 3, 9])
@pytest.mark.parametrize("behind", [canopy, slanted_wall])
def test_a_rod_is_a_line_unless_it_has_its_own_depth(width, behind):
    for degrees in ANGLES:
        rod, depth = stroke(degrees, width), behind(degrees)
        for missed in (depth, np.where(rod, 0, depth), np.zeros_like(depth), None):
            lines = lines_without_depth(rod, missed)
            assert lines[rod].mean() > 0.75
            assert not lines[cv2.dilate(rod.view(np.uint8), np.ones((5, 5))) == 0].any()
        leaning = 1 / np.linspace(1.9, 2.3, SHAPE[1], dtype=np.float32)
        measured = np.where(cv2.dilate(rod.view(np.uint8), None), leaning, depth)
        assert not lines_without_depth(rod, measured).any()


def test_depth_may_be_in_millimetres_at_another_resolution():
    rod = stroke(30, 3)
    depth = np.where(rod, 500, 900).astype(np.uint16).repeat(3, 0).repeat(3, 1)
    assert not lines_without_depth(rod, depth).any()
    assert lines_without_depth(rod, np.full_like(depth, 900))[rod].mean() > 0.9


def test_a_wire_that_depth_catches_only_in_places_is_a_line():
    rod, depth = stroke(0, 1), canopy(0)
    depth[rod & (np.arange(SHAPE[1]) % 60 < 20)] = 0.5
    assert lines_without_depth(rod, depth)[rod].all()


def test_the_gloss_along_a_pipe_has_the_depth_of_the_pipe():
    depth = np.where(stroke(0, 18, 300), 0.2, 0.3).astype(np.float32)
    assert not lines_without_depth(stroke(0), depth).any()


def test_the_rim_of_a_gutter_is_no_line_though_most_of_the_gutter_has_no_depth():
    depth = np.full(SHAPE, 1.5, np.float32)
    depth[88:] = 0
    depth[95:, 200:] = 0.2
    assert not lines_without_depth(stroke(0, 3, 300), depth).any()


def test_a_stalk_is_no_line_but_a_wire_across_the_fruit_is():
    line = stroke(90, 2, 120)
    assert not lines_without_depth(line, None, fruit_at=(160, 163)).any()
    assert lines_without_depth(line, None, fruit_at=(160, 138))[line].mean() > 0.9


def test_a_picture_full_of_lines_has_lines():
    assert lines_without_depth(np.ones(SHAPE, bool), canopy(0)).mean() > 0.9


def test_short_gaps_are_bridged():
    rod = stroke(0)
    assert lines_without_depth(rod & (np.arange(SHAPE[1]) % 20 > 3), None)[rod].mean() > 0.85


def test_midribs_and_specks_are_no_lines():
    specks = np.random.default_rng(0).random(SHAPE) < 0.01
    for degrees in ANGLES:
        assert not lines_without_depth(specks | stroke(degrees, length=16), canopy(0)).any()
