"""Make a Frame from a camera's messages. The node and `replay` both come through here."""

from contextlib import suppress
from typing import Any

import numpy as np

from fruit_perception.core.arrays import Array
from fruit_perception.core.camera import Camera
from fruit_perception.core.errors import InputError
from fruit_perception.core.frame import Frame
from fruit_perception.io.assembly.registration import register, same_view
from fruit_perception.io.messages.camera_info import camera_from_info, is_rectified
from fruit_perception.io.messages.images import (
    Converter,
    convert_with_opencv,
    decode_color,
    decode_depth,
)
from fruit_perception.settings import Settings

_DRIVER_OPTIONS = (
    "Let the driver align it: align_depth.enable:=true (RealSense), depth_registration:=true "
    "(Orbbec), stereo.i_align_depth:=true (OAK), or use depth_to_rgb/image_raw (Azure Kinect)."
)


def stamp_of(message: Any) -> int:
    """The header's stamp in nanoseconds."""
    return int(message.header.stamp.sec) * 10**9 + int(message.header.stamp.nanosec)


def frame_id_of(message: Any) -> str:
    """The header's frame, without the slash that ROS 1 allowed in front."""
    return str(message.header.frame_id).lstrip("/")


def needs_extrinsics(color: Any, depth: Any) -> bool:
    """Only the frame ids tell whether depth is aligned: equal image sizes do not."""
    return frame_id_of(color) != frame_id_of(depth)


def make_frame(
    color: Any,
    depth: Any,
    color_info: Any,
    depth_info: Any | None,
    settings: Settings,
    *,
    transform_depth_to_color: Array | None = None,
    transform_camera_to_target: Array | None = None,
    topics: tuple[str, str] = ("", ""),
    convert: Converter = convert_with_opencv,
    depth_unit: float = 0.001,
) -> Frame:
    """`topics` name the colour and depth images, which tells whether they are rectified.

    `depth_unit` is the metres in a count of 16-bit depth, where a recording states it.
    """
    camera = camera_from_info(color_info, is_rectified(topics[0]))
    readings = decode_depth(depth)
    if readings.dtype == np.uint16 and abs(depth_unit - 0.001) > 1e-9:
        readings = np.where(readings == 0xFFFF, 0, readings) * np.float32(depth_unit)
    transform = transform_depth_to_color
    if transform is None and frame_id_of(color) and not needs_extrinsics(color, depth):
        transform = np.eye(4)
    coincide = not needs_extrinsics(color, depth) if transform is None else _is_identity(transform)
    if not coincide or _shows_another_view(depth_info, camera, is_rectified(topics[0])):
        if transform is None or depth_info is None:
            missing = "no transform joins them" if transform is None else "depth has no camera_info"
            raise InputError(
                f"Depth (frame {frame_id_of(depth)!r}) is not aligned to colour (frame "
                f"{frame_id_of(color)!r}), and {missing}. {_DRIVER_OPTIONS}"
            )
        depth_camera = camera_from_info(depth_info, is_rectified(topics[1]))
        readings = register(readings, depth_camera, camera, transform)
    return Frame(
        color=decode_color(color, convert),
        depth=readings,
        camera=camera,
        stamp=stamp_of(color) / 10**9,
        frame_id=frame_id_of(color) or Frame.frame_id,
        transform_camera_to_target=transform_camera_to_target,
        target_frame_id=settings.target_frame or Frame.target_frame_id,
        upside_down=settings.upside_down,
    )


def _is_identity(transform: Array) -> bool:
    return bool(np.abs(transform - np.eye(4)).max() < 1e-5)


def _shows_another_view(depth_info: Any | None, camera: Camera, rectified: bool) -> bool:
    """Aligned depth needs no camera_info of its own, so a missing or blank one is no fault."""
    if depth_info is not None:
        with suppress(InputError):
            return not same_view(camera_from_info(depth_info, rectified), camera)
    return False
