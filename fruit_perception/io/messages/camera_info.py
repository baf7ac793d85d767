"""A CameraInfo message, from ROS 1 or ROS 2, as a Camera."""

from typing import Any

from fruit_perception.core.camera import Camera
from fruit_perception.core.errors import InputError

# The last three are the RealSense Viewer's names for what its ROS driver calls plumb_bob.
_LENS_MODELS = (
    "",
    "plumb_bob",
    "rational_polynomial",
    "brown conrady",
    "inverse brown conrady",
    "modified brown conrady",
)


def is_rectified(topic: str) -> bool:
    """ROS tells by name alone: image_rect, image_rect_color, rect/image."""
    return not {"rect", "rectified"}.isdisjoint(topic.replace("/", "_").split("_"))


def camera_from_info(info: Any, rectified: bool = False) -> Camera:
    """The camera of the published image, so after binning and the region of interest."""
    k, p, terms = (
        [float(value) for value in getattr(info, name if hasattr(info, name) else name.upper())]
        for name in "kpd"
    )
    if p[0] and (rectified or not k[0]):
        fx, cx, fy, cy = p[0], p[2], p[5], p[6]
    elif k[0]:
        fx, cx, fy, cy = k[0], k[2], k[4], k[5]
    else:
        raise InputError("camera_info has zero intrinsics in both K and P: calibrate the camera.")
    if rectified or not any(terms):
        terms = []
    elif info.distortion_model.lower() not in _LENS_MODELS or any(terms[8:]):
        raise InputError(
            f"The lens model {info.distortion_model!r} with {len(terms)} terms is not supported. "
            "Use the camera's rectified images."
        )
    roi, across, down = info.roi, info.binning_x or 1, info.binning_y or 1
    return Camera(
        width=(roi.width or info.width) // across,
        height=(roi.height or info.height) // down,
        fx=fx / across,
        fy=fy / down,
        cx=(cx - roi.x_offset) / across,
        cy=(cy - roi.y_offset) / down,
        distortion=tuple(terms[:8]),
    )
