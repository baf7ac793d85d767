"""Capsules, painted from far to near, with the depth of their cylinder."""

import cv2
import numpy as np

from fruit_perception.core.arrays import Array, unit
from fruit_perception.simulation.canvas import BRANCH, SUBPIXEL_BITS, Canvas, batches, dot, gather
from fruit_perception.simulation.textures import noise

_CAP = np.linspace(-np.pi / 2, np.pi / 2, 7)[:, None]


class BranchLayer:
    """Claims the pixels of the wood in view. `fruit_ids` names the fruit of each stalk, or -1."""

    def __init__(self, canvas: Canvas) -> None:
        self.canvas = canvas
        branches = canvas.scene.branches
        start, end = canvas.swayed(branches.start), canvas.swayed(branches.end)
        length = np.linalg.norm(end - start, axis=1)
        seen = np.flatnonzero(canvas.sees((start + end) / 2, length / 2 + branches.radius))
        order = start[seen, 2] + end[seen, 2] + 10 * (branches.kind[seen] == "gutter")
        seen = seen[np.argsort(-order)]
        self.branches = branches = branches[seen]
        start, end, length = start[seen], end[seen], length[seen]
        self.fruit_ids = branches.stalk_of
        axis = unit(end - start)
        self._rods = np.c_[start, axis, length, branches.radius].astype(np.float32)

        caps = []
        for tip, outward in ((start, -axis), (end, axis)):
            side = unit(np.cross(outward, tip))
            ahead = np.cross(unit(tip), side)
            # Perspective widens a thick rod, and OpenCV's fill adds half a pixel.
            closeness = np.minimum(branches.radius / np.linalg.norm(tip, axis=1), 0.9)
            radius = (
                branches.radius / np.sqrt(1 - closeness**2) - 0.4 * tip[:, 2] / canvas.camera.fx
            )
            rim = ahead[:, None] * np.cos(_CAP) + side[:, None] * np.sin(_CAP)
            caps.append(tip[:, None] + np.maximum(radius, 0)[:, None, None] * rim)
        painted = np.full(canvas.shape, -1, np.int32)
        for label, polygon in enumerate(canvas.polygons(np.concatenate(caps, 1))):
            cv2.fillConvexPoly(painted, polygon, (label,), cv2.LINE_8, SUBPIXEL_BITS)
        for pixels in batches(np.flatnonzero(painted >= 0)):
            index = painted.take(pixels)
            canvas.claim(pixels, self._depth(pixels, index), BRANCH, index)

    def _depth(self, pixels: Array, index: Array) -> Array:
        rods, rays = gather(self._rods, index), self.canvas.rays_at(pixels)
        start, axis, length, radius = rods[:3], rods[3:6], rods[6], rods[7]
        stretch = np.sqrt(dot(rays, rays))
        rays /= stretch
        cosine = dot(rays, axis)
        sine2 = np.maximum(1 - cosine * cosine, 0.05)
        along = (cosine * dot(start, rays) - dot(start, axis)) / sine2
        nearest = start + axis * np.minimum(np.maximum(along, -radius), length + radius)
        reach = dot(nearest, rays)
        miss = nearest - rays * reach
        return (reach - np.sqrt(np.maximum(radius * radius - dot(miss, miss), 0) / sine2)) / stretch

    def shade(self) -> None:
        """Colour the pixels that it still has once all is drawn."""
        canvas, kind = self.canvas, self.branches.kind
        smooth = (kind == "wire") | (kind == "gutter")
        roughness = np.where(smooth, 0.15, np.where(kind == "stalk", 0.4, 1))
        # The bark's texture runs along each rod, from a place that is fixed in the world.
        axis = unit(self.branches.end - self.branches.start)
        side = unit(np.cross(axis, (1, 0.1, 0.1))) @ canvas.rotation
        place = self.branches.start.sum(1)
        table = np.c_[self._rods[:, :6], self.branches.color, roughness, side, place].astype("f4")
        for pixels in batches(np.flatnonzero(canvas.layer == BRANCH)):
            rows = gather(table, canvas.index.take(pixels))
            start, axis, color = rows[:3], rows[3:6], rows[6:9]
            roughness, side, place = rows[9], rows[10:13], rows[13]
            rays = canvas.rays_at(pixels)
            normal = rays * canvas.depth.take(pixels) - start
            along = dot(normal, axis)
            normal -= axis * along
            grain = noise().tiled(2400 * dot(normal, side), 1500 * (along + place)) * roughness
            normal /= np.sqrt(dot(normal, normal)) + 1e-9
            albedo = color * np.exp(0.25 * grain[0] + 0.2 * grain[1] + 0.1 * grain[2] + grain[3])
            normal += 0.12 * grain[:3] - 0.01 * rays
            canvas.shade(pixels, albedo, normal, 1.15 - roughness, shininess=8)
