"""A camera's faults give the right frame, or their cause. What is only unusual passes."""

from copy import copy
from dataclasses import replace

import cv2
import numpy as np
import pytest
from scipy.spatial.transform import Rotation
from support import captures, wire
from support.bag_files import read, write_ros2
from support.captures import (
    CAMERA,
    COLOR,
    COLOR_INFO,
    DEPTH,
    DEPTH_CAMERA,
    DEPTH_INFO,
    DEPTH_OPTICAL,
    OPTICAL,
    Sent,
    capture,
    in_order,
    on,
    unaligned,
    without,
)

from fruit_perception.io.bags.writer import header_message, info_message, tf_message


def pose(roll=0, pitch=0, yaw=0, shift=(0, 0, 0)):
    transform = np.eye(4)
    transform[:3, :3] = Rotation.from_euler("xyz", [roll, pitch, yaw], degrees=True).as_matrix()
    transform[:3, 3] = shift
    return transform


TO_OPTICAL, RAISED = pose(-90, 0, -90), pose(shift=(0, 0, 1))


@pytest.fixture
def replay(tmp_path):
    return lambda sent, **settings: read(write_ros2(tmp_path / "bag", in_order(sent)), **settings)


def static(parent, child, transform=RAISED, time=90.0):
    return [Sent("/tf_static", time, tf_message(transform, header_message(time, parent), child))]


def moving(parent, child, transform=RAISED, start=99.0, end=100.3, step=0.02):
    return [
        Sent("/tf", time, tf_message(transform, header_message(time, parent), child))
        for time in np.arange(start, end, step).tolist()
    ]


def images(frame=OPTICAL):
    sent = without(capture(), "/tf")
    for each in sent:
        each.message.header.frame_id = frame
    return sent


def driver():
    return static("camera_link", OPTICAL, TO_OPTICAL)


def share_right(frame, view):
    """Of the fruit's pixels, those whose depth is the rendered one."""
    u, v = np.meshgrid(np.arange(CAMERA.width), np.arange(CAMERA.height))
    return np.mean(np.abs(frame.depth_at(u, v) - view.depth)[view.instances >= 0] < 0.004)


TWO_PARENTS = {
    "static, then moving": lambda: static("base", "arm") + moving("odom", "arm"),
    "static, recorded late": lambda: [
        replace(static("base", "arm")[0], time=100.15),
        *moving("odom", "arm"),
    ],
    "both static": lambda: static("base", "arm") + static("odom", "arm", time=90.4),
    "both moving": lambda: moving("base", "arm") + moving("odom", "arm", start=99.007),
    "one of them slow": lambda: moving("base", "arm") + moving("odom", "arm", start=99.11, step=5),
}


@pytest.mark.parametrize("case", TWO_PARENTS)
def test_two_parents_on_the_chain_are_named(replay, case):
    tf = TWO_PARENTS[case]() + static("arm", "camera_link") + driver()
    frames, notes = replay(images() + tf, target_frame="base")
    assert not frames and "'arm' has two parents, 'base' and 'odom'" in notes


@pytest.mark.parametrize("child", ["base", "gripper"])
def test_two_parents_off_the_chain_do_no_harm(replay, child):
    tf = static("map", child) + moving("odom", child) + static("base", "camera_link") + driver()
    frames, notes = replay(images() + tf, target_frame="base")
    assert len(frames) == 3 and not notes


@pytest.mark.parametrize("kinds", ["moving moving", "static static", "moving static"])
def test_a_camera_may_move_to_another_parent(replay, kinds):
    first, second = kinds.split()
    tf = static("base", "dock") + static("base", "tool", pose(shift=(0, 0, 2))) + driver()
    ends = "dock", "camera_link"
    tf += static(*ends) if first == "static" else moving(*ends, end=100.14)
    ends = "tool", "camera_link"
    tf += static(*ends, time=100.15) if second == "static" else moving(*ends, start=100.15)
    frames, notes = replay(images() + tf, target_frame="base")
    assert [frame.transform_camera_to_target[2, 3] for frame in frames] == pytest.approx([2, 2, 3])
    assert not notes


def unstamped(period, stamp, lost, lag=0.002):
    """Eight small frames whose colour and depth both hold their number."""
    sent = [Sent(COLOR_INFO, 1, info_message(CAMERA.resized(16, 9), header_message(0, OPTICAL)))]
    for number in range(8):
        time = 5 + number * period
        header = header_message(time if stamp is None else stamp, OPTICAL)
        color = wire.raw_image(np.full((9, 16, 3), number, np.uint8), "rgb8", header)
        depth = wire.raw_image(np.full((9, 16), number, np.uint16), "16UC1", header)
        both = [Sent(COLOR, time, color), Sent(DEPTH, time + lag, depth)]
        sent += [each for each in both if (each.topic, number) != lost]
    return sent


