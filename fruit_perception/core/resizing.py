"""Scale a picture quickly and without aliasing."""

import cv2

from fruit_perception.core.arrays import Array


def resize(picture: Array, size: tuple[int, int], out: Array | None = None) -> Array:
    """The picture at (width, height). OpenCV's area filter is fast only when it halves."""
    while picture.shape[1] > 2.2 * size[0] and picture.shape[0] > 2.2 * size[1]:
        picture = cv2.resize(picture, (picture.shape[1] // 2, picture.shape[0] // 2))
    return cv2.resize(picture, size, out)
