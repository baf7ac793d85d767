"""The buffers of one render, in the camera's optical frame, and the one shading model."""

from collections.abc import Iterator

import cv2
import numpy as np

from fruit_perception.core.arrays import Array
from fruit_perception.core.camera import Camera, pixel_rays
from fruit_perception.simulation.scene import Scene
from fruit_perception.simulation.textures import ramp

NEAR = 0.02
SKY = 1000.0
SUBPIXEL_BITS = 4
LEAF, FRUIT, BRANCH, BACKDROP = range(4)  # In the order of the surface classes.
_THROUGH_LEAF = np.array([[1.7], [1.6], [0.4]], np.float32)
_BATCH = 16_000


def batches(pixels: Array) -> Iterator[Array]:
    """The pixels in pieces that stay in the processor's cache."""
    for start in range(0, len(pixels), _BATCH):
        yield pixels[start : start + _BATCH]


def gather(table: Array, rows: Array) -> Array:
    """Rows of a float32 table, as columns."""
    return cv2.transpose(table.take(rows, 0))


def dot(first: Array, second: Array) -> Array:
    """Of vectors in columns."""
    return np.einsum("in,in->n", first, second)


class Canvas:
    """Buffers are flat. Each pixel has a depth, and the `layer` and `index` of what it shows."""

    def __init__(
        self, scene: Scene, camera: Camera, transform_camera_to_world: Array, time: float
    ) -> None:
        self.scene, self.camera, self.time = scene, camera, time
        self.rotation, self.position = np.hsplit(transform_camera_to_world[:3], [3])
        self.position = self.position[:, 0]
        self.shape = (camera.height, camera.width)
        self.rays = pixel_rays(camera)
        self.depth: Array = np.full(camera.width * camera.height, SKY, np.float32)
        self.layer = np.full(len(self.depth), BACKDROP, np.uint8)
        self.index = np.zeros(len(self.depth), np.int32)
        self.color = np.zeros((3, len(self.depth)), np.uint8)
        self._field = self.rays[:2].min(1), self.rays[:2].max(1)
        self._openness = np.ones_like(self.depth)
        light = scene.light
        self._sun_and_up = (np.array([light.sun, (0, 0, 1)]) @ self.rotation).astype(np.float32)
        self._lamps = np.array([light.sun_color, light.ambient], np.float32).T
        turn, shift = np.hsplit(scene.shadows.transform_world_to_map, [3])
        self._to_shadows = (turn @ self.rotation).astype(np.float32)
        self._shadow_origin = (turn @ self.position[:, None] + shift).astype(np.float32)

    def rays_at(self, pixels: Array) -> Array:
        """The points (3, N) that pixels show at a depth of 1."""
        rays = np.ones((3, len(pixels)), np.float32)
        self.rays[:2].take(pixels, 1, rays[:2], "wrap")  # The fastest mode.
        return rays

    def swayed(self, points: Array) -> Array:
        """World points (..., 3) of the plants at rest, where the camera sees them now."""
        return (points + self.scene.displacement(points, self.time) - self.position) @ self.rotation

    def sees(self, centres: Array, radii: Array) -> Array:
        """Whether spheres may be in view."""
        low, high = self._field
        sideways, depth, radii = centres[:, :2], centres[:, 2:], radii[:, None]
        inside = (sideways > low * depth - radii * np.hypot(low, 1)) & (depth > NEAR)
        return (inside & (sideways < high * depth + radii * np.hypot(high, 1))).all(1)

    def project(self, points: Array) -> Array:
        """Points (..., 3) as pixels, which stay outside the picture if they are behind it."""
        depth = np.maximum(points[..., 2], NEAR / 2)
        x, y = points[..., 0] / depth, points[..., 1] / depth
        if self.camera.distortion:  # Far outside the picture, a lens model folds back into it.
            low, high = self._field
            x, y = x.clip(low[0] - 0.2, high[0] + 0.2), y.clip(low[1] - 0.2, high[1] + 0.2)
        return np.stack(self.camera.project_xyz(x, y, np.ones(1, np.float32)), -1)

    def polygons(self, points: Array) -> Array:
        """Points as the fixed-point pixels that OpenCV draws."""
        return (self.project(points).clip(-3e4, 3e4) * 2**SUBPIXEL_BITS).astype(np.int32)

    def claim(self, pixels: Array, depth: Array, layer: int, index: Array) -> None:
        """Keep what is nearer than all that was drawn before."""
        nearer = np.flatnonzero((depth < self.depth.take(pixels)) & (depth > NEAR))
        pixels = pixels.take(nearer)
        self.depth[pixels] = depth.take(nearer)
        self.layer[pixels] = layer
        self.index[pixels] = index.take(nearer)

    def find_hollows(self) -> None:
        """Once all is drawn: darken what lies behind its surroundings."""
        reach = 1.9 * self.scene.distance
        small = np.minimum(self.depth.reshape(self.shape)[::4, ::4], reach)
        window = (int(self.camera.fx * 0.01) * 2 + 1,) * 2
        around = cv2.blur(cv2.blur(small, window), window)
        around = cv2.resize(around, self.shape[::-1]).ravel()
        self._openness = 1 - 0.62 * ramp(self.depth - around, -0.05 * reach, 0.16 * reach)

    def shade(
        self,
        pixels: Array,
        albedo: Array,
        normal: Array,
        gloss: Array,
        shininess: float,
        translucency: float = 0.0,
    ) -> None:
        """Light pixels, given albedo (3, N) and normals (3, N) that face the camera."""
        rays = self.rays_at(pixels)
        points = self._to_shadows @ (rays * self.depth.take(pixels)) + self._shadow_origin
        sunlit = self.scene.shadows.sunlit(points)
        openness = self._openness.take(pixels)
        rays /= np.sqrt(dot(rays, rays))
        normal = normal / np.sqrt(dot(normal, normal))
        facing = np.abs(dot(normal, rays))
        to_sun, to_sky = turned = self._sun_and_up @ normal
        mirror_sun, mirror_sky = 2 * facing * turned + self._sun_and_up @ rays

        direct = ramp(to_sun, -0.12, 1) * sunlit
        diffuse = (0.44 + 0.3 * to_sky + 0.14 * to_sun + 0.22 * facing) * openness
        color = albedo * (self._lamps @ np.stack([0.85 * direct, 0.85 * diffuse]))
        if translucency:
            glow = ramp(to_sun, 0.1, -1) * (sunlit + 0.15) * translucency
            color += albedo * (self._lamps[:, :1] * _THROUGH_LEAF) * glow
        highlight = np.exp(np.clip((mirror_sun - 1) * shininess, -30, 0))
        grazing = np.square(np.square(1 - facing))
        sheen = (0.05 + 0.4 * grazing) * ramp(mirror_sky, -0.45, 0.6) + 0.22 * highlight
        glints = np.stack([highlight * sunlit * (0.08 + 0.014 * shininess), sheen * openness])
        self.expose(pixels, color + self._lamps @ (glints * gloss))

    def expose(self, pixels: Array, color: Array) -> None:
        """Store linear colours (3, N) as 8-bit ones."""
        # A camera's tone curve deepens the shadows, and bleaches and rolls off the highlights.
        peak = color.max(0)
        color += 0.03 * peak * peak
        color *= (peak + 0.035) / ((peak + 0.085) * (0.7 + 0.45 * peak))
        levels = cv2.convertScaleAbs(np.sqrt(np.abs(color)), alpha=255)
        for plane, values in zip(self.color, levels, strict=True):
            plane[pixels] = values
