"""Whether the picture moves as the pose does.

Points of an earlier frame are projected through the poses, and compared with optical flow and with
depth. Wind also moves them, but only so fast and so far. So a recent frame shows a fast error, and
an older one a slow error.
"""

from collections import deque
from dataclasses import dataclass
from functools import cached_property

import cv2
import numpy as np

from fruit_perception.core.arrays import Array, Rows, length
from fruit_perception.core.frame import Frame
from fruit_perception.core.transforms import transform_points
from fruit_perception.stages.check.thumbnail import Thumbnail

_TILE, _LEAST_POINTS = 15, 12  # cells, and corners
_LEAST_STRENGTH = 0.0005  # as OpenCV scales the smaller eigenvalue: well above sensor noise
_MAX_DEPTH_STEP = 1.08
_RECENT_SEC, _OLDEST_SEC = 0.11, 1.0
_HOLD_SEC = 1.0  # A late pose shows only while the speed changes, and stays wrong after that.
_TOLERANCE = 0.008  # metres
_TOLERANCE_BY_MOTION = 0.15  # for a usual hand-eye error, and for the flow's own
_WIND_SPEED, _WIND_SPAN = 0.05, 0.03  # metres a second, and metres
_FLOW_NOISE, _MAX_FLOW = 0.2, 12.0  # cells
# So few points need agree, since the others may lie on the gripper or on a passing person.
_LEAST_AGREEMENT = 0.2
_NEAR, _TELLING_MOTION = 1.5, 0.03  # metres

POSE_STANDS_STILL = (
    "The picture moves while the pose does not. Check the joint states and tf. If the base is "
    "driving, use a target frame that is fixed to the ground, such as odom."
)
_MOVES_OTHERWISE = (
    "The picture does not move as the pose does. Check that the pose is the optical frame's, and "
    "the focal length. `fruit-perception calibrate` measures the hand-eye calibration and the "
    "camera's delay against tf."
)


@dataclass(eq=False)
class _Points(Rows):
    cell: Array  # (N, 2) float32
    position: Array  # (N, 3) in the camera's frame


@dataclass(eq=False)
class _View:
    time_sec: float
    thumbnail: Thumbnail
    transform_camera_to_target: Array

    @cached_property
    def grey(self) -> Array:
        return _normalised_grey(self.thumbnail.color)

    @cached_property
    def corners(self) -> _Points:
        return _corners(self.grey, self.thumbnail)


class MotionCheck:
    """Give it every frame of a video in order, to `fault` or to `remember`.

    Attributes:
        has_agreed: The picture has moved as the pose did, so the pose's axes are the right ones.
    """

    def __init__(self) -> None:
        self.has_agreed = False
        self._views: deque[_View] = deque(maxlen=120)
        self._fault, self._fault_until_sec = "", -np.inf

    def remember(self, frame: Frame, now_sec: float) -> None:
        """Keep a frame that is not tested, to test later ones against."""
        if (pose := frame.transform_camera_to_target) is not None:
            self._views.append(_View(now_sec, Thumbnail.of(frame), pose))

    def fault(self, frame: Frame, thumbnail: Thumbnail, now_sec: float) -> str:
        """Why the pose cannot be that of this picture, or ""."""
        if frame.transform_camera_to_target is None:
            return ""
        now, views = _View(now_sec, thumbnail, frame.transform_camera_to_target), self._views
        while views and (
            now_sec - views[0].time_sec > _OLDEST_SEC
            or views[0].thumbnail.depth.shape != thumbnail.depth.shape
        ):
            views.popleft()
        if views:
            recent = next((v for v in views if now.time_sec - v.time_sec <= _RECENT_SEC), views[-1])
            for before in dict.fromkeys((recent, views[0])):
                if fault := self._compare(before, now):
                    self._fault, self._fault_until_sec = fault, now.time_sec + _HOLD_SEC
                    # The fault would otherwise be found again in these, long after its end.
                    views.clear()
                    self.has_agreed = False
                    break
        views.append(now)
        return self._fault if now.time_sec < self._fault_until_sec else ""

    def _compare(self, before: _View, now: _View) -> str:
        if not (residuals := _residuals(before, now)):
            return ""
        errors, motion = residuals
        if motion > _TELLING_MOTION and np.median(errors) < _TOLERANCE_BY_MOTION * motion:
            self.has_agreed = True
        wind = min(_WIND_SPEED * (now.time_sec - before.time_sec), _WIND_SPAN)
        if (errors <= _TOLERANCE + wind + _TOLERANCE_BY_MOTION * motion).mean() >= _LEAST_AGREEMENT:
            return ""
        return POSE_STANDS_STILL if motion < _TOLERANCE / 4 else _MOVES_OTHERWISE


