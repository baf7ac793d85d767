"""A sprite is one thing, cut out of a photo or a render, to paste into other pictures."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

import cv2
import numpy as np
from numpy.random import Generator

from fruit_perception.core.arrays import Array, length
from recipes.supply.photos import Place

# Things are cut out and labelled at RADIUS pixels, in a square of SIDE pixels.
SIDE, RADIUS = 64, 25.6
VISIBLE, WHOLE, SKIN, RED = range(4)


@dataclass(eq=False)
class Sprite:
    """8-bit RGBA. `centre` and `radius` are those of the thing's body, in pixel edges."""

    kind: str
    rgba: Array
    centre: Array
    radius: float
    place: Place | None = None
    """Where it was cut out."""
    species: str = ""
    masks: Array | None = None
    """A fruit's VISIBLE part with its calyx, WHOLE outline, visible SKIN and RED, from 0 to 255."""
    stem: Array = field(default_factory=lambda: np.zeros(2))
    """The stem's axis as the picture shows it, of length 1 at most."""
    stem_weight: float = 0.0
    color_weight: float = 1.0
    """How far SKIN and RED can be trusted, from 0 to 1."""
    is_nearly_whole: bool = False

    @property
    def group(self) -> str:
        """Its kind, and a fruit's species."""
        return f"{self.kind} {self.species}".strip()

    def mask(self, plane: int) -> Array:
        """One of the masks. What is not a fruit has its opacity for each."""
        return self.rgba[..., 3] if self.masks is None else self.masks[..., plane]

    def with_color(self, color: Array) -> "Sprite":
        """A copy with other RGB, from 0 to 255."""
        rgba = self.rgba.copy()
        rgba[..., :3] = color.clip(0, 255)
        return replace(self, rgba=rgba)


def warped(
    image: Array, centre: Array, linear: Array, to: Array, size: Sequence[int], border: int = 0,
    interpolation: int = cv2.INTER_LINEAR,
) -> Array:  # fmt: skip
    """A picture of `size` (width, height) with the image's `centre` at `to`, both in pixel edges.

    `linear` (2, 2) takes offsets in the image to offsets in the picture. `border` is OpenCV's.
    """
    # Bilinear sampling aliases when it skips pixels.
    while abs(cv2.determinant(linear)) < 0.3 and min(image.shape[:2]) > 4:
        image = cv2.resize(image, None, fx=0.5, fy=0.5, interpolation=interpolation)
        centre, linear = centre / 2, linear * 2
    mapping = np.column_stack([linear, to - 0.5 - linear @ (centre - 0.5)])
    return cv2.warpAffine(image, mapping, size, flags=interpolation, borderMode=border)


def posed(sprite: Sprite, pose: Array, rng: Generator) -> Sprite:
    """The sprite under a matrix (2, 2) from its radii to pixels, with a whole-numbered centre."""
    linear, radius = pose / sprite.radius, abs(cv2.determinant(pose)) ** 0.5
    contours, _ = cv2.findContours(sprite.rgba[..., 3], cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE)
    outline = (np.concatenate(contours)[:, 0] + 0.5 - sprite.centre) @ linear.T
    centre = np.ceil(1 - outline.min(0))
    size = np.ceil(outline.max(0) + centre + 1).astype(int).tolist()
    rgba, masks = warped(sprite.rgba, sprite.centre, linear, centre, size), sprite.masks
    if masks is not None:
        masks = warped(masks, sprite.centre, linear, centre, size)
    # A crisp edge at any scale, drawn a little inside, clear of the old background.
    edge = (np.arange(256) - 145) * max(radius / sprite.radius * rng.uniform(0.7, 2), 1.2) + 128
    rgba[..., 3] = cv2.LUT(rgba[..., 3], edge.clip(0, 255).astype(np.uint8))
    stem = (pose / length(pose.T)) @ sprite.stem
    return replace(sprite, rgba=rgba, masks=masks, centre=centre, radius=radius, stem=stem)


def cut(place: Place, image: Array, side: int = SIDE, radius: float = RADIUS) -> Array:
    """A square of an image, in which the place has `radius` pixels. A mask comes as 0 to 1."""
    if image.dtype == bool:
        return cut(place, image.view(np.uint8) * np.uint8(255), side, radius) / np.float32(255)
    linear, middle = np.eye(2) * radius / place.radius, np.full(2, side / 2)
    border = cv2.BORDER_REPLICATE if image.ndim == 3 else cv2.BORDER_CONSTANT
    return warped(image, place.centre, linear, middle, (side, side), border)


def cut_sprite(kind: str, place: Place, *masks: Array, zoom: float = 1.0) -> Sprite:
    """A place as a sprite, from its opacity or a fruit's four masks, each as `cut` gives it.

    A `zoom` above 1 keeps more of the photo's pixels.
    """
    side = round(zoom * len(masks[0]))
    radius = RADIUS * side / len(masks[0])
    planes = np.dstack([cv2.resize(cv2.convertScaleAbs(m, alpha=255), (side, side)) for m in masks])
    rgba = np.dstack([cut(place, place.photo.color, side, radius), planes[..., VISIBLE]])
    fruit_masks = planes if len(masks) > 1 else None
    return Sprite(kind, rgba, np.full(2, side / 2), radius, place, masks=fruit_masks)


def blurred(image: Array, sigma: float) -> Array:
    """By a Gaussian of `sigma` pixels, in floating point."""
    return cv2.GaussianBlur(image.astype(np.float32), (0, 0), sigma)


def filled_in(values: Array, known: Array, sigma: float) -> Array:
    """Where `known` is below 1, the values take after the known ones within `sigma` pixels."""
    nearby = blurred(values * known, sigma) / (blurred(known, sigma) + 1e-6)
    return known * values + (1 - known) * nearby
