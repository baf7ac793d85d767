"""Ask the map what the gripper would meet on its way in, and the fruit on its way out.

Probe points fill the swept volume and a few shells round it.
"""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from fruit_perception.core.arrays import Array
from fruit_perception.core.compiled import (
    Bytes1D,
    Bytes2D,
    Images,
    Ints1D,
    Singles2D,
    compiled,
)
from fruit_perception.settings.gripper import Gripper
from fruit_perception.stages.advise.grips import STEM_RADIUS, Grips, finger_length
from fruit_perception.stages.space import FREE, STATES, UNPLACED_LEAF, UNSEEN, Space

SHELL_WIDTH = 0.005
# The layers: the swept volume's core and wall, the carried fruit's path, the arm behind the
# gripper, and then four shells round the volume.
CORE, WALL, LOAD, ARM, FIRST_SHELL = range(5)
LAYERS = FIRST_SHELL + 4
# Of 16 probes. A long thing enters the volume through its wall, so most stand there.
_LAYER_CYCLE = np.repeat(np.arange(LAYERS), (3, 6, 2, 1, 1, 1, 1, 1))
_ARM_LENGTH = 0.2
_WALL_WIDTH, _MARGIN = 0.005, 0.002
_TIP_SHARE, _FINGER_SHARE = 0.5, 0.18  # of the probes
_ARM_SIDE = 0.4  # nearer than this share of the fruit's depth, unseen space is the arm's own
_CUT_STEM_WEIGHT = 1 / 3  # a stem was seen in the picture, and its range was not
_BATCH = 16_000  # probes at a time, which stay in the processor's cache


class Pattern(NamedTuple):
    """Probes round the tool centre point, and the layer in which each is counted.

    The rows of `probes` are the cosine and sine from the tool's y axis, z, a share of the radius,
    offsets outwards and round the axis, the least radius, and whether it is the carried fruit's.
    """

    probes: Array  # (8, N) float32
    layers: Array  # (N,) uint8, rising
    layer_count: int
    stem_weight: float  # how much a distance from the own stem counts along the line of sight

    def first_layers(self, count: int) -> "Pattern":
        """Without the probes of the others."""
        end = self.layers.searchsorted(count)
        return self._replace(probes=self.probes[:, :end].copy(), layers=self.layers[:end])


