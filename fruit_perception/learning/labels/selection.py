"""Choose the frames of a recording that are worth labelling: unlike each other, and sharp."""

from collections.abc import Iterable

import cv2
import numpy as np

from fruit_perception.core.arrays import Array
from fruit_perception.core.resizing import resize

_THUMBNAIL_SIZE = (24, 16)
_SHARPNESS_SIZE = (480, 320)
# In grey levels. Sensor noise moves a thumbnail by less, and a covered lens shows less contrast.
_LEAST_DIFFERENCE = 3.0
_BLOCK = 1024


def varied_frames(pictures: Iterable[Array], most: int) -> list[int]:
    """The ascending indices of at most `most` RGB pictures. Repeats and blank ones are left out.

    Each next view is the one furthest from those chosen, and its sharpest picture stands for it.
    """
    summaries = [(index, *_summary(picture)) for index, picture in enumerate(pictures)]
    usable = [each for each in summaries if each[1].std(axis=(0, 1)).max() >= _LEAST_DIFFERENCE]
    if not usable:
        return []
    indices, thumbnails, sharpness = map(np.array, zip(*usable, strict=True))
    distance = np.full(len(indices), np.inf)  # To the nearest chosen view.
    view = np.zeros(len(indices), int)
    for number in range(most):
        if distance.max() < _LEAST_DIFFERENCE:
            break
        spacing = distance.max()
        to_new = _differences(thumbnails, thumbnails[distance.argmax()])
        view[to_new < distance] = number
        distance = np.minimum(distance, to_new)
    # Within a quarter of the spacing, so that two views' pictures stay apart.
    eligible = np.where(distance <= spacing / 4, sharpness, -1)
    best = (np.where(view == number, eligible, -1).argmax() for number in np.unique(view))
    return sorted(int(indices[row]) for row in best)


def _summary(picture: Array) -> tuple[Array, float]:
    """A thumbnail, and the strength of the picture's fine detail."""
    small = resize(picture, _SHARPNESS_SIZE)
    detail = cv2.Laplacian(cv2.cvtColor(small, cv2.COLOR_RGB2GRAY), cv2.CV_32F)
    return cv2.resize(small, _THUMBNAIL_SIZE, interpolation=cv2.INTER_AREA), float(detail.std())


def _differences(thumbnails: Array, other: Array) -> Array:
    """Root mean square, in blocks so that a long recording needs little memory."""
    starts = range(0, len(thumbnails), _BLOCK)
    blocks = (thumbnails[start : start + _BLOCK] - other.astype(np.float32) for start in starts)
    return np.concatenate([np.sqrt(np.square(each).mean(axis=(1, 2, 3))) for each in blocks])
