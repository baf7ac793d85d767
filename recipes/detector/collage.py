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
from recipes.supply.stock import Stock

# The counts of pasted things are for pictures of this side.
_USUAL_SIDE = 512
_LARGE_CLOSE_UPS = 0.75
# A tile's side and the most that its photo is zoomed, with their share of the pictures.
_MOSAICS = {(512, 5.0): 0.28, (256, 2.5): 0.46, (170, 1.8): 0.26}
_FARM_SHARES = {
    "apple": 0.4, "pear": 0.21, "strawberry": 0.25, "no fruit": 0.21, "field strawberry": 0.11,
    "close tomato": 0.16, "far tomato": 0.025, "lab": 0.06, "people": 0.05,
}  # fmt: skip
_SPECIES_SHARES = {"apple": 0.38, "pear": 0.18, "strawberry": 0.44}
_LARGE_SPECIES_SHARES = {"apple": 0.38, "pear": 0.35, "strawberry": 0.27}
_SHAPES = dict.fromkeys(("whole apple", "whole pear", "whole strawberry", "ball"), 1)
_DECOYS = {"leaf": 1, "ball": 1, "hand": 1, "blossom": 1, "hardware": 0.3, "cut ball": 0.4}


def compose(
    options: Namespace, stock: Stock, rng: Generator, is_large: bool = False
) -> tuple[Array, Array, Array]:
    """A picture by the command's options, with its rows and ignore map as `labelled` gives them.

    A large one has the side `large_side`, and is more often a close-up.
    """
    collage = _Collage(options, stock, rng, options.large_side if is_large else options.side)
    if rng.random() < (_LARGE_CLOSE_UPS if is_large else options.close_ups):
        collage.close_up()
    else:
        collage.orchard()
    color = collage.color
    if rng.random() < 0.12:
        color = _hue_shifted(color, rng.uniform(-25, 25))
    if rng.random() < 0.25:
        quality = [cv2.IMWRITE_JPEG_QUALITY, int(rng.integers(30, 90))]
        color = np.asarray(cv2.imdecode(cv2.imencode(".jpg", color, quality)[1], cv2.IMREAD_COLOR))
    return color, *labelled(collage, collage.background)


def _hue_shifted(color: Array, degrees: float) -> Array:
    """All colours turned about grey, so that a fruit is known by more than its hue."""
    return cv2.transform(color, cv2.Rodrigues(np.full(3, np.radians(degrees) / np.sqrt(3)))[0])


class _Collage(Canvas):
    """Every `size` is that of a fruit, across, in pixels."""

    def __init__(self, options: Namespace, stock: Stock, rng: Generator, side: int) -> None:
        super().__init__(side)
        self.stock, self.side, self.options, self.rng = stock, side, options, rng
        self.background: list[Thing] = []
        shares = _FARM_SHARES | {"rendered": options.rendered_scenes}
        self._any_farm = partial(stock.farm, rng, shares)
        # Labelling tools stretch photos to a square.
        self._stretch = np.exp(rng.uniform(-0.24, 0.24) * (rng.random() < 0.25) * np.array([1, -1]))

    def orchard(self) -> None:
        rng = self.rng
        if rng.random() < 0.05:
            self.draw_backdrop(rng)
        else:
            self._mosaic(*by_share(rng, _MOSAICS))
            if rng.random() > self.options.pasted:
                return
        size, room = log_uniform(rng, 13, 110), self.side / _USUAL_SIDE
        for _ in range(round(room * rng.integers(0, 11))):
            self._single_leaf(max(size, 24) * log_uniform(rng, 0.7, 1.8))
        # A modern fruit wall carries far more fruit, in tighter bunches, than the photos show.
        is_laden = size < 45 and rng.random() < 0.35
        cultivar = recoloring(rng, any_cultivar=False) if is_laden else None
        for _ in range(round(room * (rng.integers(1, 4 + int(130 / size)) + 6 * is_laden))):
            count = min(rng.geometric(0.3 if is_laden else 0.55), 8)
            self._bunch(rng.uniform(0, self.side, 2), size * rng.uniform(0.7, 1.4), count, cultivar)
        for _ in range(round(room * rng.integers(1, 7))):
            self._decoy(size * log_uniform(rng, 0.7, 2))

    def close_up(self) -> None:
        rng, side = self.rng, self.side
        if rng.random() < 0.2:  # Real fruit in their own foliage, though blurred.
            orchards = partial(self.stock.farm, rng, _LARGE_SPECIES_SHARES)
            self.background = draw_mosaic(self, orchards, 3 * side, 2.5, self._stretch, rng)
            return
        if rng.random() < 0.18:
            self.draw_backdrop(rng)
        else:
            self._mosaic(side, 4.0)
        size = side * log_uniform(rng, 0.2, 1.1)
        for _ in range(rng.integers(0, 4)):
            self._decoy(min(size * rng.uniform(0.6, 1.4), side))
        if rng.random() < 0.92:
            count = rng.integers(1, 2 + int(1.7 * side / size))
            self._bunch(rng.uniform(0.25, 0.75, 2) * side, size, count)

    def _mosaic(self, tile_side: int, max_zoom: float) -> None:
        self.background = draw_mosaic(
            self, self._any_farm, tile_side, max_zoom, self._stretch, self.rng
        )

    def _pose(self, radius: float, upright: float = 0.0) -> Array:
        return self._stretch[:, None] * any_pose(self.rng, radius, upright)

    def _bunch(self, centre: Array, size: float, count: int, cultivar: Array | None = None) -> None:
        """Fruit of one species that touch and overlap, with leaves behind and in front."""
        rng = self.rng
        species = by_share(rng, _LARGE_SPECIES_SHARES if size > 100 else _SPECIES_SHARES)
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
        pose = self._pose(size / 2, upright=0.65)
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
            pose = self._pose(min(sizes * size * rng.uniform(0.6, 1.4), self.side) / 2)
            self.paste(
                self.stock.foliage(rng, kind, pose), centre + rng.uniform(-0.6, 0.6, 2) * size
            )

    def _single_leaf(self, size: float) -> None:
        """A whole leaf before other things, which the sun may bleach to a pear's colour."""
        rng, pose, real = self.rng, self._pose(size / 2), self.stock.groups.get("cut leaf")
        if real and rng.random() < 0.55:
            leaf = posed(any_of(rng, real), pose, rng)
        else:
            leaf = self.stock.foliage(rng, "leaf", pose)
        gains = log_uniform(rng, 0.8, 2.0) * np.exp(rng.normal((0.05, 0, -0.05), 0.08))
        self.paste(leaf.with_color(leaf.rgba[..., :3] * gains), rng.uniform(0, self.side, 2))

    def _decoy(self, size: float) -> None:
        """A prop, or a fruit's outline filled with foliage."""
        rng, is_outline = self.rng, self.rng.random() < 0.45
        sprite = self.stock.sprite(rng, _SHAPES if is_outline else _DECOYS)
        sprite = self.stock.filled(rng, sprite) if is_outline else sprite
        self.paste(posed(sprite, self._pose(0.45 * size), rng), rng.uniform(0, self.side, 2))
