"""Test approaches against the located fruit as solids, since no view shows their hidden sides."""

import math
from dataclasses import dataclass

import numpy as np

from fruit_perception.core.arrays import Array, Rows, length
from fruit_perception.core.compiled import Floats2D, Ints1D, Ints2D, compiled, helper
from fruit_perception.settings.gripper import Gripper
from fruit_perception.stages.advise.grips import Grips

FAR = 0.02  # gaps are not followed beyond this
MAX_BLOCKERS = 4
_BLOCKING_GAP = 0.008  # a fruit this near the way goes first
_TOUCHING = 0.008
_STEM_LENGTH = 0.06  # with the spur or truss that it hangs from
_STEM_RADIUS = 0.004  # depth seldom shows a stem, so it is given room to bend
_NUDGE = 0.4  # the share of its radius by which a carried fruit may push a hanging one aside


@dataclass(eq=False)
class Gaps(Rows):
    """Metres between each approach's swept volume and the fruit or their stems, up to FAR."""

    least: Array  # (N,)
    to_staying: Array  # (N,) to the fruit that will not be picked, and a cutter's own
    nearest: Array  # (N,) the row of the fruit with the least gap, if that is under FAR
    blockers: Array  # (N, MAX_BLOCKERS + 1) the rows of the fruit close to it, padded with -1


def gaps_of(
    gripper: Gripper, grips: Grips, is_pickable: Array, fruit: Array, approaches: Array
) -> Gaps:
    """For unit `approaches` (N, 3), each to a row `fruit` of `grips`, which has all fruit."""
    gaps, blockers = np.full((2, len(fruit)), FAR), np.full((len(fruit), MAX_BLOCKERS + 1), -1)
    nearest = fruit.copy()
    _measure(
        grips.table(), is_pickable.astype(np.int64), fruit, approaches, gripper.overhang,
        gripper.tip_length, gripper.body_radius, gripper.length, gripper.standoff,
        gripper.kind == "cutter", gaps, nearest, blockers,
    )  # fmt: skip
    return Gaps(gaps[0], gaps[1], nearest, blockers)


def touches_another(grips: Grips, rows: Array) -> Array:
    """Whether another fruit is within a finger's width of each at `rows`."""
    position, radius = grips.fruit.position, grips.fruit.diameter / 2
    apart = length(position[rows, None] - position) - radius[rows, None] - radius
    return np.count_nonzero(apart < _TOUCHING, axis=1) > 1


@compiled
def _measure(
    grips: Floats2D, is_pickable: Ints1D, fruit: Ints1D, approaches: Floats2D, overhang: float,
    tip_length: float, body_radius: float, body_end: float, standoff: float, cuts: bool,
    gaps: Floats2D, nearest: Ints1D, blockers: Ints2D,
) -> None:  # fmt: skip
    back = -body_end - standoff
    for way in range(len(fruit)):
        own, found = grips[fruit[way]], 0
        ax, ay, az = approaches[way, 0], approaches[way, 1], approaches[way, 2]
        tool_x, tool_y, tool_z = own[0] - own[3] * ax, own[1] - own[3] * ay, own[2] - own[3] * az
        tip_radius, load_radius = own[4], own[11]
        for row in range(len(grips)):
            other, is_own = grips[row], row == fruit[way]
            radius, half_length = other[11], other[12]
            x, y, z = other[5] - tool_x, other[6] - tool_y, other[7] - tool_z
            along, squared = x * ax + y * ay + z * az, x * x + y * y + z * z
            reach = max(tip_radius, body_radius, load_radius) + half_length + _STEM_LENGTH + FAR
            if (is_own and not cuts) or squared - along * along > reach * reach:
                continue
            lean = x * other[8] + y * other[9] + z * other[10]
            slant = ax * other[8] + ay * other[9] + az * other[10]
            lean_across = lean - along * slant
            gap = FAR
            # The centre, and then the point of the stem that is nearest to the gripper's axis.
            for part in range(1 if is_own else 2):
                up = lean_across / (slant * slant - 1.001)
                up = part * min(max(up, half_length), half_length + _STEM_LENGTH)
                ahead = along + up * slant
                across = math.sqrt(abs(squared + up * (2 * lean + up) - ahead * ahead) + 1e-9)
                # A long fruit reaches further where its axis points at the gripper.
                size = radius + max(half_length - radius, 0.0) * (lean_across / across) ** 2
                size = _STEM_RADIUS if part else size
                gap = min(gap, _to_cylinder(across, ahead, tip_radius, overhang, back) - size)
                gap = min(gap, _to_cylinder(across, ahead, body_radius, -tip_length, back) - size)
            x, y, z = other[5] - own[5], other[6] - own[6], other[7] - own[7]
            along = x * ax + y * ay + z * az
            if along < 0 and not is_own:
                across = math.sqrt(abs(x * x + y * y + z * z - along * along))
                apart = _to_cylinder(across, along, 0.0, 0.0, -standoff)
                gap = min(gap, apart - load_radius - (1 - _NUDGE) * radius)
            if gap < gaps[0, way]:
                gaps[0, way], nearest[way] = gap, row
            if is_own or not is_pickable[row]:
                gaps[1, way] = min(gaps[1, way], gap)
            if gap < _BLOCKING_GAP and not is_own and found <= MAX_BLOCKERS:
                blockers[way, found] = row
                found += 1


@helper
def _to_cylinder(across: float, along: float, radius: float, front: float, back: float) -> float:
    """The distance from a point to a cylinder on the axis, and 0 inside it."""
    return math.sqrt(max(across - radius, 0.0) ** 2 + max(along - front, back - along, 0.0) ** 2)
