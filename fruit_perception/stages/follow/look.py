"""Show the inspector one place, through a camera that faces it, and trace what it finds there.

In that facing camera a fruit keeps its outline wherever it lies in the real image. Lengths in its
image are tangents of angles.
"""

import math
from collections.abc import Callable
from typing import NamedTuple

import cv2
import numpy as np

from fruit_perception.core.arrays import NO_MAP, Array
from fruit_perception.core.camera import Camera
from fruit_perception.core.frame import Frame
from fruit_perception.core.patches import OUTSIDE_GREY
from fruit_perception.stages.outputs import Detections, Inspections

Inspect = Callable[[Frame, Detections], Inspections]
SPOKES = 32
ANGLES = np.arange(SPOKES) * (2 * np.pi / SPOKES)
DIRECTIONS = np.stack([np.cos(ANGLES), np.sin(ANGLES)], 1)
# The patch is sampled twice as finely as the inspector sees it, and its box is such that the
# inspector's window is the whole patch.
_SIZE, _BOX = 128, 80
_COARSE = (np.arange(_SIZE // 2, dtype=np.float32) + 0.5) * (4 / _SIZE) - 1
_PLANE = np.dstack([*np.meshgrid(_COARSE, _COARSE), np.ones((_SIZE // 2,) * 2, np.float32)])
_MAP_NOISE = 0.1
_STEPS = np.arange(20) + 0.5


class Look(NamedTuple):
    """What is at one place, in the facing camera."""

    outline: Array  # (SPOKES, 2)
    seen: Array  # (SPOKES,) 1 where skin meets what is behind it, 0 where the outline is a guess
    is_fruit: float
    hidden_share: float  # of the whole outline, by the robot or the border
    depth_share: float  # of the visible skin, with a reading
    red_share: float
    chromaticity: Array  # (3,) of the visible skin; it sums to 1


def look_at(
    frame: Frame, rotation_facing_to_camera: Array, reach: float, species: str, inspect: Inspect
) -> Look | None:
    """`reach` is the tangent of the fruit's largest angular radius. None if it is out of view."""
    assert frame.camera is not None
    half_side = reach * _SIZE / _BOX
    pixels = _pixels(frame.camera, rotation_facing_to_camera * (half_side, half_side, 1))
    patch, is_hidden = _patch(frame, pixels)
    if is_hidden[_SIZE // 4 : -_SIZE // 4, _SIZE // 4 : -_SIZE // 4].all():
        return None
    box = (_SIZE + _BOX * np.array([[-1, -1, 1, 1]], np.float32)) / 2
    blank = np.array([""])
    found = inspect(Frame(patch), Detections(box, np.ones(1), np.array([species]), blank, blank))
    whole, grid = found.whole[0], found.whole.shape[1]
    hidden = cv2.resize(is_hidden.astype(np.float32), (grid, grid), interpolation=cv2.INTER_AREA)
    visible = found.visible[0] * (1 - hidden)

    inside = ((whole - _MAP_NOISE) / (1 - 2 * _MAP_NOISE)).clip(0, 1)
    moments = cv2.moments(inside)
    centroid = np.array([moments["m10"], moments["m01"]]) / max(moments["m00"], 1)
    radii = np.maximum(_sample(inside, centroid + _STEPS[:, None, None] * DIRECTIONS).sum(0), 0.5)
    within, end, beyond = centroid + np.add.outer((-1, 0, 1), radii)[..., None] * DIRECTIONS
    shown, held = _sample(visible, within[None])[0], _sample(whole, within[None])[0]
    seen = (2 * shown / (held + 1e-3) - 0.8).clip(0, 1)
    seen *= (_sample(hidden, np.array([end, beyond])).max(0) < 0.2) & (radii > 2)
    seen *= ((end > 0.5) & (end < grid - 1.5)).all(1)

    skin = visible.ravel() ** 2 + 1e-6
    color = skin @ cv2.resize(patch, (grid, grid)).reshape(-1, 3) + 1e-3
    has_depth = np.isfinite(frame.depth_at(*cv2.split(cv2.resize(pixels, (grid, grid)))))
    return Look(
        outline=((end + 0.5) * (2 / grid) - 1) * half_side,
        seen=seen,
        is_fruit=found.is_fruit[0],
        hidden_share=(inside * hidden).sum() / max(moments["m00"], 1),
        depth_share=skin @ has_depth.ravel() / skin.sum(),
        red_share=found.red_share[0],
        chromaticity=color / color.sum(),
    )


def _pixels(camera: Camera, plane_to_camera: Array) -> Array:
    """Where each of the patch's pixels lies in the picture."""
    x, y, z = cv2.split(cv2.transform(_PLANE, plane_to_camera))
    z = np.maximum(z, 1e-3)
    coarse = cv2.merge(camera.project_xyz(x, y, z))
    # Far outside the picture, a lens model folds back into it.
    limit = 0.75 * math.hypot(camera.width, camera.height) / camera.fx
    coarse[x * x + y * y > (limit * z) ** 2] = -1e4
    return cv2.resize(coarse, (_SIZE, _SIZE))


def _patch(frame: Frame, pixels: Array) -> tuple[Array, Array]:
    """The picture, grey on the robot and past the border, and where those are."""
    patch = cv2.remap(frame.color, pixels, NO_MAP, cv2.INTER_LINEAR, None, cv2.BORDER_REPLICATE)
    mask = np.zeros((1, 1), bool) if frame.robot_mask is None else frame.robot_mask
    scale = np.divide(mask.shape[::-1], frame.color.shape[1::-1])
    cells = cv2.transform(pixels, np.column_stack([np.diag(scale), scale / 2 - 0.5]))
    is_hidden = cv2.remap(mask.view(np.uint8), cells, NO_MAP, cv2.INTER_NEAREST, borderValue=(1,))
    return cv2.copyTo(np.full_like(patch, OUTSIDE_GREY), is_hidden, patch), is_hidden


def _sample(image: Array, cells: Array) -> Array:
    """At a 2D array of positions (..., 2), and 0 outside."""
    return cv2.remap(image, cells.astype(np.float32), NO_MAP, cv2.INTER_LINEAR)
