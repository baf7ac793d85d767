"""Fill a canvas with views of the photos: one close view, or a mosaic of distant ones."""

from collections.abc import Callable
from itertools import pairwise, product

import cv2
import numpy as np
from numpy.random import Generator

from fruit_perception.core.arrays import Array
from fruit_perception.core.boxes import box_areas
from fruit_perception.core.resizing import resize
from recipes.detector.labels import LABEL_NAMES, Thing
from recipes.supply.canvas import Canvas
from recipes.supply.chance import any_of, log_uniform
from recipes.supply.colors import recolored, recoloring
from recipes.supply.photos import Photo

_OF_ANY_COLOR = {LABEL_NAMES.index(name) for name in ("apple", "tomato", "stem")}


def draw_mosaic(
    canvas: Canvas, any_farm: Callable[[], list[Photo]], tile_side: int, max_zoom: float,
    stretch: Array, rng: Generator,
) -> list[Thing]:  # fmt: skip
    """Tiles of about `tile_side` pixels, each from a photo scaled by `stretch` in x and y.

    A photo is zoomed up to `max_zoom` times past filling that side.
    """
    tiles = max(round(len(canvas.color) / tile_side), 1)
    least_zoom = tile_side * tiles / len(canvas.color)
    shifts = np.pad(rng.uniform(-0.2, 0.2, (2, tiles - 1)), ((0, 0), (1, 1)))
    edges = ((np.arange(tiles + 1) + shifts) * len(canvas.color) / tiles).round().astype(int)
    # One farm across the picture, as a camera sees it, or a different one in each tile.
    farm, things = any_farm() if rng.random() < 0.5 else None, []
    for (x0, x1), (y0, y1) in product(*map(pairwise, edges)):
        photo = any_of(rng, farm or any_farm())
        zoom = max(least_zoom * log_uniform(rng, 1, max_zoom), 1)
        things += _draw_view(canvas, photo, np.array([x0, y0, x1, y1]), zoom, stretch, rng)
    return things


def _draw_view(
    canvas: Canvas, photo: Photo, tile: Array, zoom: float, stretch: Array, rng: Generator
) -> list[Thing]:
    size, whole = tile[2:] - tile[:2], np.array(photo.color.shape[1::-1])
    stretch = stretch * np.exp(rng.normal(0, 0.05, 2))
    filling = (size / whole / stretch).max()
    largest = (photo.labels[:, 3:] - photo.labels[:, 1:3]).max(initial=1)
    span = (size / (stretch * filling * min(zoom, max(size.max() / largest / filling, 1)))).astype(
        int
    )
    centre = rng.uniform(0, whole)
    if len(photo.labels) and rng.random() < 0.7:
        box = photo.labels[rng.integers(len(photo.labels)), 1:]
        centre = (box[:2] + box[2:]) / 2 + rng.uniform(-0.4, 0.4, 2) * span
    left, top = corner = np.clip(centre - span / 2, 0, whole - span).astype(int)
    source = np.s_[top : top + span[1], left : left + span[0]]
    target = np.s_[tile[1] : tile[3], tile[0] : tile[2]]

    color = resize(photo.color[source], size.tolist())
    if rng.random() < 0.6:
        any_cultivar = set(photo.labels[:, 0]) <= _OF_ANY_COLOR and rng.random() < 0.45
        color = recolored(color, recoloring(rng, any_cultivar))
    canvas.color[target] = color
    marks = photo.fruit_map[source]
    canvas.fruit_map[target] = cv2.resize(marks, size.tolist(), interpolation=cv2.INTER_NEAREST)

    boxes = (photo.labels[:, 1:] - np.tile(corner, 2)) * np.tile(size / span, 2)
    inside = np.clip(boxes, 0, np.tile(size, 2)) + np.tile(tile[:2], 2)
    return [
        Thing(LABEL_NAMES[int(photo.labels[row, 0])], inside[row], float(box_areas(boxes[row])))
        for row in np.flatnonzero(box_areas(inside) > 1)
    ]
