"""Trace each whole outline along spokes, and see it through a camera that faces the fruit.

Points in that camera's image are complex numbers, in units of range. A sphere is a circle there,
wherever it lies in the real image and whatever the lens does.
"""

from dataclasses import dataclass

import cv2
import numpy as np

from fruit_perception.core.arrays import Array, Rows
from fruit_perception.core.camera import Camera
from fruit_perception.stages.outputs import Inspections

SPOKES = 24
# Where depth is read, in radii: on the skin, and last just outside the outline.
RINGS = np.array([0.15, 0.35, 0.5, 0.65, 0.78, 0.9, 1.15], np.float32)
_DIRECTIONS = np.exp(2j * np.pi * np.arange(SPOKES) / SPOKES).astype(np.complex64)


@dataclass(eq=False)
class Spokes(Rows):
    forward: Array  # (N, 3) the facing camera's optical axis
    across: Array  # (N, 3) its x axis plus i times its y axis
    edge: Array  # (N, S) the outline
    seen: Array  # (N, S) 1 where visible skin reaches the outline, 0 where it is a guess
    blur: Array  # (N, S) the width of the outline's edge over its radius
    pixels: Array  # (N, R, S) the rings in the real image, as u + iv
    offset: Array  # (N, R, S) the rings in the facing camera
    stretch: Array  # (N, R, S) range along `forward` over depth
    skin: Array  # (N, R - 1, S) near 1 well inside the visible skin, 0 off it


def trace_spokes(inspections: Inspections, camera: Camera) -> Spokes:
    count, grid = inspections.whole.shape[:2]
    cells, ones = np.arange(grid, dtype=np.float32), np.ones(grid, np.float32)
    # The faint haze that a network leaves far from the fruit is not outline.
    whole = _clipped(inspections.whole - 0.1, 1)
    by_column, by_row = ones @ whole, whole @ ones
    hub = ((by_column @ cells + 1j * (by_row @ cells)) / (by_row.sum(1) + 1e-9))[:, None, None]

    steps = cells[: grid * 5 // 8, None] + 0.5
    inside = _sample(inspections.whole, hub + steps * _DIRECTIONS)
    inside = _clipped(inside * 1.25 - 0.125, 1)
    total = inside.sum(1)
    radius = np.maximum(total, 0.5)
    blur = (total - (inside * inside).sum(1)) / radius
    rim = (radius * _DIRECTIONS)[:, None]
    rings = hub + RINGS[:, None] * rim
    just_inside = hub + rim - 0.9 * _DIRECTIONS
    seen = _sample(inspections.visible, just_inside) / (
        _sample(inspections.whole, just_inside) + 1e-3
    )
    # A rim that leaves the window was cut by it.
    reach = (hub + rim - (grid - 1) / 2 * (1 + 1j)).view(np.float32)
    within = np.abs(reach) < grid / 2 - 0.5
    seen = np.minimum(seen, 1) * (within[..., ::2] & within[..., 1::2])
    # Depth bleeds across the border of the visible skin, so its interior counts for more.
    interior: Array = cv2.blur(inspections.visible.reshape(-1, grid), (5, 5)).reshape(
        -1, grid, grid
    )
    interior *= interior
    interior *= inspections.visible
    skin = _sample(interior, rings[:, :-1])

    windows = inspections.windows.astype(np.float32, copy=False)
    cell = ((windows[:, 2] - windows[:, 0]) / grid)[:, None, None]
    corner = (windows[:, 0] + 1j * windows[:, 1])[:, None, None] + (cell - 1) * (0.5 + 0.5j)
    outline = corner + cell * np.concatenate([hub, hub + rim], 2)
    rays = camera.rays(outline.view(np.float32).reshape(count, -1, 2))
    forward = rays[:, 0] / np.sqrt((rays[:, :1] ** 2).sum(2))
    across = _axes_across(forward)
    along = (rays @ forward[:, :, None]).astype(np.float32).reshape(count, 1, -1)
    aside = (rays[:, 1:] @ across.view(np.float64).reshape(count, 3, 2)).astype(np.float32)
    aside = aside.view(np.complex64).reshape(count, 1, -1)
    stretch = along[..., :1] + RINGS[:, None] * (along[..., 1:] - along[..., :1])
    return Spokes(
        forward=forward,
        across=across,
        edge=(aside / along[..., 1:])[:, 0],
        seen=seen[:, 0],
        blur=blur,
        pixels=corner + cell * rings,
        offset=aside * (RINGS[:, None] / stretch),
        stretch=stretch,
        skin=skin * skin,
    )


def _axes_across(forward: Array) -> Array:
    """The real camera's x and y axes after the shortest turn that takes its z to `forward`."""
    turn = (forward[:, :1] + 1j * forward[:, 1:2]) / (1 + forward[:, 2:])
    across: Array = np.array([1, 1j, 0]) - (forward + np.array([0, 0, 1])) * turn
    return across


def _clipped(values: Array, most: float) -> Array:
    """A copy held between 0 and `most`. OpenCV does this several times faster than NumPy."""
    floored = cv2.threshold(values.reshape(len(values), -1), 0, 0, cv2.THRESH_TOZERO)[1]
    return cv2.threshold(floored, most, 0, cv2.THRESH_TRUNC, floored)[1].reshape(values.shape)


def _sample(maps: Array, points: Array) -> Array:
    """Each fruit's map (N, G, G) at its own cells (N, ...), in one call on the stacked maps."""
    count, grid = maps.shape[:2]
    cells = np.ascontiguousarray(points, np.complex64).view(np.float32).reshape(count, -1, 2)
    cells = _clipped(cells, grid - 1)
    cells[..., 1] += np.arange(0, count * grid, grid, dtype=np.float32)[:, None]
    stack = maps.reshape(-1, grid)
    return cv2.remap(stack, cells, None, cv2.INTER_LINEAR).reshape(points.shape)  # type: ignore[call-overload,no-any-return]
