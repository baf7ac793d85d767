"""Whether the pictures or the stamps have stopped.

A real sensor never gives one picture twice, but a noiseless simulator does. So a repeat is a fault
only if the pose has moved meanwhile, or the camera has shown its noise before.
"""

from typing import NamedTuple

import cv2
import numpy as np

from fruit_perception.core.arrays import Array
from fruit_perception.core.frame import Frame
from fruit_perception.core.transforms import motion_between
from fruit_perception.stages.check.thumbnail import Thumbnail

_FROZEN_AFTER_SEC = 0.25  # Drivers that publish faster than they capture repeat a picture briefly.
_MOVED = 0.008  # metres by which the scene should have moved in the view
_STUCK_STAMPS = 3
_SAMPLES = 160, 90
# Noise reverses two of three changes of a reading, and smooth motion hardly any.
_REVERSED_SHARE = 0.55
_SMALL_CHANGE = 0.02  # of the range
_LEAST_CHANGED_SHARE = 0.02
_REMEDY = "Restart the camera's driver, and check its cable."


class _Arrival(NamedTuple):
    """When and where an image first came."""

    stamp: float
    pose: Array | None


class FreezeCheck:
    """Give it every frame that has depth, in order: to `add`, to `fault`, or to both."""

    def __init__(self) -> None:
        self._color = self._depth = b""
        self._last_stamp = 0.0
        self._last_depth: Array | None = None
        self._depth_change: Array | None = None
        self._has_noise = False
        self._stuck_stamps = 0
        self._color_since = self._depth_since = _Arrival(0.0, None)

    def add(self, frame: Frame) -> bool:
        """Whether one of its images has come before, with another pose."""
        assert frame.depth is not None
        color, depth = _samples_of(frame.color), _samples_of(frame.depth)
        now = _Arrival(frame.stamp, frame.transform_camera_to_target)
        if color != self._color:
            self._color_since = now
            # A stamp of 0 means that the caller has no clock.
            is_stuck = frame.stamp == self._last_stamp != 0
            self._stuck_stamps = self._stuck_stamps + 1 if is_stuck else 0
        if depth != self._depth:
            self._depth_since = now
        self._color, self._depth, self._last_stamp = color, depth, frame.stamp
        return any(
            np.any(since.pose != now.pose) for since in (self._color_since, self._depth_since)
        )

    def fault(self, frame: Frame, thumbnail: Thumbnail) -> str:
        """Why this picture does not show the present, or ""."""
        self.add(frame)
        self._note_noise(thumbnail.depth)
        if fault := _repeat_fault("picture", self._color_since, frame, thumbnail):
            return fault
        repeated_sec = frame.stamp - max(self._color_since.stamp, self._depth_since.stamp)
        if self._has_noise and repeated_sec > _FROZEN_AFTER_SEC:
            return f"The camera is frozen: its picture repeats under new stamps. {_REMEDY}"
        return ""

    def depth_fault(self, frame: Frame, thumbnail: Thumbnail) -> str:
        """Why the depth of the frame that `fault` took last is not of the present, or ""."""
        return _repeat_fault("depth", self._depth_since, frame, thumbnail)

    def stamp_fault(self) -> str:
        """Why the stamps up to the last frame cannot be right, or ""."""
        if self._stuck_stamps < _STUCK_STAMPS:
            return ""
        return (
            "The stamps do not advance while the picture changes. Check the driver's clock, and "
            "use_sim_time."
        )

    def _note_noise(self, after: Array) -> None:
        before, self._last_depth = self._last_depth, after
        if self._has_noise or before is None or before.shape != after.shape:
            return
        if np.array_equal(before, after, equal_nan=True):
            return
        change = after - before
        change[~(np.abs(change) < _SMALL_CHANGE * after)] = 0
        earlier, self._depth_change = self._depth_change, change
        if earlier is not None and earlier.shape == change.shape:
            changed = np.count_nonzero(earlier * change)
            reversals = np.count_nonzero(earlier * change < 0)
            is_enough = changed > _LEAST_CHANGED_SHARE * change.size
            self._has_noise = bool(is_enough and reversals > _REVERSED_SHARE * changed)


def _samples_of(image: Array) -> bytes:
    """Enough of it to tell a repeat."""
    return cv2.resize(image, _SAMPLES, interpolation=cv2.INTER_NEAREST).tobytes()


def _repeat_fault(name: str, since: _Arrival, frame: Frame, thumbnail: Thumbnail) -> str:
    pose = frame.transform_camera_to_target
    # Under the same stamp, the caller has only given one frame again.
    if frame.stamp > since.stamp and _scene_motion(since.pose, pose, thumbnail) > _MOVED:
        return f"The camera is frozen: its {name} repeats while its pose moves. {_REMEDY}"
    return ""


def _scene_motion(pose_before: Array | None, pose_now: Array | None, thumbnail: Thumbnail) -> float:
    """About how far, in metres, the scene moves in the camera's frame between two poses."""
    if pose_before is None or pose_now is None:
        return 0.0
    readings = thumbnail.depth[np.isfinite(thumbnail.depth)]
    distance = np.quantile(readings, 0.25) if len(readings) else 1.0
    angle, shift = motion_between(pose_before, pose_now)
    return float(shift + angle * distance)
