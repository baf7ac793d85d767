"""One node with two cameras."""

import time

import numpy as np
import pytest
from support import captures
from support.dds import wait_for
from support.live import NODE_TOPICS, FakeCamera, Watcher, numbers, start_node
from support.rig import mast_capture

from fruit_perception import InputError
from fruit_perception.core.matching import same_fruit
from fruit_perception.ros.settings import NodeSettings

MAST_TOPICS = {old.replace("/camera", "/mast"): f"mast/{new}" for old, new in NODE_TOPICS.items()}


def start(graph):
    _, watcher = start_node(graph, target_frame="world", other_cameras=["mast"])
    return watcher, Watcher(graph, "/mast"), FakeCamera(graph, names=NODE_TOPICS | MAST_TOPICS)


def test_a_silent_camera_is_named_and_then_shares_the_ids(graph):
    main, mast, cameras = start(graph)
    cameras.send(captures.capture())
    first = main.wait(3)[-1]
    assert main.says("No publisher on /mast/color/image").name == "perception/mast"
    cameras.send(mast_capture())
    pairs = [
        (a.id, b.id)
        for a in first.targets
        for b in mast.wait(2)[-1].targets
        if same_fruit(*(np.array(numbers(each.position)) for each in (a, b)), a.diameter)
    ]
    assert len(pairs) >= 3 and all(a == b for a, b in pairs) and len(main.results) == 3


def test_two_cameras_with_one_frame_name_give_no_targets(graph):
    main, mast, cameras = start(graph)
    cameras.send(captures.capture())
    main.wait(3)
    cameras.send(captures.without(mast_capture(captures.OPTICAL), "/tf"))
    assert main.says("Two cameras send the frame") and not mast.results


def test_the_launch_file_takes_other_cameras(graph):
    other = "other_cameras:=mast:/mast/color/image_raw:/mast/depth/image_raw"
    graph.launch("perception.launch.py", "camera:=none", "target_frame:=world", other)
    mast, camera = Watcher(graph, "/mast"), FakeCamera(graph)
    assert wait_for(lambda: camera.send(mast_capture()) or time.sleep(0.3) or mast.results)[
        0
    ].targets


@pytest.mark.parametrize(
    ("changes", "text"),
    [
        ({"other_cameras": ["mast"]}, "needs target_frame"),
        ({"other_cameras": ["mast", "mast"], "target_frame": "world"}, "name of its own"),
        ({"other_cameras": ["left-mast"], "target_frame": "world"}, "letters"),
    ],
)
def test_unusable_camera_names_are_refused(changes, text):
    with pytest.raises(InputError, match=text):
        NodeSettings().changed(changes)
