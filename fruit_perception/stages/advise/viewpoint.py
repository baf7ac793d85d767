"""Choose the view that would show most of what is lacking: the fruit, and the way to it."""

import numpy as np

from fruit_perception.core.arrays import Array, unit
from fruit_perception.stages.advise.fan import facing
from fruit_perception.stages.advise.trial import Judge
from fruit_perception.stages.space import (
    FRUIT_SKIN,
    LEAFY,
    OCCUPIED,
    STATES,
    UNPLACED,
    UNPLACED_LEAF,
    UNSEEN,
)

VIEWS = 6
"""How many directions are compared."""
# Points on the fruit and along the way to it: x and y in radii, and z as a share of the standoff.
_TURNS = np.arange(18) * np.pi * (3 - np.sqrt(5))
_ON_FRUIT = 6
_SPOKES = np.column_stack([np.cos(_TURNS), np.sin(_TURNS)])
_BACK = np.concatenate([np.zeros(_ON_FRUIT), np.linspace(0, 1, len(_TURNS) - _ON_FRUIT)])
_AT_ANCHOR = np.arange(len(_TURNS)) >= _ON_FRUIT // 2
_STEPS = np.arange(1, 19) * 0.011  # metres along a ray; no longer than a leaf is thick in the map
_LETS_THROUGH = np.ones(STATES, np.float32)  # the chance for one step
_LETS_THROUGH[[LEAFY, FRUIT_SKIN, OCCUPIED]] = 0.1
_LETS_THROUGH[[UNPLACED_LEAF, UNSEEN, UNPLACED]] = 0.99, 0.97, 0.7


def shown_shares(judge: Judge, rows: Array, ways: Array, views: Array, distance: float) -> Array:
    """The share (N, VIEWS) of the lacking points that a camera may see, for the fruit at `rows`.

    They are the fruit's skin, and the unseen or unplaced points of its best approach in `ways`
    (N, 3). The camera looks along `views` (N, VIEWS, 3) from `distance` metres.
    """
    grips = judge.grips[rows]
    radius = grips.fruit.diameter[:, None, None] / 2
    rotations = facing(ways, judge.frame.up)
    across = _SPOKES @ rotations[..., :2].swapaxes(1, 2)
    back = _BACK[:, None] * judge.gripper.standoff + radius
    width = np.where(_BACK[:, None] > 0, grips.tip_radius[:, None, None], 0.7 * radius)
    # The way leads to the anchor, which for a cutter is on the stem. That must be seen too.
    middles = np.where(_AT_ANCHOR[:, None], grips.anchor[:, None], grips.fruit.position[:, None])
    points = middles + across * width - back * ways[:, None]
    lacking = np.isin(judge.space.states(points), (UNPLACED_LEAF, UNSEEN, UNPLACED))
    lacking[:, :_ON_FRUIT] = True
    eyes = grips.fruit.position[:, None] - views * distance
    rays = unit(eyes[:, :, None] - points[:, None]).astype(np.float32)
    steps = rays[..., None, :] * _STEPS[:, None].astype(np.float32)
    steps += points[:, None, :, None].astype(np.float32)
    chances = _LETS_THROUGH[judge.space.states(steps)].prod(-1)
    return (chances * lacking[:, None]).sum(2) / lacking.sum(1, keepdims=True)
