"""How far each located fruit has moved since a keyframe, apart from the camera's known motion."""

import numpy as np

from fruit_perception.core.arrays import Array, dot, length, unit
from fruit_perception.core.frame import Frame
from fruit_perception.core.transforms import transform_points
from fruit_perception.stages.outputs import Inspections
from fruit_perception.stages.propagate.skins import Skins

# In metres.
_MAX_SHIFT = 0.008  # A cleared fruit that moves further has its approach tried again.
_MAX_STEP = 0.004  # If all fruit move further in one frame, the pose may be wrong.
_ACROSS_SIGMA = 0.0005  # the noise across the line of sight
_OWN_SWAY = 0.003  # what a fruit may be expected to move against the others
# As a share of the fruit's range. The drift may be a turn, which the hints do not follow.
_MAX_DRIFT = 0.03
_CORNERS = np.array([[1, 0], [0, 1], [0, 0]], np.float32)


class Sway:
    """Of at least one fruit, with `positions` (N, 3). All is in the keyframe's camera frame.

    Attributes:
        shifts: (N, 3) as of the last update.
        drift: (3,) Without a pose, the part of every shift that is put down to the camera.
    """

    def __init__(
        self, frame: Frame, seen: Inspections, positions: Array, is_cleared: Array
    ) -> None:
        assert frame.camera is not None
        self._camera, self._is_cleared = frame.camera, is_cleared
        self.shifts = self._step = np.zeros_like(positions)
        self.drift, self._max_drift = np.zeros(3), _MAX_DRIFT * positions[:, 2].mean()
        # Each window stands as a flat card through its fruit's centre.
        halves = (seen.windows[:, None, 2:] - seen.windows[:, None, :2]) / 2
        centres = seen.windows[:, None, :2] + halves - 0.5
        self._cards = self._camera.rays(centres + halves * _CORNERS) * positions[:, None, 2:]
        self._skins = Skins(frame, self._windows(self._cards), seen.visible, seen.whole)

    def update(self, frame: Frame, keyframe_to_camera: Array) -> bool:
        """Measure the next frame. False if a cleared fruit is in doubt, or most fruit are."""
        expected = self.shifts + self._step
        cards = transform_points(keyframe_to_camera, self._cards + expected[:, None])
        match = self._skins.match(frame, self._windows(cards))
        found = self._camera.rays(match.centres)
        found *= self._cards[:, 2, 2:] + match.range_change[:, None]
        shifts = found - transform_points(keyframe_to_camera, self._cards[:, 2])
        is_found, sight = match.is_found, unit(found)
        if 2 * (count := np.count_nonzero(is_found)) < len(shifts):
            return False

        # Wind moves a whole branch, so the common motion stands in where a fruit's own is unsure.
        median = np.sort(shifts[is_found], 0)[count // 2]
        if frame.transform_camera_to_target is None:
            self.drift = median
        common = _denoised(median, sight, match.range_sigma[is_found].min() / np.sqrt(count))
        own = shifts - common
        shifts = common + _denoised(own, sight, match.range_sigma, _OWN_SWAY)
        is_sure = (
            is_found
            & (np.abs(dot(own, sight)) < _MAX_SHIFT + 2 * match.range_sigma)
            & (length(shifts - self.drift) < _MAX_SHIFT)
        )
        shifts = np.where(is_sure[:, None], shifts, common) @ keyframe_to_camera[:3, :3]
        self.shifts, self._step = shifts, shifts - self.shifts
        step = length(self._step.mean(0)) if frame.transform_camera_to_target is not None else 0
        return bool(
            2 * np.count_nonzero(is_sure) >= len(shifts)
            and is_sure[self._is_cleared & self._skins.is_measurable].all()
            and length(self.drift) < self._max_drift
            and step < _MAX_STEP
        )

    def _windows(self, cards: Array) -> Array:
        """As `Skins` takes them."""
        windows = self._camera.project(in_front(cards))
        windows[:, :2] -= windows[:, 2:]
        return windows.astype(np.float32)


def in_front(points: Array) -> Array:
    """Points (..., 3) of a camera's frame, moved to where they can be projected."""
    return np.maximum(points, (-np.inf, -np.inf, 1e-3))


def _denoised(
    shifts: Array, sight: Array, range_sigma: Array | float, most_along: float = np.inf
) -> Array:
    """Shifts times their Wiener gains, along the lines of sight (N, 3) and across them."""
    along = dot(shifts, sight)
    across = shifts - along[:, None] * sight
    power = np.minimum(along**2, most_along**2)
    along *= power / (power + range_sigma**2)
    power = dot(across, across)
    return along[:, None] * sight + (power / (power + _ACROSS_SIGMA**2))[:, None] * across
