"""The RealSense Viewer's .db3 files state calibration as text, like `width=640;fx=613.2;...`."""

from typing import Any

import numpy as np

from fruit_perception.core.arrays import Array
from fruit_perception.core.errors import InputError
from fruit_perception.io.messages.classes import message_class


def info_from_text(text: str) -> Any:
    """A stream's `camera_info` text as a CameraInfo message. Raises InputError for other text."""
    width, height, fx, fy, cx, cy = (
        numbers_in(text, name, 1)[0] for name in ("width", "height", "fx", "fy", "ppx", "ppy")
    )
    return message_class("sensor_msgs/CameraInfo")(
        width=int(width),
        height=int(height),
        distortion_model=fields_of(text).get("model", ""),
        d=numbers_in(text, "coeffs", 5),
        k=[fx, 0, cx, 0, fy, cy, 0, 0, 1],
    )


def transform_from_text(text: str) -> Array:
    """A `tf/ref_N` text as the 4x4 transform from the reference stream to the stream."""
    transform = np.eye(4)
    transform[:3, :3] = np.reshape(numbers_in(text, "rotation", 9), (3, 3), order="F")
    transform[:3, 3] = numbers_in(text, "translation", 3)
    return transform


def fields_of(text: str) -> dict[str, str]:
    """Each field's text by its name."""
    return dict(part.partition("=")[::2] for part in text.split(";"))


def numbers_in(text: str, name: str, count: int) -> list[float]:
    """The field's numbers. Raises InputError unless there are `count` finite ones."""
    try:
        numbers = [float(part) for part in fields_of(text)[name].split(",")]
    except (KeyError, ValueError):
        numbers = []
    if len(numbers) != count or not np.isfinite(numbers).all():
        raise InputError(f"The RealSense Viewer's text has no usable {name}: {text[:200]!r}.")
    return numbers
