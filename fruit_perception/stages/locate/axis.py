"""The stem axis and the length along it, from the outline, the stem's direction and gravity.

The axis has an angle in the facing camera's image, and a lean: its component along the line of
sight.
"""

import math
from typing import NamedTuple

from fruit_perception.core.arrays import Array
from fruit_perception.core.compiled import helper
from fruit_perception.stages.locate.maths import clip
from fruit_perception.stages.locate.outline import (
    CENTRE_X,
    CENTRE_Y,
    OVAL_COS,
    OVAL_SIN,
    RADIUS,
    Outline,
    extent,
)

# How much each cue counts beside gravity.
STEM_WEIGHT = 2.0
OVALITY_WEIGHT = 150.0
# The standard deviation of length over width within a crop.
ELONGATION_SIGMA = 0.12
# An end's standard deviation in widths, for a unit of its spoke's and of elongation beyond 1.
END_SIGMA = 2.5
# The lean for a unit of slope on a berry's side, and how much that counts against gravity.
LEAN_PER_SLOPE = 2.7
SLOPE_WEIGHT = 0.35


class Length(NamedTuple):
    """Along the stem axis, in the facing camera."""

    ratio: float  # length over width
    middle_x: float  # the point halfway along the fruit
    middle_y: float
    taper: float  # how far up the axis that is from the outline's centre
    innovation: float  # the crop's usual length less the outline's, in widths
    gain: float  # how much of the length comes from the crop's shape, 0 to 1


@helper
def axis_in_image(outline: Outline, stem: Array, up: Array, elongation: float) -> float:
    """The angle in radians from centre to stem end. `stem` (2,) is a unit vector, or NaN."""
    x, y = up[0] + 1e-9, up[1]
    if not math.isnan(stem[0]):
        x, y = x + STEM_WEIGHT * stem[0], y + STEM_WEIGHT * stem[1]
    hanging, strength = math.atan2(y, x), math.hypot(x, y)
    # An oval is the same after half a turn, so the cues are added with their angles doubled.
    terms = outline.coefficients
    weight = OVALITY_WEIGHT * max(elongation - 1, 0.0) * outline.seen / terms[RADIUS]
    cosine = strength * math.cos(2 * hanging) + weight * terms[OVAL_COS]
    sine = strength * math.sin(2 * hanging) + weight * terms[OVAL_SIN]
    angle = math.atan2(sine, cosine) / 2
    return angle if math.cos(angle - hanging) >= 0 else angle + math.pi


@helper
def measure_length(
    outline: Outline, angle: float, lean: float, width: float, elongation: float
) -> Length:
    """Fuse the outline's two ends with the crop's usual `elongation`."""
    top, top_spoke = extent(outline, angle)
    bottom, bottom_spoke = extent(outline, angle + math.pi)
    # A spheroid shows length^2 (1 - lean^2) + width^2 lean^2. The crop's shape fills in the rest.
    foreshortening = lean**2 * (elongation**2 - 1)
    innovation = math.sqrt(elongation**2 - foreshortening) - (top + bottom) / width
    # A hidden end, such as a pear's neck, moves to where the crop's shape puts it.
    scale = max(elongation - 1, 0.0) * END_SIGMA
    top_variance = (scale * outline.sigma[top_spoke]) ** 2
    bottom_variance = (scale * outline.sigma[bottom_spoke]) ** 2
    variance = top_variance + bottom_variance + ELONGATION_SIGMA**2
    top += top_variance / variance * innovation * width
    bottom += bottom_variance / variance * innovation * width

    x, y, along = math.cos(angle), math.sin(angle), (top - bottom) / 2
    across = (extent(outline, angle + math.pi / 2)[0] - extent(outline, angle - math.pi / 2)[0]) / 2
    return Length(
        ratio=math.sqrt(max(((top + bottom) / width) ** 2 + foreshortening, 0.25)),
        middle_x=along * x - across * y,
        middle_y=along * y + across * x,
        taper=along - outline.coefficients[CENTRE_X] * x - outline.coefficients[CENTRE_Y] * y,
        innovation=innovation,
        gain=(top_variance + bottom_variance) / variance,
    )


@helper
def lean_from_slope(lean: float, slope: float, taper: float) -> float:
    """Correct gravity's `lean` by the slope of a berry's skin along its axis. `taper` is in radii.

    A cone's side is straight, so the slope that its taper does not explain is lean.
    """
    innovation = clip(LEAN_PER_SLOPE * (slope - taper) - lean, -0.8, 0.8)
    # From above or below there is no side to see.
    return clip(lean + SLOPE_WEIGHT * (1 - lean**2) * innovation, -1.0, 1.0)
