"""Patches from the simulator, whose cover and shadows come from true geometry."""

import cv2
import numpy as np

from fruit_perception.core.arrays import Array
from fruit_perception.simulation import FruitTruth, View, build_scene, random_still, render
from fruit_perception.simulation.shapes import SPECIES
from recipes.inspector.patches import (
    Kind,
    Patch,
    blurred,
    cut_color,
    cut_mask,
    enclosing,
    stacked,
)

_MIN_RADIUS = 9
_MOST_A_VIEW = 16


def rendered_patches(seed: int) -> list[Patch]:
    """Benchmarks and tests render seeds under a million, so these start there."""
    seed += 1_000_000
    if seed % 2:
        view = random_still(seed)
    else:
        rng = np.random.default_rng(seed)
        species = str(rng.choice(SPECIES, p=(0.6, 0.15, 0.25)))
        view = render(build_scene(seed, species, 20, foliage=rng.uniform(0.2, 0.9)), depth_noise=0)
    usable = [
        fruit
        for fruit in view.fruit
        if fruit.in_picture > 0.995
        and fruit.visible_fraction > 0.15
        and fruit.whole_box[2] - fruit.whole_box[0] > 2 * _MIN_RADIUS
    ]
    return [_patch(view, fruit) for fruit in usable[:_MOST_A_VIEW]]


def _patch(view: View, fruit: FruitTruth) -> Patch:
    whole, skin = fruit.outline_mask(), view.instances == fruit.id
    centre, radius = enclosing(whole)
    color, in_image = cut_color(view.frame.color, centre, radius)
    masks = _with_own_calyx(view, fruit, whole, skin), whole, skin, (view.instances >= 0) & ~skin
    visible, whole, skin, others = (cut_mask(mask, centre, radius) for mask in masks)
    red = _reddest(color, skin, fruit.red_share)
    planes = stacked(color, visible, whole, skin, red, others, in_image)
    x, y = fruit.stem_direction * np.hypot(*fruit.axis[:2])
    return Patch(Kind.RENDERED, planes, stem=(x, y), stem_weight=1.0)


def _with_own_calyx(view: View, fruit: FruitTruth, whole: Array, skin: Array) -> Array:
    """The truth counts the pixels of the fruit's own calyx: they are those nearest its stem end."""
    hidden = cv2.findNonZero((whole & (view.instances < 0)).view(np.uint8))
    own = round(fruit.visible_fraction * np.count_nonzero(whole)) - np.count_nonzero(skin)
    if hidden is None or own <= 0 or view.frame.camera is None:
        return skin
    u, v = hidden.reshape(-1, 2).T
    points = view.frame.camera.rays(hidden.reshape(-1, 2)) * view.depth[v, u, None]
    stem_end = fruit.centre + fruit.axis * fruit.length / 2
    nearest = np.argsort(np.linalg.norm(points - stem_end, axis=1))[:own]
    visible = skin.copy()
    visible[v[nearest], u[nearest]] = True
    return visible


def _reddest(color: Array, skin: Array, share: float) -> Array:
    """The truth gives the share of red skin, and the picture says where it is."""
    if not 0.02 < share < 0.98 or skin.max() < 0.9:
        return np.full(skin.shape, share)
    red, green = (blurred(color[..., channel] * skin, 1) for channel in (0, 1))
    redness = (red - green) / (red + green + 1)
    return redness > np.quantile(redness[skin > 0.5], 1 - share)
