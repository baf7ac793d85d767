"""What lies behind the plants: the next row or a wall of straw or film, the ground and the sky."""

from dataclasses import dataclass
from functools import cache

import cv2
import numpy as np

from fruit_perception.core.arrays import Array
from fruit_perception.simulation.light import Light
from fruit_perception.simulation.textures import TILE, fractal

_TILE_METRES = {"row": 2.2, "hedge": 1.5, "straw": 0.5, "film": 1.2}
KINDS = tuple(_TILE_METRES)


@dataclass(frozen=True)
class Backdrop:
    """The plane at `x`. A `row` lets the sky through; the other kinds are closed."""

    kind: str = "row"
    x: float = 3.0
    variant: int = 0
    tint: tuple[float, ...] = (1.0, 1.0, 1.0)

    def draw(self, position: Array, rays: Array, light: Light) -> tuple[Array, Array]:
        """8-bit colour and depth (0 for sky) along rays (3, rows, columns) of the world."""
        x, y, z = position.tolist()
        to_wall = np.float32(max(self.x - x, 1e-3)) / np.maximum(rays[0], 1e-4)
        to_ground = np.float32(max(z, 1e-3)) / np.maximum(-rays[2], 1e-4)
        on_wall = to_wall < to_ground
        depth = np.minimum(np.minimum(to_wall, to_ground), 60)
        across, height = y + rays[1] * depth, z + rays[2] * depth
        down = np.where(on_wall, -height, x + rays[0] * depth)
        scale = TILE / _TILE_METRES[self.kind]
        column, row = (
            each * scale - np.floor(each * (scale / TILE)) * TILE for each in (across, down)
        )
        row = np.minimum(row, TILE - 1) + (~on_wall) * np.float32(TILE)
        texels = cv2.remap(_atlas(self.kind, self.variant), column, row, cv2.INTER_LINEAR,
                           borderMode=cv2.BORDER_REPLICATE)  # fmt: skip
        # Alpha is the foliage's density, which must be higher towards the tree tops.
        needed = 40 + 110 * np.maximum(height - 1.1, 0) if self.kind == "row" else 0
        solid = (texels[..., 3] >= needed) & (depth < 60)
        gain = np.sqrt(
            (np.array(light.ambient) * 0.75 + np.array(light.sun_color) * 0.4) * self.tint
        )
        color = cv2.transform(texels, np.c_[np.diag(gain), np.zeros(3)])
        sky = np.empty_like(color)
        sky[:] = np.minimum(255 * np.sqrt(light.sky), 255)
        haze = cv2.convertScaleAbs(np.maximum(0.45 - rays[2], 0), alpha=90 * min(light.sky[2], 1))
        sky = cv2.add(sky, cv2.merge([haze, haze // 2, haze // 8]))
        return cv2.copyTo(color, solid.view(np.uint8), sky), depth * solid


@cache
def _atlas(kind: str, variant: int) -> Array:
    """The wall above the ground, as RGBA."""
    rng = np.random.default_rng(variant)
    patches = fractal(rng, 200, 25)
    if kind == "film":
        folds = cv2.resize(patches[:, :48], (TILE, TILE), interpolation=cv2.INTER_CUBIC)
        folds = (folds + folds[:, ::-1]) / 1.5
        level = (38, 190, 70, 120)[variant % 4] + 26 * folds + 60 * np.maximum(folds - 1, 0)
        wall = np.dstack([level * 0.96, level, level * 1.05, np.full_like(level, 255)])
    elif kind == "straw":
        wall = _strokes(rng, patches, (196, 170, 124), (40, 1.1), 2600)
    else:
        wall = _strokes(rng, patches, (88, 124, 58), (9, 4), 7000)
        if kind == "row":
            wall[..., 3] = (150 + 70 * patches + 35 * fractal(rng, 14, 7)).clip(0, 255)
    grass = (118, 142, 66) + (patches[..., None] > 0.8) * np.array([24, -8, 16])
    ground = grass * (0.85 + 0.08 * patches + 0.12 * fractal(rng, 12, 2))[..., None]
    ground = np.dstack([ground, np.full_like(patches, 255)])
    return np.vstack([wall, ground]).clip(0, 255).astype(np.uint8)


def _strokes(
    rng: np.random.Generator,
    patches: Array,
    color: tuple[int, ...],
    size: tuple[float, float],
    count: int,
) -> Array:
    """A tile of lens-shaped strokes, the later ones brighter as if they lay on top."""
    margin = int(size[0] * 1.5) + 1
    tile = np.empty((TILE, TILE, 3), np.uint8)
    tile[:] = np.array(color) * 0.22
    centres = rng.uniform(0, TILE, (count, 2))
    along, across = np.array([[-1, -0.45, 0.35, 1, 0.35, -0.45], [0, 1, 1, 0, -1, -1]])
    turns = rng.uniform(0.6, 1.4, count) * np.exp(1j * rng.normal(1.6, 1, count))
    corners = (along * size[0] + 1j * size[1] * across) * turns[:, None]
    polygons = centres[:, None] + np.stack([corners.real, corners.imag], -1)
    level = np.linspace(0.35, 1.1, count) * np.exp(rng.normal(0, 0.2, count))
    level *= 1 - 0.16 * patches[tuple(centres.astype(int).T[::-1])]
    colors = level[:, None] * color * np.exp(rng.normal(0, (0.09, 0.03, 0.14), (count, 3)))
    wraps = np.where(centres < margin, TILE, np.where(centres > TILE - margin, -TILE, 0))
    for polygon, shade, (x, y) in zip(polygons, colors.tolist(), wraps.tolist(), strict=True):
        for shift in {(0, 0), (x, 0), (0, y), (x, y)}:
            cv2.fillConvexPoly(
                tile, ((polygon + shift) * 8).astype(np.int32), shade, cv2.LINE_AA, 3
            )
    return np.dstack([tile, np.full((TILE, TILE), 255, np.uint8)])
