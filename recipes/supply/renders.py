"""Rendered scenes, single fruit and props: exact labels, and the close-ups that the photos lack."""

from dataclasses import replace

import cv2
import numpy as np

from fruit_perception import simulation
from fruit_perception.core.arrays import Array
from fruit_perception.simulation import FruitTruth, Scene
from fruit_perception.simulation.light import random_light
from fruit_perception.simulation.stills import SPRITE_FILL, draw_sprite, extremes, lone_fruit
from fruit_perception.simulation.textures import linear
from recipes import CLASSES, SPECIES
from recipes.supply.chance import GROUND_SKIN, RED_SKIN, any_color, any_of, log_uniform
from recipes.supply.photos import UNLABELLED, Photo, Place, enclosing
from recipes.supply.props import PROPS, plain_fruit
from recipes.supply.sprites import Sprite, cut, cut_sprite, filled_in

# Tests and benchmarks render the seeds below this.
_FIRST_SEED = 1_000_000
_SPRITE_SIDE = 320
_SCENE_SIDE = 576
_MIN_RADIUS = 9
_MOST_A_SCENE = 16


def rendered_scene(index: int) -> tuple[Photo, list[Sprite]]:
    """A scene, and sprites of the kind "staged" for its fruit, whose cover and shade are true."""
    seed = _FIRST_SEED + index
    if index % 3 < 2:
        view = simulation.random_still(seed, _SCENE_SIDE, _SCENE_SIDE)
    else:
        rng = np.random.default_rng(seed)
        species = str(rng.choice(SPECIES, p=(0.6, 0.15, 0.25)))
        scene = simulation.build_scene(seed, species, 20, foliage=rng.uniform(0.2, 0.9))
        view = simulation.render(scene, depth_noise=0)
    photo = Photo(view.frame.color, np.empty(0), (view.instances + 1).astype(np.uint8), "rendered")
    rows = [[CLASSES.index("stem"), *box] for box in view.stem_boxes]
    sprites: list[Sprite] = []
    for fruit in view.fruit:
        if fruit.visible_box is None:
            continue
        box = np.array(fruit.visible_box)
        if fruit.visible_fraction < 0.2:
            photo.fruit_map[view.instances == fruit.id] = UNLABELLED
            continue
        whole = np.clip(fruit.whole_box, 0, view.instances.shape[::-1] * 2)
        rows.append([CLASSES.index(fruit.species), *label_box(fruit.species, box, whole)])
        place = Place(photo, *enclosing(fruit.outline_mask()), fruit.id + 1)
        if fruit.in_picture > 0.995 and place.radius > _MIN_RADIUS and len(sprites) < _MOST_A_SCENE:
            masks = (cut(place, each) for each in _masks(fruit, view.instances == fruit.id))
            sprites.append(_labelled(cut_sprite("staged", place, *masks), fruit))
    photo.labels = np.reshape(rows, (-1, 5))
    return photo, sprites


def label_box(species: str, visible: Array, whole: Array) -> Array:
    """The photos' apple boxes mostly cover the whole fruit; the others, the visible part."""
    return (visible + whole) / 2 if species == "apple" else visible


def rendered_fruit(index: int) -> Sprite:
    """One whole fruit, of the kind "rendered". Most are of no cultivar, but of any colours."""
    rng = np.random.default_rng(_FIRST_SEED + index)
    species = ("apple", "strawberry", "apple", "pear", "strawberry")[index % 5]
    axis = rng.normal((0, 0, any_of(rng, (0, 2, 4))))
    fruit = simulation.grow_fruit(rng, species, np.zeros(3), ripe=rng.random() < 0.7, axis=axis)
    is_plain = rng.random() < 0.15
    if is_plain and species != "strawberry":
        fruit = plain_fruit(rng, fruit)
    if rng.random() < 0.65:
        fruit.skin.ground = linear(*any_color(rng, GROUND_SKIN))
        fruit.skin.red = linear(*any_color(rng, RED_SKIN))
        fruit.skin.softness = log_uniform(rng, 0.05, 0.8)
        if species != "pear":
            fruit = replace(fruit, red_share=np.clip(rng.uniform(-0.4, 1.45), 0, 1))
    scene = lone_fruit(rng, fruit)
    if is_plain:
        scene = Scene([fruit], light=scene.light)
    elif fruit.red_share == 0 and rng.random() < 0.35:  # A young berry has a large calyx.
        scene.leaves.length *= 1.8
    distance = fruit.bound * rng.uniform(4, 12)
    rgba, (truth,) = draw_sprite(scene, extremes(scene), distance, _SPRITE_SIDE)
    masks = _masks(truth, rgba[..., 3] == 255)
    planes = cv2.convertScaleAbs(np.dstack(masks).astype(np.float32), alpha=255)
    sprite = Sprite("rendered", rgba, *enclosing(masks[1]), masks=planes)
    return _without_fringe(_labelled(sprite, truth))


def rendered_prop(kind: str, index: int) -> Sprite:
    """One of PROPS, in any light."""
    rng = np.random.default_rng([_FIRST_SEED + index, *kind.encode()])
    build, size, reach = PROPS[kind]
    scene = replace(build(rng, size), light=random_light(rng, harsh=True), distance=10.0)
    framed = size * reach * np.array([[0, -1, -1], [0, 1, 1]])
    rgba, _ = draw_sprite(scene, framed, 15 * size, _SPRITE_SIDE)
    if kind in ("ball", "hardware") and rng.random() < 0.5:  # A maker's name.
        word = "".join(rng.choice(list("ABDEGHLNOPRSTUW"), rng.integers(4, 8)))
        corner, scale = rng.integers((40, 110), (110, 240)).tolist(), rng.uniform(1, 1.7)
        ink = cv2.putText(
            np.zeros_like(rgba), word, corner, cv2.FONT_HERSHEY_DUPLEX, scale, (230,) * 3, 4
        )
        rgba = cv2.multiply(rgba, 255 - ink, scale=1 / 255)
    middle = np.full(2, _SPRITE_SIDE / 2)
    return _without_fringe(Sprite(kind, rgba, middle, SPRITE_FILL * middle[0] / reach))


def _without_fringe(sprite: Sprite) -> Sprite:
    """Spread a render's colours past its edge, so that scaling it down adds no black rim."""
    is_drawn = (sprite.rgba[..., 3:] > 0).repeat(3, 2).astype(np.float32)
    return sprite.with_color(filled_in(sprite.rgba[..., :3], is_drawn, 4))


def _masks(fruit: FruitTruth, skin: Array) -> tuple[Array, Array, Array, Array]:
    return fruit.visible_mask(), fruit.outline_mask(), skin, fruit.red_mask()


def _labelled(sprite: Sprite, fruit: FruitTruth) -> Sprite:
    stem = fruit.stem_direction * np.hypot(*fruit.axis[:2])
    return replace(sprite, species=fruit.species, stem=stem, stem_weight=1.0)
