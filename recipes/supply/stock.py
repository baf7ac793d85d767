"""All that training pictures are made from. It is gathered once, and kept in a cache."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from pathlib import Path

import cv2
import numpy as np
from joblib import Memory, Parallel, delayed
from numpy.random import Generator

from fruit_perception.core.arrays import Array
from fruit_perception.core.errors import unknown_name
from fruit_perception.learning.labels.coco import read_coco
from fruit_perception.simulation.textures import mix
from recipes import CLASSES, SPECIES
from recipes.supply.chance import any_of, by_share, log_uniform
from recipes.supply.colors import flattened
from recipes.supply.photos import Photo, Place
from recipes.supply.props import PROPS
from recipes.supply.real import real_photo
from recipes.supply.renders import rendered_fruit, rendered_prop, rendered_scene
from recipes.supply.sprites import Sprite, posed

FARM_SHARES = {"apple": 0.42, "pear": 0.17, "strawberry": 0.25, "no fruit": 0.16}
_MOST_TRIES = 100


class Stock:
    """Photos by farm, and sprites by group, such as "leaf" or "whole pear".

    `cutouts` has each species' real fruit that are nearly whole, from the smallest.
    """

    def __init__(self, photos: Iterable[Photo], sprites: Iterable[Sprite]) -> None:
        self.farms: dict[str, list[Photo]] = defaultdict(list)
        self.groups: dict[str, list[Sprite]] = defaultdict(list)
        self.cutouts: dict[str, list[Sprite]] = {species: [] for species in SPECIES}
        for photo in photos:
            self.farms[photo.farm].append(photo)
        for sprite in sorted(sprites, key=lambda each: each.place.radius if each.place else 0):
            self.groups[sprite.group].append(sprite)
            if sprite.is_nearly_whole:
                self.cutouts[sprite.species].append(sprite)

    def farm(self, rng: Generator, shares: Mapping[str, float] = FARM_SHARES) -> list[Photo]:
        """The photos of one of the farms that have any."""
        return self.farms[by_share(rng, {k: v for k, v in shares.items() if k in self.farms})]

    def sprite(self, rng: Generator, shares: Mapping[str, float]) -> Sprite:
        """From one of the groups that have any, each in its share whatever its size."""
        group = by_share(rng, {k: v for k, v in shares.items() if k in self.groups})
        return any_of(rng, self.groups[group])

    def foliage(self, rng: Generator, kind: str, pose: Array) -> Sprite:
        """A posed "leaf" or "twig". Some leaves are plain, and half have a photo's texture."""
        sprite = posed(self.sprite(rng, {kind: 1}), pose, rng)
        if kind == "leaf" and rng.random() < 0.5:
            return self.filled(rng, sprite, min(rng.uniform(0.2, 1.5), 1))
        return flattened(sprite, 1) if rng.random() < 0.2 else sprite

    def filled(self, rng: Generator, shape: Sprite, share: float = 1.0) -> Sprite:
        """No fruit, but a sprite's outline, with a share of its colour from a fruit-free patch."""
        for _ in range(_MOST_TRIES):
            photo = any_of(rng, self.farm(rng))
            size = np.array(photo.color.shape[1::-1])
            radius = log_uniform(rng, 0.03, 0.15) * size.min()
            place = Place(photo, rng.uniform(radius, size - radius), radius)
            patch = place.square(photo.color, 1)
            red, green, _, _ = cv2.mean(patch)
            # A round piece of red petal looks just like an apple in shade.
            if red < 1.15 * green + 5 and place.is_free(1):
                patch = cv2.resize(patch, shape.rgba.shape[1::-1]).astype(np.float32)
                color = mix(shape.rgba[..., :3], patch, share)
                return Sprite("filled", shape.rgba, shape.centre, shape.radius).with_color(color)
        raise ValueError("The photos have too few green places without fruit.")


def gather_stock(labels: Path, cache: Path, photos: int, scenes: int, workers: int) -> Stock:
    """Cut up the photos of a COCO file, or an even sample of about `photos` of them if not 0.

    Render so many `scenes`, twice as many single fruit, and a quarter as many of each prop.
    Raises InputError for faulty labels, and for a class that is not in CLASSES.
    """
    dataset = read_coco(labels)
    for name in set(dataset.class_names) - set(CLASSES):
        raise unknown_name("class", name, CLASSES)
    chosen = dataset.photos[:: max(len(dataset.photos) // photos, 1) if photos else 1]
    memory, parallel = Memory(cache, verbose=0), Parallel(max(workers, 1))
    photo, scene, fruit, prop = (
        delayed(memory.cache(make))
        for make in (real_photo, rendered_scene, rendered_fruit, rendered_prop)
    )
    pictures = parallel(photo(each, list(dataset.names_in(each))) for each in chosen)
    pictures += parallel(scene(index) for index in range(scenes))
    sprites = parallel(fruit(index) for index in range(2 * scenes))
    sprites += parallel(prop(kind, index) for kind in PROPS for index in range(1 + scenes // 4))
    sprites += [sprite for _, cut_out in pictures for sprite in cut_out]
    return Stock([picture for picture, _ in pictures], sprites)
