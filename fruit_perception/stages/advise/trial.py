"""Judge approaches: what blocks each one, and how much risk it leaves."""

from dataclasses import dataclass

import numpy as np

from fruit_perception.core.arrays import Array, Rows, dot
from fruit_perception.core.frame import Frame
from fruit_perception.settings.gripper import Gripper
from fruit_perception.stages.advise.fan import facing
from fruit_perception.stages.advise.fence import Fence
from fruit_perception.stages.advise.grips import Grips
from fruit_perception.stages.advise.neighbours import FAR, MIN_GAP, Gaps, gaps_of
from fruit_perception.stages.advise.rolls import best_downs
from fruit_perception.stages.advise.sweep import (
    ARM,
    CORE,
    FIRST_SHELL,
    LOAD,
    SHELL_WIDTH,
    WALL,
    stroke_pattern,
    sweep,
)
from fruit_perception.stages.space import (
    FREE,
    FRUIT_SKIN,
    LEAFY,
    OCCUPIED,
    STATES,
    UNPLACED,
    UNPLACED_LEAF,
    UNSEEN,
    Space,
)

COARSE_PROBES, FINE_PROBES = 128, 1536
# What blocks an approach. Of several, the first is named.
KEEP_OUT, HARD, LINE, HARD_ON_RETREAT, HIDDEN, LOCATED_FRUIT, OTHER_FRUIT, NOTHING = range(8)

# The shares of the probes that stray readings and wrong classes may amount to.
_MAX_HARD, _MAX_FRUIT_SKIN = 0.002, 0.02
_UNPLACED_LEAF_UNSEEN = 1 / 3  # it may well lie behind the path
# A cost is roughly the number of strikes to expect. Leaves grow on twigs, and hide them.
_NEARNESS = np.array([0.5, 0.5, 0.3, 0.4, 0.5, 0.3, 0.2, 0.1])  # of each layer
_COSTS = np.zeros(STATES)
_COSTS[[LEAFY, UNPLACED_LEAF, UNSEEN, FRUIT_SKIN, UNPLACED, OCCUPIED]] = 1, 0.1, 0.5, 1, 2, 12
_TILT_COST = 0.2  # of a radian, squared
_GRAZING_COST = 0.3
_STRAY_HOLES = 0.2  # the share of a shell that may lack depth and leave it clear


@dataclass(eq=False)
class Trials(Rows):
    """One row an approach."""

    approach: Array  # (N, 3) in the camera's frame
    down: Array  # (N, 3) the tool's y axis
    obstacle: Array  # (N,) what blocks it, or NOTHING
    cost: Array  # (N,)
    cost_without_fruit: Array  # (N,) if the fruit that can be picked were gone
    unseen: Array  # (N,) the share of the swept volume
    shares: Array  # (N, LAYERS, STATES) of the probes
    gaps: Gaps

    @property
    def clearance(self) -> Array:
        """Metres round the swept volume that were seen to be empty."""
        holes = self.shares[..., UNPLACED_LEAF]
        clear = (self.shares[..., FREE] + holes > 0.999) & (holes <= _STRAY_HOLES)
        clear[:, [LOAD, ARM]] = True
        shells = np.logical_and.accumulate(clear, axis=1)[:, FIRST_SHELL:].sum(1)
        return np.minimum(shells * SHELL_WIDTH, self.gaps.least).clip(0)


