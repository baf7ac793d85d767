"""Whether the camera sees anything. An empty result must not pass for an empty tree."""

import cv2
import numpy as np

from fruit_perception.core.depth import is_reading
from fruit_perception.core.frame import Frame
from fruit_perception.core.target import NO_DEPTH
from fruit_perception.stages.check.thumbnail import Thumbnail

_DARK = 24  # of 255: the level that the brightest part of a usable picture passes
_BRIGHT_SHARE = 0.002
_LEAST_CONTRAST = 6  # between the darkest and the brightest cell


def blank_picture_fault(thumbnail: Thumbnail) -> str:
    """Why colour shows nothing, or ""."""
    color = thumbnail.color
    if np.count_nonzero(color > _DARK) < _BRIGHT_SHARE * color.size:
        return "The picture is black or too dark. Check the lens cap, the light and the exposure."
    if np.ptp(cv2.cvtColor(color, cv2.COLOR_RGB2GRAY)) < _LEAST_CONTRAST:
        return "The picture is blank. Check the exposure, and whether something covers the lens."
    return ""


def blank_depth_fault(frame: Frame, thumbnail: Thumbnail) -> str:
    """Why depth shows nothing, or ""."""
    assert frame.depth is not None
    # The raw readings count, because depth in a wrong unit is another fault.
    if np.isnan(thumbnail.depth).all() and not is_reading(frame.depth).any():
        return (
            f"{NO_DEPTH} Check the depth sensor, its emitter, and that the plants are within its "
            "range."
        )
    return ""