def _normalised_grey(color: Array) -> Array:
    """Automatic exposure must not look like motion."""
    grey = cv2.cvtColor(color, cv2.COLOR_RGB2GRAY)
    mean, deviation = (each.item() for each in cv2.meanStdDev(grey))
    gain = 48 / max(deviation, 12)
    return cv2.addWeighted(grey, gain, grey, 0, 128 - gain * mean)


def _corners(grey: Array, thumbnail: Thumbnail) -> _Points:
    """Away from steps in depth, where the flow would mix two motions."""
    depth, square = cv2.patchNaNs(thumbnail.depth.copy()), np.ones((3, 3), np.uint8)
    is_smooth = cv2.dilate(depth, square) < _MAX_DEPTH_STEP * cv2.erode(depth, square)
    if is_smooth.any():
        # Far points are too inexact to show an error, unless there are no others.
        is_smooth &= depth <= max(_NEAR, 1.25 * np.quantile(depth[is_smooth], 0.25))
    # The best of each tile, so that one thing with strong texture cannot take them all.
    strength = cv2.cornerMinEigenVal(grey, 3) * is_smooth
    down, across = (side // _TILE for side in grey.shape)
    tiles = strength[: down * _TILE, : across * _TILE].reshape(down, _TILE, across, _TILE)
    tiles = tiles.swapaxes(1, 2).reshape(down, across, _TILE**2)
    best = np.stack(np.divmod(tiles.argmax(2), _TILE)) + _TILE * np.indices((down, across))
    cells = best[::-1, tiles.max(2) > _LEAST_STRENGTH].T.astype(np.float32, order="C")
    columns, rows = cells.astype(int).T
    rays = thumbnail.camera.rays(thumbnail.to_pixels(cells))
    return _Points(cells, rays * depth[rows, columns, None])


def _residuals(before: _View, now: _View) -> tuple[Array, float] | None:
    """Each point's error and their mean motion by the poses, or None if too few are shared."""
    thumbnail = now.thumbnail
    transform_before_to_now = np.linalg.solve(
        now.transform_camera_to_target, before.transform_camera_to_target
    )
    positions = transform_points(transform_before_to_now, before.corners.position)
    in_front = positions[:, 2] > 0.01
    start, positions = before.corners[in_front], positions[in_front]
    cells = thumbnail.to_cells(thumbnail.camera.project(positions)).astype(np.float32)
    inside = ((cells >= 0) & (cells <= np.subtract(now.grey.shape[::-1], 1))).all(1)
    start, expected = start[inside], _Points(cells, positions)[inside]
    if len(start) < _LEAST_POINTS or length(expected.cell - start.cell).mean() > _MAX_FLOW:
        return None

    motion = float(length(expected.position - start.position).mean())
    followed, found, _ = cv2.calcOpticalFlowPyrLK(
        before.grey, now.grey, start.cell, expected.cell.copy(),
        winSize=(9, 9), maxLevel=1, flags=cv2.OPTFLOW_USE_INITIAL_FLOW,
    )  # fmt: skip
    is_found = found.ravel() > 0
    if is_found.sum() < _LEAST_POINTS:
        return None
    followed, expected = followed[is_found], expected[is_found]
    metres_a_cell = expected.position[:, 2] * thumbnail.cell_size[0] / thumbnail.camera.fx
    across = (length(followed - expected.cell) - _FLOW_NOISE) * metres_a_cell
    last = np.subtract(now.grey.shape[::-1], 1)
    columns, rows = followed.round().astype(int).clip(0, last).T
    along = np.abs(thumbnail.depth[rows, columns] - expected.position[:, 2])
    return np.fmax(across, along), motion
