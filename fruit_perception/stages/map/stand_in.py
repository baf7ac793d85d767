"""Surfaces by colour, until the shipped network has its surface head."""

import cv2
import numpy as np

from fruit_perception.core.frame import Frame
from fruit_perception.stages.outputs import FRUIT, HARD, LEAF, Surfaces


def surfaces_by_color(frame: Frame, _: object) -> Surfaces:
    """Green is leaf, red is fruit, and all else is hard."""
    red, green, blue = cv2.split(cv2.resize(frame.color, (320, 180)).astype(np.float32))
    is_green = (green > 1.02 * red) & (green > 0.9 * blue)
    classes = np.where(is_green, LEAF, np.where(red > 1.7 * green + 5, FRUIT, HARD))
    return Surfaces(cv2.medianBlur(classes.astype(np.uint8), 3), np.zeros(red.shape, bool))
