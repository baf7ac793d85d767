"""Depth units and validity (REP 118): uint16 is millimetres, a float is metres."""

import cv2
import numpy as np

from fruit_perception.core.arrays import Array
from fruit_perception.core.errors import InputError

# Some drivers write the largest uint16 for "too far". Nothing that far concerns an arm.
MAX_DEPTH = 65.0


def checked_depth(depth: Array) -> Array:
    """The image as contiguous, native uint16 or float32, copied only if it is neither.

    Raises InputError for any other shape or type.
    """
    depth = np.asarray(depth)
    if depth.ndim == 3 and depth.shape[2] == 1:
        depth = depth[..., 0]
    if depth.ndim != 2 or not depth.size:
        raise InputError(f"Depth must be one channel of rows and columns, not {depth.shape}.")
    if depth.dtype.kind == "f":
        return np.ascontiguousarray(depth, np.float32)
    if depth.dtype.kind == "u" and depth.dtype.itemsize == 2:
        return np.ascontiguousarray(depth, np.uint16)
    raise InputError(f"Depth must be uint16 millimetres or float metres, not {depth.dtype}.")


def to_metres(readings: Array) -> Array:
    """Depth readings of any shape as float32 metres, with NaN where there is no reading."""
    metres = readings.astype(np.float32)
    if readings.dtype.kind == "u":
        metres /= 1000
    valid = (metres > 0) & (metres < MAX_DEPTH)
    metres[~valid] = np.nan
    return metres


def scaled_depth(readings: Array, scale: float, unit: float = 0.001) -> Array:
    """Depth times `scale`, where a count of uint16 is `unit` metres. Copied only if it changes."""
    if readings.dtype.kind == "f":
        return readings if scale == 1 else readings * np.float32(scale)
    if abs(scale * unit - 0.001) < 1e-9:
        return readings
    return np.where(is_reading(readings), readings, 0) * np.float32(scale * unit)


def sample_metres(depth: Array, columns: Array, rows: Array) -> Array:
    """Metres at the nearest pixel to each of a 2D array of positions; NaN outside the image."""
    if not columns.size:
        return np.empty(columns.shape, np.float32)
    columns, rows = np.asarray(columns, np.float32), np.asarray(rows, np.float32)
    return to_metres(cv2.remap(depth, columns, rows, cv2.INTER_NEAREST))


def is_reading(raw: Array) -> Array:
    """Where raw depth holds a measurement, however far that would be in the right unit."""
    too_far = np.inf if raw.dtype.kind == "f" else np.iinfo(raw.dtype).max
    return (raw > 0) & (raw < too_far)
