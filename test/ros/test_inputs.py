"""Every ordinary way to send a scene gives, through the node, what `replay` gives."""

from dataclasses import replace

import pytest
from rclpy.qos import ReliabilityPolicy
from sensor_msgs.msg import CompressedImage
from support import captures
from support.bag_files import read, write_ros2, zstd_image
from support.dds import wait_for
from support.live import (
    BEST_EFFORT,
    LATCHED,
    NODE_TOPICS,
    FakeCamera,
    assert_same_targets,
    at,
    start_node,
)

from fruit_perception import Perception


@pytest.fixture(scope="module")
def replay():
    perception = Perception(species="apple", target_frame="world")

    def results_of(frames):
        perception.reset()
        return [perception.process(frame) for frame in frames]

    return results_of


@pytest.fixture(scope="module")
def clean(replay):
    return replay(captures.frames())


def assert_gives(watcher, expected):
    for message, result in zip(watcher.wait(3), expected, strict=True):
        assert_same_targets(message, result, 1e-5)
    assert watcher.stamps == list(captures.STAMPS)


@pytest.mark.parametrize("case", captures.LOSSLESS)
def test_lossless_forms_give_the_clean_targets(case, graph, clean):
    _, watcher = start_node(graph, target_frame="world")
    FakeCamera(graph).send(captures.LOSSLESS[case]())
    assert_gives(watcher, clean)


@pytest.mark.parametrize("case", captures.LOSSY)
def test_lossy_forms_give_what_their_bag_gives(case, graph, replay, tmp_path):
    sent = captures.LOSSY[case]()
    _, watcher = start_node(graph, target_frame="world")
    FakeCamera(graph).send(sent)
    frames, _ = read(write_ros2(tmp_path / "bag", sent), target_frame="world")
    assert_gives(watcher, replay(frames))


def test_camera_info_latched_before_the_node_started(graph, clean):
    infos, sent = (captures.COLOR_INFO, captures.DEPTH_INFO), captures.capture()
    camera = FakeCamera(graph, dict.fromkeys(infos, LATCHED))
    camera.send([captures.on(sent, topic)[0] for topic in infos], connect=False)
    _, watcher = start_node(graph, target_frame="world")
    camera.send(captures.without(sent, *infos))
    assert_gives(watcher, clean)


def test_a_best_effort_camera_is_heard_and_then_a_reliable_one(graph, clean):
    _, watcher = start_node(graph, target_frame="world", tracking=False)
    topics = (captures.COLOR, captures.COLOR_INFO, captures.DEPTH, captures.DEPTH_INFO)
    camera = FakeCamera(graph, dict.fromkeys(topics, BEST_EFFORT))
    watcher.first_result(camera)
    camera.unplug()

    def reliabilities():
        readers = [graph.probe.get_subscriptions_info_by_topic(t) for t in NODE_TOPICS.values()]
        return [reader.qos_profile.reliability for each in readers for reader in each]

    wait_for(lambda: reliabilities() == [ReliabilityPolicy.RELIABLE] * 4)
    FakeCamera(graph).send(at(20_000))
    watcher.wait_for_stamp(20_000)
    for message in (watcher.results[0], watcher.results[-1]):
        assert len(message.targets) == len(clean[0].targets)


def test_a_fisheye_is_served_through_its_rectified_topic(graph, clean):
    def fisheye(info):
        info.distortion_model, info.d = "equidistant", [0.1, 0.01, 0, 0]

    remap = ["--ros-args", "-r", "color/image:=image_rect"]
    _, watcher = start_node(graph, cli_args=remap, target_frame="world")
    camera = FakeCamera(graph, names=NODE_TOPICS | {captures.COLOR: "image_rect"})
    camera.send(captures.capture(info=fisheye))
    assert_gives(watcher, clean)


def test_colour_is_not_sought_on_the_depth_transport(graph, clean):
    graph.probe.create_publisher(CompressedImage, "color/image/compressedDepth", 1)
    _, watcher = start_node(graph, target_frame="world")
    FakeCamera(graph).send(captures.LOSSLESS["png"]())
    assert_gives(watcher, clean)


def test_the_zstd_transport_is_heard(graph, clean):
    sent, images = captures.capture(), (captures.COLOR, captures.DEPTH)
    for each in sent:
        if each.topic in images:
            each.message = zstd_image(each.message)
    _, watcher = start_node(graph, target_frame="world")
    FakeCamera(graph).send(sent)
    assert_gives(watcher, clean)


@pytest.mark.parametrize(
    ("asked", "published"), [("image_raw", "image_rect_raw"), ("image_rect", "image_raw")]
)
def test_distorted_colour_is_found_under_a_drivers_other_name(graph, replay, asked, published):
    frames = captures.frames(replace(captures.CAMERA, distortion=(0.12, -0.2, 0.001, -0.002, 0.08)))
    remap = ["--ros-args", "-r", f"color/image:=color/{asked}"]
    _, watcher = start_node(graph, cli_args=remap, target_frame="world")
    camera = FakeCamera(graph, names=NODE_TOPICS | {captures.COLOR: f"color/{published}"})
    camera.send(captures.capture(frames))
    assert_gives(watcher, replay(frames))
