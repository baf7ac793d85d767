"""Ask the map what the gripper would meet on its way in, and the fruit on its way out.

Probe points fill the swept volume and a few shells round it.
"""

from functools import lru_cache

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
from fruit_perception.stages.advise.grips import STEM_RADIUS, Grips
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
_TIP_SHARE = 0.5  # of the probes
_ARM_SIDE = 0.4  # nearer than this share of the fruit's depth, unseen space is the arm's own
_BATCH = 16_000  # probes at a time, which stay in the processor's cache


def sweep(
    space: Space, gripper: Gripper, grips: Grips, fruit: Array, approaches: Array, probes: int,
    after_revision: int = 0,
) -> Array:  # fmt: skip
    """Counts (N, LAYERS, STATES) for unit `approaches` (N, 3), each to a row `fruit` of `grips`."""
    pattern, layers = _pattern(gripper, probes)
    counts = np.zeros((len(fruit), LAYERS, STATES), np.float32)
    table, approaches = grips.table().astype(np.float32), approaches.astype(np.float32)
    step = max(_BATCH // probes, 1)
    for start in range(0, len(fruit), step):
        batch = slice(start, start + step)
        points = np.empty((3, len(fruit[batch]), probes), np.float32)
        places = np.empty(points.shape[1:], np.uint8)
        _place(table, fruit[batch], approaches[batch], pattern, points, places)
        states = space.states(points.transpose(1, 2, 0), after_revision)
        _count(states, places, layers, counts[batch])
    return counts


@lru_cache(maxsize=8)
def _pattern(gripper: Gripper, size: int) -> tuple[Array, Array]:
    """The probes (7, size) and their layers. `size` is a multiple of 16.

    The rows are the cosine and sine round the axis, z, a share of the radius and an offset from it,
    the least radius, and whether it is the carried fruit's.
    """
    layer = _LAYER_CYCLE.repeat(size // len(_LAYER_CYCLE))
    along, around, outward = np.empty((3, size))
    for each in range(LAYERS):
        rows = layer == each
        along[rows], around[rows], outward[rows] = (_evenly_spread(rows.sum()) + 0.37 * each) % 1
    back = -(gripper.length + gripper.standoff)
    z = np.interp(
        along, [0, _TIP_SHARE, 1], [gripper.overhang + _MARGIN, -gripper.tip_length, back]
    )
    is_load = layer == LOAD
    z = np.where(layer == ARM, back - _ARM_LENGTH * along, z)
    scale = np.where(layer == CORE, np.sqrt(outward), 1)
    offset = np.select(
        [layer == WALL, layer >= FIRST_SHELL],
        [_MARGIN - _WALL_WIDTH * outward, _MARGIN + (layer - FIRST_SHELL + outward) * SHELL_WIDTH],
    )
    least_radius = ((z < -gripper.tip_length) & ~is_load) * gripper.body_radius
    z[is_load] = -gripper.standoff * along[is_load]
    turn = 2 * np.pi * around
    columns = np.cos(turn), np.sin(turn), z, scale, offset, least_radius, is_load
    return np.array(columns, np.float32), layer.astype(np.uint8)


def _evenly_spread(size: int) -> Array:
    """(3, size) numbers from 0 to 1. The first two make a Fibonacci lattice."""
    index = np.arange(size) + 0.5
    return np.array([index / size, index * (np.sqrt(5) - 1) / 2, index * np.sqrt(2)]) % 1


# Where a probe lies. In the first place alone, it counts as the map says.
_AS_MAPPED, _OWN_FRUIT, _NEAR_CAMERA = range(3)


@compiled
def _place(
    grips: Singles2D, fruit: Ints1D, approaches: Singles2D, pattern: Singles2D, points: Images,
    places: Bytes2D,
) -> None:  # fmt: skip
    # All in single precision and without branches, so that it becomes vector instructions.
    one, stem_squared, arm_side = np.float32(1), np.float32(STEM_RADIUS**2), np.float32(_ARM_SIDE)
    for way in range(len(fruit)):
        g = grips[fruit[way]]
        anchor_x, anchor_y, anchor_z, setback, tip_radius = g[0], g[1], g[2], g[3], g[4]
        centre_x, centre_y, centre_z, axis_x, axis_y, axis_z = g[5], g[6], g[7], g[8], g[9], g[10]
        radius, half_length, slack, stem_end = g[11], g[12], g[13], g[14]
        # A carried fruit may brush past what lies within the depth's noise of its skin.
        narrow, wide, long = radius - slack, radius + slack, half_length + slack
        across_weight, along_weight = one / (wide * wide), one / (long * long)
        ax, ay, az = approaches[way, 0], approaches[way, 1], approaches[way, 2]
        # Two unit vectors across the approach (Duff et al., 2017).
        sign = one if az >= 0 else -one
        k = -one / (sign + az)
        ux, uy, uz = one + sign * ax * ax * k, sign * ax * ay * k, -sign * ax
        vx, vy, vz = ax * ay * k, sign + ay * ay * k, -ay
        for probe in range(pattern.shape[1]):
            is_load = pattern[6, probe] > 0
            along = pattern[2, probe] if is_load else pattern[2, probe] - setback
            width = narrow if is_load else max(tip_radius, pattern[5, probe])
            width = width * pattern[3, probe] + pattern[4, probe]
            u, v = width * pattern[0, probe], width * pattern[1, probe]
            x = (centre_x if is_load else anchor_x) + along * ax + u * ux + v * vx
            y = (centre_y if is_load else anchor_y) + along * ay + u * uy + v * vy
            z = (centre_z if is_load else anchor_z) + along * az + u * uz + v * vz
            points[0, way, probe], points[1, way, probe], points[2, way, probe] = x, y, z

            dx, dy, dz = x - centre_x, y - centre_y, z - centre_z
            up = dx * axis_x + dy * axis_y + dz * axis_z
            across_squared = dx * dx + dy * dy + dz * dz - up * up
            is_own = across_squared * across_weight + up * up * along_weight < one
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
