"""Test approaches against the located fruit as solids, since no view shows their hidden sides."""

import math
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from fruit_perception.core.arrays import Array, Rows, length
from fruit_perception.core.compiled import Floats1D, Floats2D, Ints1D, Ints2D, compiled, helper
from fruit_perception.settings.gripper import Gripper
from fruit_perception.stages.advise.grips import Grips, finger_length

FAR = 0.02  # gaps are not followed beyond this
MIN_GAP = 0.001  # to another fruit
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


class _Shape(NamedTuple):
    """The gripper for compiled code. Places along the approach are from the tool centre point."""

    tip_front: float  # of its round part
    body_front: float
    body_radius: float
    back: float  # of the stroke
    standoff: float
    fingers: int  # that stand before the round part, up to `overhang`
    overhang: float
    finger_width: float
    finger_thickness: float
    cuts: bool


def gaps_of(
    gripper: Gripper, grips: Grips, is_pickable: Array, fruit: Array, approaches: Array,
    downs: Array,
) -> Gaps:  # fmt: skip
    """For unit `approaches` (N, 3), each to a row `fruit` of `grips`, which has all fruit.

    `downs` (N, 3) are the tool's y axes.
    """
    return _measured(gripper, grips, is_pickable, fruit, approaches, downs, np.zeros(1))[0]


def finger_gaps(
    gripper: Gripper, grips: Grips, fruit: Array, approaches: Array, downs: Array, rolls: Array
) -> Array:
    """Metres (N, R) from the fingers to other fruit, up to FAR, after `rolls` (R,) in radians."""
    return _measured(gripper, grips, np.ones(len(grips)), fruit, approaches, downs, rolls)[1]


def _measured(
    gripper: Gripper, grips: Grips, is_pickable: Array, fruit: Array, approaches: Array,
    downs: Array, rolls: Array,
) -> tuple[Gaps, Array]:  # fmt: skip
    shape = _Shape(
        -finger_length(gripper), -gripper.tip_length, gripper.body_radius,
        -gripper.length - gripper.standoff, gripper.standoff, gripper.has_fingers * gripper.fingers,
        gripper.overhang, gripper.finger_width, gripper.radius, gripper.kind == "cutter",
    )  # fmt: skip
    gaps, blockers = np.full((2, len(fruit)), FAR), np.full((len(fruit), MAX_BLOCKERS + 1), -1)
    nearest, by_roll = fruit.copy(), np.full((len(fruit), len(rolls)), FAR)
    _measure(
        grips.table(), is_pickable.astype(np.int64), fruit, np.hstack([approaches, downs]), shape,
        rolls, gaps, nearest, blockers, by_roll,
    )  # fmt: skip
    return Gaps(gaps[0], gaps[1], nearest, blockers), by_roll


def touches_another(grips: Grips, rows: Array) -> Array:
    """Whether another fruit is within a finger's width of each at `rows`."""
    position, radius = grips.fruit.position, grips.fruit.diameter / 2
    apart = length(position[rows, None] - position) - radius[rows, None] - radius
    return np.count_nonzero(apart < _TOUCHING, axis=1) > 1


@compiled
def _measure(
    grips: Floats2D, is_pickable: Ints1D, fruit: Ints1D, axes: Floats2D, shape: _Shape,
    rolls: Floats1D, gaps: Floats2D, nearest: Ints1D, blockers: Ints2D, by_roll: Floats2D,
) -> None:  # fmt: skip
    back, body_radius, standoff = shape.back, shape.body_radius, shape.standoff
    for way in range(len(fruit)):
        own, found = grips[fruit[way]], 0
        ax, ay, az = axes[way, 0], axes[way, 1], axes[way, 2]
        ux, uy, uz = axes[way, 3], axes[way, 4], axes[way, 5]
        tool_x, tool_y, tool_z = own[0] - own[3] * ax, own[1] - own[3] * ay, own[2] - own[3] * az
        tip_radius, load_radius = own[4], own[11]
        for row in range(len(grips)):
            other, is_own = grips[row], row == fruit[way]
            radius, half_length = other[11], other[12]
            x, y, z = other[5] - tool_x, other[6] - tool_y, other[7] - tool_z
            along, squared = x * ax + y * ay + z * az, x * x + y * y + z * z
            reach = max(tip_radius, body_radius, load_radius) + half_length + _STEM_LENGTH + FAR
            if (is_own and not shape.cuts) or squared - along * along > reach * reach:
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
                # A stem may bend, so it is kept out of the space between the fingers too.
                front = shape.overhang if part else shape.tip_front
                to_tip = _to_cylinder(across, ahead, tip_radius, front, back)
                to_body = _to_cylinder(across, ahead, body_radius, shape.body_front, back)
                gap = min(gap, min(to_tip, to_body) - size)
                if part or not shape.fingers or across - tip_radius - size > FAR:
                    continue
                sine = x * (ay * uz - az * uy) + y * (az * ux - ax * uz) + z * (ax * uy - ay * ux)
                bearing = math.atan2(sine, x * ux + y * uy + z * uz)
                for roll in range(len(rolls)):
                    apart = _to_finger(across, bearing - rolls[roll], ahead, tip_radius, shape)
                    by_roll[way, roll] = min(by_roll[way, roll], apart - size)
                    if roll == 0:
                        gap = min(gap, apart - size)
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


@helper
def _to_finger(across: float, bearing: float, along: float, radius: float, shape: _Shape) -> float:
    """The distance from a point to the nearest finger. `radius` is to the fingers' backs."""
    pitch = 2 * math.pi / shape.fingers
    angle = (bearing + pitch / 2) % pitch - pitch / 2
    out = across * math.cos(angle) - radius
    out = max(out, -shape.finger_thickness - out, 0.0)
    aside = max(abs(across * math.sin(angle)) - shape.finger_width / 2, 0.0)
    ahead = max(along - shape.overhang, shape.tip_front - along, 0.0)
    return math.sqrt(out**2 + aside**2 + ahead**2)
