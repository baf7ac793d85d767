"""What the pipeline takes: one colour image, its depth, and where the camera was."""

import math
from dataclasses import dataclass, replace

import cv2
import numpy as np

from fruit_perception.core.arrays import Array
from fruit_perception.core.camera import Camera
from fruit_perception.core.depth import checked_depth, sample_metres
from fruit_perception.core.errors import InputError
from fruit_perception.core.robot import RobotPose

MAX_IMAGE_SIDE = 16384
MAX_IMAGE_PIXELS = 64_000_000
_IDENTITY, _END = np.eye(3), (0, 0, 0, 1)


class _Unnamed(str):
    """Tells a default frame name from the same name given on purpose."""


def check_image_size(width: int, height: int) -> None:
    """Refuse an image by its stated size, before any memory is spent on it."""
    if min(width, height) < 1:
        raise InputError(f"The image is empty ({width}x{height}).")
    if max(width, height) > MAX_IMAGE_SIDE or width * height > MAX_IMAGE_PIXELS:
        raise InputError(
            f"A {width}x{height} image is past the limit of {MAX_IMAGE_SIDE} pixels a side "
            f"and {MAX_IMAGE_PIXELS // 1_000_000} megapixels."
        )


@dataclass(eq=False)
class Frame:
    """One view of a camera. Its images are not copied if they are contiguous and of these types.

    Args:
        color: uint8 RGB (height, width, 3).
        depth: uint16 millimetres or float metres along the optical axis. It shows the same view as
            `color`, at any resolution. 0, NaN and infinity mean no reading. A photo has none.
        camera: The intrinsics of `color`. A frame with depth needs them.
        stamp: The time of capture in seconds, on any clock.
        frame_id: The name of the camera's optical frame: x right, y down, z forward.
            Each camera of a `Perception` needs a name of its own.
        transform_camera_to_target: The optical frame's pose (4, 4), in metres, in a fixed frame
            whose z is up. With it, results are in that frame.
        target_frame_id: That frame's name. If not given, the setting `target_frame` or "world".
        upside_down: The camera is mounted so. With a pose, that tells instead.
        is_cropped: The picture is a part of the sensor's, so its principal point may lie anywhere.
        faults: What its source knows to be wrong with it, as sentences. Then no target is cleared.
        robot_mask: True or non-zero where the picture shows the robot or a fruit that it holds.
            It shows the same view as `color`, at any resolution.
        robot: Where the robot's links are, from `Robot.at`. They are added to `robot_mask`.

    Raises:
        InputError: An image has another shape or type, is past 16,384 pixels a side or 64
            megapixels, or does not fit the other or the camera. The stamp is not finite, or the
            pose is not a rotation and a translation.
    """

    color: Array
    depth: Array | None = None
    camera: Camera | None = None
    stamp: float = 0.0
    frame_id: str = "camera_color_optical_frame"
    transform_camera_to_target: Array | None = None
    target_frame_id: str = _Unnamed("world")
    upside_down: bool = False
    is_cropped: bool = False
    faults: tuple[str, ...] = ()
    robot_mask: Array | None = None
    robot: RobotPose | None = None

    def __post_init__(self) -> None:
        color = np.asarray(self.color)
        if color.ndim != 3 or color.shape[2] != 3 or color.dtype != np.uint8:
            raise InputError(
                f"Colour must be uint8 RGB shaped (height, width, 3), not {color.dtype} "
                f"{color.shape}."
            )
        height, width = color.shape[:2]
        check_image_size(width, height)
        self.color = np.ascontiguousarray(color)
        if not math.isfinite(self.stamp):
            raise InputError(f"The stamp must be a time in seconds, not {self.stamp}.")
        if self.camera is not None and (self.camera.width, self.camera.height) != (width, height):
            raise InputError(
                f"The colour image is {width}x{height}, but the camera is calibrated for "
                f"{self.camera.width}x{self.camera.height}."
            )
        if self.depth is not None:
            if self.camera is None:
                raise InputError("A frame with depth needs its camera's intrinsics.")
            self.depth = checked_depth(self.depth)
            rows, columns = self.depth.shape
            check_image_size(columns, rows)
            if not _same_proportions(self.depth, color):
                raise InputError(
                    f"Depth ({columns}x{rows}) and colour ({width}x{height}) differ in shape, so "
                    "they cannot show the same view. Align the depth to the colour image."
                )
        if not isinstance(self.robot, RobotPose | None):
            raise InputError("robot must be what Robot.at gives.")
        if self.robot_mask is not None:
            self.robot_mask = mask = np.ascontiguousarray(self.robot_mask, bool)
            if mask.ndim != 2 or not mask.size or not _same_proportions(mask, color):
                raise InputError(
                    f"The robot's mask is shaped {mask.shape}, so it cannot show the view of the "
                    f"{width}x{height} colour image."
                )
        if self.transform_camera_to_target is not None:
            self.transform_camera_to_target = _checked_rigid(self.transform_camera_to_target)

    @property
    def result_frame_id(self) -> str:
        """The frame of its results: the target frame if it has a pose, and else the camera's."""
        return self.frame_id if self.transform_camera_to_target is None else self.target_frame_id

    def in_target_frame(self, name: str) -> "Frame":
        """With its pose's frame called `name`. Raises InputError if it was called otherwise."""
        if not name or self.transform_camera_to_target is None or self.target_frame_id == name:
            return self
        if not isinstance(self.target_frame_id, _Unnamed):
            raise InputError(
                f"target_frame is {name!r}, but the frame's pose is in {self.target_frame_id!r}."
            )
        return replace(self, target_frame_id=name)

    @property
    def up(self) -> Array:
        """The unit vector against gravity, in the camera's optical frame."""
        if self.transform_camera_to_target is not None:
            return self.transform_camera_to_target[2, :3]
        return np.array([0.0, 1.0 if self.upside_down else -1.0, 0.0])

    def depth_at(self, u: Array, v: Array) -> Array:
        """Metres at colour pixels (two 2D arrays), with NaN where there is no reading."""
        if self.depth is None:
            return np.full(u.shape, np.nan, np.float32)
        if self.depth.shape != self.color.shape[:2]:
            u = (u + 0.5) * (self.depth.shape[1] / self.color.shape[1]) - 0.5
            v = (v + 0.5) * (self.depth.shape[0] / self.color.shape[0]) - 0.5
        return sample_metres(self.depth, u, v)


def _same_proportions(first: Array, second: Array) -> bool:
    return abs(first.shape[1] * second.shape[0] / (first.shape[0] * second.shape[1]) - 1) <= 0.02


def _checked_rigid(transform: Array) -> Array:
    transform = np.array(transform, np.float64)  # A copy: later frames are compared with it.
    if transform.shape == (4, 4) and all(map(math.isfinite, transform.flat)):
        rotation = transform[:3, :3]
        skew = cv2.norm(rotation @ rotation.T, _IDENTITY, cv2.NORM_INF)
        # A transposed one has a proper rotation too, and shows only in its last row.
        if skew < 1e-3 and cv2.determinant(rotation) > 0 and math.dist(transform[3], _END) < 1e-6:
            return transform
    raise InputError(
        "transform_camera_to_target must be a 4x4 rotation and translation, whose last row is "
        "0, 0, 0, 1."
    )