@pytest.mark.parametrize("lost", [None, (COLOR, 0), (DEPTH, 0), (COLOR, 3), (DEPTH, 6)])
@pytest.mark.parametrize(("period", "lag"), [(1 / 60, 0.002), (0.2, -0.03)])
@pytest.mark.parametrize("stamp", [0, 77.5])
def test_without_stamps_images_pair_by_arrival(replay, stamp, period, lag, lost):
    frames, _ = replay(unstamped(period, stamp, lost, lag))
    numbers = [number for number in range(8) if not lost or number != lost[1]]
    assert [(f.color[0, 0, 0], f.depth[0, 0]) for f in frames] == [(n, n) for n in numbers]
    assert not any(frame.faults for frame in frames)


@pytest.mark.parametrize("lost", [(COLOR, 0), (COLOR, 3), (DEPTH, 3)])
def test_at_60_hz_a_lost_image_does_not_shift_the_pairs(replay, lost):
    frames, _ = replay(unstamped(1 / 60, None, lost))
    assert len(frames) >= 6 and all(f.color[0, 0, 0] == f.depth[0, 0] for f in frames)


def test_without_stamps_evenly_spaced_images_are_refused(replay):
    frames, notes = replay(unstamped(0.04, 0, None, lag=0.02))
    assert not frames and "stamps are zero or do not advance" in notes


@pytest.mark.parametrize("stamp", [0, 4.5])
def test_without_stamps_a_moving_camera_has_no_pose(replay, stamp):
    tf = moving("base", OPTICAL, TO_OPTICAL, start=4, end=6)
    frames, notes = replay(unstamped(0.1, stamp, None) + tf, target_frame="base")
    assert all(frame.faults for frame in frames[1:])
    assert "do not advance" in (frames[-1].faults[0] if stamp else notes)


@pytest.mark.parametrize("target", ["", "base"])
@pytest.mark.parametrize("publish", [static, moving])
def test_a_body_frame_is_told_its_optical_child(replay, publish, target):
    tf = static("base", "camera_link", pose(pitch=90)) + static("camera_link", "color_frame")
    tf += publish("color_frame", OPTICAL, TO_OPTICAL)
    tf += static("camera_link", "a_optical", TO_OPTICAL)
    frames, _ = replay(images("camera_link") + tf, target_frame=target)
    assert len(frames) == 3 and all(f"optical child '{OPTICAL}'" in f.faults[0] for f in frames)


@pytest.mark.parametrize(
    ("frame", "body", "mount", "is_wrong"),
    [
        (OPTICAL, pose(), pose(), True),
        (OPTICAL, pose(pitch=50, yaw=40), pose(), True),
        (OPTICAL, pose(pitch=-90), TO_OPTICAL, False),
        ("sensor_link", pose(), TO_OPTICAL, False),
        (OPTICAL, pose(yaw=30), pose(pitch=-90) @ TO_OPTICAL, False),
        ("rgb_camera_link", pose(), pose(-96, 0, -90), False),
        ("left_rgb_camera_link", pose(pitch=-90) @ TO_OPTICAL, pose(), False),
    ],
)
def test_an_optical_name_must_be_turned_from_its_body(replay, frame, body, mount, is_wrong):
    tf = static("base", "camera_link", body) + static("camera_link", frame, mount)
    frames, _ = replay(images(frame) + tf, target_frame="base")
    assert ["not an optical frame" in str(f.faults) for f in frames] == [is_wrong] * 3


def with_lens(sent, topic, k=None, p=None):
    """`k` and `p` are cameras whose numbers replace those of the topic's camera_info."""
    for each in on(sent, topic):
        each.message = copy(each.message)
        for name, camera in (("k", k), ("p", p)):
            if camera:
                setattr(each.message, name, getattr(info_message(camera, None), name))
    return sent


HALF, VGA = CAMERA.resized(320, 180), replace(CAMERA, cx=239.5)
LOW = replace(CAMERA, cy=199.5)
IDENTITY = replace(CAMERA, fx=1, fy=1, cx=0, cy=0)
DEFAULT = replace(CAMERA, fx=277, fy=277, cx=160, cy=120)


@pytest.mark.parametrize(
    ("topic", "k", "p"),
    [
        (COLOR_INFO, IDENTITY, None),
        (COLOR_INFO, HALF, None),
        (COLOR_INFO, VGA, None),
        (COLOR_INFO, None, DEFAULT),
        (COLOR_INFO, HALF, HALF),
        (COLOR_INFO, *[CAMERA.resized(848, 477)] * 2),
        (DEPTH_INFO, HALF, HALF),
        (DEPTH_INFO, IDENTITY, IDENTITY),
    ],
)
def test_a_wrong_matrix_gives_way_to_a_right_one(replay, topic, k, p):
    sent = with_lens(capture(), topic, k, p)
    frames, notes = replay(without(sent, DEPTH_INFO) if None in (k, p) else sent)
    assert not notes and not frames[0].faults
    np.testing.assert_allclose(frames[0].camera.matrix, CAMERA.matrix, atol=1e-6)
    assert np.array_equal(frames[0].depth, captures.frames()[0].depth)


