"""Tell when images name a body frame (x forward, z up) in place of an optical one (REP 103)."""

import math

import numpy as np

from fruit_perception.core.arrays import Array
from fruit_perception.core.optical import OPTICAL_LINKS, is_named_optical, stands_as_a_body
from fruit_perception.io.assembly.transform_tree import TransformTree

_ROTATION_OPTICAL_TO_BODY = np.array([[0.0, 0, 1], [-1, 0, 0], [0, -1, 0]])


def not_optical(tree: TransformTree, frame: str, transform_camera_to_target: Array | None) -> str:
    """The fault with its remedy, or "" if tf does not speak against the frame.

    What the name and the pose show without tf's other frames is for the check stage to judge.
    """
    fault = f"The images name the frame {frame!r}, which is not an optical frame"
    if not is_named_optical(frame):
        children = [
            child
            for child, (transform, is_static) in tree.below(frame).items()
            if (is_static or is_named_optical(child))
            and _is_near(transform, _ROTATION_OPTICAL_TO_BODY)
        ]
        if children:
            child = max(sorted(children), key=_likeness_to_colour)
            return f"{fault}. Make the driver put its optical child {child!r} in their frame_id."
    elif transform_camera_to_target is not None and stands_as_a_body(transform_camera_to_target):
        # A camera may really look up, but then its body is turned too.
        parent, mount = tree.mount(frame)
        is_body = "cam" in parent and parent.endswith("link") and not parent.endswith(OPTICAL_LINKS)
        if is_body and _is_near(mount, np.eye(3)):
            return (
                f"{fault}: tf does not turn it from {parent!r}. "
                "Give it a roll and a yaw of -90 degrees."
            )
    return ""


def _is_near(transform: Array, rotation: Array) -> bool:
    """Within 20 degrees, as a sensor may be tilted in its housing."""
    cosine = (np.sum(transform[:3, :3] * rotation) - 1) / 2
    return bool(cosine > math.cos(math.radians(20)))


def _likeness_to_colour(frame: str) -> tuple[bool, bool]:
    return is_named_optical(frame), "color" in frame or "rgb" in frame
