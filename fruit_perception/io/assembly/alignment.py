"""Decide from frame ids, intrinsics and extrinsics how depth lies over the colour image."""

import math
from dataclasses import replace
from typing import NamedTuple

import cv2
import numpy as np

from fruit_perception.core.arrays import Array
from fruit_perception.core.camera import Camera
from fruit_perception.core.depth import to_metres
from fruit_perception.core.errors import InputError
from fruit_perception.io.assembly.registration import is_identity, register, same_view
from fruit_perception.io.messages.camera_info import (
    IMPLAUSIBLE_OFFSET,
    centre_offset,
    fits_better,
    is_same_lens,
)

_DRIVER_OPTIONS = (
    "Let the driver align it: align_depth.enable:=true (RealSense), depth_registration:=true "
    "(Orbbec), stereo.i_align_depth:=true (OAK), or use depth_to_rgb/image_raw (Azure Kinect)."
)
# A body frame in place of an optical one makes it 90.
_MOST_DEGREES_APART = 60


class Sensor(NamedTuple):
    """One stream's frame and intrinsics. `camera` is None without a usable camera_info."""

    frame_id: str
    camera: Camera | None
    is_cropped: bool = False


class Alignment(NamedTuple):
    """The colour image's intrinsics, and depth in its view, in a Frame's units."""

    camera: Camera
    depth: Array | None
    fault: str = ""
    """With one, there is no depth."""


def align(
    readings: Array, color: Sensor, depth: Sensor, transform_depth_to_color: Array | None
) -> Alignment:
    """The colour's camera, and depth in its view. Raises InputError if a needed part is missing."""
    camera, depth_camera, transform = color.camera, depth.camera, transform_depth_to_color
    assert camera
    if transform is None and color.frame_id and color.frame_id == depth.frame_id:
        transform = np.eye(4)
    coincide = color.frame_id == depth.frame_id if transform is None else is_identity(transform)
    if coincide and depth_camera and not (color.is_cropped or depth.is_cropped):
        camera, depth_camera = _with_shared_lens(camera, depth_camera)
    if coincide and (depth_camera is None or same_view(depth_camera, camera)):
        return Alignment(camera, readings)
    if transform is None or depth_camera is None:
        lack = "no transform joins them" if transform is None else "depth has no usable camera_info"
        raise InputError(
            f"Depth (frame {depth.frame_id!r}) is not aligned to colour (frame "
            f"{color.frame_id!r}), and {lack}. {_DRIVER_OPTIONS}"
        )
    fault = (
        _turned_away(transform, depth.frame_id, color.frame_id)
        or (not depth.is_cropped and _misfit("depth", depth_camera, camera if coincide else None))
        or (not color.is_cropped and _misfit("colour", camera, depth_camera if coincide else None))
    )
    if fault:
        return Alignment(camera, None, fault)
    readings = _full_size(readings, depth_camera, camera)
    registered = register(readings, depth_camera, camera, transform)
    if _share_read(registered) < 0.01 and _share_read(readings) > 0.1:
        fault = (
            "Depth has readings, but none falls in the colour picture. Check the transform from "
            f"{depth.frame_id!r} to {color.frame_id!r}, which is "
            f"{np.linalg.norm(transform[:3, 3]):.3g} m long, and the depth's unit and camera_info."
        )
        return Alignment(camera, None, fault)
    return Alignment(camera, registered)


def _turned_away(transform_depth_to_color: Array, depth_frame: str, color_frame: str) -> str:
    degrees = math.degrees(math.acos(np.clip(transform_depth_to_color[2, 2], -1, 1)))
    if degrees < _MOST_DEGREES_APART:
        return ""
    return (
        f"The depth frame {depth_frame!r} looks {degrees:.0f} degrees away from the colour frame "
        f"{color_frame!r}, so one of them is not an optical frame (z forward, y down). Correct "
        "that image's frame_id, or its transform."
    )


def _misfit(name: str, camera: Camera, twin: Camera | None) -> str:
    """`twin` is the other stream's camera, if both are in one frame."""
    is_wrong = centre_offset(camera) > IMPLAUSIBLE_OFFSET
    if twin and (twin.width, twin.height) == (camera.width, camera.height):
        is_wrong |= fits_better(twin, camera)
    if not is_wrong:
        return ""
    return (
        f"The intrinsics in the {name} camera_info do not fit its {camera.width}x{camera.height} "
        f"image: the principal point is at {camera.cx:.0f}, {camera.cy:.0f}. Publish the "
        "calibration of this resolution, or state the region of interest."
    )


def _with_shared_lens(camera: Camera, depth_camera: Camera) -> tuple[Camera, Camera]:
    """If both state one lens, but one for another resolution, the other's numbers serve both."""

    def mended(own: Camera, other: Camera) -> Camera:
        if fits_better(other, own) and is_same_lens(own, other):
            fitted = other.resized(own.width, own.height)
            if math.isclose(fitted.fx / fitted.fy, other.fx / other.fy, rel_tol=0.01):
                return replace(fitted, distortion=own.distortion)
        return own

    return mended(camera, depth_camera), mended(depth_camera, camera)


def _full_size(readings: Array, depth_camera: Camera, camera: Camera) -> Array:
    """A decimation filter may shrink the depth image, and leave its camera_info as it was."""
    size, stated = readings.shape[::-1], (depth_camera.width, depth_camera.height)
    if size == stated:
        return readings
    # Depth of the colour image's size may as well be aligned, under the wrong camera_info.
    if size[0] < stated[0] and size != (camera.width, camera.height):
        for factor in range(2, 9):
            # RealSense's filter drops what is left over, and pads to a multiple of 4.
            kept = (stated[0] // factor, stated[1] // factor)
            if size in (kept, tuple(4 * math.ceil(side / 4) for side in kept)):
                full = readings[: kept[1], : kept[0]].repeat(factor, 0).repeat(factor, 1)
                return np.pad(full, ((0, stated[1] % factor), (0, stated[0] % factor)))
        if math.isclose(size[0] / size[1], stated[0] / stated[1], rel_tol=0.01):
            return cv2.resize(readings, stated, interpolation=cv2.INTER_NEAREST_EXACT)
    raise InputError(
        f"The depth image is {size[0]}x{size[1]}, but its camera_info is for "
        f"{stated[0]}x{stated[1]}. Publish the camera_info of this image."
    )


def _share_read(depth: Array) -> float:
    return float(np.isfinite(to_metres(depth[::8, ::8])).mean())
