"""Leaves: six flat facets each, painted from far to near, with exact depth within a facet."""

from dataclasses import replace
from functools import cache
from itertools import pairwise

import cv2
import numpy as np

from fruit_perception.core.arrays import Array
from fruit_perception.simulation.canvas import LEAF, SUBPIXEL_BITS, Canvas, batches, gather
from fruit_perception.simulation.scene import OUTLINES
from fruit_perception.simulation.textures import blades

# The skew, fullness and teeth of each of OUTLINES.
_PROFILES = ((0.9, 0.8, 0.03), (0.75, 0.85, 0.01), (1.35, 0.55, 0.11), (0.7, 1, 0))
_KNOTS = np.array([0, 0.34, 0.67, 1])
_FACETS = 6
_VEIN = np.array([[0.13], [0.15], [0.04]], np.float32)
_TOOTHED_FROM = 110  # Pixels of length.


@cache
def _facet_outlines(steps: int, toothed: bool) -> Array:
    """(outline, facet, corner, 3): along, across and 1."""
    outlines = []
    for skew, fullness, teeth in _PROFILES:
        facets = []
        for start, end in pairwise(_KNOTS):
            along = np.linspace(start, end, steps + 1)
            across = np.abs(np.sin(np.pi * along**skew)) ** fullness
            across *= 1 - toothed * teeth * (np.arange(steps + 1) % 3) / 1.5
            along, across = np.r_[along, end, start], np.r_[across, 0, 0]
            facets += [np.c_[along, side * across, np.ones_like(along)] for side in (-1, 1)]
        outlines.append(facets)
    return np.array(outlines, np.float32)


class LeafLayer:
    """Claims the pixels of the leaves in view. `fruit_ids` names each facet's berry, or -1."""

    def __init__(self, canvas: Canvas) -> None:
        self.canvas = canvas
        leaves = canvas.scene.leaves
        leaves = replace(leaves, base=canvas.swayed(leaves.base))
        middles = (
            leaves.base + leaves.rotation[..., 0] @ canvas.rotation * leaves.length[:, None] / 2
        )
        seen = np.flatnonzero(canvas.sees(middles, 0.7 * leaves.length))
        seen = seen[np.argsort(-middles[seen, 2])]
        self.leaves = leaves = leaves[seen]
        leaves.rotation = canvas.rotation.T @ leaves.rotation
        self.fruit_ids = np.repeat(leaves.fruit_id, _FACETS)
        self._veining = np.where(leaves.outline == OUTLINES.index("strawberry"), 3, seen % 3)

        # A facet's point is `planes` @ (along, across, 1).
        start, end, side = _KNOTS[:-1].repeat(2), _KNOTS[1:].repeat(2), np.tile([-1.0, 1.0], 3)
        origin = leaves.points(start, 0 * side)
        along = (leaves.points(end, 0 * side) - origin) / (end - start)[:, None]
        across = (leaves.points(start, side) - origin) * side[:, None]
        planes = np.stack([along, across, origin - along * start[:, None]], -1)
        self._from_ray = np.linalg.inv(planes + 1e-9 * np.eye(3)).reshape(-1, 9)
        self._draw(planes.astype(np.float32).transpose(0, 1, 3, 2))

    def _draw(self, planes: Array) -> None:
        canvas, leaves = self.canvas, self.leaves
        corners = _facet_outlines(4, False)[leaves.outline] @ planes
        nearest, farthest = corners[..., 2].min(2).ravel(), corners[..., 2].max(2).ravel()
        polygons = canvas.polygons(corners)
        large = leaves.length * canvas.camera.fx > _TOOTHED_FROM * corners[:, 2, 0, 2]
        toothed = iter(
            canvas.polygons(_facet_outlines(18, True)[leaves.outline[large]] @ planes[large])
        )
        order = np.argsort(-(nearest + farthest).reshape(-1, _FACETS), axis=1).tolist()
        painted = np.full(canvas.shape, -1, np.int32)
        for leaf, is_large in enumerate(large.tolist()):
            facets = next(toothed) if is_large else polygons[leaf]
            for facet in order[leaf]:
                label = (leaf * _FACETS + facet,)
                if is_large:
                    cv2.fillPoly(painted, [facets[facet]], label, cv2.LINE_8, SUBPIXEL_BITS)
                else:
                    cv2.fillConvexPoly(painted, facets[facet], label, cv2.LINE_8, SUBPIXEL_BITS)
        table = np.c_[self._from_ray[:, 6:], nearest, farthest].astype(np.float32)
        for pixels in batches(np.flatnonzero(painted >= 0)):
            index = painted.take(pixels)
            slope_x, slope_y, level, least, most = gather(table, index)
            x, y, _ = canvas.rays_at(pixels)
            depth = 1 / np.maximum(slope_x * x + slope_y * y + level, 1e-3)
            canvas.claim(pixels, np.minimum(np.maximum(depth, least), most), LEAF, index)

    def shade(self) -> None:
        """Colour the pixels that it still has once all is drawn."""
        canvas, leaves = self.canvas, self.leaves
        # The underside is paler and matt.
        under = (self._from_ray[:, 6:] * leaves.rotation[..., 2].repeat(_FACETS, 0)).sum(1) > 0
        each = np.c_[
            leaves.rotation.transpose(0, 2, 1).reshape(-1, 9), leaves.color, 2 * leaves.curl,
            leaves.fold, self._veining * 256 + 127.5, np.full(len(leaves), 0.75),
        ].repeat(_FACETS, 0)  # fmt: skip
        each[under, :9] *= -1
        each[under, 9:12] = each[under, 9:12] * (1.25, 1.15, 1.3) + 0.02
        each[under, 15] = 0.2
        table = np.c_[self._from_ray[:, :6], each].astype(np.float32)
        for pixels in batches(np.flatnonzero(canvas.layer == LEAF)):
            rows = gather(table, canvas.index.take(pixels))
            x, y, _ = canvas.rays_at(pixels)
            depth = canvas.depth.take(pixels)
            along, across = (rows[0:6:3] * x + rows[1:6:3] * y + rows[2:6:3]) * depth
            along, across = along.clip(0, 1), across.clip(-1, 1)
            curl, fold, column, gloss = rows[18:]
            vein, tone, ripple, pleat = blades().at(column + across * 127, along * 255)
            rise = fold * (np.sign(across) - 0.9 * across) + pleat
            normal = rows[12:15] - rows[6:9] * (curl * along + ripple) - rows[9:12] * rise
            albedo = rows[15:18] * tone + vein * _VEIN
            canvas.shade(pixels, albedo, normal, gloss, shininess=9, translucency=0.9)
