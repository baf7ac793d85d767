"""A stand-in for tf2_ros, on the transform tree that `replay` uses for bags."""

import threading

from geometry_msgs.msg import TransformStamped
from rclpy.qos import DurabilityPolicy, QoSProfile
from rclpy.time import Time
from tf2_msgs.msg import TFMessage

from fruit_perception.core.transforms import matrix_to_quaternion
from fruit_perception.io.assembly.frames import stamp_of
from fruit_perception.io.assembly.transform_tree import MissingTransformError, TransformTree

_LATCHED = QoSProfile(depth=100, durability=DurabilityPolicy.TRANSIENT_LOCAL)


class TransformException(Exception):
    pass


class Buffer:
    def __init__(self):
        self._tree, self._lock = TransformTree(), threading.Lock()
        self._parents, self._newest = {}, {}

    def set_transform(self, transform, authority, static=False):
        with self._lock:
            self._tree.add(TFMessage(transforms=[transform]), static)
            self._parents[transform.child_frame_id] = transform.header.frame_id
            if not static:
                self._newest[transform.child_frame_id] = stamp_of(transform)

    def set_transform_static(self, transform, authority):
        self.set_transform(transform, authority, static=True)

    def lookup_transform(self, target_frame, source_frame, time):
        with self._lock:
            stamp = time.nanoseconds or self._latest(target_frame, source_frame)
            try:
                matrix = self._tree.lookup(target_frame, source_frame, stamp)
            except MissingTransformError as error:
                raise TransformException(str(error)) from error
        found = TransformStamped(child_frame_id=source_frame)
        found.header.frame_id, found.header.stamp = target_frame, Time(nanoseconds=stamp).to_msg()
        shift, turn = found.transform.translation, found.transform.rotation
        shift.x, shift.y, shift.z = matrix[:3, 3].tolist()
        turn.x, turn.y, turn.z, turn.w = matrix_to_quaternion(matrix[:3, :3]).tolist()
        return found

    def _latest(self, *ends):
        chain = set()
        for frame in ends:
            while frame in self._parents:
                chain ^= {frame}
                frame = self._parents[frame]
        return min((self._newest[frame] for frame in chain & self._newest.keys()), default=0)


class TransformListener:
    def __init__(self, buffer, node):
        def taker(setter):
            return lambda message: [setter(each, "tf") for each in message.transforms]

        self._node = node
        self._subscriptions = [
            node.create_subscription(TFMessage, topic, taker(setter), qos)
            for topic, setter, qos in (
                ("/tf", buffer.set_transform, 100),
                ("/tf_static", buffer.set_transform_static, _LATCHED),
            )
        ]

    def unregister(self):
        for subscription in self._subscriptions:
            self._node.destroy_subscription(subscription)


class TransformBroadcaster:
    _topic, _qos = "/tf", 100

    def __init__(self, node):
        self.pub_tf = node.create_publisher(TFMessage, self._topic, self._qos)

    def sendTransform(self, transform):
        transforms = transform if isinstance(transform, list) else [transform]
        self.pub_tf.publish(TFMessage(transforms=transforms))


class StaticTransformBroadcaster(TransformBroadcaster):
    _topic, _qos = "/tf_static", _LATCHED
