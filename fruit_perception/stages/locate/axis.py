"""The stem axis and the length along it, from the outline, the stem's direction and gravity."""

from dataclasses import dataclass

import numpy as np

from fruit_perception.core.arrays import Array, Rows
from fruit_perception.stages.locate.outline import Outlines, extents

# How much each cue counts beside gravity.
STEM_WEIGHT = 2.0
OVALITY_WEIGHT = 150.0
# The standard deviation of length over width within a crop.
ELONGATION_SPREAD = 0.12
# An end's error in widths, for a unit of its spoke's error and of elongation beyond 1.
END_ERROR = 2.5
# The lean for a unit of slope on a berry's flank, and how much that counts against gravity.
LEAN_PER_CLIMB = 2.7
FLANK_TRUST = 0.35


@dataclass(eq=False)
class Lengths(Rows):
    ratio: Array  # (N,) length over width
    middle: Array  # (N,) the point halfway along the fruit, in the facing camera
    taper: Array  # (N,) how far up the axis that is from the outline's centre
    shortfall: Array  # (N,) the crop's usual length less the outline's, in widths
    guessed: Array  # (N,) how much of the length comes from the crop's shape, 0 to 1


def axis_in_view(outlines: Outlines, stems: Array, up: Array, elongation: Array) -> Array:
    """The unit direction from centre to stem end in the facing camera."""
    stem = stems[:, 0] + 1j * stems[:, 1]
    hanging = up + STEM_WEIGHT * np.where(np.isnan(stem), 0, stem) + 1e-9
    strength = np.abs(hanging)
    # An oval has no front, so the cues are added with their angles doubled.
    evidence = OVALITY_WEIGHT * np.maximum(elongation - 1, 0) * outlines.seen * outlines.ovality
    axis = np.sqrt(hanging * hanging / strength + evidence)
    unit: Array = axis / np.copysign(np.abs(axis), (axis * hanging.conj()).real)
    return unit


def measure_length(
    outlines: Outlines, axis: Array, width: Array, rise: Array, elongation: Array
) -> Lengths:
    """`rise` is the axis's component along the line of sight, which shortens what is seen."""
    reach, spokes = extents(outlines.edge, axis)
    top, right, bottom, left = reach.T / width
    # A spheroid shows length^2 (1 - rise^2) + width^2 rise^2. The crop's shape fills in the rest.
    foreshortening = rise**2 * (elongation**2 - 1)
    shortfall = np.sqrt(elongation**2 - foreshortening) - top - bottom
    # A hidden end, such as a pear's neck, moves to where the crop's shape puts it.
    freedom = np.maximum(elongation - 1, 0) * END_ERROR
    ends = (outlines.error[np.arange(len(axis))[:, None], spokes[:, ::2]].T * freedom) ** 2
    top_gain, bottom_gain = ends / (ends[0] + ends[1] + ELONGATION_SPREAD**2)
    top, bottom = top + top_gain * shortfall, bottom + bottom_gain * shortfall
    middle = (top - bottom + 1j * (right - left)) / 2 * width * axis
    return Lengths(
        ratio=np.sqrt(np.maximum((top + bottom) ** 2 + foreshortening, 0.25)),
        middle=middle,
        taper=((middle - outlines.centre) * axis.conj()).real,
        shortfall=shortfall,
        guessed=top_gain + bottom_gain,
    )


def lean_from_flank(rise: Array, climb: Array, taper: Array) -> Array:
    """The axis's component along the line of sight, for a berry whose stem is to be found.

    A cone's flank is straight, so what its taper does not explain of its slope is lean.
    """
    shown = np.clip(LEAN_PER_CLIMB * (climb - taper) - rise, -0.8, 0.8)
    # From above or below there is no flank to see.
    lean: Array = np.clip(rise + FLANK_TRUST * (1 - rise**2) * shown, -1, 1)
    return lean
