"""Training examples: scenes, cut out as a detector's box would cut them."""

from typing import NamedTuple

import cv2
import numpy as np
from numpy.random import Generator

from fruit_perception.core.arrays import Array
from fruit_perception.core.patches import OUTSIDE_GREY
from fruit_perception.learning.light import veiled
from fruit_perception.stages.inspect.windows import PATCH_SIZE, WINDOW_TO_BOX
from recipes.inspector.scene import MIDDLE, SIDE, compose_scene
from recipes.light import relight
from recipes.supply.chance import log_uniform
from recipes.supply.sprites import RADIUS, SKIN, warped
from recipes.supply.stock import Stock

# How far each pixel of a scene is left of, above, right of and below its middle, in radii.
_Y, _X = (np.indices((SIDE, SIDE), np.float32) + 0.5 - SIDE / 2) / RADIUS
_REACHES = np.stack([-_X, -_Y, _X, _Y])
# A partial label can prove that something is in front, but never that nothing is. The gap in a
# strawberry's mask may also be its own calyx, so it must be larger.
_PROOF = {"covered apple": 1.5, "covered pear": 1.5, "covered strawberry": 5.0}
# A 15 px fruit fills its patch as a blur of 1.3 px would.
_MOST_BLUR = 1.7


class Example(NamedTuple):
    """A patch and its truth. Batches of them have the same fields, as tensors."""

    patch: Array
    masks: Array
    """The six of a Scene, as the channels of an 8-bit picture."""
    stem: Array
    facts: Array
    """Whether it is a fruit, the weights of its stem and colour, and _PROOF if it is covered."""


def compose_example(stock: Stock, rng: Generator) -> Example:
    """In the light of its photo."""
    subject, color, masks = compose_scene(stock, rng)
    # The border of the image is mostly far away.
    borders = rng.uniform(-0.2, 1.6, 4) + 99 * (rng.random(4) < 0.965)
    in_image = masks[-1] * _within(borders)
    reaches = _detected_box(masks[rng.random() < 0.45] * in_image, rng)
    if rng.random() < 0.12:  # Some photos are a patch themselves, and end at the box.
        in_image *= _within(reaches)
    centre = MIDDLE + RADIUS * (reaches[2:] - reaches[:2]) / 2
    side = RADIUS * max((reaches[2:] + reaches[:2]).max(), 0.5) * WINDOW_TO_BOX
    window = centre, np.eye(2) * PATCH_SIZE / side, np.full(2, PATCH_SIZE / 2), (PATCH_SIZE,) * 2
    if rng.random() < 0.25:
        x, y = rng.normal(0, 0.35, 2)
        glare = np.exp(-((_X - x) ** 2 + (_Y - y) ** 2) / log_uniform(rng, 0.1, 0.4) ** 2)
        color = veiled(color, 255, (glare * masks[SKIN] * rng.uniform(0.3, 1.3))[..., None])
    planes = cv2.merge([(each * 255.0).astype(np.uint8) for each in (*masks[:-1], in_image)])
    patch, planes = (warped(each, *window, cv2.BORDER_REPLICATE) for each in (color, planes))
    is_fruit, proof = bool(subject.species), _PROOF.get(subject.group, 0)
    facts = np.array([is_fruit, subject.stem_weight, subject.color_weight, proof], np.float32)
    return Example(patch, planes, subject.stem.astype(np.float32), facts)


def varied(example: Example, rng: Generator) -> Example:
    """In another light, and half of them mirrored."""
    patch, masks, stem, facts = example
    if rng.random() < 0.5:
        patch, masks, stem = cv2.flip(patch, 1), cv2.flip(masks, 1), stem * np.array([-1, 1], "f4")
    patch = veiled(relight(patch, rng, _MOST_BLUR), OUTSIDE_GREY, 1 - masks[..., -1:] / 255)
    return Example(patch, masks, stem, facts)


def _within(reaches: Array) -> Array:
    return (reaches[:, None, None] > _REACHES).all(0)


def _detected_box(mask: Array, rng: Generator) -> Array:
    """How far left, up, right and down a box round the mask reaches, tight or loose."""
    x, y, width, height = cv2.boundingRect((mask > 0.5).view(np.uint8))
    corners = np.array([x, y, x + width, y + height]) if width else np.tile(MIDDLE, 2)
    reaches = np.minimum((corners - SIDE / 2) * (-1, -1, 1, 1) / RADIUS, 1.25)
    size = max((reaches[:2] + reaches[2:]).max(), 0.4)
    error = rng.normal(0, log_uniform(rng, 0.012, 0.07), 4)
    return reaches + size * (rng.uniform(-0.2, 0.9) * rng.uniform(0.05, 0.22) + error)
