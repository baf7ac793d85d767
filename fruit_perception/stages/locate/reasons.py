"""Why a detection has no position, as sentences for the user."""

import cv2
import numpy as np

from fruit_perception.core.arrays import Array
from fruit_perception.core.frame import Frame

NO_DEPTH_IMAGE = "The frame has no depth."
OUTSIDE_COVERAGE = "It is outside the part of the picture that has depth."
NO_DEPTH_ON_SKIN = "Its visible skin has no depth, or too little."
HIDDEN = "Too little of its skin is visible to read its depth."
SECOND_DETECTION = "It is a second detection of a located fruit."
# The depth's coverage is found from this many readings across and down.
_COVERAGE_SAMPLES = 64


def without_depth(frame: Frame, boxes: Array) -> list[str]:
    """For fruit in these boxes (N, 4), whose skin has no reading.

    The coverage is the convex hull of the readings, so a hole inside it is the fruit's own.
    """
    height, width = frame.color.shape[:2]
    u, v = np.meshgrid(*(np.linspace(0, side - 1, _COVERAGE_SAMPLES) for side in (width, height)))
    read = np.isfinite(frame.depth_at(u, v))
    if not read.any():
        return [OUTSIDE_COVERAGE] * len(boxes)
    hull = cv2.convexHull(np.stack([u[read], v[read]], 1).astype(np.float32))
    return [
        OUTSIDE_COVERAGE if cv2.pointPolygonTest(hull, middle, False) < 0 else NO_DEPTH_ON_SKIN
        for middle in ((boxes[:, :2] + boxes[:, 2:]) / 2).tolist()
    ]


def impossible_size(species: str, diameter: float, smallest: float, largest: float) -> str:
    """Sizes are in metres. The diameter is rounded away from the limits, so it never equals one."""
    rounded = (np.floor if diameter < smallest else np.ceil)(1000 * diameter)
    return (
        f"Its depth makes it {rounded:.0f} mm wide, but the profile for {species} allows "
        f"{1000 * smallest:g} to {1000 * largest:g} mm."
    )


def too_uncertain(sigma: float, limit: float) -> str:
    """Both are standard deviations in metres."""
    return (
        f"Its position is uncertain by {np.ceil(1000 * sigma):.0f} mm, and "
        f"locate.max_uncertainty allows {1000 * limit:g} mm."
    )
