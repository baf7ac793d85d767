"""Cut real fruit out by their masks, and label them as far as a mask and a colour rule can."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import Any

import cv2
import numpy as np

from fruit_perception.core.arrays import Array
from fruit_perception.simulation.textures import ramp
from recipes.supply import color_rule
from recipes.supply.photos import Place
from recipes.supply.sprites import RADIUS, Sprite, blurred, cut, cut_sprite

_MIN_RADIUS = 11
# A whole mask's least overlap with its convex hull and its ellipse, and its greatest elongation.
_WHOLE = {
    "apple": (0.972, 0.945, 1.22),
    "pear": (0.975, 0.9, 1.45),
    "strawberry": (0.93, 0.88, 1.45),
}


def cut_fruit(
    place: Place, mask: Array, species: str, record: Mapping[str, Any]
) -> Iterator[Sprite]:
    """The sprite of a fruit with its COCO `record`, or none if it is too small.

    A "whole" fruit has nothing in front, so any cover that is added is exact. The outline of a
    "covered" one is only the least that it can be.
    """
    visible = ramp(blurred(cut(place, mask), 1), 0.3, 0.7)
    if place.radius < _MIN_RADIUS or not (visible > 0.5).any():
        return
    hull = _hull(visible)
    width, height = record["bbox"][2:]
    is_inside = np.count_nonzero(mask[2:-2, 2:-2]) == np.count_nonzero(mask)
    is_solid = is_inside and visible.sum() > 0.93 * hull.sum()
    is_whole = is_inside and 2 * place.radius > 0.65 * max(width, height)
    is_whole = is_whole and _is_round(visible, hull, species)
    color = cut(place, place.photo.color)
    facts: dict[str, Any]
    if species == "strawberry":
        visible = hull if is_whole else visible  # What its mask leaves out is its own calyx.
        skin, red, facts = _berry_labels(color, visible, record.get("ripeness") == "ripe", is_whole)
    else:
        skin, red = visible, color_rule.red_of_smooth_skin(color, visible)
        facts = {"stem": np.array([0, -0.7]), "stem_weight": 0.2}  # Most hang upright.
    kind, zoom = "whole" if is_whole else "covered", max(place.radius / RADIUS, 1)
    sprite = cut_sprite(kind, place, visible, hull, skin, red, zoom=zoom)
    fills_box = np.count_nonzero(mask) > 0.62 * width * height * np.pi / 4
    yield replace(sprite, species=species, is_nearly_whole=is_solid and fills_box, **facts)


def _hull(visible: Array) -> Array:
    points = cv2.convexHull(cv2.findNonZero((visible > 0.5).astype(np.uint8)))
    hull = cv2.fillConvexPoly(np.zeros(visible.shape, np.uint8), points, (1,))
    return np.maximum(visible, ramp(blurred(hull, 1), 0.35, 0.75))


def _is_round(visible: Array, hull: Array, species: str) -> bool:
    min_solidity, min_roundness, max_elongation = _WHOLE[species]
    moments = cv2.moments(visible)
    spread = np.array([[moments["mu20"], moments["mu11"]], [moments["mu11"], moments["mu02"]]])
    short, long = 4 * np.sqrt(np.linalg.eigvalsh(spread / moments["m00"]))
    angle = np.degrees(np.arctan2(2 * moments["mu11"], moments["mu20"] - moments["mu02"]) / 2)
    axes = (tuple(_centroid(visible)), (long - 1, short - 1), angle)
    ellipse = cv2.ellipse(np.zeros_like(visible), axes, (1,), -1)
    return bool(
        visible.sum() > min_solidity * hull.sum()
        and np.minimum(ellipse, visible).sum() > min_roundness * np.maximum(ellipse, visible).sum()
        and long < short * max_elongation
    )


def _berry_labels(
    color: Array, visible: Array, is_ripe: bool, is_whole: bool
) -> tuple[Array, Array, dict[str, Any]]:
    """Skin, red and more. What is not red on a ripe berry is its calyx, at the stem end."""
    red = color_rule.without_specks(color_rule.plainly_red(color) * (visible > 0.5))
    share = (red * visible).sum() / visible.sum()
    if not is_ripe or share < 0.65:
        return visible, red, {"color_weight": (not is_ripe) * (1.0 if share < 0.1 else 0.6)}
    skin, facts = visible * ramp(red, 0.2, 0.6), {}
    calyx = cv2.erode(visible - skin, np.ones((3, 3), np.uint8))
    if is_whole and calyx.sum() > 0.04 * visible.sum():
        offset = _centroid(calyx) - _centroid(visible)
        full_length = max(np.hypot(*offset), 0.6 * np.sqrt(visible.sum() / np.pi))
        facts = {"stem": offset / full_length, "stem_weight": 1.0}
    return skin, np.ones_like(skin), facts


def _centroid(mask: Array) -> Array:
    moments = cv2.moments(mask)
    return np.array([moments["m10"], moments["m01"]]) / moments["m00"]
