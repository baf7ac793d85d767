import numpy as np
import pytest

from fruit_perception.simulation.stereo import stereo_depth


def measured(depth, strength=1.0):
    return stereo_depth(np.random.default_rng(0), depth, 900, 0.05, strength) / 1000


@pytest.mark.parametrize("distance", [0.6, 1.0, 2.0])
def test_noise_is_unbiased_correlated_and_grows_with_the_square_of_range(distance):
    depth = measured(np.full((360, 640), distance, np.float32))
    error = np.where(depth > 0, depth - distance, np.nan)
    assert np.nanstd(error) == pytest.approx(0.0025 * distance**2, rel=0.2)
    assert abs(np.nanmean(error)) < 0.2 * np.nanstd(error)
    assert np.nanmean(error[:, 3:] * error[:, :-3]) > 0.7 * np.nanvar(error)
    assert 0 < (depth == 0).mean() < 0.02


def test_a_near_thing_casts_a_shadow_to_its_left_and_smears_its_edge():
    true = np.full((200, 400), 2, np.float32)
    true[:, 200:300] = 0.5
    depth = measured(true)
    shadow = 900 * 0.05 * (1 / 0.5 - 1 / 2)
    assert (depth[:, :200] == 0).sum(1).mean() == pytest.approx(shadow, abs=5)
    assert (depth[:, 310:] > 0).mean() > 0.97
    assert ((depth > 0.6) & (depth < 1.8))[:, 295:305].any(1).mean() > 0.5


def test_the_sky_has_no_reading_and_clean_depth_is_only_rounded():
    true = np.full((40, 40), 1.2344, np.float32)
    true[:20] = np.nan
    assert not measured(true)[:14].any()
    assert np.array_equal(measured(true, 0), np.where(np.isnan(true), 0, 1.234))
