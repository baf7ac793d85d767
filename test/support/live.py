"""The perception node in a test's DDS domain, and a camera that sends it `captures`."""

from contextlib import suppress
from dataclasses import replace
from functools import cache
from unittest.mock import patch

import numpy as np
from diagnostic_msgs.msg import DiagnosticArray
from fruit_perception.msg import FruitTargetArray
from rclpy.node import Node
from rclpy.qos import DurabilityPolicy, QoSProfile, ReliabilityPolicy
from support import captures
from support.dds import wait_for

from fruit_perception import Perception
from fruit_perception.io.assembly.frames import stamp_of
from fruit_perception.ros import perception_node
from fruit_perception.ros.outputs import message_class
from fruit_perception.ros.player import serialised
from fruit_perception.ros.settings import NodeSettings

RELIABLE = QoSProfile(depth=50)
BEST_EFFORT = QoSProfile(depth=50, reliability=ReliabilityPolicy.BEST_EFFORT)
LATCHED = QoSProfile(depth=1, durability=DurabilityPolicy.TRANSIENT_LOCAL)
NODE_TOPICS = {
    captures.COLOR: "color/image",
    captures.COLOR_INFO: "color/camera_info",
    captures.DEPTH: "depth/image",
    captures.DEPTH_INFO: "depth/camera_info",
}
# On a busy test machine, no frame may be dropped or time out unless a test asks for that.
PATIENT = {"max_backlog": 600.0, "input.transform_wait": 5.0}


class FakeCamera:
    """`qos` and `names` are by the topics of `captures`."""

    def __init__(self, graph, qos=None, names=NODE_TOPICS):
        self._node = Node("camera", context=graph.context)
        graph.callback(self._node.destroy_node)
        self._qos, self._names = {"/tf_static": LATCHED, **(qos or {})}, names
        self._publishers = {}

    def advertise(self, sent):
        for topic, message in {each.topic: each.message for each in sent}.items():
            if topic not in self._publishers:
                name, kind = self._names.get(topic, topic), message.__msgtype__
                if getattr(message, "format", "") == "zstd":
                    name += "/zstd"
                elif kind.endswith("CompressedImage"):
                    name += "/compressedDepth" if topic == captures.DEPTH else "/compressed"
                self._publishers[topic] = self._node.create_publisher(
                    message_class(kind.replace("/msg", "")), name, self._qos.get(topic, RELIABLE)
                )

    def connect(self, sent):
        self.advertise(sent)
        for topic, publisher in self._publishers.items():
            wait_for(publisher.get_subscription_count, f"a subscriber of {topic}")

    def send(self, sent, connect=True):
        (self.connect if connect else self.advertise)(sent)
        for each in sent:
            self._publishers[each.topic].publish(serialised(each.message))

    def unplug(self):
        while self._publishers:
            self._node.destroy_publisher(self._publishers.popitem()[1])


class Watcher:
    """Hears the node's targets and diagnostics."""

    def __init__(self, graph, namespace=""):
        self.results = graph.listen(FruitTargetArray, f"{namespace}/targets")
        self._reports = graph.listen(DiagnosticArray, "/diagnostics")

    def wait(self, count):
        wait_for(lambda: len(self.results) >= count, lambda: f"{count} results: {self.status}")
        return self.results

    def wait_for_stamp(self, stamp):
        wait_for(lambda: stamp in self.stamps, lambda: f"the result of {stamp}: {self.status}")

    @property
    def stamps(self):
        return [round(stamp_of(result) / 1e9, 6) for result in self.results]

    @property
    def status(self):
        return self._reports[-1].status[0] if self._reports else None

    @property
    def values(self):
        return {each.key: each.value for each in self.status.values} if self.status else {}

    def says(self, text):
        """The latest status with this text in its message."""

        def said():
            statuses = [report.status[0] for report in self._reports]
            return [status for status in statuses if text in status.message]

        return wait_for(said, lambda: f"{text!r} in {self.status}")[-1]

    def first_result(self, camera):
        """Stream frames until one is answered."""
        for stamp in range(1, 150):
            camera.send(at(stamp))
            with suppress(TimeoutError):
                return wait_for(lambda: self.results, timeout=0.2)[0]
        raise TimeoutError(f"No result came: {self.status}")


_pipeline = cache(lambda others: Perception(NodeSettings(other_cameras=others, target_frame="a")))


def _shared_pipeline(settings):
    """Loading the networks would be most of a test's time."""
    _pipeline(settings.other_cameras).configure(settings)
    return _pipeline(settings.other_cameras)


def start_node(graph, cli_args=None, **parameters):
    """An active node, and its Watcher."""
    node = perception_node.PerceptionNode(
        cli_args=cli_args, **graph.options(**{"species": "apple", **PATIENT, **parameters})
    )
    with patch.object(perception_node, "Perception", _shared_pipeline):
        node.trigger_configure()
    node.trigger_activate()
    return graph.spin(node), Watcher(graph)


def at(stamp, index=0, **options):
    """The messages of one of the three frames, stamped anew."""
    return captures.capture([replace(captures.frames()[index], stamp=stamp)], **options)


def numbers(message):
    """A geometry_msgs point, vector or quaternion as a list."""
    return [getattr(message, name) for name in message.get_fields_and_field_types()]


def assert_same_targets(message, result, tolerance=1e-6):
    assert message.header.frame_id == result.frame_id
    assert len(message.targets) == len(result.targets) > 0
    for sent, target in zip(message.targets, result.targets, strict=True):
        assert (sent.id, sent.ripeness) == (target.id, target.ripeness)
        assert sent.hint.strategy == target.hint.strategy
        np.testing.assert_allclose(numbers(sent.position), target.position, atol=tolerance)
