"""Whether the intrinsics can be those of this picture."""

import math

import numpy as np

from fruit_perception.core.arrays import Array
from fruit_perception.core.camera import Camera

# Factory calibrations put the principal point within about 2.5% of the picture's centre.
_USUAL_OFFSET, _MAX_OFFSET = 0.025, 0.04
_FIELD_OF_VIEW_DEGREES = 5, 150
_MAX_STRETCH = 1.08
_USUAL_SIZES = (
    (320, 180), (320, 240), (424, 240), (480, 270), (512, 424), (512, 512), (640, 360),
    (640, 400), (640, 480), (640, 576), (672, 376), (800, 600), (848, 480), (960, 540),
    (960, 600), (1024, 768), (1280, 720), (1280, 800), (1280, 960), (1280, 1024), (1440, 1080),
    (1600, 1200), (1920, 1080), (1920, 1200), (2048, 1536), (2208, 1242), (2560, 1440),
    (3840, 2160),
)  # fmt: skip
_REMEDY = "Use the calibration of this resolution."


def lens_fault(camera: Camera, is_cropped: bool, boxes: Array) -> str:
    """Why the intrinsics cannot be right, or "". `boxes` (N, 4) are the detected fruit's."""
    degrees = math.degrees(
        2 * math.atan(max(camera.width / camera.fx, camera.height / camera.fy) / 2)
    )
    if not _FIELD_OF_VIEW_DEGREES[0] <= degrees <= _FIELD_OF_VIEW_DEGREES[1]:
        return (
            f"The intrinsics give a field of view of {degrees:.0f} degrees (fx {camera.fx:g}, fy "
            f"{camera.fy:g}). Calibrate the camera, and state focal lengths in pixels."
        )
    if not is_cropped and _fits_another_size(camera):
        return (
            f"The intrinsics put the principal point at ({camera.cx:.0f}, {camera.cy:.0f}), far "
            f"from the centre of a {camera.width}x{camera.height} picture. {_REMEDY} If the "
            "picture is cropped and they are right, add lens to check.skip."
        )
    if _stretches_fruit(camera, boxes):
        return (
            f"The intrinsics have fx {camera.fx:.0f} and fy {camera.fy:.0f}, but the fruit in the "
            f"picture are not stretched. {_REMEDY}"
        )
    return ""


def _fits_another_size(camera: Camera) -> bool:
    """A crop moves the principal point anywhere. A mistake leaves it at another size's centre."""
    size = np.array([camera.width, camera.height])
    implied_size = 2 * np.array([camera.cx, camera.cy]) + 1
    ratio = implied_size / size
    if np.abs(ratio - 1).max() <= 2 * _MAX_OFFSET:
        return False
    is_unset = min(abs(camera.cx), abs(camera.cy)) <= 1
    is_scaled = abs(ratio[0] - ratio[1]) <= 2 * _MAX_OFFSET * ratio.max()
    usual = np.vstack([_USUAL_SIZES, np.fliplr(_USUAL_SIZES), size[::-1]])
    is_usual = (np.abs(implied_size / usual - 1) <= 2 * _USUAL_OFFSET).all(1).any()
    return bool(is_unset or is_scaled or is_usual)


def _stretches_fruit(camera: Camera, boxes: Array) -> bool:
    """Unequal focal lengths are right only for a stretched picture, where fruit are oval too."""
    stretch = math.log(camera.fx / camera.fy)
    if abs(stretch) <= math.log(_MAX_STRETCH) or not len(boxes):
        return False
    widths, heights = (boxes[:, 2:] - boxes[:, :2]).T
    seen = np.median(np.log(widths / heights))
    return bool(abs(seen) < abs(seen - stretch))
