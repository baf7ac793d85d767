import cv2
import numpy as np
import pytest

from fruit_perception.core.camera import Camera
from fruit_perception.core.errors import InputError

LENS_SPREAD = np.array(
    [0.1, 0.02, 0.002, 0.002, 0.005, 0.05, 0.01, 0.002, *[0.005] * 4, 0.05, 0.05]
)


def random_view(seed, terms):
    random = np.random.default_rng(seed)
    lens = tuple((random.uniform(-1, 1, 14) * LENS_SPREAD)[:terms])
    focal, centre = random.uniform(600, 1000, 2), random.uniform(-20, 20, 2) + np.array([640, 360])
    points = random.uniform([-0.6, -0.35, 1], [0.6, 0.35, 1], (200, 3))
    return Camera(1280, 720, *focal, *centre, lens), points * random.uniform(0.05, 5, (200, 1))


@pytest.mark.parametrize("terms", [0, 4, 5, 8, 12, 14])
def test_projection_agrees_with_opencv(terms):
    for seed in range(10):
        camera, points = random_view(seed, terms)
        lens = np.array(camera.distortion or [0.0] * 4)
        expected = cv2.projectPoints(points, np.zeros(3), np.zeros(3), camera.matrix, lens)[0]
        np.testing.assert_allclose(camera.project(points), expected[:, 0], atol=1e-6)


@pytest.mark.parametrize("terms", [0, 4, 5, 8, 12, 14])
def test_rays_undo_projection(terms):
    for seed in range(10):
        camera, points = random_view(seed, terms)
        rays = camera.rays(camera.project(points).reshape(20, 10, 2))
        np.testing.assert_allclose(rays.reshape(-1, 3), points / points[:, 2:], atol=5e-5)


def test_no_pixels_give_no_rays():
    assert random_view(0, 5)[0].rays(np.empty((0, 2))).shape == (0, 3)


@pytest.mark.parametrize(
    "change",
    [{"fx": 0}, {"fy": -1}, {"cx": float("nan")}, {"width": "640"}, {"distortion": (0.1, 0.2)}],
)
def test_a_camera_that_cannot_be_right_is_refused(change):
    fields = {"width": 640, "height": 480, "fx": 500, "fy": 500, "cx": 320, "cy": 240}
    with pytest.raises(InputError):
        Camera(**{**fields, **change})
