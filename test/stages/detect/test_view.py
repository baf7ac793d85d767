import cv2
import numpy as np
import pytest

from fruit_perception.core.resizing import resize
from fruit_perception.stages.detect.view import (
    depth_samples,
    grown_long_side,
    input_size,
    region_with_depth,
)


@pytest.mark.parametrize("seed", range(30))
def test_the_region_holds_every_reading(seed):
    rng = np.random.default_rng(seed)
    width, height = rng.integers(200, 2000, 2)
    left, top = rng.integers(0, (width * 0.8, height * 0.8))
    right, bottom = rng.integers((left + width / 10, top + height / 10), (width, height))
    depth = np.zeros((height, width), np.uint16)
    depth[top:bottom, left:right] = 900
    x0, y0, x1, y1 = region_with_depth(depth_samples(depth), width, height)
    assert 0 <= x0 <= left < right <= x1 <= width
    assert 0 <= y0 <= top < bottom <= y1 <= height
    assert x1 - x0 >= width / 2 and y1 - y0 >= height / 2


def test_a_narrow_depth_camera_narrows_the_region():
    depth = np.full((180, 320), np.nan, np.float32)
    depth[:, 80:240] = 1.0
    x0, y0, x1, y1 = region_with_depth(depth_samples(depth), 1280, 720)
    assert (y0, y1) == (0, 720) and 240 <= x0 <= 320 and 960 <= x1 <= 1040


@pytest.mark.parametrize("depth", [None, np.zeros((72, 128), np.uint16), np.ones((72, 128))])
def test_no_depth_and_full_depth_see_the_whole_picture(depth):
    assert region_with_depth(depth_samples(depth), 1280, 720) == (0, 0, 1280, 720)


def test_a_region_gets_the_whole_picture_s_pixels():
    assert input_size((1280, 720), (1280, 720), 640) == (640, 352)
    assert input_size((1280, 720), (720, 720), 640) == (480, 480)
    assert input_size((4000, 10), (4000, 10), 640) == (640, 32)


def test_a_thumbnail_is_not_blown_up():
    assert input_size((64, 64), (64, 64), 640) == (160, 160)


def test_a_sharper_camera_gets_a_larger_input_within_bounds():
    sizes = [(640, 480), (1280, 720), (1920, 1080), (3840, 2160), (4000, 3000), (3000, 3000)]
    assert [grown_long_side(size, 640) for size in sizes] == [640, 640, 960, 960, 853, 640]


@pytest.mark.parametrize("shape", [(1080, 1920), (3000, 4000), (2001, 3003)])
def test_resizing_does_not_alias(shape):
    noise = np.random.default_rng(0).integers(0, 256, (*shape, 3), np.uint8)
    averaged = cv2.resize(noise, (640, 352), interpolation=cv2.INTER_AREA)
    assert resize(noise, (640, 352)).std() < 1.7 * averaged.std()
