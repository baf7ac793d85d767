import cv2
import numpy as np
import pytest

from fruit_perception.core.patches import OUTSIDE_GREY, cut_patches
from fruit_perception.stages.inspect.windows import (
    PATCH_SIZE,
    cell_centres,
    cell_size,
    windows_round,
)


def test_windows_are_squares_that_hold_their_boxes_in_the_middle():
    rng = np.random.default_rng(0)
    corners = rng.uniform(-50, 2000, (200, 2))
    boxes = np.hstack([corners, corners + rng.uniform(0, 400, (200, 2))])
    windows = windows_round(boxes)
    sides = windows[:, 2:] - windows[:, :2]
    assert (sides[:, 0] == sides[:, 1]).all()
    assert (windows[:, :2] < boxes[:, :2]).all() and (windows[:, 2:] > boxes[:, 2:]).all()
    assert np.abs((windows - boxes).reshape(-1, 2, 2).mean(1)).max() <= 0.501


def test_cells_as_large_as_pixels_lie_on_the_pixels():
    windows = np.array([[10, 20, 42, 52]], np.float32)
    u, v = cell_centres(windows)
    assert cell_size(windows) == [1]
    assert (u == np.arange(10, 42)).all() and (v == np.arange(20, 52)).all()


@pytest.mark.parametrize("side", [24, 64, 90, 150, 400])
@pytest.mark.parametrize("corner", [(30, 40), (-3, -2)], ids=["inside", "past the border"])
def test_a_patch_shows_a_spot_where_its_cells_say_it_is(side, corner):
    spot = np.add(corner, (0.55 * side, 0.47 * side))
    rows, columns = np.mgrid[:500, :500]
    glow = np.exp(-((columns - spot[0]) ** 2 + (rows - spot[1]) ** 2) / (0.1 * side) ** 2)
    image = np.dstack([np.rint(glow * 255).astype(np.uint8)] * 3)
    windows = np.array([[*corner, *np.add(corner, side)]], np.float32)
    patch = cut_patches(image, windows, PATCH_SIZE)[0, 12:, 12:, 0].astype(float)
    u, v = cell_centres(windows, PATCH_SIZE)
    seen = np.average(u[0, 12:], weights=patch.sum(0)), np.average(v[0, 12:], weights=patch.sum(1))
    assert seen == pytest.approx(spot, abs=0.03 * side / PATCH_SIZE + 0.03)


@pytest.mark.parametrize("side", [130, 200, 330, 500])
def test_detail_too_fine_for_a_patch_is_averaged_away(side):
    image = np.random.default_rng(0).integers(0, 256, (side, side, 3), np.uint8)
    patch = cut_patches(image, np.array([[0, 0, side, side]], np.float32), PATCH_SIZE)
    assert patch.std() < 0.55 * cv2.resize(image, (PATCH_SIZE, PATCH_SIZE)).std()


def test_beyond_the_image_is_grey():
    patch = cut_patches(
        np.zeros((40, 40, 3), np.uint8), np.array([[-32, 0, 32, 64]], np.float32), 64
    )[0]
    assert (patch[:, :32] == OUTSIDE_GREY).all() and (patch[40:] == OUTSIDE_GREY).all()
    assert not patch[:40, 32:].any()
