"""What RealSense recordings state outside tf: extrinsics, depth units and the frame rate."""

import re
from dataclasses import dataclass
from itertools import islice

import numpy as np

from fruit_perception.core.arrays import Array
from fruit_perception.io.assembly.frames import stamp_of
from fruit_perception.io.assembly.transform_tree import as_matrix
from fruit_perception.io.bags.bag import Bag, Message
from fruit_perception.io.bags.topics import Topics

_VIEWER_IMAGE = re.compile(r"((/device_\d+/sensor_\d+)/\w+)/image/data")
# The Viewer's streams run free, so partners can be half a period apart, and then they jitter.
_PERIODS_APART = 2 / 3


@dataclass(frozen=True)
class Rig:
    transform_depth_to_color: Array | None = None
    depth_unit: float = 0.001
    is_viewer: bool = False
    pair_tolerance: float = 0.0
    """The least that the streams need, in seconds."""
    shares_clock: bool = True

    def mend_header(self, message: Message, is_depth: bool) -> None:
        header = message.content.header
        if self.is_viewer:
            # The Viewer keeps a version number where the frame id belongs.
            header.frame_id = f"camera_{'depth' if is_depth else 'color'}_optical_frame"
        if not self.shares_clock:
            header.stamp.sec, header.stamp.nanosec = divmod(message.time, 10**9)


def read_rig(bag: Bag, topics: Topics) -> Rig:
    color, depth = _VIEWER_IMAGE.fullmatch(topics.color), _VIEWER_IMAGE.fullmatch(topics.depth)
    if not (color and depth):
        return Rig(_driver_extrinsics(bag, topics))
    # Each stream has the transform from a reference stream to itself, under that one's number.
    transform = None
    for topic in bag.topics("Transform"):
        if topic.startswith(f"{color[1]}/tf/"):
            ends = bag.first(topic), bag.first(topic.replace(color[1], depth[1]))
            if None not in ends:
                transform = as_matrix(ends[0]) @ np.linalg.inv(as_matrix(ends[1]))
    options = (f"{depth[2]}/option/Depth{gap}Units/value" for gap in " _")
    unit = next(filter(None, map(bag.first, options)), None)
    periods, offsets = zip(
        *(_clock(bag, topic) for topic in (topics.color, topics.depth)), strict=True
    )
    return Rig(
        transform_depth_to_color=transform,
        depth_unit=unit.data if unit else Rig.depth_unit,
        is_viewer=True,
        pair_tolerance=_PERIODS_APART * min(filter(None, periods), default=0),
        shares_clock=abs(offsets[0] - offsets[1]) < 1,
    )


def _clock(bag: Bag, topic: str) -> tuple[float, float]:
    """A stream's period, 0 if unknown, and how far its stamps lie from the recording's clock."""
    times = (
        np.array([(stamp_of(m.content), m.time) for m in islice(bag.messages([topic]), 6)]) / 1e9
    )
    period = np.median(np.diff(times[:, 0])) if len(times) > 1 else 0
    return float(period), float(times[0, 0] - times[0, 1])


def _driver_extrinsics(bag: Bag, topics: Topics) -> Array | None:
    for topic in bag.topics("Extrinsics"):
        camera, found, _ = topic.partition("extrinsics/depth_to_color")
        ours = topics.depth.startswith(f"{camera}depth/") and topics.color.startswith(camera)
        if found and ours and (values := bag.first(topic)) is not None:
            transform = np.eye(4)
            transform[:3] = values.reshape(4, 3).T
            return transform
    return None
