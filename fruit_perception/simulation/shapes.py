"""Fruit profiles: surfaces of revolution of radius 1, from h = -1 to the stem end at h = 1."""

from functools import cache

import cv2
import numpy as np

from fruit_perception.core.arrays import Array
from fruit_perception.simulation.textures import lookup

VARIANTS = 16
# Control points (radius, height), from the stem to the calyx.
_PROFILES = {
    "apple": [
        (0.04, 0.64), (0.12, 0.82), (0.25, 0.97), (0.45, 1.0), (0.71, 0.84), (0.92, 0.51),
        (1.02, 0.1), (0.98, -0.28), (0.83, -0.62), (0.61, -0.88), (0.39, -1.01), (0.23, -0.99),
        (0.12, -0.88), (0.04, -0.81),
    ],
    "pear": [
        (0.04, 0.96), (0.14, 1.0), (0.29, 0.94), (0.39, 0.74), (0.46, 0.48), (0.63, 0.2),
        (0.9, -0.1), (1.03, -0.42), (0.95, -0.72), (0.68, -0.94), (0.36, -1.02), (0.14, -0.97),
        (0.04, -0.93),
    ],
    "strawberry": [
        (0.05, 0.92), (0.25, 0.97), (0.58, 0.97), (0.9, 0.76), (1.03, 0.38), (0.93, -0.06),
        (0.68, -0.52), (0.4, -0.88), (0.16, -1.0),
    ],
    "tomato": [
        (0.04, 0.86), (0.2, 0.93), (0.45, 1.0), (0.78, 0.76), (1.02, 0.25), (0.98, -0.28),
        (0.74, -0.72), (0.4, -0.96), (0.1, -1.0),
    ],
    "orange": [
        (0.1, 0.99), (0.38, 0.94), (0.71, 0.71), (0.93, 0.38), (1, 0), (0.93, -0.38), (0.71, -0.71),
        (0.38, -0.94), (0.1, -1.0),
    ],
}  # fmt: skip
SPECIES = tuple(_PROFILES)
_TAPERS = {"apple": (-0.03, 0.14), "pear": (-0.2, 0.22), "strawberry": (-0.2, 0.2)}
_ANGLES = np.linspace(0, np.pi, 512)
_TEXELS = 96  # Of the field, a unit.
_EXTENT = 1.4


class Shape:
    """Each ray from the centre meets the skin once, so the polar angle names a point of it.

    `profile` has rows of radius and height, from the stem end. The skin's pattern gets no finer
    where the radius is below `least_radius`.
    """

    def __init__(self, profile: Array, least_radius: float = 0.3) -> None:
        radius, height = profile.T
        self.reach = np.interp(_ANGLES, np.arctan2(radius, height), np.hypot(radius, height))
        self.reach = cv2.GaussianBlur(self.reach[None], (0, 0), 3)[0]
        self.bound = float(self.reach.max())
        radius, height = self.reach * np.sin(_ANGLES), self.reach * np.cos(_ANGLES)
        outward, upward = np.gradient(radius), np.gradient(height)
        step = np.hypot(outward, upward)
        # Mercator's coordinate keeps dots round and crowds them at the ends, as on real skin.
        meridian = np.cumsum(step / np.maximum(radius, least_radius))
        self._meridian = np.stack([-upward / step, outward / step, meridian], -1)[None]
        self._meridian = self._meridian.astype(np.float32)

        rows, columns = np.ogrid[: int(2 * _EXTENT * _TEXELS), : int(_EXTENT * _TEXELS)]
        across, along = columns / _TEXELS, rows / _TEXELS - _EXTENT
        skin = np.interp(np.arctan2(across, along), _ANGLES, self.reach)
        self._field = (np.hypot(across, along) - skin).astype(np.float32)

        turn = np.linspace(0, 2 * np.pi, 48, endpoint=False)
        ring, level = radius[8::16, None], height[8::16, None]
        grid = np.broadcast_arrays(ring * np.cos(turn), ring * np.sin(turn), level)
        self.points = np.stack(grid, -1).reshape(-1, 3)
        area = np.repeat((radius * step)[8::16], len(turn))
        self.area_shares = area / area.sum()

    def field(self, radius: Array, height: Array) -> Array:
        """How far a point is outside the skin, along the ray from the centre."""
        return lookup(self._field, radius * _TEXELS, (height + _EXTENT) * _TEXELS)

    def meridian(self, radius: Array, height: Array) -> Array:
        """Rows for points of the skin: outward and upward normal, and texture coordinate."""
        column = np.arctan2(radius, height) * np.float32((len(_ANGLES) - 1) / np.pi)
        return lookup(self._meridian, column, np.zeros_like(column))


@cache
def shape_of(species: str, variant: int) -> Shape:
    """One of a species' `VARIANTS` shapes."""
    return Shape(_profile(species, variant), 0.65 if species == "strawberry" else 0.3)


def _profile(species: str, variant: int) -> Array:
    rng = np.random.default_rng(variant)
    half = np.array(_PROFILES[species])
    height = half[:, 1]
    taper = rng.uniform(*_TAPERS.get(species, (-0.04, 0.04)))
    half[:, 0] *= 1 + taper * height + rng.uniform(-0.06, 0.04) * height**2
    ring = np.concatenate([half, half[::-1] * (-1, 1)])
    for _ in range(5):  # Chaikin's corner cutting.
        following = np.roll(ring, -1, axis=0)
        ring = np.stack([3 * ring + following, ring + 3 * following], 1).reshape(-1, 2) / 4
    ring[:, 0] /= ring[:, 0].max()
    ring[:, 1] = 2 * (ring[:, 1] - ring[:, 1].min()) / np.ptp(ring[:, 1]) - 1
    half = ring[ring[:, 0] > 0]
    return half[np.argsort(np.arctan2(half[:, 0], half[:, 1]))]
