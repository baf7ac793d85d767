"""Randomised pictures for training networks."""

import cv2
import numpy as np

from fruit_perception.core.arrays import Array, unit
from fruit_perception.core.camera import Camera
from fruit_perception.simulation.backdrop import KINDS, Backdrop
from fruit_perception.simulation.canvas import BACKDROP, FRUIT, Canvas
from fruit_perception.simulation.fruit import Fruit, check_species, grow_fruit
from fruit_perception.simulation.growth import Grower
from fruit_perception.simulation.light import random_light
from fruit_perception.simulation.orchard import build_scene
from fruit_perception.simulation.renderer import draw_plants, render
from fruit_perception.simulation.scene import HOME, Scene, look_at
from fruit_perception.simulation.skins import CULTIVARS
from fruit_perception.simulation.truth import FruitTruth, View

SPRITE_FILL = 0.93
_DIAMETERS = {"apple": 0.075, "pear": 0.075, "strawberry": 0.033, "tomato": 0.055, "orange": 0.075}
_SMALLEST = 15  # Pixels.


def random_still(
    seed: int, width: int = 640, height: int = 480, species: str | None = None
) -> View:
    """Any cultivar, light, lens and roll, from fruit that fill the picture to fruit of 15 px.

    Sizes are in pixels. The species defaults to one of apple, pear and strawberry. Raises
    InputError for an unknown one.
    """
    rng = np.random.default_rng([seed, 1])
    species = species or str(rng.choice(("apple", "pear", "strawberry"), p=(0.45, 0.2, 0.35)))
    check_species(species)
    diameter, berries = _DIAMETERS[species], species == "strawberry"
    pixels = np.exp(
        rng.uniform(np.log(_SMALLEST), np.log(max(0.9 * min(width, height), _SMALLEST)))
    )
    # Small fruit come from a wide lens, so that the scene need not be a whole orchard.
    focal = min(max(width, height) * rng.uniform(0.65, 1.2), 32 * pixels)
    reach = diameter * focal / pixels
    distance = max(reach, 4.5 * diameter)
    crowd = min(rng.uniform(0.12, 0.4) * (distance / diameter) ** 1.5 + 3, 60)
    scene = build_scene(
        int(rng.integers(2**31)), species, int(crowd), distance, foliage=rng.uniform(0.05, 0.9),
        clusters=rng.uniform(0.1, 0.9), ripe=rng.choice([0.1, 0.5, 0.8, 1.0]),
        cultivar=str(rng.choice(list(CULTIVARS[species]))),
    )  # fmt: skip
    scene.light = random_light(rng, harsh=True)
    kind = str(rng.choice(KINDS, p=(0.1, 0.3, 0.3, 0.3) if berries else (0.6, 0.3, 0.05, 0.05)))
    behind = rng.uniform(0.15, 0.5) if kind in ("straw", "film") else rng.uniform(0.8, 3)
    tint = tuple(np.exp(rng.normal(0, 0.12, 3) + rng.normal(0, 0.3)))
    scene.backdrop = Backdrop(kind, distance + behind, int(rng.integers(4)), tint)

    subject = HOME + np.array([distance, 0, 0])
    if reach < 8 * diameter:
        subject = min(scene.fruit[:3], key=lambda fruit: fruit.centre[0]).centre
    position = subject - reach * unit(np.array([1, *rng.normal(0, 0.3, 2).clip(-0.6, 0.6)]))
    position[2] = max(position[2], 0.15)
    aim = subject + rng.normal(0, 0.13, 3) * reach * min(width, height) / focal
    roll = rng.uniform(-np.pi, np.pi) if rng.random() < 0.25 else rng.normal(0, 0.15)
    camera = Camera(width, height, focal, focal, (width - 1) / 2, (height - 1) / 2)
    return render(scene, camera, look_at(position, aim, roll), depth_noise=rng.uniform(0.5, 2))


def fruit_sprite(rng: np.random.Generator, species: str, size: int) -> Array:
    """One whole fruit at any orientation, as 8-bit RGBA of `size` pixels square.

    Alpha is 255 on its skin and 254 on its stalk and calyx, so `alpha == 255` gives the fruit's
    own box. Raises InputError for an unknown species.
    """
    axis = rng.normal((0, 0, rng.choice([0, 2])))
    fruit = grow_fruit(rng, species, np.zeros(3), ripe=rng.random() < 0.7, axis=axis)
    scene = lone_fruit(rng, fruit)
    return draw_sprite(scene, extremes(scene), fruit.bound * rng.uniform(4, 12), size)[0]


def lone_fruit(rng: np.random.Generator, fruit: Fruit) -> Scene:
    """A scene of a fruit at the origin, with its stalk and calyx, in any light."""
    grower = Grower(rng, fruit.species, [fruit])
    grower.stalk(fruit)
    scene = Scene([fruit], *grower.finish(), random_light(rng, harsh=True), distance=10.0)
    if rng.random() < 0.5:  # Leaves out of sight dapple it.
        buds = 0.15 * scene.light.sun + rng.normal(0, 0.04, (5, 3))
        grower.blades(buds, rng.normal(size=buds.shape), scene.light.sun, fruit.diameter / 0.09)
        scene.shadows = Scene([fruit], *grower.finish(), scene.light).shadows
    return scene


def extremes(scene: Scene) -> Array:
    """Points (N, 3) that span a scene: its fruit's skin and the tips of its wood and leaves."""
    tips = scene.leaves.points(np.ones(1), np.zeros(1))[:, 0]
    return np.concatenate([*(fruit.surface for fruit in scene.fruit), scene.branches.end, tips])


def draw_sprite(
    scene: Scene, framed: Array, distance: float, size: int
) -> tuple[Array, list[FruitTruth]]:
    """A scene at the origin as RGBA, seen along x from `distance` metres, and its fruit's truth.

    The points `framed` (N, 3) span SPRITE_FILL of the `size` pixels. Below 160 px the sprite is
    drawn at twice its size, and the truth is that of the larger picture.
    """
    pose = look_at(np.array([-distance, 0, 0]), np.zeros(3))
    points = (framed - pose[:3, 3]) @ pose[:3, :3]
    ideal = points[:, :2] / points[:, 2:]
    side = size * (2 if size < 160 else 1)
    focal = SPRITE_FILL * side / np.ptp(ideal, axis=0).max()
    cx, cy = (side - 1) / 2 - focal * (ideal.min(0) + ideal.max(0)) / 2
    canvas = Canvas(scene, Camera(side, side, focal, focal, cx, cy), pose, 0.0)
    truths, _ = draw_plants(canvas)

    def softened(image: Array) -> Array:
        image = cv2.GaussianBlur(image.astype(np.float32), (3, 3), 0.6)
        return cv2.resize(image, (size, size), interpolation=cv2.INTER_AREA)

    layer = canvas.layer.reshape(canvas.shape)
    alpha = softened(layer != BACKDROP)
    color = softened(canvas.color.T.reshape(side, side, 3)) / np.maximum(alpha, 1e-3)[..., None]
    alpha = np.minimum(alpha * 255, np.where(softened(layer == FRUIT) > 0.5, 255, 254))
    return np.dstack([color, alpha]).round().clip(0, 255).astype(np.uint8), truths
