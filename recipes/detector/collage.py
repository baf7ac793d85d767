"""Compose training pictures in which no farm, size or colour gives a fruit away."""

from collections.abc import Iterator

import cv2
import numpy as np
from numpy.random import Generator
from torch.utils.data import IterableDataset, get_worker_info

from fruit_perception.core.arrays import Array
from recipes.detector import APPLE, STEM, STRAWBERRY
from recipes.detector.backgrounds import draw_backdrop, draw_mosaic, log_uniform
from recipes.detector.canvas import Canvas
from recipes.detector.colors import in_shade, recolored, recoloring
from recipes.detector.cutouts import posed, with_skin_detail
from recipes.detector.stock import Stock

Sample = tuple[Array, Array, Array]
_LEAST_TILE = 160


class Collages(IterableDataset[Sample]):
    """An endless stream of picture, labels and ignore map."""

    def __init__(self, stock: Stock, side: int, seed: int) -> None:
        self._stock, self._side, self._seed = stock, side, seed

    def __iter__(self) -> Iterator[Sample]:
        worker = get_worker_info()
        rng = np.random.default_rng([self._seed, worker.id if worker else 0])
        while True:
            yield compose(self._stock, self._side, rng)


def compose(stock: Stock, side: int, rng: Generator) -> Sample:
    canvas = Canvas(side)
    if rng.random() < stock.mix.close_ups:
        _close_up(canvas, stock, rng)
    else:
        _orchard(canvas, stock, rng)
    color = canvas.color
    if rng.random() < 0.25:
        quality = [cv2.IMWRITE_JPEG_QUALITY, int(rng.integers(30, 90))]
        color = np.asarray(cv2.imdecode(cv2.imencode(".jpg", color, quality)[1], cv2.IMREAD_COLOR))
    return color, *canvas.labels()


