import numpy as np
import pytest
from scipy.spatial.transform import Rotation

from benchmarks import calibration_rigs as rigs
from benchmarks.calibration_rigs import MIDDLE, Plants, Rig, miss, mount_error, record
from fruit_perception import InputError
from fruit_perception.calibration.directions import named
from fruit_perception.calibration.estimate import calibrate


def assert_found(camera, true, metres=0.003, degrees=0.3):
    assert np.less(miss(camera.correction, true), (metres, degrees)).all()
    assert not len(camera.undetermined)


def directions(camera):
    return {each.name for each in named(camera.undetermined, camera.range)}


@pytest.mark.parametrize("plants", [{}, {"sway": 0.003}, {"false": 0.5}])
def test_the_mount_is_found_within_its_stated_uncertainty(plants):
    true = mount_error(1)
    (camera,) = calibrate(record(Plants(1, **plants), Rig(correction=true)))
    assert_found(camera, true)
    error = camera.errors[:6] - [*Rotation.from_matrix(true[:3, :3]).as_rotvec(), *true[:3, 3]]
    assert 0.5 < error @ np.linalg.solve(camera.covariance, error) < 17
    assert not camera.depth_scale.is_significant and not camera.delay_sec.is_significant


def test_depths_scale_and_the_delay_are_found_with_the_mount():
    rig = Rig(correction=mount_error(2), depth_scale=0.95, delay_sec=0.1)
    (camera,) = calibrate(record(Plants(2), rig))
    assert_found(camera, rig.correction)
    assert camera.depth_scale.value == pytest.approx(0.95, abs=0.006)
    assert camera.delay_sec.value == pytest.approx(0.1, abs=0.004)
    assert camera.depth_scale.is_significant and camera.delay_sec.is_significant


def test_shuffled_stills_match_although_the_error_is_larger_than_the_spacing():
    plants = Plants(3, count=45, diameter=0.035)
    grid = np.array([(0, y, z) for y in range(-4, 5) for z in range(-2, 3)]) * 0.06
    plants.centres = MIDDLE + grid + plants.rng.normal(0, 0.004, grid.shape)
    places, true = plants.rng.uniform(0, 16, 20), mount_error(3, 6, 0.06)
    rig = Rig(lambda time: rigs.survey(places[round(time / 100)]), true)
    (camera,) = calibrate(record(plants, rig, times=np.arange(20) * 100.0))
    assert_found(camera, true)
    assert camera.delay_sec is None


def test_after_a_long_pause_a_fruit_in_the_same_place_is_another_one():
    class OneAtATime(Plants):
        def at(self, time):
            return MIDDLE + np.random.default_rng(int(time // 100)).uniform(-0.02, 0.02, (1, 3))

    stations = [(-0.6, 0.3, 0.4), (0, -0.4, 0), (0.6, 0.2, -0.4)]
    rig = Rig(lambda t: rigs.looking_from(*stations[round(t % 100 / 3)], 0.12), mount_error(4))
    times = (100 * np.arange(8)[:, None] + (0, 3, 6)).ravel()
    (camera,) = calibrate(record(OneAtATime(4, count=1), rig, times=times))
    assert np.median(np.linalg.norm(camera.after, axis=1)) < 0.002
    assert np.linalg.norm((camera.correction - rig.correction) @ [0, 0, 0.12, 1]) < 0.004


def test_a_long_row_is_fitted_from_a_bounded_number_of_views():
    plants, true = Plants(5, count=60), mount_error(5)
    plants.centres[:, 1] *= 6

    def along(time):
        pose = rigs.survey(time)
        pose[1, 3] += 0.04 * time - 2
        return pose

    (camera,) = calibrate(record(plants, Rig(along, true), times=np.arange(500) / 5))
    assert_found(camera, true)
    assert len(set(camera.sightings.view)) <= 96


def test_a_short_motion_in_a_long_rest_is_used():
    rig = Rig(lambda time: rigs.survey(np.clip(time - 200, 0, 8)), mount_error(5))
    times = np.concatenate([np.arange(400) / 2, 200 + rigs.TIMES])
    assert_found(calibrate(record(Plants(5), rig, times=times))[0], rig.correction)


def test_sliding_shows_no_shift_and_none_is_guessed():
    true = mount_error(6)
    (camera,) = calibrate(record(Plants(6), Rig(rigs.slide, true)))
    shifts = {f"a shift along {axis}" for axis in ("x (right)", "y (down)", "z (forward)")}
    assert directions(camera) == shifts | {"a turn about x (right)"}
    turn, true_turn = (
        Rotation.from_matrix(m[:3, :3]).as_rotvec() for m in (camera.correction, true)
    )
    assert np.abs(camera.correction[:3, 3]).max() < 2e-4 and abs(turn[0]) < 0.002
    assert turn[1:] == pytest.approx(true_turn[1:], abs=0.008)
    assert np.sqrt(camera.covariance.diagonal()[3:]).min() > 0.05


def test_a_level_orbit_shows_neither_its_own_axis_nor_depths_scale():
    (camera,) = calibrate(record(Plants(7), Rig(rigs.orbit, mount_error(7))))
    turn = "a turn about y (down), round a line 0.7 m from the camera"
    assert directions(camera) == {"a shift along y (down)", turn}
    assert camera.depth_scale is None
    assert "tilt" in named(camera.undetermined, camera.range)[0].remedy


@pytest.mark.parametrize("wrist", [rigs.survey, lambda _: rigs.survey(0)])
def test_a_second_camera_is_aligned_to_the_first(wrist):
    first = Rig(wrist, mount_error(8) if wrist is rigs.survey else np.eye(4))
    second = Rig(rigs.mast, mount_error(9, 6, 0.06), name="mast_optical")
    recording = record(Plants(8, false=0.2), second, first)
    cameras = calibrate(recording, "" if wrist is rigs.survey else first.name)
    assert [each.frame_id for each in cameras] == [first.name, second.name]
    assert np.less(miss(cameras[0].correction, first.correction), (0.003, 0.3)).all()
    assert_found(cameras[1], second.correction, degrees=0.5)


def test_a_second_camera_that_matches_nothing_is_not_guessed():
    second = Rig(rigs.mast, mount_error(9, 40, 0.4), name="mast_optical")
    _, camera = calibrate(record(Plants(9, false=0.2), Rig(), second))
    assert len(camera.undetermined) == 6
    assert camera.correction == pytest.approx(np.eye(4), abs=1e-6)


@pytest.mark.parametrize(
    ("plants", "rig", "cause"),
    [
        ({}, Rig(lambda _: rigs.survey(0)), "determines no part"),
        ({"count": 2}, Rig(), "Only 2 fruit"),
        ({}, Rig(lambda _: rigs.looking_from(0, aim=(-2, 0, 0))), "No fruit"),
        ({}, Rig(pose_noise=0.3), "within about 10 degrees"),
    ],
)
def test_a_recording_that_shows_nothing_is_refused_with_the_cause(plants, rig, cause):
    with pytest.raises(InputError, match=cause):
        calibrate(record(Plants(10, **plants), rig))
