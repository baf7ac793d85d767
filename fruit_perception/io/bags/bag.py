"""A bag of any kind as topics and decoded messages."""

import re
from collections import Counter
from collections.abc import Collection, Iterator
from contextlib import ExitStack
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from rosbags.serde import SerdeError
from rosbags.typesys import Stores, get_types_from_msg, get_typestore
from rosbags.typesys.store import Typestore

from fruit_perception.core.errors import InputError
from fruit_perception.io.bags.container import Container
from fruit_perception.io.bags.salvage import Channel
from fruit_perception.io.compression import (
    ZSTD_MAGIC,
    DamagedError,
    check_block_size,
    decompress,
)
from fruit_perception.io.listing import files_in
from fruit_perception.io.messages.viewer_text import info_from_text
from fruit_perception.io.notes import Notes
from fruit_perception.settings.yaml_file import read_yaml

_SUFFIXES = (".mcap", ".db3", ".bag", ".bag.active", ".zstd")
_TYPES = {
    "Image": "sensor_msgs/msg/Image",
    "CompressedImage": "sensor_msgs/msg/CompressedImage",
    "CameraInfo": "sensor_msgs/msg/CameraInfo",
    "TFMessage": "tf2_msgs/msg/TFMessage",
    "tfMessage": "tf2_msgs/msg/TFMessage",
    "Transform": "geometry_msgs/msg/Transform",
    "Float32": "std_msgs/msg/Float32",
    "String": "std_msgs/msg/String",
}
_VIEWER_INFO = re.compile(r"/device_\d+/sensor_\d+/\w+/camera_info")


class Message(NamedTuple):
    """One decoded message of a bag."""

    topic: str
    time: int
    """When it was recorded, in nanoseconds."""
    content: Any


class Bag:
    """`stack` owns the open files and any unpacked copies."""

    def __init__(self, path: Path, notes: Notes, stack: ExitStack) -> None:
        self._notes = notes
        self._containers: list[Container] = []
        self.kinds: dict[str, str] = {}
        """Each topic's message type without its package, such as "Image"."""
        self.counts: Counter[str] = Counter()
        for file in _files_of(path, notes) if path.is_dir() else [path]:
            if path.is_dir() and not file.stat().st_size:
                notes.add(_cut_short(file.name))
                continue
            self._containers.append(container := Container(file, stack))
            if container.cut_short:
                notes.add(_cut_short(file.name))
            for channel in container.channels.values():
                if count := container.counts[channel.number]:
                    kind = "CameraInfo" if _is_info_as_text(channel) else _kind(channel)
                    self.kinds[channel.topic] = kind
                    self.counts[channel.topic] += count

    def topics(self, *kinds: str) -> list[str]:
        """The sorted topics of these message types, such as "Image"."""
        return sorted(name for name, kind in self.kinds.items() if kind in kinds)

    def messages(self, topics: Collection[str]) -> Iterator[Message]:
        """File by file, in the order of recording. A damaged one is skipped, with a note."""
        for container in self._containers:
            for time, number, data in container.records(topics):
                channel = container.channels[number]
                try:
                    yield Message(channel.topic, time, _decode(data, channel))
                except (SerdeError, DamagedError, UnicodeDecodeError):
                    self._notes.add(f"Skipped a damaged message on {channel.topic}.")

    def first(self, topic: str) -> Any:
        """The content of the topic's first message, or None."""
        return next((message.content for message in self.messages([topic])), None)

    def note_damage(self) -> None:
        """Call after reading: a whole file's damage shows only then."""
        for container in self._containers:
            if container.damaged and not container.cut_short:
                self._notes.add(
                    f"{container.name} is damaged in places, and what was there is left out."
                )


def _cut_short(name: str) -> str:
    return f"{name} was cut short, as by a crash. Every frame before the cut is used."


def _files_of(folder: Path, notes: Notes) -> list[Path]:
    """metadata.yaml is written last, so after a crash only the files' names tell their order."""
    present: dict[str, str] = {}
    for name in files_in(folder, _SUFFIXES):
        # While a file is being compressed it exists both ways, and the whole one sorts first.
        present.setdefault(name.removesuffix(".zstd"), name)
    if not present:
        raise InputError(
            f"{folder} is neither a bag (.mcap, .db3 or .bag files) nor a frame folder "
            "(color/, depth/ and camera.json). For photos without depth, use `detect`."
        )
    listed = _listed_files(folder / "metadata.yaml")
    if names := [name for name in listed if name in present]:
        for name in sorted(set(listed) - set(present)):
            notes.add(f"{name} is listed in metadata.yaml but missing, so it is left out.")
        for name in sorted(set(present) - set(listed)):
            notes.add(f"{present[name]} is not listed in metadata.yaml, so it is left out.")
    elif len({re.sub(r"_[0-9]+\.[a-z3.]+$", "", name) for name in present}) > 1:
        raise InputError(f"{folder} holds several bags. Name them: {', '.join(present.values())}.")
    return [folder / present[name] for name in names or present]


def _listed_files(metadata: Path) -> list[str]:
    try:
        paths = read_yaml(metadata)["rosbag2_bagfile_information"]["relative_file_paths"]
        return [Path(path).name.removesuffix(".zstd") for path in paths]
    except (InputError, KeyError, TypeError):
        return []


def _kind(channel: Channel) -> str:
    return channel.message_type.rpartition("/")[2] if channel.encoding in ("cdr", "ros1") else ""


def _is_info_as_text(channel: Channel) -> bool:
    return _kind(channel) == "String" and bool(_VIEWER_INFO.fullmatch(channel.topic))


def _decode(data: bytes | memoryview, channel: Channel) -> Any:
    check_block_size(len(data))
    kind, is_ros1 = _kind(channel), channel.encoding == "ros1"
    if not is_ros1 and data[:4] == ZSTD_MAGIC:
        data = decompress(data, "zstd")
    if kind == "Extrinsics":
        # The RealSense driver's versions differ in their header, and all end in 9 + 3 doubles.
        if len(data) < 96:
            raise DamagedError
        return np.frombuffer(data[-96:], "<f8")
    if kind not in _TYPES:
        raise DamagedError
    if not is_ros1:
        content: Any = _typestore(is_ros1).deserialize_cdr(data, _TYPES[kind])
        return info_from_text(content.data) if _is_info_as_text(channel) else content
    try:
        return _typestore(is_ros1).deserialize_ros1(data, _TYPES[kind])
    except SerdeError:
        # Newer RealSense Viewers add a float to the standard Image.
        return _typestore(is_ros1).deserialize_ros1(data[:-4], _TYPES[kind])


@cache
def _typestore(is_ros1: bool) -> Typestore:
    if not is_ros1:
        return get_typestore(Stores.ROS2_JAZZY)
    store = get_typestore(Stores.ROS1_NOETIC)
    transforms = "geometry_msgs/TransformStamped[] transforms"
    store.register(get_types_from_msg(transforms, _TYPES["TFMessage"]))
    return store