def remounted(transform):
    return without(unaligned(), "/tf_static") + static(OPTICAL, DEPTH_OPTICAL, transform)


CAUSES = {
    "calibrate the camera": lambda: with_lens(capture(), COLOR_INFO, IDENTITY, IDENTITY),
    "cannot both fit": lambda: with_lens(capture(), COLOR_INFO, replace(CAMERA, fx=230, fy=230)),
    "colour camera_info do not fit": lambda: with_lens(capture(), COLOR_INFO, LOW, LOW),
    "depth camera_info do not fit": lambda: with_lens(capture(), DEPTH_INFO, DEFAULT, DEFAULT),
    "do not fit its 512x320": lambda: with_lens(unaligned(), DEPTH_INFO, HALF, HALF),
    "90 degrees away": lambda: remounted(TO_OPTICAL.T),
    "none falls in the colour picture": lambda: remounted(pose(shift=(30, 0, 0))),
}


@pytest.mark.parametrize("cause", CAUSES)
def test_what_cannot_be_mended_is_named_and_gives_no_depth(replay, cause):
    frames, notes = replay(CAUSES[cause]())
    assert cause in (frames[0].faults[0] if frames else notes)
    assert all(frame.depth is None for frame in frames)


def test_a_region_of_interest_may_leave_the_principal_point_anywhere(replay):
    def window(info):
        info.width, info.k[2], info.p[2] = 1280, 639.5, 639.5
        info.roi.x_offset, info.roi.width, info.roi.height = 600, 640, 360

    frame = replay(capture(info=window))[0][0]
    assert (frame.camera.cx, frame.is_cropped, frame.faults) == (39.5, True, ())


def test_each_frame_has_the_camera_info_that_was_sent_with_it(replay):
    cameras = [replace(CAMERA, fx=focal, fy=focal) for focal in (460, 500, 540)]
    zoomed = [replace(f, camera=c) for f, c in zip(captures.frames(), cameras, strict=True)]
    assert [frame.camera for frame in replay(capture(zoomed))[0]] == cameras


@pytest.mark.parametrize("factor", [2, 3])
def test_decimated_depth_is_registered_with_the_camera_info_of_the_full_size(replay, factor):
    sent = unaligned()
    for each, depth in zip(on(sent, DEPTH), captures.unaligned_depths(), strict=True):
        rows, columns = DEPTH_CAMERA.height // factor, DEPTH_CAMERA.width // factor
        blocks = depth[: rows * factor, : columns * factor].reshape(rows, factor, columns, factor)
        small = np.median(blocks, axis=(1, 3)).astype(np.uint16)
        padded = np.pad(small, ((0, -rows % 4), (0, -columns % 4)))
        each.message = wire.raw_image(padded, "16UC1", each.message.header)
    frames, notes = replay(sent)
    assert not notes and share_right(frames[0], captures.views()[0]) > 0.65


def test_depth_of_another_shape_than_its_camera_info_is_refused(replay):
    sent = unaligned()
    for each, depth in zip(on(sent, DEPTH), captures.unaligned_depths(), strict=True):
        each.message = wire.raw_image(depth[:, :400], "16UC1", each.message.header)
    frames, notes = replay(sent)
    assert not frames and "400x320, but its camera_info is for 512x320" in notes


def test_rectified_depth_is_bent_to_distorted_colour(replay):
    """As an OAK sends them: one frame and one K, but no distortion for the depth."""
    bent = replace(CAMERA, distortion=(0.3, -0.1, 0.001, -0.002, 0.0))
    ramp = np.tile(np.arange(1000, 1000 + CAMERA.width, dtype=np.uint16), (CAMERA.height, 1))
    source = [replace(frame, camera=bent, depth=ramp) for frame in captures.frames()]
    sent = without(capture(source), DEPTH_INFO) + on(capture(), DEPTH_INFO)
    pixels = np.random.default_rng(0).integers(5, (635, 355), (1, 200, 2)).astype(float)
    ideal = cv2.undistortPoints(pixels, bent.matrix, np.array(bent.distortion), P=bent.matrix)
    found = replay(sent)[0][0].depth_at(pixels[..., 0], pixels[..., 1])
    np.testing.assert_allclose(found.ravel() * 1000 - 1000, ideal[..., 0].ravel(), atol=0.7)
