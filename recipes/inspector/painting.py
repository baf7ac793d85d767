"""A small canvas for drawing one object as a patch. Coordinates are in fruit radii, y down."""

import colorsys

import cv2
import numpy as np

from fruit_perception.core.arrays import Array
from recipes.inspector.patches import RADIUS, SIZE, blurred

Y, X = ((np.mgrid[:SIZE, :SIZE] - (SIZE - 1) / 2) / RADIUS).astype(np.float32)
Range = tuple[float, float]
# Hue in degrees, saturation and value.
Palette = tuple[Range, Range, Range]
RED_SKIN: Palette = ((-20, 11), (0.5, 0.97), (0.35, 0.95))
GROUND_SKIN: Palette = ((44, 95), (0.15, 0.8), (0.55, 0.95))
LEAF: Palette = ((55, 140), (0.2, 0.8), (0.2, 0.8))
BARK: Palette = ((10, 50), (0.1, 0.6), (0.15, 0.7))
_FINE = 3


def _on_fine_grid(points: Array) -> Array:
    return np.rint(((points * RADIUS + SIZE / 2) * _FINE - 0.5) * 16).astype(np.int32)


def _coarse(fine: Array) -> Array:
    return cv2.resize(fine, (SIZE, SIZE), interpolation=cv2.INTER_AREA) / np.float32(255)


def polygons(*outlines: Array) -> Array:
    fine = np.zeros((SIZE * _FINE,) * 2, np.uint8)
    for outline in outlines:
        cv2.fillPoly(fine, [_on_fine_grid(outline)], (255,), shift=4)
    return _coarse(fine)


def strokes(paths: Array, width: float) -> Array:
    """Lines with round ends through each of `paths`, (count, points, 2)."""
    fine = np.zeros((SIZE * _FINE,) * 2, np.uint8)
    thickness = max(1, round(width * RADIUS * _FINE))
    return _coarse(
        cv2.polylines(fine, list(_on_fine_grid(paths)), False, (255,), thickness, shift=4)
    )


def mix(under: Array, over: Array, opacity: Array) -> Array:
    return under + (over - under) * opacity[..., None]


def as_bytes(color: Array) -> Array:
    return (color.clip(0, 1) * 255).astype(np.uint8)


class Painter:
    def __init__(self, rng: np.random.Generator) -> None:
        self.rng = rng
        light = rng.normal((0, -0.4, 0.7), (0.6, 0.5, 0.3))
        self._light = (light / np.linalg.norm(light)).astype(np.float32)
        self._ambient = rng.uniform(0.25, 0.85)

    def color(self, palette: Palette) -> Array:
        hue, saturation, value = (self.rng.uniform(*limits) for limits in palette)
        return np.array(colorsys.hsv_to_rgb(hue / 360 % 1, saturation, value), np.float32)

    def noise(self, columns: int, rows: int | None = None) -> Array:
        knots = self.rng.standard_normal((rows or columns, columns), np.float32)
        return cv2.resize(knots, (SIZE, SIZE), interpolation=cv2.INTER_CUBIC)

    def shaded(self, albedo: Array, mask: Array, gloss: float, bumps: Array | float = 0.0) -> Array:
        """Light a mask as if it were blown up like a balloon."""
        inset = cv2.distanceTransform((mask > 0.5).astype(np.uint8), cv2.DIST_L2, 5)
        height = blurred(np.sqrt(inset * (2 * inset.max() - inset)), 2) + bumps
        down, right = np.gradient(height)
        normals = np.dstack([-right, -down, np.ones_like(height)])
        normals /= np.sqrt(right**2 + down**2 + 1)[..., None]
        diffuse = self._ambient + (1.1 - self._ambient) * (normals @ self._light).clip(0)
        halfway = self._light + np.array([0, 0, 1], np.float32)
        facing = (normals @ halfway / np.linalg.norm(halfway)).clip(0.5)
        glare = gloss * facing ** np.exp(self.rng.uniform(2.5, 5))
        return albedo * diffuse[..., None] + glare[..., None]
