"""Search the fan for each fruit's approach: all of it coarsely, then the best few finely."""

from dataclasses import dataclass

import numpy as np

from fruit_perception.arrays import Array
from fruit_perception.frame import Frame
from fruit_perception.picking.fan import Fan, facing, unit
from fruit_perception.picking.gripper import Gripper, Grips
from fruit_perception.picking.neighbours import FAR, Neighbours, find_neighbours
from fruit_perception.picking.sweep import NO_DEPTH, SHELL_WIDTH, SHELLS, SKIN, WOOD, Sweep
from fruit_perception.stages import Locations

FINALISTS = 5
MIN_GAP = 0.002  # metres to another fruit

_COARSE_PROBES, _FINE_PROBES = 40, 300
_MAX_WOOD, _MAX_SKIN = 0.015, 0.06  # what bleeding edges and glints may amount to
_SHELL_WEIGHTS = np.array([1, 0.3, 0.12, 0.05, 0.02])
_TILT_COST = 0.15  # of a radian, squared; a cost of 1 is the limit of what is free
_LOYALTY = 0.35  # the cost that a change of approach must save
_GRACE = 1.4  # an approach that was free stays so up to this risk
_STRAY_HOLES = 0.2  # the share of a shell that may lack depth and leave it clear


@dataclass(eq=False)
class Search:
    """The finalists of each fruit, free ones first and then by cost."""

    approaches: Array  # (N, A, 3) the whole fan
    neighbours: Neighbours
    way: Array  # (N, FINALISTS) indices into the fan
    free: Array  # (N, FINALISTS)
    risks: Array  # (N, FINALISTS, 4) for each thing met; a sum of 1 is the limit
    clearance: Array  # (N,) of the first
    straight_risks: Array  # (N, 4) along the line of sight
    way_once_thinned: Array  # (N,) the best if the pickable fruit were gone, or -1
    look: Array  # (N, 3) the most open direction that is well off the line of sight


class Searcher:
    def __init__(self, gripper: Gripper, max_unseen: float) -> None:
        self._gripper = gripper
        self.fan = Fan(gripper.approach_cone)
        self._coarse, self._fine = Sweep(gripper, _COARSE_PROBES), Sweep(gripper, _FINE_PROBES)
        self._limits = np.array([_MAX_WOOD, _MAX_SKIN, max_unseen, max_unseen])
        self._weights = (_SHELL_WEIGHTS[:, None] / self._limits).ravel()
        self._weights_but_skin = self._weights * np.tile(np.arange(4) != SKIN, SHELLS + 1)
        self._tilt_cost = _TILT_COST * self.fan.tilt**2
        self._too_straight = 1e6 * (self.fan.tilt <= 0.5 * gripper.approach_cone)

    def search(
        self, frame: Frame, locations: Locations, rows: Array, grips: Grips, error: Array,
        pickable: Array, last_way: Array,
    ) -> Search:  # fmt: skip
        """For the fruit at `rows`. `last_way` is each one's free approach of late, or -1."""
        each = np.arange(len(rows))[:, None]
        sight = facing(unit(grips.anchor), frame.up)
        rotations = sight[:, None] @ self.fan.rotations
        approaches = rotations[..., 2]
        neighbours = find_neighbours(self._gripper, locations, rows, grips, approaches)
        gaps, lasting_gaps = neighbours.least_gaps(), neighbours.least_gaps(~pickable)
        slack = 0.003 + 0.003 * grips.anchor[:, 2] ** 2 + np.minimum(error, 0.005)
        leaning = self._tilt_cost + self._stem_cost(approaches, locations.axis[rows])
        loyal = np.arange(len(self.fan)) == last_way[:, None]
        crowding = leaning + _crowding(gaps) - _LOYALTY * loyal

        coarse = self._coarse.shares(frame, grips, slack, rotations).reshape(*gaps.shape, -1)
        # Blurring finds thin twigs that one approach's few probes miss, and favours wide openings.
        hiding = (coarse @ self._weights) @ self.fan.blur
        thinned = (coarse @ self._weights_but_skin) @ self.fan.blur + leaning
        thinned += _crowding(lasting_gaps)
        order = hiding + crowding
        order[each[:, 0], np.maximum(last_way, 0)] = -np.inf
        way = order.argsort(1)[:, :FINALISTS]

        fine = self._fine.shares(frame, grips, slack, rotations[each, way])
        risks = fine[:, :, 0] / self._limits
        free = risks.sum(2) <= np.where(loyal[each, way], _GRACE, 1)
        free &= gaps[each, way] >= MIN_GAP
        cost = fine.reshape(*way.shape, -1) @ self._weights + crowding[each, way]
        cost += 0.3 * hiding[each, way]
        best = np.lexsort((cost, ~free))
        way, first = way[each, best], fine[each[:, 0], best[:, 0]]
        once_thinned = thinned.argmin(1)
        view = self.fan.views[(hiding + crowding + self._too_straight).argmin(1)]
        return Search(
            approaches, neighbours, way, free[each, best], risks[each, best],
            clearance=np.clip(gaps[each[:, 0], way[:, 0]], 0, _seen_clearance(first)),
            straight_risks=coarse[:, 0, :4] / self._limits,
            way_once_thinned=np.where(thinned.min(1) < 3, once_thinned, -1),
            look=(sight @ view[..., None])[..., 0],
        )  # fmt: skip

    def _stem_cost(self, approaches: Array, axis: Array) -> Array:
        """Blades must cross the stem; a cup or fingers must not come down on it."""
        towards_stem = (approaches @ axis[..., None])[..., 0]
        if self._gripper.kind == "cutter":
            return towards_stem**2
        cost: Array = 4 * np.maximum(-towards_stem - 0.3, 0) ** 2
        return cost


def _crowding(gaps: Array) -> Array:
    cost: Array = 1.5 * (1 - np.maximum(gaps, 0) / FAR) ** 4 + 100 * (gaps < MIN_GAP)
    return cost


def _seen_clearance(shares: Array) -> Array:
    """The width of the shells, from the inside, that the camera saw to be empty."""
    clear = (shares[..., WOOD:NO_DEPTH].sum(2) == 0) & (shares[..., NO_DEPTH] <= _STRAY_HOLES)
    width: Array = np.logical_and.accumulate(clear, 1)[:, 1:].sum(1) * SHELL_WIDTH
    return width
