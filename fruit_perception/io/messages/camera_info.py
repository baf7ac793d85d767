"""A CameraInfo message, from ROS 1 or ROS 2, as a Camera."""

from contextlib import suppress
from dataclasses import replace
from typing import Any

import numpy as np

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
# How far a principal point lies from the picture's centre, as a share of the picture's size.
_UNUSUAL_OFFSET = 0.04
IMPLAUSIBLE_OFFSET = 0.12


def is_rectified(topic: str) -> bool:
    """ROS tells by name alone: image_rect, image_rect_color, rect/image."""
    # The RealSense driver up to 4.56 gives this name to a D405's distorted colour.
    words = topic.replace("color/image_rect_raw", "").replace("/", "_").split("_")
    return not {"rect", "rectified"}.isdisjoint(words)


def is_cropped(info: Any) -> bool:
    """Whether the region of interest leaves out a part of the sensor."""
    return bool(0 < info.roi.width < info.width or 0 < info.roi.height < info.height)


def centre_offset(camera: Camera) -> float:
    """From the picture's centre to the principal point, as a share of the width or the height."""
    return max(abs(camera.cx / camera.width - 0.5), abs(camera.cy / camera.height - 0.5))


def fits_better(camera: Camera, rival: Camera) -> bool:
    """Whether the rival's principal point is unusually far from the centre, and this one's not."""
    return centre_offset(rival) > max(_UNUSUAL_OFFSET, 2 * centre_offset(camera))


def is_same_lens(first: Camera, second: Camera) -> bool:
    """Whether they could be one calibration at two resolutions."""
    ratios = [(each.cx / each.fx, each.cy / each.fy) for each in (first, second)]
    return bool(np.allclose(ratios[0], ratios[1], rtol=0.01, atol=0))


def camera_from_info(info: Any, rectified: bool = False) -> Camera:
    """The camera of the published image, so after binning and the region of interest.

    Raises InputError if the message has no usable calibration.
    """
    terms = _numbers(info, "d")
    if not any(terms[8:]):
        terms = terms[:8]
    camera = _pinhole(info, rectified, any(terms))
    if rectified or not any(terms):
        terms = []
    elif info.distortion_model.lower() not in _LENS_MODELS:
        raise InputError(
            f"The lens model {info.distortion_model!r} is not supported. "
            "Use the camera's rectified images."
        )
    roi, across, down = info.roi, info.binning_x or 1, info.binning_y or 1
    return replace(
        camera,
        width=(roi.width or info.width) // across,
        height=(roi.height or info.height) // down,
        fx=camera.fx / across,
        fy=camera.fy / down,
        cx=(camera.cx - roi.x_offset) / across,
        cy=(camera.cy - roi.y_offset) / down,
        distortion=tuple(terms),
    )


def _pinhole(info: Any, rectified: bool, is_distorted: bool) -> Camera:
    """K for a raw image and P for a rectified one, unless the other shows it to be wrong."""
    k, p = _numbers(info, "k"), _numbers(info, "p")
    lenses = [(k[0], k[4], k[2], k[5]), (p[0], p[5], p[2], p[6])]
    # Drivers leave a matrix that they do not know as zeros or as the identity.
    lenses = [lens for lens in (lenses[::-1] if rectified else lenses) if lens[0] not in (0, 1)]
    if not lenses:
        raise InputError(
            "camera_info has zero intrinsics, or the identity, in both K and P: "
            "calibrate the camera."
        )
    usual = other = Camera(info.width, info.height, *lenses[0])
    with suppress(InputError):
        other = Camera(info.width, info.height, *lenses[-1])
    # In a stereo pair, P describes a turned view, and says nothing about K.
    if usual == other or any(abs(entry) > 1e-6 for entry in _numbers(info, "r")[1:4]):
        return usual
    if fits_better(other, usual):
        is_far_off = centre_offset(usual) > IMPLAUSIBLE_OFFSET
        if is_same_lens(usual, other) or (not is_distorted and (is_far_off or not rectified)):
            return other
        disagree = is_far_off
    else:
        # Rectification may change the focal length, but without distortion it has no reason to.
        disagree = not (rectified or is_distorted or fits_better(usual, other))
        disagree &= not 0.8 < usual.fx / other.fx < 1.25
    if disagree:
        raise InputError(
            f"In camera_info, the intrinsics K (fx {k[0]:.0f}, cx {k[2]:.0f}, cy {k[5]:.0f}) and "
            f"P (fx {p[0]:.0f}, cx {p[2]:.0f}, cy {p[6]:.0f}) cannot both fit a "
            f"{info.width}x{info.height} image. Calibrate the camera at this resolution."
        )
    return usual


def _numbers(info: Any, name: str) -> list[float]:
    """ROS 1 names the matrices in capitals."""
    return [float(value) for value in getattr(info, name, getattr(info, name.upper(), ()))]
