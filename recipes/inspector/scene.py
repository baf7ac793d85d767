"""One subject among foliage and other fruit, with masks that are exact for all that was added."""

from typing import NamedTuple

import cv2
import numpy as np
from numpy.random import Generator

from fruit_perception.core.arrays import Array
from fruit_perception.learning.light import exposed
from recipes.supply.canvas import Canvas
from recipes.supply.chance import any_direction, any_pose, log_uniform
from recipes.supply.colors import repainted
from recipes.supply.photos import IN_BOX, Place
from recipes.supply.sprites import RADIUS, RED, SKIN, VISIBLE, WHOLE, Sprite, posed, warped
from recipes.supply.stock import Stock

SIDE = 128
MIDDLE = np.full(2, SIDE / 2)


class _Role(NamedTuple):
    """A group's share of the subjects, and the chances of what happens to one."""

    share: float
    moved: float = 1.0  # Onto other scenery. Scenery moves too, so that an edge shows no fruit.
    left_alone: float = 0.2
    repainted: float = 0.0


_ROLES = {
    "whole apple": _Role(17, moved=0.45, repainted=0.45),
    "whole pear": _Role(4, moved=0.4, repainted=0.25),
    "whole strawberry": _Role(11, moved=0.5, repainted=0.4),
    "rendered apple": _Role(8),
    "rendered pear": _Role(2),
    "rendered strawberry": _Role(17),
    "covered apple": _Role(9, moved=0, left_alone=0.85),
    "covered pear": _Role(3, moved=0, left_alone=0.85),
    "covered strawberry": _Role(3, moved=0, left_alone=0.7),
    "staged apple": _Role(10, moved=0, left_alone=0.85),
    "staged pear": _Role(3, moved=0, left_alone=0.85),
    "staged strawberry": _Role(6, moved=0, left_alone=0.85),
    "scenery": _Role(9, moved=0.08, left_alone=0.55),
    "flower": _Role(8, moved=0.25, left_alone=0.7, repainted=0.35),
    "ball": _Role(2),
    "hand": _Role(1),
    "hardware": _Role(1),
}
_SUBJECTS = {group: role.share for group, role in _ROLES.items()}
_APPLES = {"whole apple": 6, "rendered apple": 2, "whole pear": 1}
_BERRIES = {"whole strawberry": 1, "rendered strawberry": 1.5}
# Back to front: a layer, its chance beside a berry and beside the rest, and that it is in front.
_LAYERS = (
    ("leaf", 0.3, 0.3, 0),
    ("fruit", 0.2, 0.2, 0.15),
    ("twig", 0.45, 0.25, 0.6),
    ("fruit", 0.3, 0.25, 0.75),
    ("sprig", 0.3, 0.3, 0.9),
    ("leaf", 0.3, 0.45, 0.9),
    ("twig", 0.4, 0.15, 0.9),
    ("leaf", 0.3, 0.3, 1),
)


class Scene(NamedTuple):
    """SIDE pixels square, with the posed subject, of RADIUS pixels, in the middle."""

    subject: Sprite
    color: Array
    masks: list[Array]
    """From 0 to 1: the subject's four masks, other fruit, and what is inside the photo."""


