"""Make a labelled photo harder. Written apart from the training augmentation, to test it."""

from collections.abc import Callable

import cv2
import numpy as np
from numpy.random import Generator

from fruit_perception.core.arrays import Array
from fruit_perception.core.boxes import box_areas

Hardship = Callable[[Array, Array, Generator], tuple[Array, Array, Array]]
"""From a photo and its boxes: the new photo, the boxes left, and which those are."""


def _lighting(change: Callable[[Array, Generator], Array]) -> Hardship:
    def harden(color: Array, boxes: Array, rng: Generator) -> tuple[Array, Array, Array]:
        changed = np.clip(change(color.astype(np.float32), rng), 0, 255).astype(np.uint8)
        return changed, boxes, np.ones(len(boxes), bool)

    return harden


def _dusk(color: Array, rng: Generator) -> Array:
    return color * (0.24, 0.27, 0.36) + rng.normal(0, 3, color.shape)


def _fog(color: Array, _: Generator) -> Array:
    return cv2.GaussianBlur(color, (0, 0), 0.8) * 0.55 + 0.45 * 215


def _backlight(color: Array, _: Generator) -> Array:
    bloom = cv2.GaussianBlur(np.maximum(color - 170, 0), (0, 0), 15)
    return 300 * (color / 255) ** 2.2 + 1.5 * bloom + 12


def _rain(color: Array, rng: Generator) -> Array:
    for x, y in rng.uniform(0, color.shape[1::-1], (120, 2)).astype(int).tolist():
        cv2.line(color, (x, y), (x + 4, y + 22), (210, 210, 220), 1, cv2.LINE_AA)
    return cv2.GaussianBlur(color, (0, 0), 0.7) * 0.8


def _distant(color: Array, boxes: Array, _: Generator) -> tuple[Array, Array, Array]:
    scale = min(15 / np.median(np.sqrt(box_areas(boxes))), 1)
    small = cv2.resize(color, None, fx=scale, fy=scale, interpolation=cv2.INTER_AREA)
    picture = np.full((640, 640, 3), 114, np.uint8)
    picture[: small.shape[0], : small.shape[1]] = small
    return picture, boxes * scale, np.ones(len(boxes), bool)


def _close(color: Array, boxes: Array, _: Generator) -> tuple[Array, Array, Array]:
    largest = boxes[box_areas(boxes).argmax()]
    side = min(1.8 * (largest[2:] - largest[:2]).max(), *color.shape[:2])
    corner = np.clip((largest[:2] + largest[2:] - side) / 2, 0, np.array(color.shape[1::-1]) - side)
    scale = 640 / side
    mapping = np.column_stack([np.eye(2), -corner]) * scale
    moved = (boxes - np.tile(corner, 2)) * scale
    inside = moved.clip(0, 640)
    kept = box_areas(inside) > 0.25 * box_areas(moved)
    return cv2.warpAffine(color, mapping, (640, 640), flags=cv2.INTER_CUBIC), inside[kept], kept


HARDSHIPS: dict[str, Hardship] = {
    "unchanged": _lighting(lambda color, _: color),
    "dusk": _lighting(_dusk),
    "fog": _lighting(_fog),
    "backlight": _lighting(_backlight),
    "rain": _lighting(_rain),
    "shrunk to 15 px fruit": _distant,
    "one fruit over half the width": _close,
}
