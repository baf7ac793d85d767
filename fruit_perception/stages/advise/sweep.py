"""Test the gripper's swept volume against the depth image.

Probe points fill the volume and a few shells round it. A probe is free only if the camera saw
past it; otherwise the pixel that hides it says by what.
"""

from functools import lru_cache

import cv2
import numpy as np

from fruit_perception.core.arrays import Array
from fruit_perception.core.camera import Camera
from fruit_perception.core.frame import Frame
from fruit_perception.settings.gripper import Gripper
from fruit_perception.stages.advise.grips import Grips
from fruit_perception.stages.advise.surfaces import FREE, KINDS, classify

SHELL_WIDTH = 0.005
LAYERS = 5  # the volume itself, then its shells

_UNTESTED = FREE + 1
_CORE_SHARE = 0.6
_TIP_SHARE = 0.45
_ARM_SIDE = 0.4  # nearer than this share of the fruit's depth, space is left to the planner
_BATCH = 14_000  # probes at a time: the arrays stay in the cache, and BLAS on one thread


class Sweep:
    """`size` probes for each of `ways` approaches, over the whole way from pre-grasp to grasp."""

    def __init__(self, gripper: Gripper, ways: int, size: int) -> None:
        core = round(size * _CORE_SHARE)
        layer = np.concatenate([np.zeros(core, int), 1 + np.arange(size - core) % (LAYERS - 1)])
        along, around, outward = _evenly_spread(size)
        front, back = gripper.overhang, -(gripper.length + gripper.standoff)
        on_tip = along < _TIP_SHARE
        z = np.interp(along, [0, _TIP_SHARE, 1], [front, -gripper.tip_length, back])
        spoke = np.array([np.cos(2 * np.pi * around), np.sin(2 * np.pi * around)])
        # Obstacles enter through the wall, so most probes stand near it.
        scale = np.where(layer == 0, np.cbrt(outward), 1)
        margin = np.maximum(layer - outward, 0) * SHELL_WIDTH
        fixed = spoke * (margin + ~on_tip * scale * gripper.body_radius)
        # A probe is linear in these terms, so one product places them all.
        self._terms = np.vstack([fixed, z, spoke * on_tip * scale, np.ones(size)]).astype("f4")
        self._layer_sizes = np.bincount(layer).astype(np.float32)[:, None]
        self._batch = max(_BATCH // (ways * size), 1)
        self._slots = slots = self._batch * ways
        self._bins = (layer * slots + np.arange(slots)[:, None]).reshape(self._batch, -1)
        self._width = 2 * max(gripper.body_radius, gripper.radius)

    def shares(self, frame: Frame, grips: Grips, slack: Array, rotations: Array) -> Array:
        """The share of probes of each kind, (KINDS, LAYERS, N, ways), for (N, ways) rotations.

        `slack` (N,) is how far off the fruit's own surface may be measured.
        """
        count, ways = rotations.shape[:2]
        placing = np.empty((6, 3, count, ways), np.float32)
        placing[:3] = rotations.transpose(3, 2, 0, 1)
        placing[3:5] = placing[:2] * grips.tip_radius[:, None].astype(np.float32)
        placing[5] = grips.anchor.T[..., None] - placing[2] * grips.setback[:, None]
        held = np.array([*grips.anchor.T, (grips.held_radius + slack) ** 2], np.float32)[..., None]
        batches = [slice(start, start + self._batch) for start in range(0, count, self._batch)]
        counts = [self._count(frame, placing[:, :, batch], held[:, batch]) for batch in batches]
        met = np.concatenate(counts, 2).astype(np.float32)
        shares: Array = met[:KINDS] / np.maximum(self._layer_sizes - met[_UNTESTED], 1)
        return shares.reshape(KINDS, LAYERS, count, ways)

    def _count(self, frame: Frame, placing: Array, held: Array) -> Array:
        """How many probes are of each kind, free or untested, by layer and approach."""
        assert frame.camera is not None
        count, ways = placing.shape[2:]
        x, y, z = (placing.reshape(6, -1).T @ self._terms).reshape(3, count, -1)
        anchor_x, anchor_y, anchor_z, own_square = held
        untested = z <= _ARM_SIDE * anchor_z
        np.maximum(z, 1e-3, out=z)
        u, v = frame.camera.project_xyz(x, y, z)
        if frame.camera.distortion:
            u[x * x + y * y > _widest_square(frame.camera) * z * z] = -1e4
        depth = frame.depth_at(u, v)
        back = depth / z
        own = (x * back - anchor_x) ** 2 + (y * back - anchor_y) ** 2 + (depth - anchor_z) ** 2
        colour = cv2.remap(frame.color, u, v, cv2.INTER_NEAREST)
        kind = classify(colour, depth - z, own < own_square, self._width)
        kind = np.maximum(kind, untested * np.uint8(_UNTESTED))
        bins = kind.astype(np.intp) * (LAYERS * self._slots) + self._bins[:count]
        counts = np.bincount(bins.ravel(), minlength=(_UNTESTED + 1) * LAYERS * self._slots)
        return counts.reshape(-1, LAYERS, self._slots)[..., : count * ways]


def _evenly_spread(size: int) -> Array:
    """(3, size) numbers from 0 to 1, of which any run or regular subset fills the cube evenly."""
    steps = 1.2207440846057595 ** -np.arange(1.0, 4.0)  # the real root of x^4 = x + 1
    return (0.5 + steps[:, None] * np.arange(size)) % 1


@lru_cache(maxsize=8)
def _widest_square(camera: Camera) -> float:
    """Further out than the picture's corners, a lens polynomial may fold points back in."""
    corners = np.array([[0, 0], [1, 0], [0, 1], [1, 1]]) * (camera.width, camera.height)
    return float((camera.rays(corners)[:, :2] ** 2).sum(1).max())
