import numpy as np
import pytest

from fruit_perception.stages.inspect.depth_cues import DepthCues

# 2 px cells, so the disc of 10 cells is 40 mm in radius at 1 m.
WINDOWS, FOCAL = np.array([[0, 0, 64, 64]], np.float32), 500
DISC = (np.hypot(*np.mgrid[-15.5:16, -15.5:16]) < 10).astype(np.float32)[None]


def sharpened(depth_of_the_right_third):
    """The network is unsure whether the right third of a fruit at 1 m is seen."""
    whole, visible, depth = DISC.copy(), DISC.copy(), np.ones_like(DISC)
    visible[..., 20:] *= 0.5
    depth[..., 20:] = depth_of_the_right_third
    DepthCues(depth, visible, whole, WINDOWS, FOCAL).sharpen(visible, whole)
    return visible[0, 16, 22], whole[0, 16, 22]


@pytest.mark.parametrize("depth", [0.97, 1.05, np.nan])
def test_depth_that_the_fruit_could_have_settles_nothing(depth):
    assert sharpened(depth) == (0.5, 1)


def test_something_nearer_hides_doubtful_skin_and_leaves_the_outline():
    visible, whole = sharpened(0.9)
    assert visible < 0.3 and whole == 1


def test_no_fruit_hides_where_the_view_goes_past_it():
    assert sharpened(1.3) == (0.5, 0.5)
