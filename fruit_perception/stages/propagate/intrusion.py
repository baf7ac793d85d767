"""Whether depth shows something near that a keyframe did not."""

import cv2
import numpy as np

from fruit_perception.core.arrays import Array
from fruit_perception.core.camera import Camera, pixel_rays
from fruit_perception.core.depth import MAX_DEPTH, sample_metres, to_metres
from fruit_perception.core.frame import Frame

# The long sides of the keyframe's depth and of a later frame's, in cells.
_KEPT_SIDE, _PROBED_SIDE = 320, 64
_NEARBY = np.ones((7, 7), np.uint8)  # An edge may wander so far, by wind and by noise.
_MARGIN = 0.05  # metres
_LEAST_PROBES = 8


class Foreground:
    """The nearest depth round each cell of a keyframe. Nothing past `max_depth` metres counts."""

    def __init__(self, frame: Frame, max_depth: float) -> None:
        assert frame.camera is not None
        self._kept, self._probed = (_scaled(frame.camera, n) for n in (_KEPT_SIDE, _PROBED_SIDE))
        depth = cv2.patchNaNs(_depth(frame, self._kept), MAX_DEPTH)
        self._limits = np.minimum(cv2.erode(depth, _NEARBY) - _MARGIN, max_depth)
        # Holes come and go, so a reading in one shows nothing new.
        self._limits[depth == MAX_DEPTH] = 0
        size = self._probed.width, self._probed.height
        self._still_limits = cv2.resize(self._limits, size, interpolation=cv2.INTER_NEAREST_EXACT)

    def is_entered(self, frame: Frame, transform_camera_to_keyframe: Array) -> bool:
        """What moves with the camera, such as a gripper, has not entered."""
        depth = _depth(frame, self._probed)
        nearer = np.flatnonzero(depth < self._still_limits)
        if len(nearer) < _LEAST_PROBES:
            return False
        points = pixel_rays(self._probed)[:, nearer] * depth.take(nearer)
        transform = transform_camera_to_keyframe[:3]
        x, y, z = (transform[:, :3] @ points + transform[:, 3:])[:, None]
        limits = sample_metres(self._limits, *self._kept.project_xyz(x, y, np.maximum(z, 1e-3)))
        return bool(np.count_nonzero(z < limits) >= _LEAST_PROBES)


def _scaled(camera: Camera, long_side: int) -> Camera:
    scale = long_side / max(camera.width, camera.height)
    return camera.resized(max(round(camera.width * scale), 1), max(round(camera.height * scale), 1))


def _depth(frame: Frame, camera: Camera) -> Array:
    assert frame.depth is not None
    size = camera.width, camera.height
    return to_metres(cv2.resize(frame.depth, size, interpolation=cv2.INTER_NEAREST_EXACT))
