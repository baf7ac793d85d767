"""Find the fruit that nobody labelled, in background rows and on the ground.

Trained against as background, they teach a network to ignore apples that have other apples
round them. An earlier detector marks them on enlarged photos, and the loss leaves them out.
"""

from collections.abc import Sequence

import cv2
import numpy as np

from fruit_perception.core.arrays import Array
from fruit_perception.core.frame import Frame
from fruit_perception.learning.loading import open_detector
from fruit_perception.settings import Settings
from fruit_perception.stages.detect.detector import Detector
from recipes.detector import APPLE
from recipes.detector.photos import Photo

_CELLS = 160
_IMAGE_SIZES = (640, 1600)
# People labelled the near fruit, so a large box needs a higher score to be believed.
_DISTANT_SIZE, _DISTANT_SCORE, _NEAR_SCORE = 42, 0.12, 0.45


def mark_unlabelled(photos: Sequence[Photo], scout: Settings) -> Array:
    """For each photo a coarse square map, 255 where an unlabelled fruit may be."""
    detectors = [
        open_detector(scout.changed({"image_size": size, "min_score": _DISTANT_SCORE}))
        for size in _IMAGE_SIZES
    ]
    return np.array([_marks(photo, detectors) for photo in photos])


def _marks(photo: Photo, detectors: Sequence[Detector]) -> Array:
    if photo.species is None:
        return np.zeros((_CELLS, _CELLS), np.uint8)
    marks: Array = np.zeros(photo.color.shape[:2], np.uint8)
    if photo.species == APPLE:
        red, green, _ = cv2.split(photo.color.astype(np.float32))
        is_red = ((red > green + 40) & (red > 1.3 * green)).astype(np.uint8) * 255
        marks = cv2.dilate(cv2.erode(is_red, np.ones((2, 2), np.uint8)), np.ones((9, 9), np.uint8))
    for detector in detectors:
        found = detector.detect(Frame(photo.color))
        is_distant = (found.boxes[:, 2:] - found.boxes[:, :2]).max(1) < _DISTANT_SIZE
        suspect = (found.species != "stem") & (is_distant | (found.scores > _NEAR_SCORE))
        for x0, y0, x1, y1 in found.boxes[suspect].astype(int):
            marks[y0:y1, x0:x1] = 255
    # Round a labelled fruit, second guesses must stay wrong.
    for x0, y0, x1, y1 in photo.labels[:, 1:].astype(int):
        marks[max(y0 - 4, 0) : y1 + 4, max(x0 - 4, 0) : x1 + 4] = 0
    return cv2.resize(marks, (_CELLS, _CELLS), interpolation=cv2.INTER_NEAREST_EXACT)
