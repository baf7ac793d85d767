"""The stem axis and the length along it, from the outline, the stem's direction and gravity."""

import numpy as np

from fruit_perception.arrays import Array
from fruit_perception.geometry.outline import Outlines, extents

# How much each cue counts beside gravity.
STEM_WEIGHT = 2.0
OVALITY_WEIGHT = 150.0


def axis_in_view(outlines: Outlines, stem: Array, up: Array, elongation: Array) -> Array:
    """The unit direction from centre to stem end in the facing camera. `stem` is 0 if unknown."""
    hanging = up + STEM_WEIGHT * stem + 1e-9
    strength = np.abs(hanging)
    # An oval has no front, so the cues are added with their angles doubled.
    evidence = OVALITY_WEIGHT * np.maximum(elongation - 1, 0) * outlines.seen * outlines.ovality
    axis = np.sqrt(hanging * hanging / strength + evidence)
    unit: Array = axis / np.copysign(np.abs(axis), (axis * hanging.conj()).real)
    return unit


def measure_length(
    edge: Array, axis: Array, width: Array, rise: Array, elongation: Array
) -> tuple[Array, Array]:
    """Length over width, and the point halfway along the fruit in the facing camera.

    `rise` is the axis's component along the line of sight, which shortens what is seen.
    """
    top, right, bottom, left = extents(edge, axis)[0].T
    middle = (top - bottom + 1j * (right - left)) / 2 * axis
    # A spheroid shows length^2 (1 - rise^2) + width^2 rise^2. The crop's shape fills in the rest.
    squared = ((top + bottom) / width) ** 2 + rise**2 * (elongation**2 - 1)
    return np.sqrt(np.maximum(squared, 0.25)), middle
