"""Fill a canvas with views of the photos: one close view, or a mosaic of distant ones."""

from itertools import pairwise, product

import cv2
import numpy as np
from numpy.random import Generator

from fruit_perception.core.boxes import box_areas
from recipes.detector import APPLE
from recipes.detector.canvas import Canvas
from recipes.detector.colors import recolored, recoloring
from recipes.detector.photos import Photo
from recipes.detector.stock import Stock


def log_uniform(rng: Generator, low: float, high: float) -> float:
    return float(np.exp(rng.uniform(np.log(low), np.log(high))))


def draw_mosaic(canvas: Canvas, stock: Stock, tiles: int, max_zoom: float, rng: Generator) -> None:
    """`tiles` a side, each from a photo zoomed up to `max_zoom` times past filling its tile."""
    side = len(canvas.color)
    shifts = np.pad(rng.uniform(-0.2, 0.2, (2, tiles - 1)), ((0, 0), (1, 1)))
    columns, rows = ((np.arange(tiles + 1) + shifts) * side / tiles).round().astype(int).tolist()
    # One farm across the picture, as a camera sees it, or a different one in each tile.
    farm = stock.any_farm(rng) if rng.random() < 0.5 else None
    for (x0, x1), (y0, y1) in product(pairwise(columns), pairwise(rows)):
        photos = farm or stock.any_farm(rng)
        photo = photos[rng.integers(len(photos))]
        _draw_view(canvas, photo, (x0, y0, x1, y1), log_uniform(rng, 1, max_zoom), rng)


def draw_backdrop(canvas: Canvas, rng: Generator) -> None:
    """Soft patches of colour: a table, a sky, or foliage far out of focus."""
    cells = rng.integers(2, 12)
    base = rng.uniform(20, 255) * rng.uniform(0.7, 1, 3)
    patches = rng.uniform(0, 50) * rng.normal(size=(cells, cells, 1)) * rng.uniform(0.5, 1, 3)
    small = np.clip(base + patches, 0, 255).astype(np.uint8)
    canvas.color[:] = cv2.resize(small, canvas.color.shape[:2], interpolation=cv2.INTER_CUBIC)


def _draw_view(
    canvas: Canvas, photo: Photo, tile: tuple[int, int, int, int], zoom: float, rng: Generator
) -> None:
    x0, y0, x1, y1 = tile
    size, whole = np.array([x1 - x0, y1 - y0]), np.array(photo.color.shape[1::-1])
    stretch = np.exp(rng.normal(0, 0.05, 2))
    filling = (size / whole / stretch).max()
    largest = (photo.labels[:, 3:] - photo.labels[:, 1:3]).max(initial=1)
    scale = stretch * filling * min(zoom, max(size.max() / largest / filling, 1))
    span = (size / scale / 2).astype(int) * 2
    centre = rng.uniform(0, whole)
    if len(photo.labels) and rng.random() < 0.7:
        box = photo.labels[rng.integers(len(photo.labels)), 1:]
        centre = (box[:2] + box[2:]) / 2 + rng.uniform(-0.4, 0.4, 2) * span
    corner = (np.clip(centre - span / 2, 0, whole - span) / 2).astype(int) * 2
    scale = size / span

    step = 2 if scale.max() < 0.55 else 1
    (left, top), (right, bottom) = corner // step, (corner + span) // step
    source = photo.halved if step == 2 else photo.color
    color = cv2.resize(source[top:bottom, left:right], size.tolist())
    if rng.random() < 0.6:
        any_cultivar = photo.species in (APPLE, None) and rng.random() < 0.4
        color = recolored(color, recoloring(rng, any_cultivar))
    canvas.color[y0:y1, x0:x1] = color
    if photo.unlabelled.any():
        marks = cv2.resize(photo.unlabelled, (whole // 2).tolist(), interpolation=cv2.INTER_NEAREST)
        (left, top), (right, bottom) = corner // 2, (corner + span) // 2
        canvas.unlabelled[y0:y1, x0:x1] = cv2.resize(marks[top:bottom, left:right], size.tolist())

    boxes = (photo.labels[:, 1:] - np.tile(corner, 2)) * np.tile(scale, 2)
    inside = np.clip(boxes, 0, np.tile(size, 2)) + np.array([x0, y0] * 2)
    for row in np.flatnonzero(box_areas(inside) > 1):
        kind, area = int(photo.labels[row, 0]), float(box_areas(boxes[row]))
        canvas.add_background_label(kind, inside[row], area)
