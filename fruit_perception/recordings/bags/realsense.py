"""What RealSense recordings state outside tf: extrinsics, depth units and the frame rate."""

import re
from dataclasses import dataclass
from itertools import islice
from typing import Any

import numpy as np

from fruit_perception.arrays import Array
from fruit_perception.recordings.assembly import stamp_of
from fruit_perception.recordings.bags.bag import Bag
from fruit_perception.recordings.bags.topics import Topics
from fruit_perception.recordings.bags.transforms import as_matrix

_VIEWER_IMAGE = re.compile(r"((/device_\d+/sensor_\d+)/\w+)/image/data")


@dataclass(frozen=True)
class Rig:
    transform_depth_to_color: Array | None = None
    depth_unit: float = 0.001
    viewer_period: float | None = None
    """For a Viewer recording, the seconds between depth images. Its streams run free."""


def read_rig(bag: Bag, topics: Topics) -> Rig:
    color, depth = _VIEWER_IMAGE.fullmatch(topics.color), _VIEWER_IMAGE.fullmatch(topics.depth)
    if not (color and depth):
        return Rig(_driver_extrinsics(bag, topics))
    # Each stream has the transform from a reference stream to itself, under that one's number.
    transform = None
    for topic in bag.topics("Transform"):
        if topic.startswith(f"{color[1]}/tf/"):
            ends = _first(bag, topic), _first(bag, topic.replace(color[1], depth[1]))
            if None not in ends:
                transform = as_matrix(ends[0]) @ np.linalg.inv(as_matrix(ends[1]))
    unit = _first(bag, f"{depth[2]}/option/Depth Units/value") or _first(
        bag, f"{depth[2]}/option/Depth_Units/value"
    )
    stamps = [stamp_of(each.content) for each in islice(bag.messages([topics.depth]), 6)]
    period = float(np.median(np.diff(stamps))) / 10**9 if len(stamps) > 1 else 0.0
    return Rig(transform, unit.data if unit else Rig.depth_unit, period)


def _driver_extrinsics(bag: Bag, topics: Topics) -> Array | None:
    for topic in bag.topics("Extrinsics"):
        camera, found, _ = topic.partition("extrinsics/depth_to_color")
        ours = topics.depth.startswith(f"{camera}depth/") and topics.color.startswith(camera)
        if found and ours and (values := _first(bag, topic)) is not None:
            transform = np.eye(4)
            transform[:3] = values.reshape(4, 3).T
            return transform
    return None


def _first(bag: Bag, topic: str) -> Any:
    return next((message.content for message in bag.messages([topic])), None)
