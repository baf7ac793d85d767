"""Find the fruit that nobody labelled, in background rows and on the ground.

Trained against as background, they teach a network to ignore apples that have other apples
round them. The shipped detector marks them on enlarged photos, and the recipes leave them out.
"""

from functools import cache

import cv2
import numpy as np

from fruit_perception.core.arrays import Array
from fruit_perception.core.frame import Frame
from fruit_perception.learning.loading import open_detector
from fruit_perception.settings import Settings
from fruit_perception.stages.detect.detector import Detector
from recipes.supply.photos import Photo

_IMAGE_SIZES = (640, 1600)
# People labelled the near fruit, so a large box needs a higher score to be believed.
_DISTANT_SIZE, _DISTANT_SCORE, _NEAR_SCORE = 42, 0.12, 0.45


def find_unlabelled(photo: Photo) -> Array:
    """A boolean mask of the photo's size: where a fruit without a label may be."""
    marks: Array = np.zeros(photo.color.shape[:2], np.uint8)
    if photo.farm == "apple":
        red, green, _ = cv2.split(photo.color.astype(np.float32))
        is_red = ((red > green + 40) & (red > 1.3 * green)).astype(np.uint8)
        marks = cv2.dilate(cv2.erode(is_red, np.ones((2, 2), np.uint8)), np.ones((9, 9), np.uint8))
    for size in _IMAGE_SIZES:
        found = _scout(size).detect(Frame(photo.color))
        is_distant = (found.boxes[:, 2:] - found.boxes[:, :2]).max(1) < _DISTANT_SIZE
        suspect = (found.species != "stem") & (is_distant | (found.scores > _NEAR_SCORE))
        for x0, y0, x1, y1 in found.boxes[suspect].astype(int):
            marks[y0:y1, x0:x1] = 1
    # Round a labelled fruit, second guesses must stay wrong.
    for x0, y0, x1, y1 in photo.labels[:, 1:].astype(int):
        marks[max(y0 - 4, 0) : y1 + 4, max(x0 - 4, 0) : x1 + 4] = 0
    return marks > 0


@cache
def _scout(image_size: int) -> Detector:
    return open_detector(Settings(image_size=image_size, min_score=_DISTANT_SCORE, threads=1))
