"""Video at 30 Hz, most of which skips the detector, judged by the render's truth."""

from dataclasses import replace
from functools import cache
from unittest.mock import patch

import cv2
import numpy as np
import pytest

from benchmarks import faults
from fruit_perception import Frame, Perception, Settings
from fruit_perception.core.target import DRIVABLE
from fruit_perception.simulation import Sequence, build_scene, default_camera, look_at, render
from fruit_perception.stages.propagate.skins import Skins

CAMERA = default_camera(640, 360)
POSE = "transform_camera_to_target"


@cache
def scene():
    return build_scene(62, "apple", 5, 0.6, foliage=0.2, clusters=0, ripe=1, sway=0.012)


@cache
def views():
    home = scene().home
    eyes = home[:3, 3] + np.outer(np.arange(10) / 30, (0.1, 0.15, 0))
    poses = [look_at(eye, eye + home[:3, 2], 0.004 * index) for index, eye in enumerate(eyes)]
    return list(Sequence(scene(), poses, CAMERA))


def video():
    return [view.frame for view in views()]


@cache
def perception():
    return Perception(species="apple", threads=1)


def run(frames, **changes):
    """The results, and the numbers of the keyframes."""
    perception().configure(Settings(species="apple", threads=1).changed(changes))
    perception().reset()
    results, keyframes = [], []
    with patch.object(Perception, "detect", wraps=perception().detect) as detect:
        for index, frame in enumerate(frames):
            results.append(perception().process(frame))
            keyframes += [index] * (detect.call_count - len(keyframes))
    return results, keyframes


@cache
def clean():
    return run(video())


def cleared(result):
    return [target for target in result.targets if target.hint.strategy in DRIVABLE]


def truth_of(target, index):
    return min(views()[index].fruit, key=lambda f: np.linalg.norm(f.centre_world - target.position))


@cache
def without_first_target():
    """Its id in the scene, and the same video without it."""
    gone = truth_of(cleared(clean()[0][1])[0], 1).id
    bare = replace(scene(), fruit=[each for each in scene().fruit if each.id != gone])
    return gone, [render(bare, CAMERA, getattr(f, POSE), f.stamp).frame for f in video()[:6]]


def shows(result, index, fruit_id):
    return any(truth_of(target, index).id == fruit_id for target in result.targets)


def test_most_frames_are_propagated_but_never_four_in_a_row():
    keyframes = clean()[1]
    assert len(keyframes) <= 5 and keyframes[:2] == [0, 1] and np.diff([*keyframes, 10]).max() == 4


def test_targets_hints_and_boxes_go_with_swaying_fruit():
    results, _ = clean()
    later = {target.id: target for target in results[4].targets}
    sways, errors = [], []
    for before in cleared(results[1]):
        after, true_before = later[before.id], truth_of(before, 1)
        true_after, shift = truth_of(after, 4), after.position - before.position
        sways.append(true_after.centre_world - true_before.centre_world)
        errors.append(shift - sways[-1])
        for name in ("pre_grasp", "grasp", "retreat"):
            moved = getattr(after.hint, name).position - getattr(before.hint, name).position
            np.testing.assert_allclose(moved, shift, atol=1e-6)
        true_move = np.subtract(true_after.whole_box, true_before.whole_box)
        np.testing.assert_allclose(np.subtract(after.box, before.box), true_move, atol=2)
    sway, error = (np.linalg.norm(each, axis=1).mean() for each in (sways, errors))
    assert len(sways) >= 3 and error < sway / 2


def test_a_new_fruit_is_a_target_within_a_tenth_of_a_second():
    fruit_id, bare = without_first_target()
    results, _ = run(bare[:2] + video()[2:6])
    assert not shows(results[1], 1, fruit_id) and shows(results[5], 5, fruit_id)


def test_a_cleared_fruit_that_is_taken_goes_at_once():
    fruit_id, bare = without_first_target()
    assert not shows(run(video()[:2] + bare[2:3])[0][2], 2, fruit_id)


def test_something_near_makes_a_keyframe_though_it_covers_no_fruit():
    frame = replace(video()[2], depth=video()[2].depth.copy())
    frame.depth[-60:, -60:] = 250
    assert run([*video()[:2], frame])[1] == [0, 1, 2]