def compose_scene(stock: Stock, rng: Generator) -> Scene:
    """The subject is a fruit, or something that a detector might take for one."""
    canvas, subject = Canvas(SIDE), stock.sprite(rng, _SUBJECTS)
    # So many are turned at random that "up" alone never passes for a stem direction.
    role, pose = _ROLES[subject.group], any_pose(rng, RADIUS, upright=0.6)
    in_image = np.ones((SIDE, SIDE), np.uint8)
    if subject.place and rng.random() >= role.moved:
        in_image = _show(canvas, subject.place, pose)
    elif rng.random() > 0.15 and (place := stock.sprite(rng, {"scenery": 9, "flower": 1}).place):
        _show(canvas, place, any_pose(rng, RADIUS * log_uniform(rng, 0.8, 4)))
        canvas.color = exposed(canvas.color, _gain(rng, 0.3))
    else:
        canvas.draw_backdrop(rng)

    behind: list[str] = []
    before: list[str] = []
    is_covered = rng.random() < 0.55
    for kind, beside_berry, beside_rest, in_front in _LAYERS * (rng.random() > role.left_alone):
        if rng.random() < (beside_berry if subject.species == "strawberry" else beside_rest):
            is_before = rng.random() < in_front and (is_covered or kind == "fruit")
            (before if is_before else behind).append(kind)
    for kind in behind:
        canvas.paste(*_neighbour(stock, kind, subject, rng))
    posed_subject = posed(_any_cultivar(subject, rng), pose, rng)
    layer = canvas.paste(posed_subject, MIDDLE)
    for kind in before:
        canvas.paste(*_neighbour(stock, kind, subject, rng))

    cover = (canvas.top_layer > layer).astype(np.float32)
    if before:  # What is in front also casts a shadow, a little to one side.
        shadow = np.roll(cv2.blur(cover, (3, 3)), (3, 1), (0, 1)) * (1 - cover)
        canvas.color = exposed(canvas.color, 1 - rng.uniform(0, 0.35) * shadow[..., None])
    visible, whole, skin, red = (canvas.mask(layer, each) for each in (VISIBLE, WHOLE, SKIN, RED))
    is_fruit = np.array([False, *(bool(sprite.species) for sprite, _ in canvas.layers)])
    is_fruit[layer] = False
    in_background = (canvas.top_layer == 0) & (canvas.fruit_map > 0) & (canvas.fruit_map < IN_BOX)
    others = is_fruit.take(canvas.top_layer) | in_background
    visible, skin = np.minimum(visible, whole) * (1 - cover), skin * (1 - cover)
    return Scene(posed_subject, canvas.color, [visible, whole, skin, red, others, in_image])


def _show(canvas: Canvas, place: Place, pose: Array) -> Array:
    """Fill the canvas with a photo, mirrored past its border. Returns where the photo itself is."""
    view = place.centre, pose / place.radius, MIDDLE, (SIDE, SIDE)
    canvas.color = warped(place.photo.color, *view, cv2.BORDER_REFLECT)
    fruit_map = warped(place.photo.fruit_map, *view, cv2.BORDER_REFLECT, cv2.INTER_NEAREST)
    canvas.fruit_map = fruit_map * (fruit_map != place.number)
    return warped(np.ones_like(place.photo.fruit_map), *view)


def _neighbour(stock: Stock, kind: str, subject: Sprite, rng: Generator) -> tuple[Sprite, Array]:
    """A posed sprite, and where its centre goes."""
    if kind == "fruit":
        is_berry = subject.species == "strawberry"
        # A twin has the subject's own colours, which is the hardest edge to see.
        is_twin = subject.kind in ("whole", "rendered") and rng.random() < 0.4
        fruit = subject if is_twin else stock.sprite(rng, _BERRIES if is_berry else _APPLES)
        radius = log_uniform(rng, 0.55, 1.3) * (0.55 if is_berry and rng.random() < 0.4 else 1)
        sprite = posed(_any_cultivar(fruit, rng), any_pose(rng, RADIUS * radius, 0.6), rng)
        distance = (radius + 0.9) * rng.uniform(0.25, 1.3)
    elif kind == "sprig" and "sprig" in stock.groups:
        pose = any_pose(rng, RADIUS * log_uniform(rng, 0.55, 1.4))
        sprite, distance = posed(stock.sprite(rng, {"sprig": 1}), pose, rng), rng.uniform(0, 1.5)
    elif kind == "twig":
        sprite, distance = (
            stock.foliage(rng, kind, any_pose(rng, RADIUS * 3.5)),
            rng.uniform(0, 1.7),
        )
    else:
        radius = log_uniform(rng, 0.6, 2.6)
        sprite = stock.foliage(rng, "leaf", any_pose(rng, RADIUS * radius))
        distance = rng.uniform(0.2, 1.1) + radius * rng.uniform(0, 0.5)
    sprite = sprite.with_color(sprite.rgba[..., :3] * _gain(rng, 0.15))
    return sprite, MIDDLE + RADIUS * distance * any_direction(rng)


def _any_cultivar(sprite: Sprite, rng: Generator) -> Sprite:
    return repainted(sprite, rng) if rng.random() < _ROLES[sprite.group].repainted else sprite


def _gain(rng: Generator, spread: float) -> Array:
    return np.exp(rng.normal(0, spread) + rng.normal(0, spread / 4, 3)).astype(np.float32)