def _orchard(canvas: Canvas, stock: Stock, rng: Generator) -> None:
    tiles, max_zoom = [(1, 6.0), (2, 2.5), (3, 1.8)][rng.choice(3, p=[0.36, 0.38, 0.26])]
    draw_mosaic(canvas, stock, min(tiles, len(canvas.color) // _LEAST_TILE), max_zoom, rng)
    if rng.random() > stock.mix.pasted:
        return
    size = log_uniform(rng, 13, 110)
    # A modern fruit wall carries far more fruit, in tighter bunches, than the photos show.
    is_laden = size < 45 and rng.random() < 0.35
    cultivar = recoloring(rng, any_cultivar=False)
    for _ in range(rng.integers(1, 4 + int(130 / size)) + 6 * is_laden):
        centre = rng.uniform(0, len(canvas.color), 2)
        count = min(rng.geometric(0.3 if is_laden else 0.55), 8)
        kin = cultivar if is_laden else None
        _bunch(canvas, stock, centre, size * rng.uniform(0.7, 1.4), count, rng, kin)
    for _ in range(rng.integers(1, 7)):
        _decoy(canvas, stock, size * log_uniform(rng, 0.7, 2), rng)


def _close_up(canvas: Canvas, stock: Stock, rng: Generator) -> None:
    side = len(canvas.color)
    if rng.random() < 0.18:
        draw_backdrop(canvas, rng)
    else:
        draw_mosaic(canvas, stock, 1, 4.0, rng)
    size = side * log_uniform(rng, 0.2, 1.1)
    for _ in range(rng.integers(0, 4)):
        _decoy(canvas, stock, min(size * rng.uniform(0.6, 1.4), side), rng)
    if rng.random() < 0.92:
        count = rng.integers(1, 2 + int(1.7 * side / size))
        _bunch(canvas, stock, rng.uniform(0.25, 0.75, 2) * side, size, count, rng)


def _bunch(
    canvas: Canvas,
    stock: Stock,
    centre: Array,
    size: float,
    count: int,
    rng: Generator,
    cultivar: Array | None = None,
) -> None:
    """Fruit of one species that touch and overlap, with leaves behind and in front."""
    species = int(rng.choice(3, p=[0.48, 0.17, 0.35]))
    if cultivar is None:
        cultivar = recoloring(rng, any_cultivar=species == APPLE and rng.random() < 0.5)
    # In open shade a fruit has hardly any highlight or shadow.
    flatness = rng.uniform(0.3, 0.7) if species == APPLE and rng.random() < 0.3 else 0.0
    centres = [centre]
    for _ in range(count - 1):
        angle = rng.uniform(0, 2 * np.pi)
        step = size * rng.uniform(0.55, 1.15) * np.array([np.cos(angle), np.sin(angle)])
        centres.append(centres[rng.integers(len(centres))] + step)
    for each in centres:
        _foliage(canvas, stock, each, size, rng.poisson(0.3), rng)
        fruit = _fruit(stock, species, size * rng.uniform(0.8, 1.15), cultivar, flatness, rng)
        canvas.paste(fruit, each, species)
        _foliage(canvas, stock, each, size, rng.poisson(0.55), rng)


def _fruit(
    stock: Stock, species: int, size: float, cultivar: Array, flatness: float, rng: Generator
) -> Array:
    degrees = rng.normal(0, 25) if rng.random() < 0.7 else rng.uniform(0, 360)
    rendered = stock.rendered_fruit[species]
    if rendered and rng.random() < stock.mix.rendered_fruit * (1 if size > 100 else 0.5):
        return posed(rendered[rng.integers(len(rendered))], size, degrees, rng)
    cutouts = stock.cutouts[species]
    # They are sorted by size: a large fruit takes one of the larger ones.
    first = int(len(cutouts) * min(size / 300, 0.6))
    cutout = cutouts[rng.integers(first, len(cutouts))].copy()
    color = recolored(np.ascontiguousarray(cutout[..., :3]), cultivar)
    if flatness:
        color = in_shade(color, cutout[..., 3] > 200, flatness)
    cutout[..., :3] = color
    sprite = posed(cutout, size, degrees, rng)
    if species != STRAWBERRY and size > 1.6 * len(cutout) and rng.random() < 0.8:
        sprite[..., :3] = with_skin_detail(cv2.cvtColor(sprite, cv2.COLOR_RGBA2RGB), rng)
    return sprite


def _foliage(
    canvas: Canvas, stock: Stock, centre: Array, size: float, count: int, rng: Generator
) -> None:
    for _ in range(count):
        is_twig = rng.random() < 0.3
        sprites = stock.twigs if is_twig else stock.leaves
        length = min(size * rng.uniform(0.6, 1.4) * (2 if is_twig else 1), len(canvas.color))
        sprite = sprites[rng.integers(len(sprites))]
        if not is_twig and rng.random() < 0.4:
            sprite = _filled_from_photo(sprite, stock, rng)
        offset = rng.uniform(-0.6, 0.6, 2) * size
        canvas.paste(posed(sprite, length, rng.uniform(0, 360), rng), centre + offset)


def _decoy(canvas: Canvas, stock: Stock, size: float, rng: Generator) -> None:
    shapes = stock.cutouts[rng.integers(3)]
    sprites = [shapes, stock.leaves, stock.decoys][rng.choice(3, p=[0.45, 0.15, 0.4])]
    sprite = sprites[rng.integers(len(sprites))]
    if sprites is shapes:
        sprite = _filled_from_photo(sprite, stock, rng)
    centre = rng.uniform(0, len(canvas.color), 2)
    canvas.paste(posed(sprite, size, rng.uniform(0, 360), rng), centre)


def _filled_from_photo(shape: Array, stock: Stock, rng: Generator) -> Array:
    """The sprite's outline filled with a patch that holds no fruit, labelled or not."""
    while True:
        photos = stock.any_farm(rng)
        photo = photos[rng.integers(len(photos))]
        whole = np.array(photo.color.shape[1::-1])
        side = int(log_uniform(rng, 0.06, 0.3) * whole.min())
        x, y = rng.integers(0, whole - side)
        _, x0, y0, x1, y1 = photo.labels[photo.labels[:, 0] != STEM].T
        corners = np.array([[x, y], [x + side, y + side]]) / whole * len(photo.unlabelled)
        (left, top), (right, bottom) = corners.astype(int)
        suspect = photo.unlabelled[top : bottom + 1, left : right + 1]
        if suspect.any() or ((x0 < x + side) & (x1 > x) & (y0 < y + side) & (y1 > y)).any():
            continue
        patch = photo.color[y : y + side, x : x + side]
        red, green, _, _ = cv2.mean(patch)
        # A round piece of red petal looks just like an apple in shade.
        if red < 1.15 * green + 5:
            return np.dstack([cv2.resize(patch, shape.shape[1::-1]), shape[..., 3]])