SPOILED = {
    "black": lambda f: faults.dimmed(f, 0),
    "no readings": lambda f: replace(f, depth=0 * f.depth),
    "a photo": lambda f: replace(f, depth=None),
    "another unit": lambda f: replace(f, depth=f.depth * np.uint16(10)),
    "another lens": lambda f: faults.scaled_lens(f, 2 / 3),
    "from its source": lambda f: replace(f, faults=("It is wrong.",)),
}


@pytest.mark.parametrize("name", SPOILED)
def test_a_spoiled_frame_between_keyframes_clears_nothing(name):
    assert not cleared(run([*video()[:2], SPOILED[name](video()[2])])[0][2])


@pytest.mark.parametrize("start", [1, 2], ids=["in a keyframe", "after one"])
@pytest.mark.parametrize("fields", [(POSE,), ("color", "depth")])
def test_a_freeze_does_no_more_harm_than_with_all_stages_in_each_frame(fields, start):
    def worst_error(max_delay):
        frames = faults.with_frozen(video(), start, *fields)
        results, _ = run(frames, **{"track.max_delay": max_delay})
        assert not cleared(results[-1])
        return max(
            np.linalg.norm(truth_of(target, index).centre_world - target.position)
            for index, result in enumerate(results)
            for target in cleared(result)
        )

    assert worst_error(0.1) < worst_error(0) + 0.003


@pytest.mark.parametrize(
    ("changes", "interval"), [({"track.max_delay": 0}, 1 / 30), ({}, 0.1), ({}, 0)]
)
def test_every_frame_is_a_keyframe_if_asked_or_slow_or_unstamped(changes, interval):
    frames = [replace(frame, stamp=index * interval) for index, frame in enumerate(video()[:3])]
    assert run(frames, **changes)[1] == [0, 1, 2]


def test_a_caller_may_reuse_its_images_and_alter_its_results():
    run([])
    color, depth = np.empty_like(video()[0].color), np.empty_like(video()[0].depth)
    for frame, expected in zip(video()[:4], clean()[0], strict=False):
        color[:], depth[:] = frame.color, frame.depth
        result = perception().process(replace(frame, color=color, depth=depth))
        for target, other in zip(result.targets, expected.targets, strict=True):
            np.testing.assert_array_equal(target.hint.grasp.position, other.hint.grasp.position)
            np.testing.assert_array_equal(target.position, other.position)
            target.position += 1
            target.hint.grasp.position += 1


@pytest.mark.parametrize("seed", range(20))
def test_a_drawn_disc_is_found_to_a_fraction_of_its_shift(seed):
    random = np.random.default_rng(seed)
    radius, exposure = random.uniform(15, 60), random.uniform(0.9, 1.1)
    centre, shift = random.uniform(150, 200, 2), random.uniform(-0.12, 0.12, 2) * radius
    nearer_mm = random.integers(-8, 8)

    def drawn(at, gain, range_mm):
        squares = (((np.indices((360, 640))[::-1].T - at) / radius) ** 2).sum(2).T
        skin = np.array([200, 40, 30]) * (1 - squares[..., None] / 2)
        color = np.where(squares[..., None] < 1, skin, (40, 110, 50)) * gain
        depth = np.where(squares < 1, range_mm, 1500).astype(np.uint16)
        return Frame(cv2.blur(color.astype(np.uint8), (3, 3)), depth, CAMERA)

    windows = np.array([[(1.6 * radius, 0), (0, 1.6 * radius), centre]], np.float32)
    disc = (np.hypot(*(np.indices((32, 32)) - 15.5)) < 10)[None].astype(np.float32)
    skins = Skins(drawn(centre, 1, 600), windows, disc, disc)
    match = skins.match(drawn(centre + shift, exposure, 600 - nearer_mm), windows)
    assert match.is_found.all()
    np.testing.assert_allclose(match.centres[0], centre + shift, atol=0.03 * radius)
    assert match.range_change[0] == pytest.approx(-nearer_mm / 1000, abs=1e-5)
