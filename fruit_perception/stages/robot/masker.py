"""Find the pixels that show the robot, and the fruit that it may hold."""

from dataclasses import replace

import cv2
import numpy as np

from fruit_perception.core.arrays import Array
from fruit_perception.core.camera import Camera
from fruit_perception.core.depth import to_metres
from fruit_perception.core.errors import InputError
from fruit_perception.core.frame import Frame
from fruit_perception.core.robot import Robot, RobotPose
from fruit_perception.settings.robot import RobotSettings
from fruit_perception.stages.outputs import Locations
from fruit_perception.stages.robot.drawing import Drawing
from fruit_perception.stages.robot.raster import widen_rows

HELD = "It touches the robot, which may be holding it."
# The margin grows by this share of the range, for an error in the camera's angle.
_MARGIN_BY_RANGE = 0.01
# In the margin, a reading further than this behind the link, in metres, is the background.
_LINK_THICKNESS = 0.05
# A cutter holds a berry by its stem, about this many metres from its skin.
_HOLDING_GAP = 0.015
_HELD_MASK_RADII = 1.25


class Masker:
    """One instance serves one camera.

    `robot` serves frames that bring none, with the links that are fixed to the camera. `image` is
    a mask that holds for every frame.
    """

    def __init__(self, settings: RobotSettings, robot: Robot | None, image: Array | None) -> None:
        self._settings, self._robot, self._image = settings, robot, image
        self._camera: Camera | None = None
        self._drawing: Drawing | None = None
        self._surface: Array | None = None
        self._shows_robot = False

    def masked(self, frame: Frame) -> tuple[Frame, list[str]]:
        """The frame with every source of a mask joined in `robot_mask`, and warnings.

        Raises InputError if the mask image has other proportions than the frame.
        """
        pose, self._shows_robot = frame.robot, False
        if pose is None and self._robot:
            is_link = frame.frame_id in self._robot.links
            pose = self._robot.at({frame.frame_id: np.eye(4)} if is_link else {})
        warnings: list[str] = []
        # A frame without intrinsics is a photo, or the picture that warms the networks up.
        if (camera := frame.camera) is None:
            return frame, warnings
        if self._image is not None:
            try:
                frame = _with_mask(frame, self._image)
            except InputError as error:
                raise InputError(f"robot.masks: {error}") from error
        if pose is not None:
            if (drawn := self._drawn_mask(frame, camera, pose)) is not None:
                frame, self._shows_robot = _with_mask(frame, drawn), True
            warnings = self._warnings(frame, pose)
        return frame, warnings

    def without_held(
        self, frame: Frame, locations: Locations, reasons: list[str]
    ) -> tuple[Frame, Locations]:
        """Move the fruit that touch the described robot from `locations` into the mask.

        `frame` is the one that `masked` gave last. Their `reasons` are set in place.
        """
        if not self._shows_robot or not len(locations):
            return frame, locations
        assert self._drawing
        radii = np.maximum(locations.diameter, locations.length) / 2
        centres, surface = locations.position.astype(np.float32), self._surface_points()
        squares = ((surface**2).sum(1) - 2 * centres @ surface.T).min(1) + (centres**2).sum(1)
        is_held = squares < (radii + _HOLDING_GAP) ** 2
        if not is_held.any():
            return frame, locations
        for row in locations.source[is_held].tolist():
            reasons[row] = HELD
        rays, centres = self._drawing.rays, centres[is_held]
        miss_squared = (centres**2).sum(1) - (rays @ centres.T) ** 2 / (rays**2).sum(2)[..., None]
        held_mask = (miss_squared < (_HELD_MASK_RADII * radii[is_held]) ** 2).any(2)
        return _with_mask(frame, held_mask), locations[~is_held]

    def _drawn_mask(self, frame: Frame, camera: Camera, pose: RobotPose) -> Array | None:
        if self._drawing is None or camera != self._camera:
            self._camera, self._drawing = camera, Drawing(camera)
        has_changed = self._drawing.update(pose, self._settings.ignored_links)
        if (inverse_depth := self._drawing.inverse_depth) is None:
            return None
        if has_changed:
            self._set_limits(inverse_depth, self._drawing.camera)
        if frame.depth is None:
            return self._covered
        size = inverse_depth.shape[::-1]
        depth = to_metres(cv2.resize(frame.depth, size, interpolation=cv2.INTER_NEAREST_EXACT))
        return self._covered & ~((depth < self._nearest) | (depth > self._furthest))

    def _set_limits(self, inverse_depth: Array, camera: Camera) -> None:
        """Between which depths a reading is the robot's."""
        widened, margin = inverse_depth, self._settings.margin
        for focal_length in (camera.fx, camera.fy):
            widened = widen_rows(widened, margin * focal_length, _MARGIN_BY_RANGE * focal_length)
            widened = cv2.transpose(widened)
        self._covered, self._surface = widened > 0, None
        depth = 1 / np.maximum(widened, 1e-6)
        tolerance = 2 * (margin + _MARGIN_BY_RANGE * depth)
        self._nearest, self._furthest = depth - tolerance, depth + tolerance + _LINK_THICKNESS
        # Nothing shows through a link, but a camera gives false readings on one that is too near.
        self._furthest[inverse_depth > 0] = np.inf

    def _surface_points(self) -> Array:
        """(N, 3) on the side of the robot that faces the camera."""
        if self._surface is None:
            assert self._drawing and self._drawing.inverse_depth is not None
            inverse_depth = self._drawing.inverse_depth
            pixels = np.flatnonzero(inverse_depth > 0)[::3]
            rays = self._drawing.rays.reshape(-1, 3)[pixels]
            self._surface = rays / inverse_depth.take(pixels)[:, None]
        return self._surface

    def _warnings(self, frame: Frame, pose: RobotPose) -> list[str]:
        assert self._drawing
        warnings = pose.robot.warnings[:1]
        if pose.robot.shapes and not pose.transforms_link_to_camera:
            warnings.append(
                f"The robot is not masked: no pose joins {frame.frame_id!r} to its links."
            )
        if guessed := pose.guessed & self._drawing.links_in_view:
            warnings.append(
                f"The robot's link {min(guessed)!r} has no pose, so it is masked as if at rest. "
                "Publish its joint's state."
            )
        return warnings


def _with_mask(frame: Frame, mask: Array) -> Frame:
    """Joined with the frame's own, at the finer resolution."""
    masked = replace(frame, robot_mask=mask)
    if frame.robot_mask is not None:
        coarse, fine = sorted((frame.robot_mask, mask), key=np.size)
        enlarged = cv2.resize(
            coarse.view(np.uint8), fine.shape[::-1], interpolation=cv2.INTER_NEAREST_EXACT
        )
        masked.robot_mask = fine | enlarged.view(bool)
    return masked
