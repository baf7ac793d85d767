"""A Kalman filter of the followed fruit's position and velocity, in metres and seconds."""

import math

import numpy as np

from fruit_perception.core.arrays import Array
from fruit_perception.core.kalman import corrected
from fruit_perception.stages.follow.appearance import Fix

# The spectral density of its acceleration in m²/s³: by wind, and by a camera without a pose.
_WIND, _CAMERA_MOTION = 0.015, 0.2
_SPEED_SIGMA = 0.04
# A swinging fruit turns round, so its velocity decays.
_VELOCITY_DECAY_SEC = 0.3
# Unseen for longer, it is expected where it hangs on average, within this much sway.
_MAX_PREDICTION_SEC, _SWAY_SIGMA = 0.3, 0.009
_AVERAGING_SEC = 1.5
# This share of a fix's covariance is the same in the next picture, and does not average out.
_CORRELATED_SHARE = 0.7
# In diameters: no fruit is quite symmetric, and nearer views show another outline.
_CENTRE_SIGMA = 0.02


class Motion:
    """`is_fixed` says that the frame is fixed to the ground, and not to the camera."""

    _state: Array  # (6,) position and velocity
    _covariance: Array

    def __init__(self, fix: Fix, diameter: float, now_sec: float, is_fixed: bool) -> None:
        self._floor = (_CENTRE_SIGMA * diameter) ** 2 * np.eye(3)
        self._is_fixed, self._rest, self._last, self._fixes = is_fixed, fix.position, fix, 1
        self._start(fix.position, fix.covariance)
        self.now_sec = self.seen_at_sec = now_sec

    @property
    def position(self) -> Array:
        """(3,) as of `now_sec`."""
        return self._state[:3]

    @property
    def velocity(self) -> Array:
        """(3,) as of `now_sec`."""
        return self._state[3:]

    @property
    def covariance(self) -> Array:
        """(3, 3) of `position`."""
        return self._covariance[:3, :3] + _CORRELATED_SHARE * self._last.covariance + self._floor

    @property
    def is_stale(self) -> bool:
        """Whether it has been unseen for too long to carry its velocity on."""
        return self.now_sec - self.seen_at_sec > _MAX_PREDICTION_SEC

    def predict(self, now_sec: float) -> None:
        """Move on to a time that is no earlier."""
        step, self.now_sec = now_sec - self.now_sec, now_sec
        if self.is_stale:
            self._start(self._rest, _SWAY_SIGMA**2 * np.eye(3))
            return
        transition = np.eye(6) + step * np.eye(6, k=3)
        transition[3:, 3:] *= math.exp(-step / _VELOCITY_DECAY_SEC) if self._is_fixed else 1
        noise = np.diag(np.repeat([step**3 / 3, step], 3))
        noise += step**2 / 2 * (np.eye(6, k=3) + np.eye(6, k=-3))
        self._state = transition @ self._state
        self._covariance = transition @ self._covariance @ transition.T
        self._covariance += noise * (_WIND if self._is_fixed else _CAMERA_MOTION)

    def squared_distance(self, position: Array, covariance: Array) -> float:
        """Mahalanobis's, from the prediction to a measurement."""
        innovation = position - self.position
        return float(innovation @ np.linalg.solve(self.covariance + covariance, innovation))

    def correct(self, fix: Fix) -> None:
        """Take a measurement of the present time."""
        self._state, self._covariance = corrected(self._state, self._covariance, *fix)
        self._fixes += 1
        share = max((self.now_sec - self.seen_at_sec) / _AVERAGING_SEC, 1 / self._fixes)
        share = min(share, 1) if self._is_fixed else 1
        self._rest = self._rest + share * (self.position - self._rest)
        self._last, self.seen_at_sec = fix, self.now_sec

    def _start(self, position: Array, covariance: Array) -> None:
        self._state = np.append(position, np.zeros(3))
        self._covariance = np.eye(6) * _SPEED_SIGMA**2
        self._covariance[:3, :3] = covariance
