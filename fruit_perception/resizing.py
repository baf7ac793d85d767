"""Scale a picture quickly and without aliasing."""

import cv2
import numpy as np

from fruit_perception.arrays import Array


def resize(picture: Array, size: tuple[int, int]) -> Array:
    """The picture at (width, height). OpenCV's area filter is fast only when it halves."""
    while picture.shape[1] > 2.2 * size[0] and picture.shape[0] > 2.2 * size[1]:
        picture = cv2.resize(picture, (picture.shape[1] // 2, picture.shape[0] // 2))
    rows = len(picture) // 2
    if picture.shape[1] == 2 * size[0] and size[1] <= rows < 1.03 * size[1]:
        # 720p: leaving out eight of 360 rows takes a third of the time of blending them.
        kept = ((np.arange(size[1]) + 0.5) * (rows / size[1])).astype(int)
        return cv2.resize(picture, (size[0], rows)).take(kept, 0)
    return cv2.resize(picture, size)
