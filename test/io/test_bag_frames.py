"""From a bag's topics to frames: finding, pairing, waiting for tf, and RealSense's own layouts."""

from copy import deepcopy
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest
from support import captures, wire
from support.bag_files import ROS2, read, write_ros1, write_ros2
from support.captures import (
    CAMERA,
    COLOR,
    COLOR_INFO,
    DEPTH,
    DEPTH_INFO,
    DEPTH_TO_COLOR,
    OPTICAL,
    STAMPS,
    Sent,
    capture,
    in_order,
    on,
    unaligned,
    without,
)  # fmt: skip

from fruit_perception import InputError
from fruit_perception.io.bags.topics import Topics
from fruit_perception.io.bags.writer import header_message, tf_message
from fruit_perception.io.messages.classes import message_class

REAL_BAGS = Path(__file__).parents[3] / "shared/data/bags"
needs_real_bags = pytest.mark.skipif(not REAL_BAGS.exists(), reason="needs the real recordings")


@pytest.fixture
def replay(tmp_path):
    def frames_and_notes(sent, *topics, **settings):
        path = tmp_path / f"bag{len(list(tmp_path.iterdir()))}"
        return read(write_ros2(path, in_order(sent)), *topics, **settings)

    return frames_and_notes


def renamed(sent, names):
    return [replace(each, topic=names.get(each.topic, each.topic)) for each in sent]


def second_camera():
    small = [
        replace(
            f,
            color=f.color[:90, :160],
            depth=f.depth[:90, :160],
            camera=replace(CAMERA, width=160, height=90),
        )
        for f in captures.frames()
    ]
    sent = without(capture(small), "/tf")
    for each in sent:
        each.topic, each.message.header.frame_id = (
            each.topic.replace("camera/", "wrist/", 1),
            "wrist",
        )
    return sent


def assert_clean(frames):
    assert len(frames) == len(STAMPS)
    for frame, twin in zip(frames, captures.frames(), strict=True):
        assert frame.camera == CAMERA
        assert np.array_equal(frame.color, twin.color) and np.array_equal(frame.depth, twin.depth)


def test_topics_are_found_under_any_names(replay):
    names = {COLOR: "/x/depth", DEPTH: "/y/rgb", COLOR_INFO: "/k1", DEPTH_INFO: "/lens/k2"}
    assert_clean(replay(renamed(capture(), names))[0])


def test_each_camera_info_goes_to_its_own_image_under_any_names(replay):
    names = {COLOR: "/a", DEPTH: "/b", COLOR_INFO: "/b_info", DEPTH_INFO: "/a_info"}
    frames, _ = replay(renamed(unaligned(), names))
    assert np.array_equal(frames[0].depth, replay(unaligned())[0][0].depth)