def sweep(
    space: Space, grips: Grips, fruit: Array, approaches: Array, downs: Array, pattern: Pattern,
    after_revision: int = 0,
) -> Array:  # fmt: skip
    """Counts (N, layers, STATES) for unit `approaches` (N, 3), each to a row `fruit` of `grips`.

    `downs` (N, 3) are the tool's y axes.
    """
    counts = np.zeros((len(fruit), pattern.layer_count, STATES), np.float32)
    table = grips.table().astype(np.float32)
    axes = np.hstack([approaches, downs]).astype(np.float32)
    size = len(pattern.layers)
    step = max(_BATCH // size, 1)
    for start in range(0, len(fruit), step):
        batch = slice(start, start + step)
        points = np.empty((3, len(fruit[batch]), size), np.float32)
        places = np.empty(points.shape[1:], np.uint8)
        _place(
            table, fruit[batch], axes[batch], pattern.probes, pattern.stem_weight, points, places
        )
        states = space.states(points.transpose(1, 2, 0), after_revision)
        _count(states, places, pattern.layers, counts[batch])
    return counts


@lru_cache(maxsize=8)
def stroke_pattern(gripper: Gripper, size: int) -> Pattern:
    """`size` probes, a multiple of 16, in all LAYERS."""
    layer = _LAYER_CYCLE.repeat(size // len(_LAYER_CYCLE))
    along, around, outward = np.empty((3, size))
    for each in range(LAYERS):
        rows = layer == each
        along[rows], around[rows], outward[rows] = (_evenly_spread(rows.sum()) + 0.37 * each) % 1
    back = -(gripper.length + gripper.standoff)
    share, tip_end = _TIP_SHARE, -gripper.tip_length
    if gripper.has_fingers:
        share, tip_end = _FINGER_SHARE, -finger_length(gripper)
    z = np.interp(along, [0, share, 1], [gripper.overhang + _MARGIN, tip_end, back])
    is_load = layer == LOAD
    z = np.where(layer == ARM, back - _ARM_LENGTH * along, z)
    scale = np.where(layer == CORE, np.sqrt(outward), 1)
    offset = np.select(
        [layer == WALL, layer >= FIRST_SHELL],
        [_MARGIN - _WALL_WIDTH * outward, _MARGIN + (layer - FIRST_SHELL + outward) * SHELL_WIDTH],
    )
    least_radius = ((z < -gripper.tip_length) & ~is_load) * gripper.body_radius
    z[is_load] = -gripper.standoff * along[is_load]
    aside = np.zeros(size)
    if gripper.has_fingers:
        # Beside the fruit, the wall's probes go to the fingers, and the core's to the fruit's path.
        is_beside = z > -finger_length(gripper)
        is_load |= is_beside & (layer == CORE)
        on = is_beside & (layer == WALL)
        finger, across = np.divmod(around[on] * gripper.fingers, 1)
        around[on] = finger / gripper.fingers
        aside[on] = (across - 0.5) * (gripper.finger_width + 2 * _MARGIN)
        offset[on] = _MARGIN - (gripper.radius + _MARGIN) * outward[on]
    turn = 2 * np.pi * around
    columns = np.cos(turn), np.sin(turn), z, scale, offset, aside, least_radius, is_load
    stem_weight = _CUT_STEM_WEIGHT if gripper.kind == "cutter" else 1.0
    return Pattern(np.array(columns, np.float32), layer.astype(np.uint8), LAYERS, stem_weight)


@lru_cache(maxsize=8)
def ring_pattern(gripper: Gripper, rolls: int, size: int) -> Pattern:
    """About `size` probes where fingers may stand. Layer k is for a roll of k / `rolls` fingers."""
    each = -(-size // rolls)
    along, _, outward = np.tile(_evenly_spread(each), rolls)
    layer = np.arange(rolls).repeat(each)
    turn = 2 * np.pi * (layer / rolls + np.tile(np.arange(each), rolls)) / gripper.fingers
    z = np.interp(along, [0, 1], [gripper.overhang + _MARGIN, -finger_length(gripper)])
    offset, none = _MARGIN - (gripper.radius + _MARGIN) * outward, np.zeros(len(z))
    columns = np.cos(turn), np.sin(turn), z, none + 1, offset, none, none, none
    return Pattern(np.array(columns, np.float32), layer.astype(np.uint8), rolls, 1.0)


def _evenly_spread(size: int) -> Array:
    """(3, size) numbers from 0 to 1. The first two make a Fibonacci lattice."""
    index = np.arange(size) + 0.5
    return np.array([index / size, index * (np.sqrt(5) - 1) / 2, index * np.sqrt(2)]) % 1


# Where a probe lies. In the first place alone, it counts as the map says.
_AS_MAPPED, _OWN_FRUIT, _NEAR_CAMERA = range(3)


@compiled
def _place(
    grips: Singles2D, fruit: Ints1D, axes: Singles2D, pattern: Singles2D, stem_weight: float,
    points: Images, places: Bytes2D,
) -> None:  # fmt: skip
    # All in single precision and without branches, so that it becomes vector instructions.
    one, stem_squared, arm_side = np.float32(1), np.float32(STEM_RADIUS**2), np.float32(_ARM_SIDE)
    sight_discount = np.float32(1 - stem_weight)
    for way in range(len(fruit)):
        g = grips[fruit[way]]
        anchor_x, anchor_y, anchor_z, setback, tip_radius = g[0], g[1], g[2], g[3], g[4]
        centre_x, centre_y, centre_z, axis_x, axis_y, axis_z = g[5], g[6], g[7], g[8], g[9], g[10]
        radius, half_length, slack, stem_end = g[11], g[12], g[13], g[14]
        start_x, start_y, start_z, stem_x, stem_y, stem_z = g[15], g[16], g[17], g[18], g[19], g[20]
        sight_x, sight_y, sight_z = g[21], g[22], g[23]
        # A carried fruit may brush past what lies within the depth's noise of its skin.
        narrow, wide, long = radius - slack, radius + slack, half_length + slack
        across_weight, along_weight = one / (wide * wide), one / (long * long)
        ax, ay, az = axes[way, 0], axes[way, 1], axes[way, 2]
        ux, uy, uz = axes[way, 3], axes[way, 4], axes[way, 5]
        vx, vy, vz = ay * uz - az * uy, az * ux - ax * uz, ax * uy - ay * ux
        for probe in range(pattern.shape[1]):
            is_load = pattern[7, probe] > 0
            along = pattern[2, probe] if is_load else pattern[2, probe] - setback
            width = narrow if is_load else max(tip_radius, pattern[6, probe])
            width, aside = width * pattern[3, probe] + pattern[4, probe], pattern[5, probe]
            cosine, sine = pattern[0, probe], pattern[1, probe]
            u, v = width * cosine - aside * sine, width * sine + aside * cosine
            x = (centre_x if is_load else anchor_x) + along * ax + u * ux + v * vx
            y = (centre_y if is_load else anchor_y) + along * ay + u * uy + v * vy
            z = (centre_z if is_load else anchor_z) + along * az + u * uz + v * vz
            points[0, way, probe], points[1, way, probe], points[2, way, probe] = x, y, z

            dx, dy, dz = x - centre_x, y - centre_y, z - centre_z
            up = dx * axis_x + dy * axis_y + dz * axis_z
            across_squared = dx * dx + dy * dy + dz * dz - up * up
            is_own = across_squared * across_weight + up * up * along_weight < one
            dx, dy, dz = x - start_x, y - start_y, z - start_z
            up = dx * stem_x + dy * stem_y + dz * stem_z
            dx, dy, dz = dx - up * stem_x, dy - up * stem_y, dz - up * stem_z
            behind = dx * sight_x + dy * sight_y + dz * sight_z
            across_squared = dx * dx + dy * dy + dz * dz - sight_discount * behind * behind
            is_own |= (across_squared < stem_squared) & (up > 0) & (up < stem_end)
            place = _NEAR_CAMERA if z < arm_side * anchor_z else _AS_MAPPED
            places[way, probe] = _OWN_FRUIT if is_own else place


@compiled
def _count(states: Bytes2D, places: Bytes2D, layers: Bytes1D, counts: Images) -> None:
    sizes = np.bincount(layers)  # Most probes are free, so all start as that.
    for way in range(len(states)):
        for layer in range(len(sizes)):
            counts[way, layer, FREE] = sizes[layer]
        for probe in range(len(layers)):
            state, place = states[way, probe], places[way, probe]
            if state != FREE and place != _OWN_FRUIT:
                counts[way, layers[probe], FREE] -= 1
                if place == _AS_MAPPED or (state != UNSEEN and state != UNPLACED_LEAF):
                    counts[way, layers[probe], state] += 1
