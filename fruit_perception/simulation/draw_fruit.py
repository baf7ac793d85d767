"""Fruit: each is ray-cast whole within its box, so the hidden part of its outline is known."""

import numpy as np

from fruit_perception.core.arrays import Array
from fruit_perception.simulation.canvas import FRUIT, Canvas, batches, dot
from fruit_perception.simulation.fruit import Fruit
from fruit_perception.simulation.textures import noise, ramp

_SAMPLES = 7
_STEPS = np.arange(_SAMPLES, dtype=np.int32)[:, None]


class DrawnFruit:
    """`outline` lists the pixels that the fruit would cover if nothing hid it."""

    def __init__(self, canvas: Canvas, fruit: Fruit, centre: Array) -> None:
        self.canvas, self.fruit, self.centre = canvas, fruit, centre
        self._to_shape = (fruit.unstretch @ canvas.rotation).astype(np.float32)
        self._eye = (self._to_shape @ -centre[:, None]).astype(np.float32)
        self._surface = (fruit.surface - fruit.centre) @ canvas.rotation + centre
        u, v = canvas.project(self._surface).T
        self.box = np.array([u.min(), v.min(), u.max(), v.max()]) + 0.5
        height, width = canvas.shape
        x0, y0, x1, y1 = (
            (self.box + np.array([-1, -1, 2, 2])).clip(0, [width, height] * 2).astype(int)
        )
        outline = [np.empty(0, int)]
        for pixels in batches((np.arange(y0, y1)[:, None] * width + np.arange(x0, x1)).ravel()):
            hits, depth = self._cast(canvas.rays_at(pixels))
            outline.append(pixels[hits])
            canvas.claim(outline[-1], depth, FRUIT, np.full(len(hits), fruit.id))
        self.outline = np.concatenate(outline)

    def _cast(self, rays: Array) -> tuple[Array, Array]:
        """Which rays hit the skin, and at what depth."""
        shape = self.fruit.shape
        heading = self._to_shape @ rays
        speed2 = dot(heading, heading)
        closest = -(self._eye[:, 0] @ heading) / speed2
        middle = self._eye + heading * closest
        room = (shape.bound + 0.01) ** 2 - dot(middle, middle)
        near = np.flatnonzero(room > 0)
        if not len(near):
            return near, np.empty(0, np.float32)
        heading, middle = heading.take(near, 1), middle.take(near, 1)
        start = -np.sqrt(room[near] / speed2[near])
        step = start * (-2 / (_SAMPLES - 1))
        for zoom in (True, False):
            along = start + step * _STEPS.astype(np.float32)
            x, y, z = middle[:, None] + heading[:, None] * along
            outside = shape.field(np.sqrt(x * x + y * y), z)
            # The first sample inside, or else the nearest: one minimum finds either.
            ranks = np.ceil(np.maximum(outside, 0) * 65536).astype(np.int32) * 8 + _STEPS
            best = ranks.min(0)
            sample, inside = best & 7, best < 8
            start = start + step * (sample - 1).astype(np.float32)
            if zoom:
                step = step * np.where(inside, 1, 2).astype(np.float32) / (_SAMPLES - 1.001)
        hits = np.flatnonzero(inside)
        after = outside[sample[hits], hits]
        before = outside[np.maximum(sample[hits] - 1, 0), hits]
        share = 1 + after / np.maximum(before - after, 1e-6) * (sample[hits] > 0)
        return near[hits], closest[near[hits]] + start[hits] + step[hits] * share

    def share_in_picture(self) -> float:
        """Of the whole outline, from 0 to 1."""
        height, width = self.canvas.shape
        if self.box.min() >= 0 and self.box[2] <= width and self.box[3] <= height:
            return 1.0
        ideal = self._surface[:, :2] / np.maximum(self._surface[:, 2:], 0.01)
        x, y = np.meshgrid(*np.linspace(ideal.min(0), ideal.max(0), 64).T)
        rays = np.stack([x.ravel(), y.ravel(), np.ones(x.size)]).astype(np.float32)
        pixels = self.canvas.project(rays.T[self._cast(rays)[0]]) + 0.5
        return float(
            ((pixels >= 0) & (pixels <= (width, height))).all(1).sum() / max(len(pixels), 1)
        )

    def shade(self, visible: Array) -> Array:
        """Colour its visible pixels, and return the red ones."""
        canvas, fruit = self.canvas, self.fruit
        detail = float(np.clip(fruit.diameter * canvas.camera.fx / self.centre[2] / 150, 0.1, 1))
        red_pixels = [visible[:0]]
        for pixels in batches(visible):
            points = self._to_shape @ (canvas.rays_at(pixels) * canvas.depth[pixels]) + self._eye
            radius = np.sqrt(dot(points[:2], points[:2])) + 1e-6
            outward, upward, meridian = fruit.shape.meridian(radius, points[2])
            albedo, gloss, (sideways, downward), red = fruit.skin.paint(
                points, meridian, fruit.red_threshold, detail
            )
            outward, upward = outward + downward * upward, upward - downward * outward
            cosine, sine = points[:2] / radius
            normal = [
                outward * cosine - sideways * sine,
                outward * sine + sideways * cosine,
                upward,
            ]
            normal = self._to_shape.T @ normal
            # The canopy breaks up the sky that the skin mirrors.
            x, y = normal[:2] * (45 * fruit.diameter) + fruit.skin.offset[0]
            gloss *= 0.45 + 0.9 * ramp(noise().tiled(x, y)[0], -0.6, 0.6)
            canvas.shade(pixels, albedo, normal, gloss, fruit.skin.shininess)
            red_pixels.append(pixels[red])
        return np.concatenate(red_pixels)
