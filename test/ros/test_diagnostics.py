"""The node names the cause of its silence, and one bad frame never ends it."""

from dataclasses import replace
from itertools import count

import numpy as np
import pytest
import rclpy
from diagnostic_msgs.msg import DiagnosticStatus
from std_msgs.msg import String
from support import captures, wire
from support.dds import wait_for
from support.live import BEST_EFFORT, FakeCamera, at, start_node

from fruit_perception.io.bags.writer import header_message, info_message, tf_message

HASTY = {"input.transform_wait": 0.05}


def test_no_publisher_is_named_and_logged_once(graph, capfd):
    _, watcher = start_node(graph)
    status = watcher.says("No publisher on /color/image")
    assert (status.level, status.name) == (DiagnosticStatus.ERROR, "perception")
    assert "No publisher on /depth/image" in status.message
    wait_for(lambda: watcher.status is not status)
    assert capfd.readouterr().err.count("No publisher on /color/image") == 1


def test_a_topic_of_another_type_is_named(graph):
    # Within one DDS participant a topic has one type, so the other publisher needs its own.
    context = rclpy.Context()
    rclpy.init(args=[], context=context, domain_id=graph.domain)
    graph.callback(context.try_shutdown)
    other = rclpy.create_node("other", context=context)
    graph.callback(other.destroy_node)
    other.create_publisher(String, "color/image", 1)
    _, watcher = start_node(graph)
    watcher.says("/color/image is a std_msgs/msg/String")


def test_a_silent_best_effort_publisher_is_named_with_its_cure(graph):
    _, watcher = start_node(graph)
    FakeCamera(graph, {captures.COLOR: BEST_EFFORT}).connect(at(1))
    assert "fastdds.xml" in watcher.says("best-effort QoS").message


def _uncalibrated(info):
    info.k, info.p = np.zeros(9), np.zeros(12)


def _ten_times_too_near(depth, header):
    return wire.raw_image(depth.astype(np.float32) / 1e4, "32FC1", header)


SILENCES = {
    "differ by 300 ms": lambda: at(1, depth_lag=0.3),
    "No publisher on /color/camera_info": lambda: captures.without(at(1), captures.COLOR_INFO),
    "zero intrinsics": lambda: at(1, info=_uncalibrated),
    "align_depth.enable:=true": lambda: captures.unaligned(extrinsics=None),
}


@pytest.mark.parametrize("cause", SILENCES)
def test_each_cause_of_silence_is_named(graph, cause):
    _, watcher = start_node(graph, **HASTY)
    FakeCamera(graph).send(SILENCES[cause]())
    assert watcher.says(cause).level == DiagnosticStatus.ERROR
    assert not watcher.results


def test_depth_of_an_impossible_scale_is_reported_and_not_used(graph):
    _, watcher = start_node(graph)
    FakeCamera(graph).send(at(1, depth=_ten_times_too_near))
    (result,) = watcher.wait(1)
    assert not result.targets
    assert watcher.says(result.warnings[0]).level == DiagnosticStatus.ERROR


def test_a_fault_of_one_frame_is_reported_as_an_error(graph):
    _, watcher = start_node(graph)
    wrong = at(2, 1)
    for each in captures.on(wrong, captures.DEPTH_INFO):
        lens = replace(captures.CAMERA, fx=277, fy=277, cx=160, cy=120)
        each.message = info_message(lens, each.message.header)
    FakeCamera(graph).send(at(1) + wrong + at(3, 2))
    assert [bool(result.targets) for result in watcher.wait(3)] == [True, False, True]
    assert watcher.says("Camera fault: The intrinsics in the depth").level == DiagnosticStatus.ERROR
    wait_for(lambda: watcher.values["faulty"] == "1" and "160, 120" in watcher.values["last fault"])


def test_two_parents_are_named(graph):
    _, watcher = start_node(graph, target_frame="world", **HASTY)
    mount = tf_message(np.eye(4), header_message(0, "camera_link"), captures.OPTICAL)
    camera = FakeCamera(graph)
    camera.send([captures.Sent("/tf_static", 0, mount)])
    camera.send(at(1))
    status = watcher.says("has two parents, 'camera_link' and 'world'")
    assert status.level == DiagnosticStatus.ERROR and not watcher.results


def test_a_healthy_node_gives_its_rate_latency_and_drops(graph):
    _, watcher = start_node(graph)
    FakeCamera(graph).send(captures.capture())
    watcher.wait(3)
    wait_for(lambda: watcher.values.get("published") == "3")
    status = watcher.says("Publishing targets.")
    values = watcher.values
    assert status.level == DiagnosticStatus.OK
    assert (values["pairs"], values["dropped"], values["refused"]) == ("3", "0", "0")
    assert float(values["rate (Hz)"]) > 0
    assert 0 < float(values["latency (ms)"]) <= float(values["worst latency (ms)"])


def _short(rgb, header):
    image = wire.raw_image(rgb, "rgb8", header)
    image.data = image.data[:1000]
    return image


BAD_FRAMES = {
    "buffer is short": {"color": _short},
    "Depth cannot be 'mono8'": {
        "depth": lambda mm, header: wire.raw_image(mm.astype(np.uint8), "mono8", header)
    },
    "No camera_info came for a 639x360 image": {
        "color": lambda rgb, header: wire.raw_image(rgb[:, :639], "rgb8", header)
    },
}


def test_bad_frames_are_refused_and_the_next_is_served(graph):
    _, watcher = start_node(graph)
    camera, stamps = FakeCamera(graph), count(1, 2)
    for cause, fault in BAD_FRAMES.items():
        stamp = next(stamps)
        camera.send(at(stamp, **fault) + at(stamp + 1))
        watcher.says(cause)
        watcher.wait_for_stamp(stamp + 1)
    camera.send(at(9, info=_uncalibrated))
    assert all(result.targets for result in watcher.wait(4))
    assert watcher.stamps == [2, 4, 6, 9]


def test_a_fault_in_the_pipeline_costs_one_frame(graph, monkeypatch):
    node, watcher = start_node(graph)
    camera = FakeCamera(graph)
    with monkeypatch.context() as patch:
        patch.setattr(node._perception, "process", lambda frame: 1 / 0)
        camera.send(at(1))
        watcher.says("ZeroDivisionError")
    camera.send(at(2))
    assert watcher.wait(1)[0].targets


def test_it_recovers_when_the_camera_restarts_at_another_resolution(graph):
    _, watcher = start_node(graph)
    camera = FakeCamera(graph)
    camera.send(at(1))
    watcher.wait(1)
    camera.unplug()
    portrait = replace(captures.CAMERA, width=481, height=643, cx=240.0, cy=321.0)
    sent = captures.capture(captures.frames(portrait)[:1])
    infos = (captures.COLOR_INFO, captures.DEPTH_INFO)
    camera.connect(sent)
    camera.send(captures.without(sent, *infos))
    camera.send(captures.without(sent, captures.COLOR, captures.DEPTH))
    assert watcher.wait(2)[1].targets
