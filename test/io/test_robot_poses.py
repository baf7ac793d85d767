"""The robot's pose from bags, and its mask in frame folders."""

from dataclasses import replace

import numpy as np
import pytest
from support import captures, red_cup

from fruit_perception import Perception, Settings
from fruit_perception.io.bags.writer import new_bag
from fruit_perception.io.frame_folder import write_frame_folder
from fruit_perception.io.notes import Notes
from fruit_perception.io.robot.source import RobotSource
from fruit_perception.io.source import open_recording


def frames_of(path, **changes):
    with open_recording(path, Settings().changed(changes), notes := Notes()) as recording:
        frames = list(recording.frames())
    assert not list(notes)
    return frames


def replayed(tmp_path, extra, **changes):
    with new_bag(tmp_path / "bag") as bag:
        for sent in captures.in_order(captures.capture() + extra):
            bag.write(sent.topic, sent.time, sent.message)
    return frames_of(tmp_path / "bag", **changes)


def test_a_recorded_description_needs_no_setting_even_if_it_comes_last(tmp_path):
    extra = [red_cup.joint(stamp) for stamp in captures.STAMPS] + [red_cup.description(200.0)]
    frame = replayed(tmp_path, extra, target_frame="world")[0]
    perception = Perception(tracking=False, threads=1)
    masked, plain = map(perception.process, (frame, replace(frame, robot=None)))
    assert red_cup.is_among(target.position for target in plain.targets)
    assert not red_cup.is_among(target.position for target in masked.targets)
    assert len(masked.detections) == len(plain.detections) - 1 and masked.warnings == plain.warnings


@pytest.mark.parametrize("from_file", [False, True])
def test_an_image_waits_for_a_moving_joint_and_takes_the_last_pose_after(tmp_path, from_file):
    extra = [red_cup.joint(stamp, stamp - 100) for stamp in (99.92, 99.97, 100.02)]
    (tmp_path / "arm.urdf").write_text(red_cup.urdf())
    changes = {"robot.description": tmp_path / "arm.urdf"} if from_file else {}
    frames = replayed(tmp_path, extra + ([] if from_file else [red_cup.description()]), **changes)
    for frame, pose, shift in zip(frames, captures.poses(), (0, 0.02, 0.02), strict=True):
        place = (pose @ frame.robot.transforms_link_to_camera["cup"])[:3, 3]
        np.testing.assert_allclose(place - red_cup.cup().centre_world, (0, shift, 0), atol=1e-6)


def test_a_cameras_own_description_does_not_replace_the_arms():
    source = RobotSource(Settings().robot, None)
    for urdf in (red_cup.urdf(), '<robot name="oak"><link name="oak"/></robot>', red_cup.urdf()):
        source.add(urdf)
    assert source.robot.links == ["world", "cup", "oak"]
    source.add("<robot")
    assert source.robot.shapes and "not valid XML" in source.robot.warnings[0]


def test_a_frame_folder_keeps_each_mask(tmp_path):
    masks = [np.indices((90, 160))[1] > 100, None, np.zeros((90, 160), bool)]
    frames = [replace(f, robot_mask=m) for f, m in zip(captures.frames(), masks, strict=True)]
    write_frame_folder(frames, tmp_path)
    for frame, mask in zip(frames_of(tmp_path), masks, strict=True):
        np.testing.assert_equal(frame.robot_mask, mask)
