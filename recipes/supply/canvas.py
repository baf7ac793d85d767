"""A training picture that knows which of the things pasted over it shows at each pixel."""

import cv2
import numpy as np
from numpy.random import Generator

from fruit_perception.core.arrays import Array
from recipes.supply.chance import smooth_noise
from recipes.supply.sprites import Sprite


class Canvas:
    """A square of `side` pixels. `top_layer` is 0 on the background, which has a `fruit_map`.

    `layers` lists each pasted sprite with its top left corner. The first is layer 1.
    """

    def __init__(self, side: int) -> None:
        self.color: Array = np.zeros((side, side, 3), np.uint8)
        self.fruit_map: Array = np.zeros((side, side), np.uint8)
        self.top_layer = np.zeros((side, side), np.uint16)
        self.layers: list[tuple[Sprite, Array]] = []

    def draw_backdrop(self, rng: Generator) -> None:
        """Soft patches of colour: a table, a sky, or foliage far out of focus."""
        base = rng.uniform(0, 270) * rng.uniform(0.6, 1, 3)
        patches = smooth_noise(rng, rng.integers(2, 12), self.color.shape)
        contrast = rng.uniform(-10, 50) * rng.uniform(0.5, 1, 3)
        self.color[:] = (base + patches * contrast.clip(0)).clip(0, 255)

    def paste(self, sprite: Sprite, centre: Array) -> int:
        """Put a posed sprite's centre at x and y in pixels. Returns its layer."""
        corner = (centre - sprite.centre).astype(int)
        self.layers.append((sprite, corner))
        source, target = self._overlap(sprite, corner)
        if (rgba := sprite.rgba[source]).size:
            alpha = rgba[..., 3] * np.float32(1 / 255)
            front = cv2.cvtColor(rgba, cv2.COLOR_RGBA2RGB)
            self.color[target] = cv2.blendLinear(front, self.color[target], alpha, 1 - alpha)
            np.copyto(self.top_layer[target], len(self.layers), where=alpha > 0.5)
        return len(self.layers)

    def mask(self, layer: int, plane: int) -> Array:
        """One of a layer's masks where it lies, from 0 to 1, as if nothing were in front."""
        sprite, corner = self.layers[layer - 1]
        source, target = self._overlap(sprite, corner)
        mask = np.zeros(self.top_layer.shape, np.float32)
        mask[target] = sprite.mask(plane)[source] * np.float32(1 / 255)
        return mask

    def _overlap(
        self, sprite: Sprite, corner: Array
    ) -> tuple[tuple[slice, ...], tuple[slice, ...]]:
        """The rows and columns that the two share: in the sprite, and in the canvas."""
        ends = np.clip([corner, corner + sprite.rgba.shape[1::-1]], 0, len(self.color))[:, ::-1]
        return tuple(map(slice, *(ends - corner[::-1]))), tuple(map(slice, *ends))
