"""Turn a hand about its approach, so that its fingers pass between the things beside the fruit."""

from functools import lru_cache

import numpy as np

from fruit_perception.core.arrays import Array, dot
from fruit_perception.settings.gripper import Gripper
from fruit_perception.stages.advise.fan import cross
from fruit_perception.stages.advise.grips import Grips
from fruit_perception.stages.advise.neighbours import FAR, MIN_GAP, finger_gaps
from fruit_perception.stages.advise.sweep import ring_pattern, sweep
from fruit_perception.stages.space import (
    FRUIT_SKIN,
    LEAFY,
    OCCUPIED,
    STATES,
    UNPLACED,
    UNSEEN,
    Space,
)

_ROLLS = 12  # from one finger to the next
_COSTS = np.zeros(STATES, np.float32)
_COSTS[[LEAFY, UNSEEN, FRUIT_SKIN, UNPLACED, OCCUPIED]] = 0.3, 0.5, 2, 12, 12
_BLOCKED_COST, _GRAZING_COST = 100, 0.3


def best_downs(
    space: Space, gripper: Gripper, grips: Grips, fruit: Array, approaches: Array, downs: Array,
    probes: int,
) -> Array:  # fmt: skip
    """`downs` (N, 3), the tool's y axes, turned to where the fingers have most room."""
    angles, nearness = _rolls(gripper)
    counts = sweep(
        space, grips, fruit, approaches, downs, ring_pattern(gripper, _ROLLS, probes // 2)
    )
    costs = (counts @ _COSTS / np.maximum(counts.sum(2), 1)) @ nearness
    gaps = finger_gaps(gripper, grips, fruit, approaches, downs, angles)
    costs += np.where(gaps < MIN_GAP, _BLOCKED_COST, _GRAZING_COST * (1 - gaps / FAR) ** 2)
    # The twig that bears the fruit is often hidden, so no finger should stand at the stem.
    stem, sides = grips.stem_axis[fruit], cross(approaches, downs)
    x, y = dot(stem, downs)[:, None], dot(stem, sides)[:, None]
    at_stem = np.cos(gripper.fingers * (np.arctan2(y, x) - angles))
    costs += np.hypot(x, y) * np.exp(2 * at_stem - 2)
    turn = angles[costs.argmin(1), None]
    return np.cos(turn) * downs + np.sin(turn) * sides


def swung(down: Array, approach: Array, others: Array) -> Array:
    """The y axes (N, 3) of a tool that makes the shortest turn from `approach` to `others`."""
    share = dot(down, others) / np.maximum(1 + dot(approach, others), 1e-9)
    return down - share[:, None] * (approach + others)


@lru_cache(maxsize=8)
def _rolls(gripper: Gripper) -> tuple[Array, Array]:
    """The angle of each roll, and how much each sector of the ring counts for it."""
    steps = np.fft.fftfreq(_ROLLS)
    apart = np.abs((steps[:, None] - steps + 0.5) % 1 - 0.5) * _ROLLS
    nearness = np.exp(-0.5 * (apart / 1.2) ** 2)
    return steps * 2 * np.pi / gripper.fingers, nearness / nearness.sum(0)
