import numpy as np
import pytest
from scipy.spatial.transform import Rotation

from benchmarks import calibration_rigs as rigs
from benchmarks.calibration_rigs import Plants, Rig, mount_error, watch
from fruit_perception.stages.calibration.check import CalibrationCheck

TIMES = np.arange(60) / 10


def withheld(result):
    return result.vetoes.strategy == "look_again"


@pytest.mark.parametrize(
    "fault", [{"correction": mount_error(0)}, {"depth_scale": 1.04}, {"delay_sec": 0.12}]
)
def test_a_wrong_calibration_widens_warns_and_withholds(fault):
    last = watch(Plants(0, sway=0.002), Rig(**fault), times=TIMES)[-1]
    assert "fruit-perception calibrate" in last.warnings[0]
    assert np.median(last.stated / last.errors) == pytest.approx(1, abs=0.3)
    assert np.median(last.errors) > 0.02 and withheld(last)[last.errors > 0.02].all()
    assert "calibrate" in last.vetoes.reason[withheld(last)][0]


def test_an_error_that_the_gripper_forgives_only_widens():
    last = watch(Plants(0), Rig(correction=mount_error(0)), times=TIMES, tolerance=0.06)[-1]
    assert last.warnings and last.stated.min() > 0.015 and not withheld(last).any()


@pytest.mark.parametrize("path", [rigs.survey, rigs.orbit, rigs.slide])
@pytest.mark.parametrize("sway", [0, 0.006, 0.025])
def test_wind_and_false_detections_raise_nothing(path, sway):
    for result in watch(Plants(1, sway=sway, false=0.2), Rig(path), times=TIMES):
        assert not result.warnings and not withheld(result).any()
        assert result.stated == pytest.approx(np.sqrt(6e-6))


@pytest.mark.parametrize("seed", range(3))
def test_a_gripped_fruit_that_turns_with_the_camera_raises_nothing(seed):
    def pick(time):
        distance = np.interp(time, [4, 6, 7, 9], [0.7, 0.15, 0.15, 0.25])
        pose, tilt = rigs.looking_from(0, distance=distance), np.interp(time, [7, 9], [0, 0.5])
        pose[:3, :3] = pose[:3, :3] @ Rotation.from_euler("x", tilt).as_matrix()
        return pose

    class Picked(Plants):
        def at(self, time):
            gripped = (pick(max(time, 7)) @ [0, 0, 0.15, 1])[:3]
            return np.vstack([gripped, self.centres[1:]])

    results = watch(Picked(seed, count=6), Rig(pick), times=np.arange(110) / 10)
    assert not any(result.warnings for result in results)


def test_a_finding_outlasts_a_pause_and_ends_when_tf_is_mended():
    plants, check, wrong = Plants(2), CalibrationCheck(), mount_error(0)
    watch(plants, Rig(correction=wrong), times=TIMES, check=check)
    paused = Rig(lambda _: rigs.survey(6), wrong)
    assert all(r.warnings for r in watch(plants, paused, times=np.arange(6, 48), check=check))
    assert not watch(plants, Rig(), times=48 + TIMES, check=check)[-1].warnings


@pytest.mark.parametrize("wrist_moves", [True, False])
def test_of_two_cameras_that_disagree_one_that_moves_can_show_that_it_is_right(wrist_moves):
    wrist = Rig(rigs.survey if wrist_moves else lambda _: rigs.survey(0))
    mast = Rig(rigs.mast, mount_error(0), name="mast_optical")
    *_, of_wrist, of_mast = watch(Plants(3, sway=0.004), wrist, mast, times=TIMES)
    assert "mast_optical" in of_mast.warnings[0] and withheld(of_mast).all()
    assert bool(of_wrist.warnings) != wrist_moves


def test_a_camera_that_was_shown_right_stays_clear_while_it_rests():
    wrist = Rig(lambda time: rigs.survey(min(time, 6)))
    mast = Rig(rigs.mast, mount_error(0), name="mast_optical")
    *_, of_wrist, of_mast = watch(Plants(3), wrist, mast, times=np.append(TIMES, np.arange(6, 24)))
    assert of_mast.warnings and not of_wrist.warnings


def test_two_cameras_that_agree_raise_nothing_in_wind():
    results = watch(Plants(4, sway=0.02), Rig(), Rig(rigs.mast, name="mast_optical"), times=TIMES)
    assert not any(result.warnings for result in results)
