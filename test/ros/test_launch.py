"""The installed package, started through its launch files."""

import json
import subprocess

import pytest
from support import captures
from support.dds import wait_for
from support.live import FakeCamera, Watcher, numbers

from fruit_perception.cli.main import main

DRIVER_TOPICS = {
    "realsense": (
        "/camera/camera/color/image_raw",
        "/camera/camera/aligned_depth_to_color/image_raw",
    ),
    "zed": ("/zed/zed_node/rgb/color/rect/image", "/zed/zed_node/depth/depth_registered"),
    "oak": ("/oak/rgb/image_rect", "/oak/stereo/image_raw"),
    "orbbec": ("/camera/color/image_raw", "/camera/depth/image_raw"),
    "kinect": ("/rgb/image_raw", "/depth_to_rgb/image_raw"),
}


@pytest.mark.parametrize("camera", DRIVER_TOPICS)
def test_each_preset_hears_its_driver(graph, camera):
    arguments = (f"camera:={camera}", "species:=apple,pear", "namespace:=left")
    graph.launch("perception.launch.py", *arguments)
    color, depth = DRIVER_TOPICS[camera]
    names = {
        captures.COLOR: color,
        captures.COLOR_INFO: color.rpartition("/")[0] + "/camera_info",
        captures.DEPTH: depth,
        captures.DEPTH_INFO: depth.rpartition("/")[0] + "/camera_info",
    }
    assert Watcher(graph, "/left").first_result(FakeCamera(graph, names=names)).targets


def test_a_driver_is_started_with_the_profile_for_large_images(graph, tmp_path):
    told = tmp_path / "told"
    driver = f"sh -c 'cp \"$FASTRTPS_DEFAULT_PROFILES_FILE\" {told}'"
    graph.launch("perception.launch.py", f"driver:={driver}")
    wait_for(lambda: told.exists() and "segment_size" in told.read_text(), "the driver")


def test_a_driver_that_needs_a_model_asks_for_it(graph):
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "text": True}
    launch = graph.launch("perception.launch.py", "camera:=zed", "driver:=true", **pipes)
    assert "Give camera_model:=MODEL" in launch.communicate(timeout=30)[0]


def test_a_simulated_bag_through_the_node_gives_what_replay_writes(graph, tmp_path):
    simulate = ["--format", "bag", "--frames", "8", "--width", "640", "--height", "360"]
    assert main(["simulate", *simulate, "--out", str(tmp_path / "é sim")]) == 0
    bag, config = str(tmp_path / "é sim/bag"), tmp_path / "settings.yaml"
    config.write_text(
        "target_frame: world\ngripper: three_finger\nthreads: 1\ninput: {transform_wait: 5}\n"
    )
    assert main(["replay", bag, "--config", str(config), "--out", str(tmp_path / "out")]) == 0
    lines = list(map(json.loads, (tmp_path / "out/targets.jsonl").read_text().splitlines()))
    assert len(lines) == 8

    command = ("replay.launch.py", f"bag:={bag}", f"config:={config}")
    assert graph.launch(*command).wait(30) == 0

    # A single lap may be over before DDS has found the watcher.
    watcher = Watcher(graph)
    graph.launch(*command, "loop:=true")
    watcher.wait(16)
    start = watcher.stamps.index(pytest.approx(lines[0]["stamp"]))
    lap = slice(start, start + 8)
    for message, line in zip(watcher.results[lap], lines, strict=True):
        assert len(message.targets) == len(line["targets"]) > 0
        for sent, written in zip(message.targets, line["targets"], strict=True):
            assert (sent.id, sent.hint.strategy) == (written["id"], written["hint"]["strategy"])
            assert numbers(sent.position) == pytest.approx(written["position"], abs=1e-5)
    assert watcher.stamps[lap] == pytest.approx([line["stamp"] for line in lines])


def test_a_missing_bag_ends_the_launch_with_its_name(graph):
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "text": True}
    output, _ = graph.launch("replay.launch.py", "bag:=nowhere", **pipes).communicate(timeout=30)
    assert "nowhere does not exist" in output


def test_the_demo_publishes_targets_in_the_world(graph):
    watcher = Watcher(graph)
    graph.launch("demo.launch.py")
    first = watcher.wait(1)[0]
    assert first.header.frame_id == "world"
    assert len(first.targets) >= 5
