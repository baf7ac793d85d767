"""The stem axis and the length along it, from the outline, the stem's direction and gravity."""

import numpy as np

from fruit_perception.arrays import Array
from fruit_perception.geometry.outline import Outlines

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


def length_over_width(
    outlines: Outlines, axis: Array, width: Array, rise: Array, elongation: Array
) -> Array:
    """`rise` is the axis's component along the line of sight, which shortens what is seen."""
    lengthwise = (outlines.edge * axis.conj()[:, None]).real
    apparent = (lengthwise.max(1) - lengthwise.min(1)) / width
    # A spheroid shows length^2 (1 - rise^2) + width^2 rise^2. The crop's shape fills in the rest.
    ratio: Array = np.sqrt(np.maximum(apparent**2 + rise**2 * (elongation**2 - 1), 0.25))
    return ratio