def test_a_bag_of_everything_that_a_driver_publishes_needs_no_flags(replay):
    raw_depth = on(unaligned(), DEPTH) + on(unaligned(), DEPTH_INFO)
    noise = capture(
        color=lambda rgb, header: wire.raw_image(rgb[..., 0], "mono8", header),
        depth=lambda mm, header: wire.raw_image(mm // 2, "mono16", header),
    )
    grey = wire.encoded(captures.frames()[0].color[..., 0], ".jpg")
    grey_jpeg = wire.compressed_image(grey, "jpeg", header_message(STAMPS[0], OPTICAL))
    sent = [
        *capture(),
        *renamed(raw_depth, {DEPTH: "/camera/raw/image", DEPTH_INFO: "/camera/raw/camera_info"}),
        *renamed(on(captures.LOSSY["jpeg"](), COLOR), {COLOR: f"{COLOR}/compressed"}),
        *renamed(on(noise, COLOR), {COLOR: "/camera/left/image_raw"}),
        Sent("/camera/right/compressed", STAMPS[0], grey_jpeg),
        *renamed(on(noise, DEPTH), {DEPTH: "/camera/ir/image_raw"}),
        *renamed(on(capture(), COLOR), {COLOR: "/perception/annotated_image"}),
    ]
    assert_clean(replay(sent)[0])


def test_two_cameras_are_listed_and_one_flag_chooses(replay):
    sent = capture() + second_camera()
    with pytest.raises(InputError, match=f"--color-topic:\n  {COLOR}\n  /wrist/color/image_raw"):
        replay(sent)
    assert_clean(replay(sent, Topics(color=COLOR))[0])
    assert replay(sent, Topics(color="wrist/color/image_raw"))[0][0].depth.shape == (90, 160)
    with pytest.raises(InputError, match=f"Did you mean '{COLOR}'"):
        replay(sent, Topics(color="/camera/colour/image_raw"))


def test_two_depths_of_one_camera_are_listed(replay):
    filtered = renamed(on(capture(), DEPTH), {DEPTH: "/filtered"})
    with pytest.raises(InputError, match=f"--depth-topic:\n  {DEPTH}\n  /filtered"):
        replay(capture() + filtered)


@pytest.mark.parametrize(
    ("missing", "cause"),
    [
        ((COLOR_INFO, DEPTH_INFO), "no camera_info"),
        ((COLOR_INFO,), "No camera_info belongs to /camera/color"),
        ((DEPTH,), "no depth images"),
        ((COLOR,), "no colour images"),
        ((COLOR, DEPTH), "no images"),
    ],
)
def test_a_missing_topic_is_named(replay, missing, cause):
    with pytest.raises(InputError, match=cause):
        replay(without(unaligned(), *missing))


def test_unaligned_depth_without_extrinsics_names_the_drivers_option(replay):
    frames, notes = replay(unaligned(extrinsics=None))
    assert not frames and "align_depth.enable:=true" in notes


def test_the_drivers_extrinsics_topic_registers_depth(replay):
    extrinsics = ROS2.types["realsense2_camera_msgs/msg/Extrinsics"](
        DEPTH_TO_COLOR[:3, :3].ravel("F"), DEPTH_TO_COLOR[:3, 3].copy()
    )
    sent = [*unaligned(None), Sent("/camera/extrinsics/depth_to_color", 0, extrinsics)]
    assert np.isclose(replay(sent)[0][0].depth, replay(unaligned())[0][0].depth).mean() > 0.999


@pytest.mark.parametrize(
    ("unit", "trailer", "depth_clock"), [(0.001, b"", 0), (0.0001, bytes(4), 5000)]
)
def test_a_realsense_viewer_recording(replay, tmp_path, unit, trailer, depth_clock):
    depth, color = "/device_0/sensor_0/Depth_0", "/device_0/sensor_1/Color_0"
    sent = without(unaligned(None), "/tf")
    for each in sent:
        each.message.header.frame_id = "0" if each.topic in (COLOR, DEPTH) else ""
        if each.topic == DEPTH:
            each.message.header = header_message(each.time + depth_clock + 0.04, "0")
            counts = each.message.data.view(np.uint16) * (0.001 / unit)
            counts = np.where(counts < 65535, counts.round(), 0).astype(np.uint16)
            each.message = wire.raw_image(counts.reshape(320, 512), "mono16", each.message.header)
    names = {COLOR: f"{color}/image/data", COLOR_INFO: f"{color}/info/camera_info"}
    names |= {DEPTH: f"{depth}/image/data", DEPTH_INFO: f"{depth}/info/camera_info"}
    sent = renamed(sent, names)
    for stream, transform in ((depth, np.eye(4)), (color, DEPTH_TO_COLOR)):
        message = tf_message(transform, header_message(0, ""), "").transforms[0].transform
        sent.append(Sent(f"{stream}/tf/0", 1e-9, message))
    option = message_class("std_msgs/Float32")(data=unit)
    sent.append(Sent("/device_0/sensor_0/option/Depth Units/value", 1e-9, option))
    frames, _ = read(write_ros1(tmp_path / "viewer.bag", in_order(sent), image_trailer=trailer))
    expected = replay(unaligned())[0][0].depth
    near = (expected > 0) & (expected < 3)
    assert len(frames) == 3 and frames[0].frame_id == OPTICAL
    assert np.isclose(frames[0].depth, expected, atol=1e-4)[near].mean() > 0.99


@needs_real_bags
def test_the_real_viewer_recording_is_registered():
    (frame,), notes = read(REAL_BAGS / "realsense_viewer_d435.bag")
    assert not notes and frame.camera.fx == pytest.approx(613.2, abs=0.01)
    # Just inside and just outside the left edge of a bag that hangs before a wall.
    bag, wall = frame.depth_at(np.array([[312, 278]]), np.array([[215, 215]]))[0]
    assert bag < wall - 0.1


@needs_real_bags
@pytest.mark.parametrize("name", ["raw", "compressed", "compressedDepth"])
def test_real_bags_without_camera_info_say_so(name):
    with pytest.raises(InputError, match="no camera_info"):
        read(REAL_BAGS / f"spot_{name}.bag")


def test_stamps_too_far_apart_are_reported_with_the_setting(replay):
    frames, notes = replay(capture(depth_lag=0.04))
    assert not frames and "differ by 40 ms" in notes and "input.pair_tolerance" in notes
    assert_clean(replay(capture(depth_lag=0.04), input={"pair_tolerance": 0.045})[0])


@pytest.mark.parametrize("index", [0, 1])
@pytest.mark.parametrize(
    ("topic", "field", "value"),
    [(COLOR, "data", [1, 2, 3]), (DEPTH, "encoding", "mono8")],
)
def test_one_bad_image_costs_one_frame(replay, index, topic, field, value):
    sent = capture()
    setattr(on(sent, topic)[index].message, field, value)
    frames, notes = replay(sent)
    assert [frame.stamp for frame in frames] == [*STAMPS[:index], *STAMPS[index + 1 :]]
    assert f"Skipped the frame at {STAMPS[index]:.3f}" in notes


@pytest.mark.parametrize("index", [0, 1])
def test_one_blank_camera_info_costs_nothing(replay, index):
    sent = capture()
    info = on(sent, COLOR_INFO)[index].message
    info.k, info.p = np.zeros(9), np.zeros(12)
    assert_clean(replay(sent)[0])


def test_the_resolution_may_change_with_camera_info_just_behind(replay):
    later = deepcopy(second_camera())
    for each in later:
        each.time += 1 + 0.01 * each.topic.endswith("info")
        each.topic = each.topic.replace("wrist", "camera")
        each.message.header = header_message(round(each.time, 1), OPTICAL)
    frames, notes = replay(capture() + later)
    assert [frame.camera.width for frame in frames] == [640] * 3 + [160] * 3
    assert not notes


def test_a_recorded_loop_gives_both_laps(replay):
    again = [replace(each, time=each.time + 1) for each in capture()]
    frames, _ = replay(capture() + again, target_frame="world")
    assert_clean(frames[:3])
    assert_clean(frames[3:])


def test_a_frame_waits_for_tf_but_never_takes_the_latest(replay):
    def delayed(delay):
        return [replace(s, time=s.time + delay * (s.topic == "/tf")) for s in capture()]

    frames, _ = replay(delayed(0.25), target_frame="world")
    for frame, pose in zip(frames, captures.poses(), strict=True):
        np.testing.assert_allclose(frame.transform_camera_to_target, pose, atol=1e-9)
    frames, notes = replay(capture()[:10] + capture()[11:], target_frame="world")
    assert len(frames) == 2 and f"no pose of '{OPTICAL}' at the stamp 100.200" in notes


def test_an_unknown_target_frame_lists_those_in_the_bag(replay):
    frames, notes = replay(capture(), target_frame="map")
    assert not frames and f"to 'map': tf does not join them. Its frames: {OPTICAL}, world" in notes
