"""Model-labelled surfaces of real photos: DINOv2 features carry a few points to every pixel.

points.csv lists the photos. A point is `label:column:row` in the grid of the photo's features.
"""

import csv
from functools import cache
from pathlib import Path
from typing import Any

import cv2
import numpy as np
import timm
import torch
from sklearn.linear_model import LogisticRegression

from fruit_perception.core.arrays import Array
from fruit_perception.io.pictures import read_photo
from recipes.precision import mixed_precision
from recipes.surfaces.labels import Label, Picture
from recipes.verifier.backbone import HUB_MODEL

POINTS = Path(__file__).with_name("points.csv")
SIDE, _GRID = 448, 32
_LEAST_CHANCE = 0.6
_COLOR_LEVELS = 20


def labelled_photos(data: Path) -> list[Picture]:
    """The middle squares of the listed photos, whose paths are relative to `data`."""
    rows = list(csv.DictReader(POINTS.read_text().splitlines()))
    colors = [_middle_square(read_photo(data / row["photo"])) for row in rows]
    grids = [features(color) for color in colors]
    points = [
        (grid[int(y), int(x)], Label[name.upper()])
        for grid, row in zip(grids, rows, strict=True)
        for name, x, y in (point.split(":") for point in row["points"].split())
    ]
    classifier = LogisticRegression(C=0.05, max_iter=300, class_weight="balanced")
    classifier.fit(*zip(*points, strict=True))
    chances = (classifier.predict_proba(grid.reshape(_GRID**2, -1)) for grid in grids)
    return [
        Picture(color, pixel_labels(color, chance.reshape(_GRID, _GRID, -1)))
        for color, chance in zip(colors, chances, strict=True)
    ]


def pixel_labels(color: Array, chances: Array) -> Array:
    """Labels that follow the picture's edges, from a coarse grid (rows, columns, labels).

    A twig is thinner than a cell. The colours that each label has in this one photo decide
    among the labels that are likely nearby.
    """
    prior = cv2.resize(chances.astype(np.float32), color.shape[1::-1]).reshape(-1, chances.shape[2])
    lab = cv2.cvtColor(color, cv2.COLOR_RGB2LAB).reshape(-1, 3).astype(int)
    levels = ((lab - (0, 88, 88)) // (13, 4, 5)).clip(0, _COLOR_LEVELS - 1)
    bins = np.ravel_multi_index(tuple(levels.T), (_COLOR_LEVELS,) * 3)
    belief = prior
    for _ in range(2):
        counts = np.stack([np.bincount(bins, each**2, _COLOR_LEVELS**3) for each in belief.T], 1)
        likelihood = ((counts + 0.02) / (counts + 0.02).sum(0)).astype(np.float32)
        belief = prior * likelihood[bins]
        belief /= belief.sum(1, keepdims=True)
        belief = cv2.blur(belief.reshape(*color.shape[:2], -1), (3, 3)).reshape(prior.shape)
    labels = belief.argmax(1)
    # Colour may only choose among labels that the features allow.
    is_sure = (belief.max(1) > _LEAST_CHANCE) & (prior[np.arange(len(prior)), labels] > 0.15)
    is_sure &= (labels != Label.LEAF) | (prior[:, Label.WOOD] < 0.3)
    return np.where(is_sure, labels, Label.UNKNOWN).astype(np.uint8).reshape(color.shape[:2])


def features(color: Array) -> Array:
    """The patch tokens (32, 32, 384) of an RGB square of SIDE pixels."""
    scaled = (color / 255 - timm.data.IMAGENET_DEFAULT_MEAN) / timm.data.IMAGENET_DEFAULT_STD
    pictures = torch.tensor(scaled).permute(2, 0, 1)[None].float()
    with torch.inference_mode(), mixed_precision(pictures.device):
        tokens = _dino().forward_features(pictures)
    return tokens[0, -(_GRID**2) :].float().numpy().reshape(_GRID, _GRID, -1)


@cache
def _dino() -> Any:
    return timm.create_model(HUB_MODEL, pretrained=True, img_size=SIDE).eval()


def _middle_square(color: Array) -> Array:
    scale = max(SIDE / min(color.shape[:2]), 1)
    color = cv2.resize(color, None, fx=scale, fy=scale, interpolation=cv2.INTER_CUBIC)
    top, left = ((side - SIDE) // 2 for side in color.shape[:2])
    return color[top : top + SIDE, left : left + SIDE].copy()
