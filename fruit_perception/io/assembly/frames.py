"""Make a Frame from a camera's messages."""

from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from fruit_perception.core.arrays import Array
from fruit_perception.core.depth import scaled_depth
from fruit_perception.core.errors import InputError
from fruit_perception.core.frame import Frame
from fruit_perception.core.robot import RobotPose
from fruit_perception.io.assembly.alignment import Sensor, align
from fruit_perception.io.messages.camera_info import camera_from_info, is_cropped, is_rectified
from fruit_perception.io.messages.images import (
    Converter,
    convert_with_opencv,
    decode_color,
    decode_depth,
)
from fruit_perception.settings import Settings


def stamp_of(message: Any) -> int:
    """The header's stamp in nanoseconds."""
    return int(message.header.stamp.sec) * 10**9 + int(message.header.stamp.nanosec)


def frame_id_of(message: Any) -> str:
    """The header's frame, without the slash that ROS 1 allowed in front."""
    return str(message.header.frame_id).lstrip("/")


def needs_extrinsics(color: Any, depth: Any) -> bool:
    """Only the frame ids tell whether depth is aligned: equal image sizes do not."""
    return frame_id_of(color) != frame_id_of(depth)


@dataclass(eq=False)
class Capture:
    """All the messages of one frame, gathered but not yet decoded."""

    color: Any
    depth: Any
    color_info: Any = None
    depth_info: Any = None
    topics: tuple[str, str] = ("", "")
    """Of colour and depth. Their names tell whether the images are rectified."""
    transform_depth_to_color: Array | None = None
    transform_camera_to_target: Array | None = None
    target_frame: str = ""
    arrived_at: float = 0.0
    """In seconds, on the clock of the assembler's caller."""
    has_stale_stamps: bool = False
    """Its images repeat the stamps of those before."""
    faults: tuple[str, ...] = ()
    robot: RobotPose | None = None

    def decode(
        self,
        settings: Settings,
        convert: Converter = convert_with_opencv,
        depth_unit: float = 0.001,
    ) -> Frame:
        """`depth_unit` is the metres in a count of 16-bit depth. Raises InputError."""
        color, rectified = self.color, is_rectified(self.topics[0])
        camera = camera_from_info(self.color_info, rectified)
        sensor = Sensor(frame_id_of(color), camera, is_cropped(self.color_info))
        readings = decode_depth(self.depth)
        readings = scaled_depth(readings, settings.input.depth_scale, depth_unit)
        camera, depth, fault = align(
            readings, sensor, self._depth_sensor(rectified), self.transform_depth_to_color
        )
        return Frame(
            color=decode_color(color, convert),
            depth=depth,
            camera=camera,
            stamp=stamp_of(color) / 10**9,
            frame_id=frame_id_of(color) or Frame.frame_id,
            transform_camera_to_target=self.transform_camera_to_target,
            target_frame_id=settings.target_frame or Frame.target_frame_id,
            upside_down=settings.upside_down,
            is_cropped=sensor.is_cropped,
            faults=(*self.faults, fault) if fault else self.faults,
            robot=self.robot,
        )

    def _depth_sensor(self, is_color_rectified: bool) -> Sensor:
        """Aligned depth needs no camera_info of its own, so a missing or blank one is no fault."""
        rectified = is_rectified(self.topics[1])
        rectified |= is_color_rectified and not needs_extrinsics(self.color, self.depth)
        if self.depth_info is not None:
            with suppress(InputError):
                camera = camera_from_info(self.depth_info, rectified)
                return Sensor(frame_id_of(self.depth), camera, is_cropped(self.depth_info))
        return Sensor(frame_id_of(self.depth), None)
