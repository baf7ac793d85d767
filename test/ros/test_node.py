"""The node's messages, lifecycle and parameters."""

import subprocess
from dataclasses import fields, is_dataclass

import numpy as np
from fruit_perception.msg import FruitTarget, PickHint
from lifecycle_msgs.msg import Transition
from lifecycle_msgs.srv import ChangeState
from rcl_interfaces.srv import SetParameters
from rclpy.parameter import Parameter
from scipy.spatial.transform import Rotation
from sensor_msgs.msg import Image
from support import captures
from support.dds import wait_for
from support.live import FakeCamera, Watcher, at, numbers, start_node
from vision_msgs.msg import Detection2DArray, Detection3DArray
from visualization_msgs.msg import Marker, MarkerArray

from fruit_perception import Perception
from fruit_perception.core import target
from fruit_perception.ros import outputs
from fruit_perception.ros.perception_node import PerceptionNode


def assert_carries(message, value):
    """Every field of a result's dataclass, under the same name."""
    if is_dataclass(value):
        for name in (field.name for field in fields(value)):
            member = getattr(value, name)
            assert getattr(message, f"has_{name}", True) == (member is not None), name
            if member is not None:
                assert_carries(getattr(message, name), member)
    elif isinstance(value, str):
        assert message == value
    else:
        parts = message if isinstance(message, list) else [message]
        flat = np.ravel([numbers(part) if hasattr(part, "x") else part for part in parts])
        np.testing.assert_allclose(flat, np.ravel(value), atol=1e-6)


def test_every_output_carries_the_result(graph):
    _, watcher = start_node(graph, target_frame="world", gripper="stem_cutter")
    kinds = {
        "detections": Detection2DArray, "detections_3d": Detection3DArray,
        "markers": MarkerArray, "annotated_image": Image,
    }  # fmt: skip
    heard = [graph.listen(kind, topic) for topic, kind in kinds.items()]
    FakeCamera(graph).send(at(1_700_000_000.25))
    flat, solid, markers, picture = (wait_for(lambda each=each: each)[0] for each in heard)
    frame = captures.frames()[0]
    result = Perception(species="apple", gripper="stem_cutter").process(frame)
    (message,) = watcher.wait(1)

    assert (message.header.stamp.sec, message.header.stamp.nanosec) == (1_700_000_000, 250_000_000)
    assert (message.header.frame_id, solid.header) == ("world", message.header)
    assert (flat.header.frame_id, picture.header) == (captures.OPTICAL, flat.header)
    spheres = [marker for marker in markers.markers if marker.ns == "fruit"]
    assert markers.markers[0].action == Marker.DELETEALL
    assert len(result.targets) >= 3
    for fruit, sent, boxed, sphere in zip(
        result.targets, message.targets, solid.detections, spheres, strict=True
    ):
        assert_carries(sent, fruit)
        assert (boxed.id, boxed.results[0].hypothesis.class_id) == (str(fruit.id), "apple")
        assert_carries(boxed.results[0].pose.covariance.reshape(6, 6)[:3, :3], fruit.covariance)
        for pose, size in ((boxed.bbox.center, boxed.bbox.size), (sphere.pose, sphere.scale)):
            assert_carries(pose.position, fruit.position)
            assert_carries(size, [fruit.diameter, fruit.diameter, fruit.length])
            assert_carries(
                Rotation.from_quat(numbers(pose.orientation)).apply([0, 0, 1]), fruit.axis
            )
    for fruit, detection in zip(result.detections, flat.detections, strict=True):
        box = detection.bbox
        centre, half = (
            np.array(numbers(box.center.position)),
            np.array([box.size_x, box.size_y]) / 2,
        )
        assert_carries([centre - half, centre + half], fruit.box)
    pixels = np.frombuffer(picture.data, np.uint8).reshape(frame.color.shape)
    assert picture.encoding == "rgb8"
    assert 0 < (pixels != frame.color).any(axis=2).mean() < 0.2


def test_the_messages_name_every_value():
    def constants(kind):
        return {
            getattr(kind, name) for name in dir(kind) if name.isupper() and name != "SLOT_TYPES"
        }

    assert constants(FruitTarget) >= {*target.RIPENESS, *target.OCCLUSIONS}
    assert constants(PickHint) >= {*target.STRATEGIES, *target.DETACHMENTS}


def test_a_message_that_nobody_hears_is_not_built(graph, monkeypatch):
    drawn = []
    monkeypatch.setattr(outputs, "annotate", lambda *arguments: drawn.append(arguments))
    _, watcher = start_node(graph)
    FakeCamera(graph).send(at(1) + at(2))
    watcher.wait(2)
    assert not drawn


def change_state(graph, transition):
    request = Transition(id=getattr(Transition, f"TRANSITION_{transition}"))
    return graph.call(ChangeState, "/perception/change_state", transition=request).success


def set_parameter(graph, name, value):
    message = Parameter(name, value=value).to_parameter_msg()
    return graph.call(SetParameters, "/perception/set_parameters", parameters=[message]).results[0]


def test_the_lifecycle_under_a_manager(graph):
    graph.spin(PerceptionNode(**graph.options(model="no/such/model")))
    watcher, camera = Watcher(graph), FakeCamera(graph)
    assert not change_state(graph, "CONFIGURE")
    watcher.says("no/such/model")
    assert set_parameter(graph, "model", "").successful
    assert change_state(graph, "CONFIGURE")
    assert "cannot change" in set_parameter(graph, "model", "another").reason
    camera.send(captures.on(at(1), captures.COLOR_INFO))

    for stamp in (1, 2):
        assert change_state(graph, "ACTIVATE")
        camera.send(captures.without(at(stamp), captures.COLOR_INFO))
        watcher.wait(stamp)
        assert change_state(graph, "DEACTIVATE")
        wait_for(lambda: not graph.probe.count_subscribers("color/image"))

    for transition in ("CLEANUP", "CONFIGURE", "ACTIVATE"):
        assert change_state(graph, transition)
    camera.send(at(3))
    watcher.wait(3)
    assert change_state(graph, "ACTIVE_SHUTDOWN")
    assert watcher.stamps == [1, 2, 3]


def test_settings_change_while_it_runs(graph):
    _, watcher = start_node(graph)
    camera = FakeCamera(graph)
    assert "Did you mean 'suction_cup'" in set_parameter(graph, "gripper", "suction").reason
    for stamp, change in enumerate(
        [("species", "apple"), ("target_frame", "world"), ("species", "pear")]
    ):
        assert set_parameter(graph, *change).successful
        camera.send(at(stamp + 1))
        watcher.wait(stamp + 1)
    seen = [(each.header.frame_id, bool(each.targets)) for each in watcher.results]
    assert seen == [(captures.OPTICAL, True), ("world", True), ("world", False)]


def test_a_misspelt_setting_stops_the_node_with_a_suggestion(graph):
    node = graph.run("perception", "-p", "min_scor:=0.5", stderr=subprocess.PIPE, text=True)
    _, errors = node.communicate(timeout=30)
    assert node.returncode == 2
    assert "Did you mean 'min_score'?" in errors
    assert "Traceback" not in errors
