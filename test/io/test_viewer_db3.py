"""The RealSense Viewer's .db3 recordings, laid out as librealsense 2.58 and 2.59 write them."""

import sqlite3
from contextlib import closing

import numpy as np
import pytest
from support import wire
from support.bag_files import ROS2, read, write_ros2
from support.captures import (
    CAMERA,
    DEPTH_CAMERA,
    DEPTH_TO_COLOR,
    frames,
    unaligned,
    unaligned_depths,
)

from fruit_perception import InputError
from fruit_perception.io.bags.writer import header_message
from fruit_perception.io.compression import zstd

DEPTH, COLOR = "/device_0/sensor_0/Depth_0", "/device_0/sensor_1/Color_0"
UNIT_OPTION = "/device_0/sensor_0/option/Depth_Units/value"
TABLES = """
CREATE TABLE topics(id INTEGER PRIMARY KEY, name, type, serialization_format, offered_qos_profiles);
CREATE TABLE messages(id INTEGER PRIMARY KEY, topic_id INTEGER, timestamp INTEGER, data BLOB);
CREATE INDEX timestamp_idx ON messages (timestamp ASC);
"""
text = ROS2.types["std_msgs/msg/String"]


def info(camera):
    return text(
        f"width={camera.width};height={camera.height};fx={camera.fx};ppx={camera.cx};"
        f"fy={camera.fy};ppy={camera.cy};model=Inverse Brown Conrady;coeffs=0,0,0,0,0"
    )


def extrinsics(transform):
    by_column = ",".join(f"{value:f}" for value in transform[:3, :3].T.flat)
    shift = ",".join(f"{value:f}" for value in transform[:3, 3])
    return text(f"rotation={by_column};translation={shift}")


def recording(units, png=False, in_metadata=True):
    rows = [
        (UNIT_OPTION, 0, text(f"{0.001 if in_metadata else units[0]:f}")),
        (f"{DEPTH}/camera_info", 0, info(DEPTH_CAMERA)),
        (f"{COLOR}/camera_info", 0, info(CAMERA)),
    ]
    for index, unit in enumerate(units):
        time = 1500 + index * 10**8
        counts = unaligned_depths()[index] * (0.001 / unit)
        counts = np.where(counts < 65535, counts.round(), 0).astype(np.uint16)
        color, header = frames()[index].color, header_message(time / 1e9, "Depth")
        metadata = f"Frame number={index};" + f"depth_units={unit:f};" * in_metadata
        depth = wire.raw_image(counts, "mono16", header)
        if png:
            depth = wire.compressed_depth(counts, "png", header)
        rows.append((f"{DEPTH}/image/data" + "/compressedDepth" * png, time, depth))
        rows.append((f"{DEPTH}/image/metadata", time, text(metadata)))
        header = header_message(time / 1e9 + 0.04, "Color")
        image = wire.raw_image(color, "rgb8", header)
        if png:
            data = wire.encoded(color[..., ::-1], ".png")
            image = wire.compressed_image(data, "rgb8; png compressed bgr8", header)
        rows.append((f"{COLOR}/image/data" + "/compressed" * png, time + 4 * 10**7, image))
    rows.append((f"{DEPTH}/tf/ref_0", 0, extrinsics(np.eye(4))))
    return [*rows, (f"{COLOR}/tf/ref_0", 0, extrinsics(DEPTH_TO_COLOR))]


def write(path, rows, compress=bytes):
    topics = {topic: message.__msgtype__ for topic, _, message in rows}
    with closing(sqlite3.connect(path)) as database, database:
        database.executescript(TABLES)
        database.executemany("INSERT INTO topics VALUES (NULL, ?, ?, 'cdr', '')", topics.items())
        for topic, time, message in rows:
            data = compress(ROS2.serialize_cdr(message, topics[topic]))
            row = list(topics).index(topic) + 1, time, data
            database.execute("INSERT INTO messages VALUES (NULL, ?, ?, ?)", row)
    return path


@pytest.fixture(scope="module")
def from_driver(tmp_path_factory):
    return read(write_ros2(tmp_path_factory.mktemp("driver") / "bag", unaligned()))[0]


@pytest.mark.parametrize(
    ("units", "options", "compress"),
    [
        ([0.001] * 3, {}, bytes),
        ([0.0001] * 3, {}, zstd.compress),
        ([0.0001] * 3, {"png": True}, bytes),
        ([0.0001] * 3, {"in_metadata": False}, bytes),
    ],
)
def test_it_gives_the_frames_that_the_driver_would(from_driver, tmp_path, units, options, compress):
    found, notes = read(write(tmp_path / "viewer.db3", recording(units, **options), compress))
    assert not notes
    for frame, twin in zip(found, from_driver, strict=True):
        assert frame.camera == CAMERA and np.array_equal(frame.color, twin.color)
        assert not frame.faults
        near = (twin.depth > 0) & (twin.depth < 3)
        assert np.isclose(frame.depth, twin.depth, atol=1e-4)[near].mean() > 0.99


@pytest.mark.parametrize(
    ("topic", "spoiled", "cause"),
    [
        (f"{COLOR}/camera_info", "width=640;height=360;fx=nan", "no usable fx"),
        (f"{COLOR}/tf/ref_0", "rotation=1,0,0;translation=0,0,0", "no usable rotation"),
    ],
)
def test_unusable_calibration_text_is_named(tmp_path, topic, spoiled, cause):
    rows = [(t, time, text(spoiled) if t == topic else m) for t, time, m in recording([0.001])]
    with pytest.raises(InputError, match=cause):
        read(write(tmp_path / "viewer.db3", rows))
