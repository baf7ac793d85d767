"""Rendered plants with exact labels. Many have wood and leaves of colours that say nothing."""

import cv2
import numpy as np
from numpy.random import Generator

from fruit_perception import simulation
from fruit_perception.core.arrays import Array, unit
from fruit_perception.simulation.backdrop import KINDS, Backdrop
from fruit_perception.simulation.light import random_light
from fruit_perception.simulation.scene import HOME, OUTLINES, Scene
from fruit_perception.simulation.textures import mix
from recipes.supply.chance import any_of, log_uniform
from recipes.surfaces.labels import Label, Picture

_FIRST_SEED = 2_000_000  # Tests, benchmarks and the other recipes render the seeds below this.
_SPECIES = ("apple", "apple", "apple", "pear", "strawberry", "strawberry", "tomato", "orange")
_BACKDROPS = {"row": Label.DISTANT, "hedge": Label.DISTANT, "straw": Label.HARD, "film": Label.HARD}


def rendered_plants(index: int) -> Picture:
    """One view of a random scene, from its usual distance to a close look."""
    seed = _FIRST_SEED + index
    rng = np.random.default_rng([seed, 1])
    scene = simulation.build_scene(seed, any_of(rng, _SPECIES), 10, foliage=rng.uniform(0, 0.9))
    if rng.random() < 0.6:
        _disguise(scene, rng)
    subject = mix(HOME + np.array([scene.distance, 0, 0]), scene.fruit[0].centre, rng.random())
    heading = unit(np.array([1, *rng.normal(0, 0.25, 2)]))
    position = subject - heading * scene.distance * log_uniform(rng, 0.45, 1.2)
    camera = simulation.default_camera(768, 448)
    view = simulation.render(scene, camera, simulation.look_at(position, subject), depth_noise=0)
    by_surface = [Label.LEAF, Label.FRUIT, Label.WOOD, _BACKDROPS[scene.backdrop.kind]]
    labels = np.array(by_surface, np.uint8)[view.surfaces]
    labels[np.isnan(view.depth)] = Label.SKY
    _mark_gutter(labels)
    return Picture(view.frame.color, labels)


def _mark_gutter(labels: Array) -> None:
    """Wood that is far too wide for a rod has no lines along its edges."""
    is_wood = (labels == Label.WOOD).view(np.uint8)
    labels[cv2.morphologyEx(is_wood, cv2.MORPH_OPEN, np.ones((60, 30), np.uint8)) > 0] = Label.HARD


def _disguise(scene: Scene, rng: Generator) -> None:
    """Give it any light and backdrop, thicker wood of any colour, and grey or dark leaves."""
    scene.light = random_light(rng, harsh=True)
    scene.backdrop = Backdrop(any_of(rng, KINDS), scene.backdrop.x, int(rng.integers(4)))
    wood, leaves = scene.branches, scene.leaves
    green = leaves.color.mean(0)
    for kind in np.unique(wood.kind):
        rows = wood.kind == kind
        wood.color[rows] = any_of(rng, (green, green, wood.color[rows], rng.random(3) ** 3))
    wood.radius[wood.kind == "twig"] *= rng.uniform(1, 2.2)
    leaves.color = _faded(leaves.color, rng) * log_uniform(rng, 0.35, 1.8)
    blades = leaves.outline != OUTLINES.index("sepal")
    leaves.width[blades] *= rng.uniform(0.8, 1.6)
    leaves.outline[blades] = rng.integers(3)


def _faded(colors: Array, rng: Generator) -> Array:
    return mix(colors, colors.mean(1, keepdims=True), rng.random() * rng.random((len(colors), 1)))