@dataclass(eq=False)
class Judge:
    """For one frame. `grips` and `is_pickable` have a row for each located fruit."""

    frame: Frame
    space: Space
    gripper: Gripper
    fence: Fence
    max_unseen: float
    grips: Grips
    is_pickable: Array

    @property
    def _density(self) -> int:
        """A hand's stroke has twice the surface of a cup's, and a twig must not slip through it."""
        return 2 if self.gripper.kind == "fingers" else 1

    def try_out(
        self, fruit: Array, approaches: Array, probes: int, leniency: Array, unseen_before: Array,
        downs: Array | None = None,
    ) -> Trials:  # fmt: skip
        """Unit `approaches` (N, 3) to the rows `fruit`.

        `leniency` (N,) scales what is allowed. `unseen_before` (N,) is 1, or the unseen share that
        an approach had lately: what was seen then counts, though the map may have lost it.
        `downs` (N, 3) are the tool's y axes. Where they are NaN or not given, fingers are turned to
        where they have most room.
        """
        space, gripper, grips = self.space, self.gripper, self.grips
        if downs is None or np.isnan(downs).any():
            best = facing(approaches, self.frame.up)[..., 1]
            if gripper.has_fingers:
                best = best_downs(space, gripper, grips, fruit, approaches, best, probes)
            downs = best if downs is None else np.where(np.isnan(downs), best, downs)
        pattern = stroke_pattern(gripper, self._density * probes)
        counts = sweep(space, grips, fruit, approaches, downs, pattern)
        shares = counts / np.maximum(counts.sum(2, keepdims=True), 1)
        blocks, unseen, gaps = self._blocks(
            fruit, approaches, downs, counts, leniency, unseen_before
        )
        costs = (_NEARNESS @ shares) * _COSTS
        cost = costs.sum(1) + self._leaning_cost(fruit, approaches) + 1000 * blocks[KEEP_OUT]
        cost += 2 * np.maximum(unseen - self.max_unseen, 0)
        return Trials(
            approaches, downs, blocks.argmax(0), cost + _crowding(gaps.least),
            cost - costs[:, FRUIT_SKIN] + _crowding(gaps.to_staying), unseen, shares, gaps,
        )  # fmt: skip

    def is_free_since(self, fruit: Array, approaches: Array, downs: Array, revision: int) -> Array:
        """Whether the views after a revision of the map show nothing in the way. It is quicker."""
        pattern = stroke_pattern(self.gripper, self._density * FINE_PROBES).first_layers(ARM)
        counts = sweep(self.space, self.grips, fruit, approaches, downs, pattern, revision)
        return self._blocks(fruit, approaches, downs, counts, 1.0, 0.0)[0].argmax(0) == NOTHING

    def _blocks(
        self,
        fruit: Array,
        approaches: Array,
        downs: Array,
        counts: Array,
        leniency: Array | float,
        unseen_before: Array | float,
    ) -> tuple[Array, Array, Gaps]:
        """Which obstacles block each approach (obstacles, N); its unseen share; and its gaps."""
        gaps = gaps_of(self.gripper, self.grips, self.is_pickable, fruit, approaches, downs)
        inside = counts[:, CORE] + counts[:, WALL]
        inside /= np.maximum(inside.sum(1, keepdims=True), 1)
        unseen = inside[:, UNSEEN] + _UNPLACED_LEAF_UNSEEN * inside[:, UNPLACED_LEAF]
        unseen = np.minimum(unseen, unseen_before)
        max_hard = _MAX_HARD * leniency / self._density
        max_on_load = 4 * max_hard * counts[:, LOAD].sum(1)
        blocks = [
            self.fence.blocked(self.frame, self.grips, fruit, approaches),
            inside[:, OCCUPIED] > max_hard,
            (inside[:, UNPLACED] > max_hard) | (counts[:, LOAD, UNPLACED] > max_on_load),
            counts[:, LOAD, OCCUPIED] > max_on_load,
            unseen > self.max_unseen * leniency,
            gaps.least < MIN_GAP,
            inside[:, FRUIT_SKIN] > _MAX_FRUIT_SKIN * leniency,
            np.ones(len(fruit), bool),
        ]
        return np.array(blocks), unseen, gaps

    def is_in_cone(self, fruit: Array | int, approaches: Array) -> Array:
        """Whether the gripper's cone allows each approach. The arguments are those of `tilt`."""
        return self.tilt(fruit, approaches) <= self.gripper.approach_cone + 1e-3

    def tilt(self, fruit: Array | int, approaches: Array) -> Array:
        """Radians between `approaches` (N, 3) and the lines of sight to the rows `fruit`."""
        return np.arccos(dot(self.grips.sight[fruit], approaches).clip(-1, 1))

    def _leaning_cost(self, fruit: Array, approaches: Array) -> Array:
        """Blades must cross the stem; a cup or fingers must not come down on it."""
        towards_stem = dot(approaches, self.grips.stem_axis[fruit])
        if self.gripper.kind == "cutter":
            stem_cost = 0.3 * towards_stem**2
        else:
            stem_cost = 0.1 * np.maximum(-towards_stem, 0) ** 2
        return _TILT_COST * self.tilt(fruit, approaches) ** 2 + stem_cost


def _crowding(gaps: Array) -> Array:
    return np.where(gaps < MIN_GAP, 100 - gaps, _GRAZING_COST * (1 - gaps / FAR) ** 2)
