"""Faults that show only against the frames before."""

from dataclasses import replace
from functools import cache

import numpy as np
import pytest

from benchmarks import faults
from fruit_perception import Perception
from fruit_perception.core.target import DRIVABLE, camera_fault
from fruit_perception.simulation import Sequence, build_scene, default_camera, look_at

POSE = "transform_camera_to_target"
SIDEWAYS, FORWARD, STILL = (0, 0.2, 0), (0.2, 0, 0), (0, 0, 0)


@cache
def scene(sway=0.0):
    return build_scene(62, "apple", 6, 0.6, foliage=0.3, ripe=1, sway=sway)


@cache
def video(velocity, sway=0.0, depth_noise=1.0):
    """Ten frames at 10 Hz."""
    home = scene(sway).home
    eyes = home[:3, 3] + np.outer(np.arange(10) / 10, velocity)
    poses = [look_at(eye, eye + home[:3, 2]) for eye in eyes]
    camera = default_camera(480, 270)
    return [each.frame for each in Sequence(scene(sway), poses, camera, 10, 1, depth_noise)]


@cache
def perception():
    return Perception(species="apple", threads=1)


def run(frames):
    perception().reset()
    return [perception().process(frame) for frame in frames]


def cleared(result):
    return [target for target in result.targets if target.hint.strategy in DRIVABLE]


def repeated(frame, count=8):
    return [replace(frame, stamp=frame.stamp + (1 + index) / 10) for index in range(count)]


def without_pose(frames):
    return [replace(frame, transform_camera_to_target=None) for frame in frames]


def with_gripper(frames):
    """A textured thing 15 cm from the lens fills the lowest third of each picture."""
    texture = np.random.default_rng(0).integers(0, 255, (9, 48, 3), np.uint8).repeat(10, 0)
    spoiled = [replace(each, color=each.color.copy(), depth=each.depth.copy()) for each in frames]
    for frame in spoiled:
        frame.color[180:], frame.depth[180:] = texture.repeat(10, 1), 150
    return spoiled


GOOD = {
    "a gripper in view": lambda: with_gripper(video(FORWARD)),
    "the same sideways": lambda: with_gripper(video(SIDEWAYS)),
    "sideways": lambda: video(SIDEWAYS),
    "forward": lambda: video(FORWARD),
    "still": lambda: video(STILL),
    "strong wind": lambda: video(STILL, sway=0.02),
    "no clock": lambda: [replace(frame, stamp=0) for frame in video(SIDEWAYS)],
    "one frame again": lambda: [video(STILL)[0]] * 8,
    "a short repeat": lambda: video(STILL)[:6] + repeated(video(STILL)[5], 2),
    "a simulator": lambda: repeated(video(SIDEWAYS, depth_noise=0)[0]),
    "a simulator that stops": lambda: (v := video(SIDEWAYS, depth_noise=0)) + repeated(v[-1]),
    "the same without tf": lambda: without_pose(GOOD["a simulator that stops"]()),
    "changing exposure": lambda: [
        faults.dimmed(frame, 1 - index / 25) for index, frame in enumerate(video(SIDEWAYS))
    ],
}


@pytest.mark.parametrize("name", GOOD)
def test_good_video_raises_no_fault(name):
    results = run(GOOD[name]())
    assert [camera_fault(result.warnings) for result in results] == [""] * len(results)
    assert all(map(cleared, results))


FAULTS = {
    "frozen": (lambda v: faults.with_frozen(v, 2, "color", "depth"), "frozen"),
    "frozen colour": (lambda v: faults.with_frozen(v, 2, "color"), "frozen"),
    "frozen depth": (lambda v: faults.with_frozen(v, 2, "depth"), "depth repeats"),
    "old depth": (lambda v: faults.with_late(v, 1, "depth"), "Camera fault"),
    "frozen pose": (lambda v: faults.with_frozen(v, 2, POSE), "pose"),
    "stuck stamps": (lambda v: faults.with_frozen(v, 0, "stamp"), "stamps"),
    "turned mount": (
        lambda v: faults.with_turned_mount(v, np.array([[0.0, 0, 1], [0, 1, 0], [-1, 0, 0]])),
        "hand-eye",
    ),
}


@pytest.mark.parametrize("velocity", [SIDEWAYS, FORWARD])
@pytest.mark.parametrize("name", FAULTS)
def test_a_fault_of_a_moving_camera_clears_nothing(name, velocity):
    spoil, cause = FAULTS[name]
    for result in run(spoil(video(velocity)))[3:6]:
        assert cause in camera_fault(result.warnings)
        assert not cleared(result)


@pytest.mark.parametrize("change", [list, without_pose])
def test_a_still_camera_that_freezes_clears_nothing_until_it_recovers(change):
    live = video(STILL)
    results = run(change(faults.with_frozen(live[:9], 3, "color", "depth") + live[9:]))
    assert all(
        "frozen" in camera_fault(each.warnings) and not each.targets for each in results[6:9]
    )
    assert {each.id for each in cleared(results[9])} == {each.id for each in cleared(results[3])}


def test_a_base_that_drives_under_the_target_frame_keeps_its_targets():
    result = run(faults.with_frozen(video(SIDEWAYS), 0, POSE))[5]
    assert result.targets and not cleared(result)


def test_a_fruit_is_not_followed_while_the_pose_stands_still():
    frames = faults.with_frozen(video(SIDEWAYS), 0, POSE)
    perception().follow(cleared(run(frames[:1])[0])[0].id)
    results = [perception().process(frame) for frame in frames[1:5]]
    perception().follow(None)
    assert results[-1].followed.state != "measured" and "pose" in results[-1].followed.reason


@pytest.mark.parametrize("velocity", [SIDEWAYS, FORWARD])
def test_motion_tells_a_camera_that_looks_up_from_the_pose_of_a_body(velocity):
    frames = [replace(frame, frame_id="camera") for frame in video(velocity)]
    turn = np.eye(4)
    turn[:3, :3] = getattr(frames[0], POSE)[:3, :3].T
    looking_up = [replace(frame, **{POSE: turn @ getattr(frame, POSE)}) for frame in frames]
    results = run(looking_up)
    assert "z up" in camera_fault(results[0].warnings) and results[-1].targets
    of_a_body = faults.with_turned_mount(frames, turn[:3, :3])
    assert all("z up" in camera_fault(result.warnings) for result in run(of_a_body))
