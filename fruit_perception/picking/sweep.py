"""Test the gripper's swept volume against the depth image.

Probe points fill the volume and a few shells round it. A probe is free only if the camera saw
past it; otherwise the pixel that hides it says by what.
"""

import cv2
import numpy as np

from fruit_perception.arrays import Array
from fruit_perception.frame import Frame
from fruit_perception.picking.gripper import Gripper, Grips

WOOD, SKIN, SCREENED, NO_DEPTH, _OWN = range(5)
"""What a probe met: something hard; red skin; a leaf, or the shadow of anything; nothing."""
SHELL_WIDTH = 0.005
SHELLS = 4
LAYERS = SHELLS + 1  # the volume itself comes first

_CORE_SHARE = 0.6
_TIP_SHARE = 0.6
_ARM_SIDE = 0.4  # nearer than this share of the fruit's depth, space is left to the planner
_BATCH = 24_000  # probes at a time, so that the arrays stay in the cache


class Sweep:
    """`size` probes in the gripper's frame, for the whole way from pre-grasp to grasp."""

    def __init__(self, gripper: Gripper, size: int) -> None:
        core = round(size * _CORE_SHARE)
        self._layer = np.concatenate([np.zeros(core, int), 1 + np.arange(size - core) % SHELLS])
        self._layer_sizes = np.bincount(self._layer)
        along, around, outward = _evenly_spread(size)
        front, back = gripper.overhang, -(gripper.length + gripper.standoff)
        on_tip = along < _TIP_SHARE
        z = np.interp(along, [0, _TIP_SHARE, 1], [front, -gripper.tip_length, back])
        spoke = np.array([np.cos(2 * np.pi * around), np.sin(2 * np.pi * around)])
        # Obstacles enter through the wall, so most probes stand near it.
        scale = np.where(self._layer == 0, np.cbrt(outward), 1)
        margin = np.maximum(self._layer - outward, 0) * SHELL_WIDTH
        fixed = spoke * (margin + ~on_tip * scale * gripper.body_radius)
        self._terms = np.vstack([fixed, z, spoke * on_tip * scale, np.ones(size)]).astype("f4")
        self._gripper = gripper

    def shares(self, frame: Frame, grips: Grips, slack: Array, rotations: Array) -> Array:
        """For rotations (N, K, 3, 3), the share of probes that met each thing: (N, K, LAYERS, 4).

        `slack` (N,) is how far off the fruit's own surface may be measured.
        """
        count, ways = rotations.shape[:2]
        tool = grips.anchor[:, None] - rotations[..., 2] * grips.setback[:, None, None]
        placing = np.empty((count, ways, 3, 6), np.float32)
        placing[..., :3] = rotations
        placing[..., 3:5] = rotations[..., :2] * grips.tip_radius[:, None, None, None]
        placing[..., 5] = tool
        fruit = np.empty((5, count, ways), np.float32)
        fruit[:3] = grips.anchor.T[..., None]
        fruit[3] = (grips.held_radius + slack)[:, None]
        fruit[4] = grips.tip_radius[:, None]
        placing, fruit = placing.reshape(-1, 3, 6), fruit.reshape(5, -1)
        step = _BATCH // len(self._layer)
        counts = [
            self._count(frame, placing[start : start + step], fruit[:, start : start + step])
            for start in range(0, count * ways, step)
        ]
        met = np.concatenate(counts).reshape(count, ways, LAYERS, _OWN + 1)[..., :_OWN]
        shares: Array = met / self._layer_sizes[:, None]
        return shares

    def _count(self, frame: Frame, placing: Array, fruit: Array) -> Array:
        assert frame.camera is not None
        size = len(self._layer)
        probes = (placing.transpose(1, 0, 2).reshape(-1, 6) @ self._terms).reshape(3, -1, size)
        x, y, z = probes
        tested = z > np.maximum(_ARM_SIDE * fruit[2, :, None], 1e-3)
        np.maximum(z, 1e-3, out=z)
        u, v = frame.camera.project_xyz(x, y, z)
        if frame.camera.distortion:
            _push_folded_outside(frame, probes, u)
        depth = frame.depth_at(u, v)
        hidden = np.flatnonzero(tested & ~(depth > z))
        way = hidden // size
        met = np.empty(0, int)
        if len(hidden):
            x, y, z = probes.reshape(3, -1).take(hidden, 1)
            depth = depth.take(hidden)
            met = _surface_kind(frame.color, u.take(hidden), v.take(hidden))
            anchor_x, anchor_y, anchor_z, own_radius, tip_radius = fruit.take(way, 1)
            # From further in front than the gripper is wide, a thing only casts its shadow.
            met[z - depth > 2 * np.maximum(tip_radius, self._gripper.body_radius)] = SCREENED
            met[np.isnan(depth)] = NO_DEPTH
            back = depth / z
            offset = (x * back - anchor_x) ** 2 + (y * back - anchor_y) ** 2
            met[offset + (depth - anchor_z) ** 2 < own_radius**2] = _OWN
        layer = self._layer.take(hidden - way * size)
        bins = (way * LAYERS + layer) * (_OWN + 1) + met
        return np.bincount(bins, minlength=len(placing) * LAYERS * (_OWN + 1))


def _evenly_spread(size: int) -> Array:
    """(3, size) numbers from 0 to 1, of which any run or regular subset fills the cube evenly."""
    steps = 1.2207440846057595 ** -np.arange(1.0, 4.0)  # the real root of x^4 = x + 1
    return (0.5 + steps[:, None] * np.arange(size)) % 1


def _push_folded_outside(frame: Frame, probes: Array, u: Array) -> None:
    """Far off the axis, a lens polynomial folds points back into the picture."""
    assert frame.camera is not None
    camera = frame.camera
    corners = np.array(
        [[0, 0], [camera.width, 0], [0, camera.height], [camera.width, camera.height]]
    )
    widest = (camera.rays(corners)[:, :2] ** 2).sum(1).max()
    x, y, z = probes
    u[x * x + y * y > np.float32(widest) * z * z] = -1e4


def _surface_kind(color: Array, u: Array, v: Array) -> Array:
    """A leaf gives way and wood does not. Depth cannot tell them apart, so colour does."""
    pixels = cv2.remap(color, u[None], v[None], cv2.INTER_NEAREST)[0]
    red, green, blue = pixels.T.astype(np.float32, order="C")
    kind = np.full(len(u), WOOD)
    kind[red > 1.7 * green] = SKIN
    kind[(green > 1.03 * red) & (green > 0.97 * blue)] = SCREENED
    return kind
