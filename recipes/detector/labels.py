"""The boxes of a collage, which stay true as things are pasted over it and as it is turned."""

from typing import NamedTuple

import cv2
import numpy as np
from numpy.random import Generator

from fruit_perception.core.arrays import Array
from recipes import CLASSES
from recipes.light import relight
from recipes.supply.canvas import Canvas
from recipes.supply.photos import UNLABELLED
from recipes.supply.renders import label_box
from recipes.supply.sprites import WHOLE

LABEL_NAMES = (*CLASSES, "tomato")
"""A tomato is no class: the network may call it an apple or a pear."""
MAX_LABELS = 128
IGNORE_STRIDE = 8
_LEAST_SIZE = 9
_LEAST_VISIBLE = 0.22


class Thing(NamedTuple):
    """A fruit or a stem. `area` is its pixels with nothing in front and nothing cut off."""

    name: str
    box: Array
    area: float
    layer: int = 0


def labelled(canvas: Canvas, background: list[Thing]) -> tuple[Array, Array]:
    """Rows of class and box, and a coarse map, from 0 to 255, of what the loss ignores."""
    things = list(background)
    rows: list[list[float]] = []
    for layer, (sprite, corner) in enumerate(canvas.layers, 1):
        if sprite.species:
            body = (sprite.mask(WHOLE) > 127).view(np.uint8)
            box = (_box(body) + np.tile(corner, 2)).clip(0, len(canvas.color))
            things.append(Thing(sprite.species, box, cv2.countNonZero(body), layer))
    ignored = (canvas.top_layer == 0) & (canvas.fruit_map == UNLABELLED)
    for each in things:
        x0, y0, x1, y1 = each.box.round().astype(int).tolist()
        seen = canvas.top_layer[y0:y1, x0:x1] == each.layer
        if not (pixels := np.count_nonzero(seen)):
            continue
        box = _box(seen.view(np.uint8)) + np.array([x0, y0] * 2)
        is_faint = pixels < _LEAST_VISIBLE * each.area and pixels < 80 * 80
        if is_faint or (box[2:] - box[:2]).max() < _LEAST_SIZE or len(rows) == MAX_LABELS:
            ignored[y0:y1, x0:x1] |= seen
        else:
            rows.append([LABEL_NAMES.index(each.name), *label_box(each.name, box, each.box)])
    cells = (len(canvas.color) // IGNORE_STRIDE,) * 2
    coarse = cv2.resize(ignored * np.uint8(255), cells, interpolation=cv2.INTER_AREA)
    return np.array(rows, np.float32).reshape(-1, 5), coarse


def varied(collage: tuple[Array, Array, Array], rng: Generator) -> tuple[Array, ...]:
    """From a picture, its rows and its ignore map: the picture in a new light, and then those.

    Half are mirrored, and one in five is turned over or onto its side. Zeros pad the rows.
    """
    color, rows, ignored = collage
    if rng.random() < 0.1:
        color, ignored = cv2.transpose(color), cv2.transpose(ignored)
        rows = rows[:, [0, 2, 1, 4, 3]]
    padded = np.pad(rows, ((0, MAX_LABELS - len(rows)), (0, 0)))
    for axis, chance in enumerate((0.5, 0.1)):
        if rng.random() < chance:
            color, ignored = cv2.flip(color, 1 - axis), cv2.flip(ignored, 1 - axis)
            padded[: len(rows), [1 + axis, 3 + axis]] = len(color) - rows[:, [3 + axis, 1 + axis]]
    return relight(color, rng), color, padded, ignored


def _box(mask: Array) -> Array:
    x, y, width, height = cv2.boundingRect(mask)
    return np.array([x, y, x + width, y + height])
