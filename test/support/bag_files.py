"""Write captures as bags of every kind with `rosbags`, and read them back with the product."""

import gzip
import struct
from dataclasses import fields, is_dataclass

import numpy as np
from rosbags import rosbag1, rosbag2
from rosbags.typesys import Stores, get_types_from_msg, get_typestore

from fruit_perception import Settings
from fruit_perception.io.notes import Notes
from fruit_perception.io.source import open_recording

ROS2, ROS1 = get_typestore(Stores.ROS2_HUMBLE), get_typestore(Stores.ROS1_NOETIC)
ROS1.register(
    get_types_from_msg("geometry_msgs/TransformStamped[] transforms", "tf2_msgs/msg/TFMessage")
)
ROS2.register(
    get_types_from_msg(
        "float64[9] rotation\nfloat64[3] translation", "realsense2_camera_msgs/msg/Extrinsics"
    )
)


def zstd_image(raw, compress=gzip.compress):
    """A raw image as zstd_image_transport sends it."""
    name = raw.encoding.encode()
    head = struct.pack("<IIBII", raw.height, raw.width, raw.is_bigendian, raw.step, len(name))
    data = np.frombuffer(head + name + compress(bytes(raw.data)), np.uint8)
    return ROS2.types["sensor_msgs/msg/CompressedImage"](raw.header, "zstd", data)


def write_ros2(path, sent, storage="MCAP", compression="NONE"):
    writer = rosbag2.Writer(path, version=8, storage_plugin=rosbag2.StoragePlugin[storage])
    writer.set_compression(rosbag2.CompressionMode[compression], rosbag2.CompressionFormat.ZSTD)
    _write(writer, sent, ROS2, ROS2.serialize_cdr)
    return path


def write_ros1(path, sent, compression=None, image_trailer=b""):
    def serialize(message, kind):
        data = bytes(ROS1.serialize_ros1(_as_ros1(message), kind))
        return data + image_trailer * kind.endswith("/Image")

    writer = rosbag1.Writer(path)
    if compression:
        writer.set_compression(rosbag1.Writer.CompressionFormat[compression])
    _write(writer, sent, ROS1, serialize)
    return path


def _write(writer, sent, store, serialize):
    connections = {}
    with writer:
        for each in sent:
            kind = each.message.__msgtype__
            if each.topic not in connections:
                connections[each.topic] = writer.add_connection(each.topic, kind, typestore=store)
            data = serialize(each.message, kind)
            writer.write(connections[each.topic], round(each.time * 1e9), data)


def _as_ros1(value):
    if isinstance(value, list):
        return [_as_ros1(item) for item in value]
    if not is_dataclass(value):
        return value
    kind = ROS1.types[value.__msgtype__]
    names = [field.name for field in fields(kind) if field.name != "__msgtype__"]
    return kind(**{name: _as_ros1(getattr(value, name.lower(), 0)) for name in names})


def read(path, *topics, **settings):
    """The recording's frames, and its notes as one text."""
    notes = Notes()
    with open_recording(path, Settings().changed(settings), notes, topics) as recording:
        return list(recording.frames()), "\n".join(notes)
