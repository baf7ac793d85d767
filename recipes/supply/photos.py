"""A real or rendered picture with its labels, and a place in one."""

from dataclasses import dataclass
from typing import NamedTuple

import cv2
import numpy as np

from fruit_perception.core.arrays import Array

# The values of a fruit map beside 0 and the fruit's numbers.
IN_BOX, UNLABELLED = 254, 255


@dataclass(eq=False)
class Photo:
    """`color` is 8-bit RGB, and `labels` (N, 5) are an index into CLASSES and x0, y0, x1, y1.

    `fruit_map` has a fruit's number, from 1, on its mask, IN_BOX on the rest of its box, and
    UNLABELLED where there may be a fruit without a label. `farm` is the species that a real photo
    shows, "no fruit" or "rendered".
    """

    color: Array
    labels: Array
    fruit_map: Array
    farm: str


class Place(NamedTuple):
    """A circle in a photo, in pixel edges. `number` is that of its fruit in the fruit map."""

    photo: Photo
    centre: Array
    radius: float
    number: int = 0

    def square(self, image: Array, reach: float) -> Array:
        """The pixels, of an image of the photo's size, that are within `reach` radii."""
        x0, y0 = np.maximum(self.centre - reach * self.radius, 0).astype(int)
        x1, y1 = (self.centre + reach * self.radius).astype(int) + 1
        return image[y0:y1, x0:x1]

    def is_free(self, reach: float) -> bool:
        """Whether no fruit, labelled or not, is within `reach` radii."""
        return not self.square(self.photo.fruit_map, reach).any()


def enclosing(mask: Array) -> tuple[Array, float]:
    """The centre of a boolean mask's box, and half its longer side."""
    x, y, width, height = cv2.boundingRect(mask.view(np.uint8))
    return np.array([x + width / 2, y + height / 2]), max(width, height) / 2
