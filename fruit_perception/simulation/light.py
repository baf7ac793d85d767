"""Sun and sky, and the shadows that the plants cast."""

from dataclasses import dataclass, field

import cv2
import numpy as np

from fruit_perception.core.arrays import Array, unit
from fruit_perception.simulation.fruit import frames_along
from fruit_perception.simulation.textures import lookup


@dataclass(frozen=True, eq=False)
class Light:
    """`sun` points to the sun. Colours are linear, after exposure and white balance."""

    sun: Array = field(default_factory=lambda: unit(np.array([-0.7, 0.45, 0.6])))
    sun_color: tuple[float, ...] = (1.05, 0.97, 0.82)
    ambient: tuple[float, ...] = (0.74, 0.78, 0.84)
    sky: tuple[float, ...] = (0.5, 0.72, 1.0)


def random_light(rng: np.random.Generator, harsh: bool = False) -> Light:
    """Sun or cloud from the camera's side. `harsh` adds backlight, dusk and colour casts."""
    azimuth = rng.uniform(-np.pi, np.pi) if harsh and rng.random() < 0.5 else rng.uniform(-1.2, 1.2)
    sun = unit(np.array([-np.cos(azimuth), np.sin(azimuth), rng.uniform(0.25, 1.5)]))
    cloud = rng.random() < 0.4
    direct = rng.uniform(0.15, 0.45) if cloud else rng.uniform(0.8, 1.7 if harsh else 1.2)
    diffuse = rng.uniform(0.9, 1.25) if cloud else rng.uniform(0.55, 0.9)
    spread = 1.0 if harsh else 0.25
    warmth, tint, exposure = rng.normal(0, spread * np.array([0.12, 0.04, 0.35]))
    gain = np.exp(np.array([warmth, tint, -warmth]) + min(exposure, 0.4))
    sky = np.array([1.3, 1.35, 1.4] if cloud or rng.random() < 0.3 else [0.45, 0.7, 1.05])
    colors = direct * np.array([1.05, 0.98, 0.85]), diffuse * np.array([0.95, 1, 1.07]), sky
    return Light(sun, *(tuple(color * gain) for color in colors))


class ShadowMap:
    """A variance shadow map of leaves (polygons), fruit (x, y, z, radius) and rods."""

    def __init__(self, sun: Array, leaves: Array, balls: Array, rods: Array, radii: Array) -> None:
        rotation = frames_along(-sun, np.array([0.01, 0.02, 1]))[:, [1, 2, 0]]
        leaves, centres, rods = leaves @ rotation, balls[:, :3] @ rotation, rods @ rotation
        points = np.concatenate([leaves.reshape(-1, 3), centres, rods.reshape(-1, 3)])
        points = points if len(points) else np.zeros((1, 3))
        low, high = points.min(0) - 0.08, points.max(0) + 0.08
        scale = min(500 / np.sqrt(np.prod((high - low)[:2])), 30_000 / (high - low).max(), 600)
        # Each casts from its far side, so that it never shades itself.
        depths = np.concatenate([leaves[..., 2].max(1), centres[:, 2], rods[..., 2].max(1) + radii])
        shapes = [
            each for group in (leaves, centres[:, None].repeat(2, 1), rods)
            for each in ((group - low)[..., :2] * scale).round().astype(np.int32)
        ]  # fmt: skip
        widths = np.maximum(np.concatenate([balls[:, 3], radii]) * 2 * scale, 1).astype(int)
        width, height = ((high - low)[:2] * scale).astype(int) + 1
        nearest = np.full((height, width), high[2] - low[2] + 0.3, np.float32)
        for index in np.argsort(-depths).tolist():
            depth = (float(depths[index] - low[2]),)
            if index < len(leaves):
                cv2.fillConvexPoly(nearest, shapes[index], depth)
            else:
                cv2.polylines(nearest, [shapes[index]], False, depth, widths[index - len(leaves)])
        self._moments = cv2.GaussianBlur(np.dstack([nearest, nearest**2]), (0, 0), 1.4)
        self.transform_world_to_map = np.c_[rotation.T, -low] * [[scale], [scale], [1]]

    def sunlit(self, points: Array) -> Array:
        """From 0 in full shade to 1, for points (3, N) in the map's frame."""
        mean, square = lookup(self._moments, points[0], points[1])
        variance = np.maximum(square - mean * mean, 3e-5)
        behind = np.maximum(points[2] - mean - 0.004, 0)
        return variance / (variance + behind * behind)
