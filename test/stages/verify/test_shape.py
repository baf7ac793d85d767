"""Shape in depth, on surfaces whose depth is written down exactly."""

import numpy as np
import pytest

from fruit_perception import Camera, Frame
from fruit_perception.simulation import look_at
from fruit_perception.stages.verify.shape import is_flat, rests_on_level_surface

CAMERA = Camera(320, 240, 400, 400, 159.5, 119.5)
COLOR = np.zeros((240, 320, 3), np.uint8)
RAYS = CAMERA.rays(np.dstack(np.meshgrid(range(320), range(240))))
RADIUS = 0.04


def flat(bulge, distance=0.5, noise=0.0005):
    """`bulge` gives the skin's height towards the camera from x and y, all in radii."""
    x, y = np.moveaxis(RAYS[..., :2] * distance / RADIUS, 2, 0)
    depth = distance - RADIUS * bulge(x, y) + np.random.default_rng(0).normal(0, noise, x.shape)
    window = np.array([160, 120] * 2) + np.array([-1, -1, 1, 1]) * 1.6 * RADIUS * 400 / distance
    visible = np.hypot(*(np.indices((32, 32)) - 15.5)) < 9.5
    return is_flat(Frame(COLOR, depth, CAMERA), window, visible, np.array([0, 0, distance]), RADIUS)


def dome(squared):
    return np.sqrt(np.maximum(1 - squared, 0))


def test_a_leaf_and_a_can_are_flat_and_a_fruit_is_not():
    assert flat(lambda x, y: 0.7 + 0.4 * x)
    assert flat(lambda x, y: dome((0.6 * x + 0.8 * y) ** 2))
    assert not flat(lambda x, y: dome(x * x + y * y))
    assert not flat(lambda x, y: 0.4 * dome(x * x + y * y))  # Smeared


@pytest.mark.parametrize("poor", [{"distance": 1.5}, {"noise": 0.008}])
def test_poor_depth_is_not_judged(poor):
    assert not flat(lambda x, y: 0.7 + 0 * x, **poor)


def rests(eye, height=RADIUS, normal=(0, 0, 1), with_tf=True):
    """A fruit at `height` over a plane through the origin, seen from `eye`."""
    centre = height * np.array(normal, float)
    pose = look_at(np.array(eye, float), centre)
    with np.errstate(divide="ignore"):
        depth = -(pose[:3, 3] @ normal) / (RAYS @ pose[:3, :3].T @ normal)
    frame = Frame(COLOR, depth, CAMERA, transform_camera_to_target=pose if with_tf else None)
    return rests_on_level_surface(frame, (centre - pose[:3, 3]) @ pose[:3, :3], RADIUS)


@pytest.mark.parametrize("with_tf", [True, False])
def test_only_a_fruit_that_touches_a_level_surface_rests_on_it(with_tf):
    assert rests((-0.7, 0.1, 0.6), with_tf=with_tf)
    assert not rests((-0.7, 0.1, 0.6), height=0.2, with_tf=with_tf)
    assert not rests((-0.8, 0.1, 0.1), normal=(-1, 0, 0), with_tf=with_tf)


def test_with_tf_the_ground_is_known_from_straight_above():
    assert rests((-0.05, 0, 0.9))
