"""What RealSense recordings state outside tf: extrinsics, depth units and the frame rate."""

import re
from bisect import bisect_right
from dataclasses import dataclass
from itertools import groupby, islice
from typing import Any

import numpy as np

from fruit_perception.core.arrays import Array
from fruit_perception.io.assembly.frames import stamp_of
from fruit_perception.io.assembly.transform_link import as_matrix
from fruit_perception.io.bags.bag import Bag, Message
from fruit_perception.io.bags.topics import Topics
from fruit_perception.io.messages.viewer_text import fields_of, numbers_in, transform_from_text

_VIEWER_IMAGE = re.compile(r"((/device_\d+/sensor_\d+)/\w+)/image/data(/compressed(Depth)?)?")
# The Viewer's streams run free, so partners can be half a period apart, and then they jitter.
_PERIODS_APART = 2 / 3


@dataclass(frozen=True)
class Rig:
    """What a recording states of its two sensors. The defaults serve any other camera."""

    transform_depth_to_color: Array | None = None
    depth_unit: float = 0.001
    """Metres in a count of 16-bit depth, at the start."""
    unit_changes: tuple[tuple[int, float], ...] = ()
    """Each later unit, after the stamp in nanoseconds from which it holds."""
    is_viewer: bool = False
    pair_tolerance: float = 0.0
    """The least that the streams need, in seconds."""
    shares_clock: bool = True

    def depth_unit_at(self, stamp_ns: int) -> float:
        """Metres in a count of the depth image with this stamp."""
        passed = bisect_right(self.unit_changes, stamp_ns, key=lambda change: change[0])
        return self.unit_changes[passed - 1][1] if passed else self.depth_unit

    def mend_header(self, message: Message, is_depth: bool) -> None:
        """Give a Viewer's image the frame id and the clock that a driver would."""
        header = message.content.header
        if self.is_viewer:
            # The Viewer keeps a version number or the stream's name where the frame id belongs.
            header.frame_id = f"camera_{'depth' if is_depth else 'color'}_optical_frame"
        if not self.shares_clock:
            header.stamp.sec, header.stamp.nanosec = divmod(message.time, 10**9)


def read_rig(bag: Bag, topics: Topics) -> Rig:
    """Raises InputError if a Viewer's recording states its calibration in unusable text."""
    color, depth = _VIEWER_IMAGE.fullmatch(topics.color), _VIEWER_IMAGE.fullmatch(topics.depth)
    if not (color and depth):
        return Rig(_driver_extrinsics(bag, topics))
    # Each stream has the transform from a reference stream to itself, under that one's number.
    transform = None
    for topic in bag.topics("Transform", "String"):
        if topic.startswith(f"{color[1]}/tf/"):
            ends = bag.first(topic), bag.first(topic.replace(color[1], depth[1]))
            if None not in ends:
                transform = _from_reference(ends[0]) @ np.linalg.inv(_from_reference(ends[1]))
    units = _units_of_frames(bag, stream=depth[1]) or [(0, _unit_option(bag, sensor=depth[2]))]
    periods, offsets = zip(
        *(_clock(bag, topic) for topic in (topics.color, topics.depth)), strict=True
    )
    return Rig(
        transform_depth_to_color=transform,
        depth_unit=units[0][1],
        unit_changes=tuple(units[1:]),
        is_viewer=True,
        pair_tolerance=_PERIODS_APART * min(filter(None, periods), default=0),
        shares_clock=abs(offsets[0] - offsets[1]) < 1,
    )


def _from_reference(message: Any) -> Array:
    return transform_from_text(message.data) if hasattr(message, "data") else as_matrix(message)


def _units_of_frames(bag: Bag, stream: str) -> list[tuple[int, float]]:
    """A .db3 states the unit beside each frame, and it may be changed while recording."""
    topics = {f"{stream}/image/metadata"}.intersection(bag.topics("String"))
    stated = (
        (time, numbers_in(content.data, "depth_units", 1)[0])
        for _, time, content in bag.messages(topics)
        if "depth_units" in fields_of(content.data)
    )
    return [next(run) for _, run in groupby(stated, key=lambda each: each[1])]


def _unit_option(bag: Bag, sensor: str) -> float:
    topics = (f"{sensor}/option/Depth{gap}Units/value" for gap in " _")
    option = next(filter(None, map(bag.first, topics)), None)
    return numbers_in(f"unit={option.data}", "unit", 1)[0] if option else Rig.depth_unit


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
