"""All that collages are made from, and in what proportions."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.random import Generator

from fruit_perception.core.arrays import Array
from recipes.detector import APPLE, PEAR, STRAWBERRY, drawings
from recipes.detector.cutouts import cut_out_fruit
from recipes.detector.photos import Photo

_FARM_SHARES = {APPLE: 0.42, PEAR: 0.17, STRAWBERRY: 0.25, None: 0.16}


@dataclass(frozen=True)
class Mix:
    close_ups: float = 0.22
    """The share of pictures that are a wrist camera's last view."""
    pasted: float = 0.65
    """The share of the other pictures that get pasted fruit and decoys."""
    rendered_scenes: float = 0.12
    """The share of backgrounds that are renders."""
    rendered_fruit: float = 0.45
    """The share of large pasted fruit that are renders."""


class Stock:
    def __init__(
        self,
        photos: Sequence[Photo],
        rendered_scenes: list[Photo],
        rendered_fruit: list[list[Array]],
        mix: Mix,
    ) -> None:
        self.mix = mix
        self._farms = [[each for each in photos if each.species == key] for key in _FARM_SHARES]
        self._farms.append(rendered_scenes)
        real = [share * (1 - mix.rendered_scenes) for share in _FARM_SHARES.values()]
        self._shares = [*real, mix.rendered_scenes]
        self.cutouts = [cut_out_fruit(photos, species) for species in (APPLE, PEAR, STRAWBERRY)]
        rng = np.random.default_rng(0)
        self.rendered_fruit = [
            [*sprites, *(drawings.plain_fruit(species, rng) for _ in range(len(sprites) // 4))]
            for species, sprites in enumerate(rendered_fruit)
        ]
        self.leaves = [drawings.leaf(rng) for _ in range(400)]
        self.leaves += [drawings.plain_leaf(rng) for _ in range(60)]
        self.twigs = [drawings.twig(rng) for _ in range(60)]
        self.decoys = [
            draw(rng)
            for draw in (drawings.ball, drawings.hand, drawings.blossom)
            for _ in range(150)
        ]

    def any_farm(self, rng: Generator) -> list[Photo]:
        return self._farms[rng.choice(len(self._farms), p=self._shares)]
