"""Tell when images name a body frame (x forward, z up) in place of an optical one (REP 103)."""

import math

import numpy as np

from fruit_perception.core.arrays import Array
from fruit_perception.io.assembly.transform_tree import TransformTree

_ROTATION_OPTICAL_TO_BODY = np.array([[0.0, 0, 1], [-1, 0, 0], [0, -1, 0]])
_TURN = "a roll and a yaw of -90 degrees"
# Azure Kinect's driver gives these names to optical frames.
_OPTICAL_LINKS = ("rgb_camera_link", "depth_camera_link")


def is_named_optical(frame: str) -> bool:
    return "optical" in frame.lower()


def not_optical(tree: TransformTree, frame: str, transform_camera_to_target: Array | None) -> str:
    """The fault with its remedy, or "" if nothing speaks against the frame."""
    fault = f"The images name the frame {frame!r}, which is not an optical frame"
    if not is_named_optical(frame):
        children = [
            child
            for child, (transform, is_static) in tree.below(frame).items()
            if (is_static or is_named_optical(child)) and _is_optical_turn(transform)
        ]
        if children:
            child = max(sorted(children), key=_likeness_to_colour)
            return f"{fault}. Make the driver put its optical child {child!r} in their frame_id."
    if transform_camera_to_target is None or not _stands_as_a_body(transform_camera_to_target):
        return ""
    # A camera may really look up. Its name, or its pose on its mount, then shows that.
    parent, mount = tree.mount(frame)
    if is_named_optical(frame):
        is_on_body = "cam" in parent and parent.endswith("link")
        if is_on_body and not parent.endswith(_OPTICAL_LINKS) and _is_near(mount, np.eye(3)):
            return f"{fault}: tf does not turn it from {parent!r}. Give it {_TURN}."
        return ""
    if frame.endswith(_OPTICAL_LINKS) or _is_optical_turn(mount):
        return ""
    return (
        f"{fault}: its z points up and its y is level. Add a child frame with {_TURN}, and put "
        "that in their frame_id. If the camera does look up, put 'optical' in the frame's name."
    )


def _stands_as_a_body(transform_camera_to_target: Array) -> bool:
    """An optical frame's y is level only if the camera looks straight up or lies on its side."""
    _, y_up, z_up = transform_camera_to_target[2, :3]
    return bool(abs(y_up) < math.sin(math.radians(10)) and z_up > math.sin(math.radians(15)))


def _is_optical_turn(transform: Array) -> bool:
    return _is_near(transform, _ROTATION_OPTICAL_TO_BODY)


def _is_near(transform: Array, rotation: Array) -> bool:
    """Within 20 degrees, as a sensor may be tilted in its housing."""
    cosine = (np.sum(transform[:3, :3] * rotation) - 1) / 2
    return bool(cosine > math.cos(math.radians(20)))


def _likeness_to_colour(frame: str) -> tuple[bool, bool]:
    return is_named_optical(frame), "color" in frame or "rgb" in frame
