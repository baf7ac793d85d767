"""Trace each whole outline along spokes, and see it through a camera that faces the fruit.

In that facing camera a sphere is a circle, wherever it lies in the real image and whatever the
lens does. Lengths in its image are tangents of angles: metres at a range of 1 m.
"""

import math
from typing import NamedTuple

import cv2
import numpy as np

from fruit_perception.core.arrays import Array, unit
from fruit_perception.core.compiled import Floats2D, Floats3D, Images, compiled, helper
from fruit_perception.core.frame import Frame
from fruit_perception.core.transforms import rotation_from_z
from fruit_perception.stages.locate.maths import clip
from fruit_perception.stages.outputs import Inspections

SPOKES = 24
# Where depth is read, in radii: on the skin, and last just outside the outline.
RINGS = np.array([0.15, 0.35, 0.5, 0.65, 0.78, 0.9, 1.15])
SKIN_RINGS = len(RINGS) - 1
# Steep skin near the rim reads badly, and mixes with what lies behind.
RING_WEIGHTS = (1.1 - RINGS[:-1] ** 2) ** 2
# The network leaves values up to this far from the fruit, and as much below 1 inside it.
MAP_NOISE = 0.1


class Spokes(NamedTuple):
    """One fruit's S spokes and R rings in its facing camera, or all fruit's along a first axis."""

    angle: Floats2D  # (S,) radians from the x axis towards the y axis
    radius: Floats2D  # (S,) to the outline
    seen: Floats2D  # (S,) 1 where visible skin reaches the outline, 0 where it is a guess
    blur: Floats2D  # (S,) the width of the outline's edge, in radii
    ring_radius: Floats3D  # (R, S)
    ring_range: Floats3D  # (R, S) metres along the line of sight, NaN without a reading
    weight: Floats3D  # (R - 1, S) of a reading: high well inside the visible skin, 0 off it


@helper
def spokes_of(spokes: Spokes, row: int) -> Spokes:
    """One fruit's spokes out of all."""
    angle, radius, seen, blur, rings, ranges, weight = spokes
    return Spokes(
        angle[row], radius[row], seen[row], blur[row], rings[row], ranges[row], weight[row]
    )


def trace_spokes(frame: Frame, inspections: Inspections) -> tuple[Spokes, Array]:
    """The spokes of N > 0 fruit, and each one's rotation (N, 3, 3) from facing to real camera."""
    assert frame.camera is not None
    whole = np.require(inspections.whole, np.float32, ["C", "W"])
    visible = np.require(inspections.visible, np.float32, ["C", "W"])
    count, grid = whole.shape[:2]
    # Depth bleeds across the border of the visible skin, so its interior counts for more.
    interior = cv2.blur(visible.reshape(-1, grid), (5, 5)).reshape(visible.shape) ** 2 * visible
    cells, seen, blur, weight = _trace(whole, visible, interior)

    windows = inspections.windows.astype(np.float64)[:, None]
    pixels = windows[..., :2] + (cells + 0.5) * (windows[..., 2:3] - windows[..., :1]) / grid - 0.5
    u, v = _on_rings(pixels[..., 0]), _on_rings(pixels[..., 1])
    depth = frame.depth_at(u.reshape(count, -1), v.reshape(count, -1)).reshape(u.shape)

    rays = frame.camera.rays(pixels)
    rotation_facing_to_camera = rotation_from_z(unit(rays[:, 0]))
    x, y, z = (rays @ rotation_facing_to_camera).transpose(2, 0, 1)
    angle, aside, ring_z = np.arctan2(y[:, 1:], x[:, 1:]), np.hypot(x, y), _on_rings(z)
    radius, ring_radius = aside[:, 1:] / z[:, 1:], _on_rings(aside) / ring_z
    spokes = Spokes(angle, radius, seen, blur, ring_radius, depth * ring_z, weight)
    return spokes, rotation_facing_to_camera


def _on_rings(values: Array) -> Array:
    """Values (N, 1 + S) at the centroid and the spokes' ends, interpolated to (N, R, S)."""
    centroid, ends = values[:, None, :1], values[:, None, 1:]
    return centroid + RINGS[:, None] * (ends - centroid)


@compiled
def _trace(whole: Images, visible: Images, interior: Images) -> tuple[Array, Array, Array, Array]:
    """The centroid and the spokes' ends (N, 1 + S, 2) in cells, `seen`, `blur` and `weight`."""
    count, grid = whole.shape[0], whole.shape[1]
    cells, weight = np.empty((count, 1 + SPOKES, 2)), np.empty((count, SKIN_RINGS, SPOKES))
    seen, blur = np.empty((count, SPOKES)), np.empty((count, SPOKES))
    for row in range(count):
        x, y = _centroid(whole[row])
        cells[row, 0, 0], cells[row, 0, 1] = x, y
        for spoke in range(SPOKES):
            dx, dy = math.cos(math.tau * spoke / SPOKES), math.sin(math.tau * spoke / SPOKES)
            # The map's integral along the spoke is the radius, even where the edge is soft.
            radius = softness = 0.0
            for step in range(grid * 5 // 8):
                value = _bilinear(whole[row], x + (step + 0.5) * dx, y + (step + 0.5) * dy)
                inside = clip((value - MAP_NOISE) / (1 - 2 * MAP_NOISE), 0.0, 1.0)
                radius += inside
                softness += inside * (1 - inside)
            radius = max(radius, 0.5)
            blur[row, spoke] = softness / radius
            end_x, end_y = x + radius * dx, y + radius * dy
            cells[row, 1 + spoke, 0], cells[row, 1 + spoke, 1] = end_x, end_y

            near_end = end_x - 0.9 * dx, end_y - 0.9 * dy
            share = _bilinear(visible[row], *near_end) / (_bilinear(whole[row], *near_end) + 1e-3)
            in_window = 0 < end_x < grid - 1 and 0 < end_y < grid - 1
            seen[row, spoke] = min(share, 1.0) if in_window else 0.0
            for ring in range(SKIN_RINGS):
                point = x + RINGS[ring] * radius * dx, y + RINGS[ring] * radius * dy
                weight[row, ring, spoke] = (
                    RING_WEIGHTS[ring] * _bilinear(interior[row], *point) ** 2
                )
    return cells, seen, blur, weight


@helper
def _centroid(image: Array) -> tuple[float, float]:
    total, sum_x, sum_y = 1e-9, 0.0, 0.0
    for y in range(len(image)):
        for x in range(len(image)):
            weight = max(image[y, x] - MAP_NOISE, 0.0)
            total, sum_x, sum_y = total + weight, sum_x + weight * x, sum_y + weight * y
    return sum_x / total, sum_y / total


@helper
def _bilinear(image: Array, x: float, y: float) -> float:
    """A square image's value, as from cv2.remap: in steps of 1/32 cell, repeating the border."""
    last = len(image) - 1.0
    x, y = np.rint(clip(x, 0.0, last) * 32) / 32, np.rint(clip(y, 0.0, last) * 32) / 32
    left, top = int(min(x, last - 1)), int(min(y, last - 1))
    upper = image[top, left] + (x - left) * (image[top, left + 1] - image[top, left])
    lower = image[top + 1, left] + (x - left) * (image[top + 1, left + 1] - image[top + 1, left])
    return upper + (y - top) * (lower - upper)
