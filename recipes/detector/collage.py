"""Compose training pictures in which no farm, size or colour gives a fruit away."""

from argparse import Namespace
from functools import partial

import cv2
import numpy as np
from numpy.random import Generator

from fruit_perception.core.arrays import Array
from recipes.detector.backgrounds import draw_mosaic
from recipes.detector.labels import Thing, labelled
from recipes.supply.canvas import Canvas
from recipes.supply.chance import any_direction, any_of, any_pose, by_share, log_uniform
from recipes.supply.colors import flattened, recolored, recoloring, with_skin_detail
from recipes.supply.sprites import Sprite, posed
from recipes.supply.stock import FARM_SHARES, Stock

_LEAST_TILE = 160
_SPECIES_SHARES = {"apple": 0.48, "pear": 0.17, "strawberry": 0.35}
_SHAPES = dict.fromkeys(("whole apple", "whole pear", "whole strawberry", "ball"), 1)
_DECOYS = {"leaf": 1, "ball": 1, "hand": 1, "blossom": 1, "hardware": 0.3}


def compose(options: Namespace, stock: Stock, rng: Generator) -> tuple[Array, Array, Array]:
    """A picture by the command's options, with its rows and ignore map as `labelled` gives them."""
    collage = _Collage(options, stock, rng)
    if rng.random() < options.close_ups:
        collage.close_up()
    else:
        collage.orchard()
    color = collage.color
    if rng.random() < 0.25:
        quality = [cv2.IMWRITE_JPEG_QUALITY, int(rng.integers(30, 90))]
        color = np.asarray(cv2.imdecode(cv2.imencode(".jpg", color, quality)[1], cv2.IMREAD_COLOR))
    return color, *labelled(collage, collage.background)


class _Collage(Canvas):
    """Every `size` is that of a fruit, across, in pixels."""

    def __init__(self, options: Namespace, stock: Stock, rng: Generator) -> None:
        super().__init__(options.side)
        self.stock, self.side, self.options, self.rng = stock, options.side, options, rng
        self.background: list[Thing] = []
        shares = {
            farm: share * (1 - options.rendered_scenes) for farm, share in FARM_SHARES.items()
        }
        self._any_farm = partial(stock.farm, rng, shares | {"rendered": options.rendered_scenes})

    def orchard(self) -> None:
        rng = self.rng
        tiles, max_zoom = by_share(rng, {(1, 6.0): 0.36, (2, 2.5): 0.38, (3, 1.8): 0.26})
        tiles = min(tiles, max(self.side // _LEAST_TILE, 1))
        self.background = draw_mosaic(self, self._any_farm, tiles, max_zoom, rng)
        if rng.random() > self.options.pasted:
            return
        size = log_uniform(rng, 13, 110)
        # A modern fruit wall carries far more fruit, in tighter bunches, than the photos show.
        is_laden = size < 45 and rng.random() < 0.35
        cultivar = recoloring(rng, any_cultivar=False) if is_laden else None
        for _ in range(rng.integers(1, 4 + int(130 / size)) + 6 * is_laden):
            count = min(rng.geometric(0.3 if is_laden else 0.55), 8)
            self._bunch(rng.uniform(0, self.side, 2), size * rng.uniform(0.7, 1.4), count, cultivar)
        for _ in range(rng.integers(1, 7)):
            self._decoy(size * log_uniform(rng, 0.7, 2))

    def close_up(self) -> None:
        rng, side = self.rng, self.side
        if rng.random() < 0.18:
            self.draw_backdrop(rng)
        else:
            self.background = draw_mosaic(self, self._any_farm, 1, 4.0, rng)
        size = side * log_uniform(rng, 0.2, 1.1)
        for _ in range(rng.integers(0, 4)):
            self._decoy(min(size * rng.uniform(0.6, 1.4), side))
        if rng.random() < 0.92:
            count = rng.integers(1, 2 + int(1.7 * side / size))
            self._bunch(rng.uniform(0.25, 0.75, 2) * side, size, count)

    def _bunch(self, centre: Array, size: float, count: int, cultivar: Array | None = None) -> None:
        """Fruit of one species that touch and overlap, with leaves behind and in front."""
        rng, species = self.rng, by_share(self.rng, _SPECIES_SHARES)
        if cultivar is None:
            cultivar = recoloring(rng, any_cultivar=species == "apple" and rng.random() < 0.5)
        # In open shade a fruit has hardly any highlight or shadow.
        flatness = rng.uniform(0.3, 0.7) if species == "apple" and rng.random() < 0.3 else 0.0
        centres = [centre]
        for _ in range(count - 1):
            centres.append(any_of(rng, centres) + size * rng.uniform(0.5, 1.1) * any_direction(rng))
        for each in centres:
            self._foliage(each, size, rng.poisson(0.3))
            self.paste(
                self._fruit(species, size * rng.uniform(0.75, 1.05), cultivar, flatness), each
            )
            self._foliage(each, size, rng.poisson(0.55))

    def _fruit(self, species: str, size: float, cultivar: Array, flatness: float) -> Sprite:
        rng, cutouts = self.rng, self.stock.cutouts[species]
        pose = any_pose(rng, size / 2, upright=0.7)
        if not cutouts or rng.random() < self.options.rendered_fruit * (1 if size > 100 else 0.5):
            return posed(self.stock.sprite(rng, {f"rendered {species}": 1}), pose, rng)
        # A large fruit takes one of the larger ones.
        cutout = cutouts[rng.integers(int(len(cutouts) * min(size / 300, 0.6)), len(cutouts))]
        cutout = cutout.with_color(recolored(cutout.rgba[..., :3], cultivar))
        sprite = posed(flattened(cutout, flatness) if flatness else cutout, pose, rng)
        if species != "strawberry" and sprite.radius > 1.6 * cutout.radius and rng.random() < 0.8:
            return with_skin_detail(sprite, rng)
        return sprite

    def _foliage(self, centre: Array, size: float, count: int) -> None:
        rng = self.rng
        for _ in range(count):
            kind, sizes = ("twig", 2) if rng.random() < 0.3 else ("leaf", 1)
            pose = any_pose(rng, min(sizes * size * rng.uniform(0.6, 1.4), self.side) / 2)
            self.paste(
                self.stock.foliage(rng, kind, pose), centre + rng.uniform(-0.6, 0.6, 2) * size
            )

    def _decoy(self, size: float) -> None:
        """A prop, or a fruit's outline filled with foliage."""
        rng, is_outline = self.rng, self.rng.random() < 0.45
        sprite = self.stock.sprite(rng, _SHAPES if is_outline else _DECOYS)
        sprite = self.stock.filled(rng, sprite) if is_outline else sprite
        self.paste(posed(sprite, any_pose(rng, 0.45 * size), rng), rng.uniform(0, self.side, 2))
