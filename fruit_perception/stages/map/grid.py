"""A frame on a coarse grid of rays without lens distortion. Its pixels are called cells."""

from collections.abc import Callable
from functools import lru_cache

import cv2
import numpy as np

from fruit_perception.core.arrays import Array
from fruit_perception.core.camera import Camera
from fruit_perception.core.depth import MAX_DEPTH, to_metres

_LEAST_SIDE, _MOST_SIDE, _CELL_PIXELS = 320, 480, 4  # the long side has this many cells
NO_READING = MAX_DEPTH
"""The depth of a cell that has none. Unlike NaN, it sorts behind every reading."""
_WIDEST_SLOPE = 2.0  # of a ray against the optical axis


class Grid:
    """`camera` is the pinhole camera whose pixels are the cells."""

    def __init__(self, camera: Camera) -> None:
        pixels_long = max(camera.width, camera.height)
        scale = min(np.clip(pixels_long / _CELL_PIXELS, _LEAST_SIDE, _MOST_SIDE) / pixels_long, 1)
        width, height = (max(round(side * scale), 1) for side in (camera.width, camera.height))
        self._size = width, height
        self.camera = small = camera.resized(width, height)
        self._sources: Array | None = None
        if camera.distortion:
            pixels = np.dstack(np.meshgrid(np.arange(width), np.arange(height)))
            slopes = small.rays(pixels)[..., :2].reshape(-1, 2).clip(-_WIDEST_SLOPE, _WIDEST_SLOPE)
            focal = np.array([width, height]) / np.maximum(np.ptp(slopes, axis=0), 1e-6)
            self.camera = Camera(width, height, *focal, *(-slopes.min(0) * focal - 0.5))
            self._sources = small.project(self.camera.rays(pixels)).astype(np.float32)

    def color(self, color: Array) -> Array:
        """A colour image, cell by cell."""
        return self._undistorted(cv2.resize(color, self._size), 0)

    def labels(self, image: Array, outside: int) -> Array:
        """A uint8 image of any size, at each cell's centre."""
        small = cv2.resize(image, self._size, interpolation=cv2.INTER_NEAREST_EXACT)
        return self._undistorted(small, outside)

    def mask(self, mask: Array, outside: bool = False) -> Array:
        """A bool image of any size: true where a quarter of the cell is."""
        share = cv2.resize(mask.view(np.uint8) * 255, self._size, interpolation=cv2.INTER_AREA)
        return self._undistorted(share, 255 * outside) >= 64

    def depth(self, depth: Array) -> Array:
        """Metres or NO_READING: the nearest of four readings a cell, so thin things are kept."""
        doubled = 2 * self._size[0], 2 * self._size[1]
        raw: Array = cv2.resize(depth, doubled, interpolation=cv2.INTER_NEAREST_EXACT)
        if raw.dtype.kind == "f":
            raw = to_metres(raw)
        else:
            raw -= 1  # no reading becomes the largest number
        raw = np.fmin(raw[::2], raw[1::2])
        raw = np.fmin(raw[:, ::2], raw[:, 1::2])
        metres = raw if raw.dtype.kind == "f" else (raw + np.float32(1)) / np.float32(1000)
        return self._undistorted(np.fmin(metres, np.float32(NO_READING)), NO_READING)

    def _undistorted(self, image: Array, outside: float) -> Array:
        if self._sources is None:
            return image
        return cv2.remap(
            image, self._sources, np.empty(0), cv2.INTER_NEAREST, borderValue=(outside,) * 3
        )


@lru_cache(maxsize=16)
def grid_of(camera: Camera) -> Grid:
    """The grid of a frame's camera."""
    return Grid(camera)


def least(image: Array, cells: int) -> Array:
    """The least value in a square of this side round each cell. The image may be bool."""
    return _filtered(cv2.erode, image, cells)


def greatest(image: Array, cells: int) -> Array:
    """As `least`, for the greatest."""
    return _filtered(cv2.dilate, image, cells)


def _filtered(operation: Callable[..., Array], image: Array, cells: int) -> Array:
    numbers = image.view(np.uint8) if image.dtype == bool else image
    return operation(numbers, np.ones((cells, cells), np.uint8)).view(image.dtype)


def specks(mask: Array, least_cells: int) -> Array:
    """The parts of a mask that are too small to be believed."""
    specks, cells = np.zeros_like(mask), np.flatnonzero(mask)
    if len(cells):
        parts: Array = cv2.connectedComponents(mask.view(np.uint8), ltype=cv2.CV_16U)[1].take(cells)
        specks.put(cells[(np.bincount(parts) < least_cells).take(parts)], True)
    return specks
