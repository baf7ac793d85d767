"""A swaying fruit, approached with red fingers in view until long after depth has ended."""

from dataclasses import replace
from functools import cache

import numpy as np
import pytest

from benchmarks import wrist_rig as rig
from fruit_perception import Frame, InputError, Perception
from fruit_perception.io.robot.urdf import parse_robot
from fruit_perception.simulation import Scene, default_camera, grow_fruit, look_at, render

CAMERA = default_camera(424, 240)
PLACE = np.array([0.8, 0, 1])
RANGES = np.linspace(0.3, 0.09, 15)
BLIND = 10  # From this frame on, neither fruit has depth.


@cache
def perception():
    return Perception(threads=1)


def fruit(species, aside=0.0, ripe=True):
    centre = PLACE + np.array([0, aside, 0])
    return grow_fruit(np.random.default_rng(1), species, centre, id=int(aside > 0), ripe=ripe)


def shot(scene, species, distance, stamp):
    view = render(scene, CAMERA, look_at(PLACE - (distance, 0, 0), PLACE), stamp)
    robot = parse_robot(rig.urdf(species)).at({Frame.frame_id: np.eye(4)})
    return replace(rig.with_fingers(view, species), robot=robot)


@cache
def film(species):
    scene = Scene([fruit(species), fruit(species, 0.08 if species == "apple" else 0.04)], sway=0.01)
    frames = [shot(scene, species, each, 1 + n / 15) for n, each in enumerate(RANGES)]
    return frames, [PLACE + scene.displacement(PLACE, frame.stamp) for frame in frames]


def start(frame, place=PLACE):
    perception().reset()
    targets = perception().process(frame).targets
    target = min(targets, key=lambda each: np.linalg.norm(each.position - place))
    perception().follow(target.id)
    return target


def run(frames):
    return [perception().process(frame).followed for frame in frames]


def until_blind(species="strawberry"):
    frames, _ = film(species)
    start(frames[0])
    assert run(frames[1:BLIND])[-1].state == "measured"
    return frames[BLIND - 1]


@pytest.mark.parametrize("species", ["apple", "strawberry"])
def test_it_is_followed_without_depth_within_its_covariance(species):
    frames, truths = film(species)
    target = start(frames[0])
    results = [perception().process(frame) for frame in frames[1:]]
    assert not any(result.targets for result in results[BLIND - 1 :])
    # In the last frame, the apple's outline has all but left the picture.
    assert all(result.followed.state == "measured" for result in results[:-1])
    errors = [r.followed.position - truth for r, truth in zip(results, truths[1:], strict=True)]
    assert np.linalg.norm(errors[BLIND:], axis=1).mean() < 0.005
    for result, error in zip(results, errors, strict=True):
        followed = result.followed
        assert followed.id == target.id
        assert error @ np.linalg.solve(followed.covariance, error) < 12
        assert (followed.cut_point is None) == (species == "apple")


def test_without_a_pose_it_is_followed_in_the_cameras_frame():
    frames, truths = film("strawberry")
    truth = np.linalg.solve(frames[-1].transform_camera_to_target, [*truths[-1], 1])[:3]
    frames = [replace(frame, transform_camera_to_target=None) for frame in frames]
    start(frames[0], (0, 0, RANGES[0]))
    assert np.linalg.norm(run(frames[1:])[-1].position - truth) < 0.005


@pytest.mark.parametrize("successor", ["nothing", "neighbour", "green", "larger"])
def test_what_takes_its_place_is_not_followed(successor):
    last = until_blind()
    others = {
        "nothing": [],
        "neighbour": [fruit("strawberry", 0.028)],
        "green": [fruit("strawberry", ripe=False)],
        "larger": [fruit("apple")],
    }
    scene = Scene(others[successor], sway=0.01)
    later = run(shot(scene, "strawberry", 0.16, last.stamp + n / 8) for n in range(1, 6))
    assert all(each.state != "measured" and each.reason for each in later)
    assert later[-1].state == "lost" and later[-1].position is None


def test_it_is_found_again_without_depth_after_the_camera_looked_away():
    frames, truths = film("apple")
    start(frames[0])
    turned = frames[1].transform_camera_to_target @ np.diag([-1, 1, -1, 1])
    away, back = run(
        [
            replace(frames[1], depth=None, stamp=1.5, transform_camera_to_target=turned),
            replace(frames[BLIND], depth=None),
        ]
    )
    assert (away.state, back.state) == ("lost", "measured")
    assert np.linalg.norm(back.position - truths[BLIND]) < 0.012


@pytest.mark.parametrize("fault", ["frozen", "black", "no_depth"])
def test_only_a_fault_of_depth_lets_it_be_measured(fault):
    last, frame = until_blind(), film("strawberry")[0][BLIND]
    color = {"frozen": last.color, "black": 0 * frame.color}.get(fault, frame.color)
    (followed,) = run([replace(frame, color=color, depth=0 * frame.depth)])
    assert (followed.state == "measured") == (fault == "no_depth")


def test_a_further_camera_repeats_the_nearer_ones_estimate_until_that_stops():
    last, far = until_blind(), replace(film("strawberry")[0][0], frame_id="mast")
    early, late = run(replace(far, stamp=last.stamp + delay) for delay in (0.01, 0.5))
    assert (early.camera, early.stamp) == (last.frame_id, last.stamp)
    assert (late.camera, late.state) == ("mast", "measured")


def test_ids_that_are_unknown_or_from_before_a_reset_are_not_followed():
    frames, _ = film("apple")
    target = start(frames[0])
    for wrong in (99, "0", 0.5):
        with pytest.raises(InputError, match="No tracked fruit"):
            perception().follow(wrong)
    followed, after_reset = run([frames[1], frames[0]])
    assert (followed.id, followed.state, after_reset.state) == (target.id, "measured", "lost")
    perception().follow(target.id)
    assert run([frames[1]])[0].state == "measured"
    perception().follow(None)
    assert run([frames[2]]) == [None]
