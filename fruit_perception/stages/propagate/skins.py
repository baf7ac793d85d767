"""Find each fruit's skin again in a later frame: across by Lucas-Kanade, and in range by depth."""

from typing import NamedTuple

import cv2
import numpy as np

from fruit_perception.core.arrays import NO_MAP, Array, row_medians
from fruit_perception.core.frame import Frame

_GRID = 16  # samples along a window's side
_STEPS = (np.arange(_GRID, dtype=np.float32) + 0.5) * (2 / _GRID) - 1
# Each sample's place in its window, from -1 to 1, and a 1 for the window's centre.
_SAMPLES = np.array([(x, y, 1) for y in _STEPS for x in _STEPS], np.float32)
_ITERATIONS = 3
_RIDGE = np.diag(np.array([100, 100, 1], np.float32))
# A sample has changed if it is off by so many levels, or metres. Depth's noise grows past 1 m.
_COLOR_NOISE, _DEPTH_NOISE = 30, 0.02
# The shares of samples that must stay the same. Holes in depth come and go.
_SAME_COLOR, _SAME_DEPTH = 0.7, 0.4
_LEAST_SAMPLES = 6
# Metres at a range of 1 m, for one reading. It is large because neighbouring readings err together.
_RANGE_SIGMA = 0.03


class Match(NamedTuple):
    """Where each of N fruit was found."""

    centres: Array  # (N, 2) of the windows, in pixels
    range_change: Array  # (N,) metres along the optical axis
    range_sigma: Array  # (N,) its standard deviation
    is_found: Array  # (N,) bool


class Skins:
    """Samples of the skin of N fruit in a keyframe.

    A window is an affine map (3, 2) in pixels: its half width, its half height and its centre.
    `visible` and `whole` are the inspector's maps over the same windows.

    Attributes:
        is_measurable: (N,) bool: enough of its skin shows to find it again.
    """

    def __init__(self, frame: Frame, windows: Array, visible: Array, whole: Array) -> None:
        count, pixels = len(windows), _SAMPLES @ windows
        visible, whole = (_resampled(maps) > 0.5 for maps in (visible, whole))
        # The edge of what covers a fruit moves with the cover.
        is_skin = visible & ~_grown(whole & ~visible)
        self._is_skin = is_skin.reshape(count, -1)
        self._color = _colors(frame, pixels)
        color = self._color.reshape(count, _GRID, _GRID, 3)
        # A change of colour is explained by a step across, a step down, and a change of exposure.
        jacobian = np.zeros((count, 3, *color.shape[1:]), np.float32)
        jacobian[:, 0, :, 1:-1] = (color[:, :, 2:] - color[:, :, :-2]) / 2
        jacobian[:, 1, 1:-1] = (color[:, 2:] - color[:, :-2]) / 2
        jacobian[:, 2] = color
        jacobian = jacobian.reshape(count, 3, -1) * self._is_skin.repeat(3, 1)[:, None]
        self._solver = np.linalg.inv(jacobian @ jacobian.swapaxes(1, 2) + _RIDGE) @ jacobian
        depth = frame.depth_at(pixels[..., 0], pixels[..., 1])
        self._depth = np.where(visible.reshape(count, -1), depth, np.float32("nan"))
        self._readings = np.isfinite(self._depth).sum(1)
        squared_range = row_medians(self._depth) ** 2
        self._range_sigma = _RANGE_SIGMA * squared_range / np.sqrt(self._readings)
        self._depth_noise = _DEPTH_NOISE * np.maximum(squared_range, 1)[:, None]
        self.is_measurable = np.minimum(self._readings, self._is_skin.sum(1)) >= _LEAST_SAMPLES

    def match(self, frame: Frame, windows: Array) -> Match:
        """Search near these windows (N, 3, 2), within about a tenth of each fruit's width."""
        windows = windows.copy()
        for _ in range(_ITERATIONS):
            change = _colors(frame, _SAMPLES @ windows) - self._color
            steps = (self._solver @ change[..., None]).swapaxes(1, 2)
            windows[:, 2:] -= (2 / _GRID) * steps[..., :2].clip(-1, 1) @ windows[:, :2]
        pixels, exposure = _SAMPLES @ windows, 1 + steps[..., 2].clip(-0.2, 0.2)
        change = np.abs(_colors(frame, pixels) - exposure * self._color)
        is_same_color = (change < _COLOR_NOISE) & self._is_skin.repeat(3, 1)
        changes = frame.depth_at(pixels[..., 0], pixels[..., 1]) - self._depth
        range_change = row_medians(changes)
        is_same_depth = np.abs(changes - range_change[:, None]) < self._depth_noise
        is_found = (
            (is_same_color.sum(1) >= _SAME_COLOR * 3 * self._is_skin.sum(1))
            & (is_same_depth.sum(1) >= _SAME_DEPTH * self._readings)
            & self.is_measurable
        )
        return Match(windows[:, 2], range_change, self._range_sigma, is_found)


def _colors(frame: Frame, pixels: Array) -> Array:
    """At pixels (N, K, 2), as (N, 3 K)."""
    colors = cv2.remap(frame.color, pixels, NO_MAP, cv2.INTER_LINEAR, None, cv2.BORDER_REPLICATE)
    return colors.reshape(len(pixels), -1).astype(np.float32)


def _resampled(maps: Array) -> Array:
    """Square maps (N, G, G) on our grid."""
    size = _GRID, _GRID * len(maps)
    return cv2.resize(maps.reshape(-1, maps.shape[2]), size).reshape(-1, _GRID, _GRID)


def _grown(masks: Array) -> Array:
    """By one sample. Windows have empty borders, so the stacked masks do not touch."""
    stacked = masks.reshape(-1, _GRID).view(np.uint8)
    return cv2.dilate(stacked, np.ones((3, 3), np.uint8)).view(bool).reshape(masks.shape)
