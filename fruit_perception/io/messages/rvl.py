"""Decode RVL, the run-length and variable-length depth codec (Wilson, 2017)."""

import numpy as np

from fruit_perception.core.arrays import Array
from fruit_perception.core.errors import InputError

_DAMAGED = "The RVL depth image is cut short or damaged."
_MOST_NIBBLES = 10


def decode_rvl(data: Array, width: int, height: int) -> Array:
    """Bytes of RVL words as a uint16 image."""
    pixels = width * height
    # No encoder spends more than four bytes on a pixel.
    values = _variable_length_values(data[: 4 * pixels + 16])
    starts = _run_starts(values, pixels)
    lengths = np.stack([values[starts], values[starts + 1]], axis=1)
    is_difference = np.ones(starts[-1] + 2 + lengths[-1, 1], bool)
    is_difference[starts] = is_difference[starts + 1] = False
    zigzag = values[: len(is_difference)][is_difference]
    differences = ((zigzag >> 1) ^ -(zigzag & 1)).astype(np.uint16)
    has_reading = np.repeat(np.tile([False, True], len(starts)), lengths.ravel())
    image = np.zeros(pixels, np.uint16)
    image[has_reading] = np.cumsum(differences, dtype=np.uint16)
    return image.reshape(height, width)


def _variable_length_values(data: Array) -> Array:
    """Words are read as nibbles from the top: three bits of value, and one for "more follow"."""
    octets = np.frombuffer(data, "<u4", len(data) // 4).byteswap().view(np.uint8)
    nibbles = np.empty(2 * len(octets), np.uint8)
    nibbles[0::2], nibbles[1::2] = octets >> 4, octets & 15
    last = np.flatnonzero(nibbles < 8)
    values = nibbles[last].astype(np.int32)
    # The last nibble holds the highest bits, so each round shifts in the one before.
    longer = np.flatnonzero(np.diff(last, prepend=-1) > 1)
    for back in range(1, _MOST_NIBBLES):
        at = last[longer] - back
        values[longer] = values[longer] << 3 | nibbles[at] & 7
        longer = longer[(at > 0) & (nibbles[at - 1] >= 8)]
    if len(longer):
        raise InputError(_DAMAGED)
    return values


def _run_starts(values: Array, pixels: int) -> Array:
    """Where each run's two counts stand. Only this is sequential: one step a run, not a pixel."""
    counts = values.data
    starts, at, filled, end = [], 0, 0, len(values)
    while filled < pixels and at + 1 < end:
        starts.append(at)
        readings = counts[at + 1]
        filled += counts[at] + readings
        at += 2 + readings
    if filled != pixels or at > end:
        raise InputError(_DAMAGED)
    return np.array(starts)
