"""Fruit cut out of the photos as RGBA sprites, to paste onto other farms at other sizes."""

from collections.abc import Sequence
from functools import cache

import cv2
import numpy as np
from numpy.random import Generator

from fruit_perception.core.arrays import Array
from recipes.detector.photos import Photo

_SKIN_SIDE = 1280


def cut_out_fruit(photos: Sequence[Photo], species: int) -> list[Array]:
    """Nearly whole fruit, with a margin, from the smallest to the largest."""
    sprites = []
    for photo in photos:
        for label, outline in zip(photo.labels, photo.outlines, strict=True):
            if label[0] != species or outline is None:
                continue
            x, y, width, height = cv2.boundingRect(outline)
            area = cv2.contourArea(outline)
            is_whole = area > 0.93 * cv2.contourArea(cv2.convexHull(outline))
            is_whole &= area > 0.62 * np.prod(label[3:] - label[1:3]) * np.pi / 4
            color = photo.color[max(y - 2, 0) : y + height + 2, max(x - 2, 0) : x + width + 2]
            if is_whole and min(width, height) >= 24 and color.shape[:2] == (height + 4, width + 4):
                alpha = np.zeros(color.shape[:2], np.uint8)
                cv2.fillPoly(alpha, [outline - (x - 2, y - 2)], [255])
                sprites.append(np.dstack([color, cv2.GaussianBlur(alpha, (0, 0), 1.3)]))
    return sorted(sprites, key=lambda sprite: sprite.size)


def posed(sprite: Array, size: float, degrees: float, rng: Generator) -> Array:
    """The sprite turned, perhaps mirrored, and scaled so that its long side is about `size`."""
    while max(sprite.shape[:2]) > 2 * size and min(sprite.shape[:2]) > 4:
        sprite = cv2.resize(sprite, None, fx=0.5, fy=0.5)
    height, width = sprite.shape[:2]
    scale = size / max(width, height)
    stretch = np.diag([rng.choice([-1, 1]) * rng.uniform(0.92, 1.08), 1])
    linear = cv2.getRotationMatrix2D((0, 0), degrees, scale)[:, :2] @ stretch
    extent = np.ceil(np.abs(linear) @ (width, height)).astype(int) + 2
    shift = (extent - 1) / 2 - linear @ ((width - 1) / 2, (height - 1) / 2)
    turned = cv2.warpAffine(sprite, np.column_stack([linear, shift]), extent.tolist())
    # A crisp edge at any scale, drawn a little inside, clear of the old background.
    edge = (np.arange(256) - 145) * max(scale * rng.uniform(0.7, 2), 1.2) + 128
    turned[..., 3] = cv2.LUT(turned[..., 3], np.clip(edge, 0, 255).astype(np.uint8))
    return turned


def with_skin_detail(color: Array, rng: Generator) -> Array:
    """Lenticels and streaks: a blown-up photo has none, and a wrist camera sees them."""
    height, width = color.shape[:2]
    zoom = rng.uniform(0.7, 1.6) * max(width, height) / 300
    rows, columns = (min(max(int(side / zoom), 1), _SKIN_SIDE - 1) for side in (height, width))
    top, left = rng.integers(_SKIN_SIDE - rows), rng.integers(_SKIN_SIDE - columns)
    marks = cv2.resize(_skin_marks()[top : top + rows, left : left + columns], (width, height))
    dots, streaks, grain = (
        rng.uniform(-25, 90),
        rng.uniform(0, 16) * rng.random(),
        rng.uniform(0, 5),
    )
    mixing = np.array([[1, 0.4, 1], [0.9, 1, 1], [0.6, 0.5, 1]]) * (dots, streaks, grain)
    return cv2.add(color, cv2.transform(marks, mixing), dtype=cv2.CV_8U)


@cache
def _skin_marks() -> Array:
    rng = np.random.default_rng(0)
    noise = rng.standard_normal((3, _SKIN_SIDE, _SKIN_SIDE), np.float32)
    dots = cv2.GaussianBlur(np.maximum(noise[0] - 2.7, 0), (0, 0), 1.0) * 14
    streaks = cv2.GaussianBlur(noise[1], (0, 0), 1.8, sigmaY=18)
    grain = cv2.GaussianBlur(noise[2], (0, 0), 1.0)
    return np.dstack([np.minimum(dots, 1), streaks / streaks.std(), grain / grain.std()])
