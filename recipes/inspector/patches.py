"""The raw material of training: square patches, each round one fruit or one piece of scenery."""

from dataclasses import dataclass
from enum import IntEnum

import cv2
import numpy as np

from fruit_perception.core.arrays import Array

SIZE = 128
# A patch reaches this many fruit radii from its centre.
REACH = 2.5
RADIUS = SIZE / 2 / REACH

# The planes that follow red, green and blue. In a patch that is cut out and pasted, VISIBLE is
# its opacity, so it may pass WHOLE where a calyx or a stem does.
VISIBLE, WHOLE, SKIN, RED, OTHER_FRUIT, IN_IMAGE = range(3, 9)
PLANES = 9


class Kind(IntEnum):
    WHOLE_APPLE = 0  # Photographed with nothing in front, so any cover that we add is exact.
    WHOLE_PEAR = 1
    WHOLE_STRAWBERRY = 2
    DRAWN_APPLE = 3
    DRAWN_PEAR = 4
    DRAWN_STRAWBERRY = 5
    COVERED = 6  # Photographed partly hidden: WHOLE is only the least that it can be.
    COVERED_STRAWBERRY = 7
    RENDERED = 8
    SCENERY = 9
    FLOWER = 10
    DECOY = 11
    SPRIG = 12  # Real foliage, keyed out of the sky or the mulch behind it.


@dataclass(eq=False)
class Patch:
    kind: Kind
    planes: Array  # (SIZE, SIZE, PLANES) uint8
    stem: tuple[float, float] = (0.0, 0.0)  # The stem axis as the picture shows it.
    stem_weight: float = 0.0
    color_weight: float = 1.0  # How far SKIN and RED can be trusted.


def cut(image: Array, centre: Array, radius: float) -> Array:
    """The patch round a circle, in pixel edges. It is zero beyond the image."""
    step = radius / RADIUS
    samples = max(1, round(step))
    step /= samples
    x, y = centre - radius * REACH + step / 2 - 0.5
    flags = cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP
    size = (SIZE * samples,) * 2
    patch = cv2.warpAffine(image, np.array([[step, 0, x], [0, step, y]]), size, flags=flags)
    return cv2.resize(patch, (SIZE, SIZE), interpolation=cv2.INTER_AREA)


def cut_color(image: Array, centre: Array, radius: float) -> tuple[Array, Array]:
    """A patch's colours, not darkened at the image's border, and its IN_IMAGE plane."""
    in_image = cut_mask(np.ones(image.shape[:2], bool), centre, radius)
    color = cut(image, centre, radius) / np.maximum(in_image, 1e-3)[..., None]
    return color.clip(0, 255).astype(np.uint8), in_image


def cut_mask(mask: Array, centre: Array, radius: float) -> Array:
    return cut(mask.astype(np.uint8) * 255, centre, radius) / np.float32(255)


def enclosing(mask: Array) -> tuple[Array, float]:
    """The centre of a mask's box and half its longer side."""
    x, y, width, height = cv2.boundingRect(mask.astype(np.uint8))
    return np.array([x + width / 2, y + height / 2]), max(width, height) / 2


def stacked(
    color: Array,
    visible: Array,
    whole: Array | int = 0,
    skin: Array | int = 0,
    red: Array | int = 0,
    other_fruit: Array | int = 0,
    in_image: Array | int = 1,
) -> Array:
    """The planes of a patch, from masks of 0 to 1."""
    planes = np.empty((SIZE, SIZE, PLANES), np.uint8)
    planes[..., :3] = color
    for plane, mask in enumerate((visible, whole, skin, red, other_fruit, in_image), VISIBLE):
        planes[..., plane] = np.clip(mask, 0, 1) * 255 + 0.5
    return planes


def ramp(values: Array, zero: float, one: float) -> Array:
    return np.clip((values - zero) / (one - zero), 0, 1)


def blurred(image: Array, sigma: float) -> Array:
    return cv2.GaussianBlur(image.astype(np.float32), (0, 0), sigma)
