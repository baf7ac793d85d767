"""Several cameras in one pipeline, one bag and one frame folder."""

from argparse import ArgumentParser
from dataclasses import replace
from functools import cache

import numpy as np
import pytest
from support import captures
from support.bag_files import read, write_ros2
from support.rig import MAST, both_frames, mast_capture, mast_frames, mast_view

from fruit_perception import InputError, Perception
from fruit_perception.cli.topic_options import add_topic_options, topics_from
from fruit_perception.core.target import camera_fault
from fruit_perception.io.frame_folder import write_frame_folder


@cache
def pipeline():
    return Perception(species="apple", threads=1)


def run(frames):
    pipeline().reset()
    return [pipeline().process(frame) for frame in frames]


def true_ids(results, camera):
    """Each target's id, by the true fruit at its place."""
    return {
        (fruit.id, target.id)
        for result in results
        for target in result.targets
        for fruit in mast_view().fruit
        if result.camera == camera and np.linalg.norm(target.position - fruit.centre_world) < 0.02
    }


def test_a_fruit_has_one_id_in_both_cameras_whatever_their_clocks():
    frames = [replace(f, stamp=f.stamp - 90 * (f.frame_id == MAST)) for f in both_frames()]
    results = run(frames)
    assert not any(camera_fault(result.warnings) for result in results)
    first, second = true_ids(results, captures.OPTICAL), true_ids(results, MAST)
    assert len(first & second) >= 3
    fruit, ids = zip(*(first | second), strict=True)
    assert len(set(fruit)) == len(set(ids)) == len(ids)


@pytest.mark.parametrize("failure", ["dark", "stamps go back"])
def test_a_camera_that_fails_changes_nothing_for_the_other(failure):
    (first, *later), broken = captures.frames(), replace(mast_frames()[0], depth=None)
    if failure == "dark":
        broken = replace(mast_frames()[0], color=np.zeros_like(broken.color))
    frames = [first]
    for index, frame in enumerate(later):
        frames += [replace(broken, stamp=50 - index * (failure != "dark")), frame]
    alone, beside = run(captures.frames())[-1], run(frames)[-1]
    assert [(t.id, t.hint.strategy) for t in beside.targets] == [
        (t.id, t.hint.strategy) for t in alone.targets
    ]
    positions = ([target.position for target in each.targets] for each in (alone, beside))
    np.testing.assert_allclose(*positions, atol=1e-9)


def test_cameras_without_a_pose_keep_their_own_ids():
    results = run(replace(frame, transform_camera_to_target=None) for frame in both_frames())
    first, mast, _, mast_again, first_again = ({t.id for t in r.targets} for r in results)
    assert first & first_again and mast == mast_again and not (first | first_again) & mast


def assert_both(frames):
    assert [(f.frame_id, f.camera) for f in frames] == [
        (f.frame_id, f.camera) for f in both_frames()
    ]
    for frame, twin in zip(frames, both_frames(), strict=True):
        np.testing.assert_array_equal(frame.depth, twin.depth)
        np.testing.assert_allclose(
            frame.transform_camera_to_target, twin.transform_camera_to_target, atol=1e-9
        )


def bag_of(folder, *sent):
    return write_ros2(folder / "bag", captures.in_order([each for part in sent for each in part]))


def chosen(*words):
    add_topic_options(parser := ArgumentParser())
    return topics_from(parser.parse_args(words))


def test_a_bag_gives_every_camera_or_those_chosen(tmp_path):
    bag, mast = bag_of(tmp_path, captures.capture(), mast_capture()), "/mast/color/image_raw"
    assert_both(read(bag, target_frame="world")[0])
    both = chosen("--color-topic", captures.COLOR, "--color-topic", mast)
    assert_both(read(bag, *both, target_frame="world")[0])
    frames, _ = read(bag, *chosen("--color-topic", mast), target_frame="world")
    assert {frame.frame_id for frame in frames} == {MAST}
    with pytest.raises(InputError, match="need --target-frame"):
        read(bag, *both)
    with pytest.raises(InputError, match="once for every camera"):
        chosen("--color-topic", "a", "--color-topic", "b", "--depth-topic", "c")


def test_unaligned_depth_goes_to_the_camera_in_its_namespace(tmp_path):
    frames, _ = read(bag_of(tmp_path, captures.unaligned(), mast_capture()), target_frame="world")
    assert sorted(f.frame_id for f in frames) == sorted(f.frame_id for f in both_frames())


def test_a_camera_without_tf_is_named_and_the_other_goes_on(tmp_path):
    bag = bag_of(tmp_path, captures.capture(), captures.without(mast_capture(), "/tf"))
    frames, notes = read(bag, target_frame="world")
    assert len(frames) == 3 and "Skipped the frame of /mast/color/image_raw" in notes


def test_two_cameras_with_one_frame_name_are_refused(tmp_path):
    bag = bag_of(tmp_path, captures.capture(), mast_capture(captures.OPTICAL))
    with pytest.raises(InputError, match="--color-topic"):
        read(bag, target_frame="world")


def test_a_frame_folder_keeps_both_cameras(tmp_path):
    write_frame_folder(both_frames(), tmp_path / "rig")
    assert_both(read(tmp_path / "rig", target_frame="world")[0])
    frames, notes = read(tmp_path / "rig")
    assert len(frames) == 3 and "need a target frame" in notes


def test_depth_s_scale_and_the_delay_are_applied(tmp_path):
    write_frame_folder(captures.frames(), tmp_path / "folder")
    bag, truth = bag_of(tmp_path, captures.capture()), captures.frames()
    for source in (bag, tmp_path / "folder"):
        frame = read(source, **{"input.depth_scale": 1.05})[0][0]
        np.testing.assert_allclose(frame.depth, truth[0].depth * 0.00105, rtol=1e-6)
    last = read(bag, target_frame="world", **{"input.delay": 0.1})[0][-1]
    np.testing.assert_allclose(
        last.transform_camera_to_target, truth[1].transform_camera_to_target, atol=1e-6
    )
