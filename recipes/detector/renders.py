"""Simulated scenes and single fruit: the sharp close-ups and cultivars that the photos lack."""

from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

import numpy as np

from fruit_perception.core.arrays import Array
from fruit_perception.simulation.stills import fruit_sprite, random_still
from recipes.detector import APPLE, CLASSES, PEAR, STEM, STRAWBERRY
from recipes.detector.photos import Photo

# Far from the seeds that tests and benchmarks use.
_FIRST_SEED = 1_000_000
_SCENE_SIDE = 576
_SPRITE_SIDE = 320
_SPRITE_SPECIES = (APPLE, APPLE, APPLE, PEAR, STRAWBERRY, STRAWBERRY)


def write_renders(file: Path, scenes: int) -> None:
    """That many scenes, and twice as many fruit."""
    with ProcessPoolExecutor() as pool:
        colors, labels, unlabelled = zip(*pool.map(_scene, range(scenes)), strict=True)
        sprites = list(pool.map(_sprite, range(2 * scenes), chunksize=8))
    counts = [len(each) for each in labels]
    np.savez(
        file, colors=colors, labels=np.concatenate(labels), counts=counts, unlabelled=unlabelled,
        sprites=sprites,
    )  # fmt: skip


def read_renders(file: Path) -> tuple[list[Photo], list[list[Array]]]:
    """The scenes, and the sprites of each species."""
    saved = np.load(file)
    labels = np.split(saved["labels"], saved["counts"].cumsum()[:-1])
    scenes = zip(saved["colors"], labels, saved["unlabelled"], strict=True)
    sprites: list[list[Array]] = [[], [], []]
    for index, sprite in enumerate(saved["sprites"]):
        sprites[_SPRITE_SPECIES[index % len(_SPRITE_SPECIES)]].append(sprite)
    return [Photo(color, rows, unlabelled=marks) for color, rows, marks in scenes], sprites


def _scene(index: int) -> tuple[Array, Array, Array]:
    view = random_still(_FIRST_SEED + index, _SCENE_SIDE, _SCENE_SIDE)
    rows = [[STEM, *box] for box in view.stem_boxes]
    unlabelled = np.zeros(view.instances.shape, np.uint8)
    for fruit in view.fruit:
        if fruit.visible_box is None:
            continue
        kind, box = CLASSES.index(fruit.species), np.array(fruit.visible_box)
        if fruit.visible_fraction < 0.2:
            x0, y0, x1, y1 = box.astype(int)
            unlabelled[y0:y1, x0:x1] = 255
        else:
            whole = np.clip(fruit.whole_box, 0, _SCENE_SIDE)
            rows.append([kind, *((box + whole) / 2 if kind == APPLE else box)])
    return view.frame.color, np.array(rows, np.float32).reshape(-1, 5), unlabelled[2::4, 2::4]


def _sprite(index: int) -> Array:
    species = CLASSES[_SPRITE_SPECIES[index % len(_SPRITE_SPECIES)]]
    return fruit_sprite(np.random.default_rng(_FIRST_SEED + index), species, _SPRITE_SIDE)
