"""Patches from real photos with COCO boxes and masks of the visible part."""

from collections.abc import Iterator
from typing import Any

import cv2
import numpy as np

from fruit_perception.core.arrays import Array
from fruit_perception.io.pictures import read_photo
from recipes.inspector import color_rule
from recipes.inspector.patches import (
    Kind,
    Patch,
    blurred,
    cut_color,
    cut_mask,
    enclosing,
    ramp,
    stacked,
)
from recipes.inspector.scenery import scenery_patches
from recipes.masked import MaskedPhoto

# Below this, the masks' own score, they often follow a leaf.
_MIN_MASK_SCORE = 0.88
_MIN_RADIUS = 11
# The least overlap with its convex hull and with its ellipse for a mask to count as whole.
_WHOLE = {
    "apple": (Kind.WHOLE_APPLE, 0.972, 0.945),
    "pear": (Kind.WHOLE_PEAR, 0.975, 0.9),
    "strawberry": (Kind.WHOLE_STRAWBERRY, 0.93, 0.88),
}


def photo_patches(photo: MaskedPhoto, seed: int) -> list[Patch]:
    image = read_photo(photo.path)
    fruit = [label for label in photo.labels if label["species"] in _WHOLE]
    masks = [_mask(label, image.shape[:2]) for label in fruit]
    all_fruit = np.zeros(image.shape[:2], bool)
    for mask in masks:
        all_fruit |= mask
    boxes = np.array([label["bbox"] for label in fruit]).reshape(-1, 4)
    rng = np.random.default_rng(seed)
    patches = list(scenery_patches(image, photo.source, boxes, all_fruit, rng))
    for label, mask in zip(fruit, masks, strict=True):
        patches += _fruit_patch(image, label, mask, all_fruit & ~mask)
    return patches


def _mask(label: dict[str, Any], shape: tuple[int, ...]) -> Array:
    outlines = label.get("segmentation", [])
    polygons = [np.rint(each).astype(np.int32).reshape(-1, 2) for each in outlines]
    return cv2.fillPoly(np.zeros(shape, np.uint8), polygons, (1,)) > 0


def _fruit_patch(
    image: Array, label: dict[str, Any], mask: Array, others: Array
) -> Iterator[Patch]:
    centre, radius = enclosing(mask)
    if label.get("mask_score", 1) < _MIN_MASK_SCORE or radius < _MIN_RADIUS:
        return
    color, in_image = cut_color(image, centre, radius)
    visible = ramp(blurred(cut_mask(mask, centre, radius), 1), 0.3, 0.7)
    if not (visible > 0.5).any():
        return
    hull = _hull(visible)
    berry = label["species"] == "strawberry"
    kind = Kind.COVERED_STRAWBERRY if berry else Kind.COVERED
    if _is_whole(label, visible, hull, radius) and in_image[blurred(hull, 1.5) > 0.02].min() > 0.9:
        kind = _WHOLE[label["species"]][0]
        if berry:  # What little its mask leaves out is its own calyx.
            visible = hull
    patch = Patch(kind, color)
    if berry:
        skin, red = _label_berry(patch, color, visible, label.get("ripeness"))
    else:
        skin, red = visible, color_rule.red_of_smooth_skin(color, visible)
        patch.stem, patch.stem_weight = (0.0, -0.7), 0.2  # Most hang upright.
    patch.planes = stacked(
        color, visible, hull, skin, red, cut_mask(others, centre, radius), in_image
    )
    yield patch


def _hull(visible: Array) -> Array:
    points = cv2.convexHull(cv2.findNonZero((visible > 0.5).astype(np.uint8)))
    hull = cv2.fillConvexPoly(np.zeros(visible.shape, np.uint8), points, (1,))
    return np.maximum(visible, ramp(blurred(hull, 1), 0.35, 0.75))


def _is_whole(label: dict[str, Any], visible: Array, hull: Array, radius: float) -> bool:
    _, min_solidity, min_roundness = _WHOLE[label["species"]]
    moments = cv2.moments(visible)
    spread = np.array([[moments["mu20"], moments["mu11"]], [moments["mu11"], moments["mu02"]]])
    short, long = 4 * np.sqrt(np.linalg.eigvalsh(spread / moments["m00"]))
    angle = np.degrees(np.arctan2(2 * moments["mu11"], moments["mu20"] - moments["mu02"]) / 2)
    centre = moments["m10"] / moments["m00"], moments["m01"] / moments["m00"]
    ellipse = cv2.ellipse(np.zeros_like(visible), (centre, (long - 1, short - 1), angle), (1,), -1)
    return bool(
        visible.sum() > min_solidity * hull.sum()
        and np.minimum(ellipse, visible).sum() > min_roundness * np.maximum(ellipse, visible).sum()
        and long < short * (1.22 if label["species"] == "apple" else 1.45)
        and 2 * radius > 0.65 * max(label["bbox"][2:])
    )


def _label_berry(patch: Patch, color: Array, visible: Array, ripeness: Any) -> tuple[Array, Array]:
    """Skin and red. What is not red on a ripe berry is its calyx, which shows the stem end."""
    red = color_rule.without_specks(color_rule.plainly_red(color) * (visible > 0.5))
    share = (red * visible).sum() / visible.sum()
    if ripeness != "ripe" or share < 0.65:
        patch.color_weight = float(ripeness != "ripe") * (1.0 if share < 0.1 else 0.6)
        return visible, red
    skin = visible * ramp(red, 0.2, 0.6)
    calyx = cv2.moments(cv2.erode(visible - skin, np.ones((3, 3), np.uint8)))
    if calyx["m00"] > 0.04 * visible.sum() and patch.kind == Kind.WHOLE_STRAWBERRY:
        body = cv2.moments(visible)
        offset = np.array([calyx[m] / calyx["m00"] - body[m] / body["m00"] for m in ("m10", "m01")])
        x, y = offset / max(float(np.linalg.norm(offset)), 0.6 * np.sqrt(body["m00"] / np.pi))
        patch.stem, patch.stem_weight = (x, y), 1.0
    return skin, np.ones_like(skin)
