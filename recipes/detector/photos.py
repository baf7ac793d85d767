"""The labelled photos, decoded once and held in memory."""

from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import cv2
import numpy as np

from fruit_perception.core.arrays import Array
from fruit_perception.io.pictures import read_photo
from recipes.detector import CLASSES, STEM, STRAWBERRY
from recipes.masked import MaskedPhoto, read_masked_photos

_TRUSTED_MASK_SCORE = 0.9


@dataclass(eq=False)
class Photo:
    color: Array
    labels: Array
    """(N, 5): class, x0, y0, x1, y1."""
    outlines: list[Array | None] = field(default_factory=list)
    """The visible part of each label as a polygon, where one is trusted."""
    unlabelled: Array = field(default_factory=lambda: np.zeros((1, 1), np.uint8))
    """A coarse map, 255 where there may be a fruit that has no label."""

    def __post_init__(self) -> None:
        height, width = self.color.shape[:2]
        self.halved = cv2.resize(self.color, (width // 2, height // 2))

    @property
    def species(self) -> int | None:
        """The class of its fruit, or None if it has none."""
        fruit = self.labels[self.labels[:, 0] != STEM]
        return int(fruit[0, 0]) if len(fruit) else None


def load_photos(coco_file: Path, limit: int | None = None) -> list[Photo]:
    """`limit` takes an even sample of about so many."""
    photos = read_masked_photos(coco_file)
    step = max(len(photos) // limit, 1) if limit else 1
    with ThreadPoolExecutor() as pool:
        return list(pool.map(_load, photos[::step]))


def _load(photo: MaskedPhoto) -> Photo:
    rows = np.array([[CLASSES.index(each["species"]), *each["bbox"]] for each in photo.labels])
    rows = rows.reshape(-1, 5).astype(np.float32)
    rows[:, 3:] += rows[:, 1:3]
    outlines = [_trusted_outline(each) for each in photo.labels]
    for row, outline in zip(rows, outlines, strict=True):
        # The people's boxes are loose, and a berry's often takes in its calyx.
        if outline is not None:
            tight = np.concatenate([outline.min(0), outline.max(0) + 1])
            row[1:] += (tight - row[1:]) * (0.8 if row[0] == STRAWBERRY else 0.3)
    return Photo(read_photo(photo.path), rows, outlines)


def _trusted_outline(label: dict[str, Any]) -> Array | None:
    polygons = label.get("segmentation") or []
    if len(polygons) != 1 or label.get("mask_score", 0) < _TRUSTED_MASK_SCORE:
        return None
    return np.array(polygons[0], np.int32).reshape(-1, 2)
