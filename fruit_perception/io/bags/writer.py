"""Write frames as a rosbag2 in MCAP, under the topic names of the RealSense driver."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import numpy as np
from rosbags.interfaces import (
    Qos,
    QosDurability,
    QosHistory,
    QosLiveliness,
    QosReliability,
    QosTime,
)
from rosbags.rosbag2 import StoragePlugin, Writer

from fruit_perception.core.arrays import Array
from fruit_perception.core.camera import Camera
from fruit_perception.core.errors import InputError
from fruit_perception.core.frame import Frame
from fruit_perception.core.transforms import matrix_to_quaternion
from fruit_perception.io.messages.classes import message_class, typestore

COLOR_TOPICS = "/camera/camera/color"
DEPTH_TOPICS = "/camera/camera/aligned_depth_to_color"
_LINK = "camera_link"
_OPTICAL_TO_LINK = np.array([[0, 0, 1, 0], [-1, 0, 0, 0], [0, -1, 0, 0], [0, 0, 0, 1.0]])
_UNSET = QosTime(0, 0)
_LATCHED = Qos(
    history=QosHistory.KEEP_LAST,
    depth=1,
    reliability=QosReliability.RELIABLE,
    durability=QosDurability.TRANSIENT_LOCAL,
    deadline=_UNSET,
    lifespan=_UNSET,
    liveliness=QosLiveliness.AUTOMATIC,
    liveliness_lease_duration=_UNSET,
    avoid_ros_namespace_conventions=False,
)


class BagWriter:
    """Adds each topic as its first message comes."""

    def __init__(self, writer: Writer) -> None:
        self._writer = writer
        self._connections: dict[str, Any] = {}

    def write(self, topic: str, stamp: float, message: Any) -> None:
        """Raises InputError for a `stamp`, in seconds, that a message's header cannot hold."""
        if not 0 <= stamp < 2**31:
            raise InputError(f"A bag cannot hold the stamp {stamp}. Give seconds, from 0.")
        kind = message.__msgtype__
        if topic not in self._connections:
            profiles = [_LATCHED] if topic == "/tf_static" else []
            self._connections[topic] = self._writer.add_connection(
                topic, kind, typestore=typestore(), offered_qos_profiles=profiles
            )
        data = typestore().serialize_cdr(message, kind)
        self._writer.write(self._connections[topic], _nanoseconds(stamp), data)

    def write_pose(self, frame: Frame) -> None:
        """As a driver does: camera_link moves, and the optical frame is fixed to it."""
        if frame.transform_camera_to_target is None:
            return
        transform, child = frame.transform_camera_to_target, frame.frame_id
        if _LINK not in (child, frame.target_frame_id):  # No frame may be its own parent.
            if "/tf_static" not in self._connections:
                mount = tf_message(_OPTICAL_TO_LINK, header_message(frame.stamp, _LINK), child)
                self.write("/tf_static", frame.stamp, mount)
            transform, child = transform @ _OPTICAL_TO_LINK.T, _LINK
        header = header_message(frame.stamp, frame.target_frame_id)
        self.write("/tf", frame.stamp, tf_message(transform, header, child))


@contextmanager
def new_bag(folder: Path) -> Iterator[BagWriter]:
    """`folder` must not exist yet. The bag is whole when the block ends."""
    # Version 8 of the metadata is the last that Humble reads.
    with Writer(folder, version=8, storage_plugin=StoragePlugin.MCAP) as writer:
        yield BagWriter(writer)


def write_bag(frames: Iterable[Frame], folder: Path) -> None:
    """`folder` must not exist yet."""
    with new_bag(folder) as bag:
        for frame in frames:
            if frame.camera is None or frame.depth is None:
                raise InputError("Only frames with depth can be recorded.")
            header = header_message(frame.stamp, frame.frame_id)
            bag.write_pose(frame)
            for topics, pixels in ((COLOR_TOPICS, frame.color), (DEPTH_TOPICS, frame.depth)):
                bag.write(f"{topics}/camera_info", frame.stamp, info_message(frame.camera, header))
                bag.write(f"{topics}/image_raw", frame.stamp, image_message(pixels, header))


def header_message(stamp: float, frame_id: str) -> Any:
    """A std_msgs/Header. `stamp` is in seconds."""
    sec, nanosec = divmod(_nanoseconds(stamp), 10**9)
    time = message_class("builtin_interfaces/Time")(sec=sec, nanosec=nanosec)
    return message_class("std_msgs/Header")(stamp=time, frame_id=frame_id)


def image_message(pixels: Array, header: Any) -> Any:
    """RGB, or depth as uint16 or float32."""
    return message_class("sensor_msgs/Image")(
        header=header,
        height=pixels.shape[0],
        width=pixels.shape[1],
        encoding={"uint8": "rgb8", "uint16": "16UC1", "float32": "32FC1"}[pixels.dtype.name],
        step=pixels[0].nbytes,
        data=pixels.ravel().view(np.uint8),
    )


def info_message(camera: Camera, header: Any) -> Any:
    """A sensor_msgs/CameraInfo for the unrectified image."""
    terms = [*camera.distortion, *[0.0] * (5 - len(camera.distortion))]
    return message_class("sensor_msgs/CameraInfo")(
        header=header,
        height=camera.height,
        width=camera.width,
        distortion_model="plumb_bob" if len(terms) == 5 else "rational_polynomial",
        d=terms,
        k=camera.matrix.ravel(),
        r=np.eye(3).ravel(),
        p=np.column_stack([camera.matrix, np.zeros(3)]).ravel(),
    )


def tf_message(transform: Array, header: Any, child: str) -> Any:
    """A tf2_msgs/TFMessage. `transform` (4x4) leads from `child` to the header's frame."""
    stamped = message_class("geometry_msgs/TransformStamped")(header=header, child_frame_id=child)
    shift, turn = stamped.transform.translation, stamped.transform.rotation
    shift.x, shift.y, shift.z = transform[:3, 3].tolist()
    turn.x, turn.y, turn.z, turn.w = matrix_to_quaternion(transform[:3, :3]).tolist()
    return message_class("tf2_msgs/TFMessage")(transforms=[stamped])


def _nanoseconds(stamp: float) -> int:
    whole = int(stamp)
    return whole * 10**9 + round((stamp - whole) * 10**9)
