"""Tell an optical frame (z forward, y down) from a body frame (x forward, z up). See REP 103."""

import math

from fruit_perception.core.arrays import Array

OPTICAL_LINKS = ("rgb_camera_link", "depth_camera_link")
"""Azure Kinect's driver gives these endings to optical frames."""


def is_named_optical(frame: str) -> bool:
    """Whether the name has "optical" in it, in any case."""
    return "optical" in frame.lower()


def stands_as_a_body(transform_camera_to_target: Array) -> bool:
    """An optical frame's y is level only if the camera looks straight up or lies on its side."""
    _, y_up, z_up = transform_camera_to_target[2, :3]
    return bool(abs(y_up) < math.sin(math.radians(10)) and z_up > math.sin(math.radians(15)))
