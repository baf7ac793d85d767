"""Results as a bag for Foxglove or RViz, under the topic names of the `perception` node."""

import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path

import cv2
import numpy as np

from fruit_perception.core.frame import Frame
from fruit_perception.core.target import PerceptionResult
from fruit_perception.io.bags.writer import BagWriter, header_message, new_bag
from fruit_perception.io.messages.classes import message_class
from fruit_perception.io.messages.markers import markers_message
from fruit_perception.io.messages.targets import targets_message
from fruit_perception.io.pictures import encode_picture
from fruit_perception.io.results.drawing import annotate


@contextmanager
def result_bag(folder: Path) -> Iterator[Callable[[Frame, PerceptionResult], None]]:
    """Gives a function that records one frame's result.

    The first camera has the plain topics. Those of each other one start with its frame's name.
    """
    with new_bag(folder) as bag:
        yield partial(_record, bag, {})


def _record(
    bag: BagWriter, prefixes: dict[str, str], frame: Frame, result: PerceptionResult
) -> None:
    if frame.frame_id not in prefixes:
        name = re.sub(r"\W", "_", frame.frame_id.lstrip("/"), flags=re.ASCII)
        prefixes[frame.frame_id] = f"/{name}" if prefixes else ""
    prefix = prefixes[frame.frame_id]
    header = header_message(result.stamp, result.frame_id)
    jpeg = encode_picture(annotate(frame, result), ".jpg", cv2.IMWRITE_JPEG_QUALITY, 80)
    picture = message_class("sensor_msgs/CompressedImage")(
        header=header_message(frame.stamp, frame.frame_id),
        format="rgb8; jpeg compressed bgr8",
        data=np.frombuffer(jpeg, np.uint8),
    )
    bag.write_pose(frame)
    bag.write(f"{prefix}/targets", frame.stamp, targets_message(result, header, message_class))
    bag.write(f"{prefix}/markers", frame.stamp, markers_message(result, header, message_class))
    bag.write(f"{prefix}/annotated_image/compressed", frame.stamp, picture)
