"""Search the fan for each fruit's approach: all of it coarsely, then the best few finely.

Costs are roughly the number of strikes to expect.
"""

from dataclasses import dataclass

import numpy as np

from fruit_perception.core.arrays import Array, unit
from fruit_perception.core.frame import Frame
from fruit_perception.core.target import DRIVABLE
from fruit_perception.settings.gripper import Gripper
from fruit_perception.stages.advise.choice import Choice
from fruit_perception.stages.advise.fan import Fan, facing
from fruit_perception.stages.advise.fence import Fence
from fruit_perception.stages.advise.grips import Grips
from fruit_perception.stages.advise.neighbours import FAR, Neighbours, find_neighbours
from fruit_perception.stages.advise.surfaces import KINDS, NO_DEPTH, SKIN, WOOD_BEYOND
from fruit_perception.stages.advise.sweep import LAYERS, SHELL_WIDTH, Sweep
from fruit_perception.stages.outputs import Locations

FINALISTS = 4
MIN_GAP = 0.001  # metres to another fruit

_COARSE_PROBES, _FINE_PROBES = 25, 220
_MAX_WOOD, _MAX_SKIN = 0.02, 0.1  # the shares that bleeding edges and glints may amount to
# Leaves grow on twigs, and a twig shows less than it is, so the shells count too.
_HAZARDS = np.array(
    [  # the volume, then its shells
        [16, 3, 2, 2, 1],  # WOOD
        [2, 0.7, 0.5, 0.3, 0.2],  # SKIN
        [0.7, 0.4, 0.3, 0.2, 0.2],  # SCREENED
        [0.3, 0.03, 0.01, 0, 0],  # NO_DEPTH
        [0.1, 0, 0, 0, 0],  # GREEN_HOLE
        [6, 0, 0, 0, 0],  # WOOD_BEYOND
    ]
)
_TILT_COST = 0.2  # of a radian, squared
_GRAZING_FRUIT = 0.5
_FENCED_COST = 1000  # more than any other obstacle
_MAX_HAZARD = 0.5
_COARSE_VOTE = 0.3  # how much the coarse test, which sees the surroundings, counts in the final
_LOYALTY = 0.25  # the cost that a change of approach must save
_GRACE = 1.4  # an approach that was free stays so up to this risk
_GRUDGE = 0.7  # and a fruit that had none needs one below this
_STRAY_HOLES = 0.2  # the share of a shell that may lack depth and leave it clear


@dataclass(eq=False)
class Search:
    """The finalists of each fruit, free ones first and then by cost."""

    approaches: Array  # (N, A, 3) the whole fan
    neighbours: Neighbours
    way: Array  # (N, FINALISTS) indices into the fan
    free: Array  # (N, FINALISTS)
    risks: Array  # (N, KINDS) of the first, as shares of what is allowed; free up to a sum of 1
    degrees: Array  # (N,) between the first and the line of sight
    clearance: Array  # (N,) of the first
    straight_risks: Array  # (N, KINDS) along the line of sight
    way_once_thinned: Array  # (N,) the best if the pickable fruit were gone, or -1
    survey: Array  # (N, 4, A) the coarse test, weighed
    fenced_in: Array  # (N,) whether every approach enters a keep-out box
    look: Array  # (N, 3) the most open direction that is well off the line of sight


class Searcher:
    """`max_unseen` is the share of the swept volume that may be hidden or have no depth."""

    def __init__(self, gripper: Gripper, max_unseen: float, fence: Fence) -> None:
        self._gripper, self._fence = gripper, fence
        self._fan = Fan(gripper.approach_cone)
        self._coarse = Sweep(gripper, len(self._fan), _COARSE_PROBES)
        self._fine = Sweep(gripper, FINALISTS, _FINE_PROBES)
        unseen = 1 / max_unseen
        self._risks = np.array([1 / _MAX_WOOD, 1 / _MAX_SKIN, unseen, unseen, unseen / 3, 0])
        risks = np.zeros((KINDS, LAYERS))
        risks[:, 0] = self._risks
        but_skin = np.arange(KINDS)[:, None] != SKIN
        columns = [_HAZARDS, risks, _HAZARDS * but_skin, risks * but_skin]
        self._weights = np.array(columns, np.float32).reshape(len(columns), -1)
        self._tilt_cost = _TILT_COST * self._fan.tilt**2
        self._too_straight = 1e6 * (self._fan.tilt <= 0.5 * gripper.approach_cone)

    def search(
        self, frame: Frame, locations: Locations, rows: Array, grips: Grips, error: Array,
        pickable: Array, last: list[Choice | None],
    ) -> Search:  # fmt: skip
        """For the fruit at `rows`, given the `last` choice for each."""
        fan, each = self._fan, np.arange(len(rows))
        sight = facing(unit(grips.anchor), frame.up)
        rotations = fan.rotations_from(sight)
        approaches = rotations[..., 2]
        neighbours = find_neighbours(self._gripper, locations, rows, grips, sight, fan.directions)
        gaps = neighbours.least_gaps()
        # Depth noise grows with the square of the range.
        slack = 0.003 * (1 + grips.anchor[:, 2] ** 2) + np.minimum(error, 0.005)
        leaning = self._tilt_cost + self._stem_cost(approaches, locations.axis[rows])
        fenced = self._fence.blocked(frame, locations, rows, grips, approaches)
        leaning += _FENCED_COST * fenced
        last_way = np.array([c.way if c and c.strategy in DRIVABLE else -1 for c in last])
        loyal = np.arange(len(fan)) == last_way[:, None]
        usual = np.array([_GRUDGE if c and c.strategy == "look_again" else 1 for c in last])
        prior = leaning + _crowding(gaps) - _LOYALTY * loyal

        survey = self._survey(frame, grips, slack, rotations, last)
        hazard, risk, hazard_thinned, risk_thinned = survey.swapaxes(0, 1)
        promise = prior + hazard + 0.2 * np.maximum(risk - 0.6, 0)
        view = fan.views[(promise + self._too_straight).argmin(1)]
        thinned = leaning + _crowding(neighbours.least_gaps(~pickable)) + hazard_thinned
        thinned[risk_thinned > _GRACE] = np.inf
        # The line of sight and the last choice always reach the final, in that order.
        promise[loyal] = -1e6
        promise[:, 0] = -np.inf
        way = promise.argsort(1)[:, :FINALISTS]

        finalists = each[:, None], way
        fine = self._fine.shares(frame, grips, slack, rotations[finalists])
        fine_hazard, fine_risk = self._weigh(fine).swapaxes(0, 1)[:2]
        fine_risk = np.maximum(fine_risk, fine_hazard / _MAX_HAZARD)
        free = fine_risk <= np.where(loyal[finalists], _GRACE, usual[:, None])
        free &= (gaps[finalists] >= MIN_GAP) & ~fenced[finalists]
        cost = (prior + _COARSE_VOTE * hazard)[finalists] + (1 - _COARSE_VOTE) * fine_hazard
        best = np.lexsort((cost, ~free))
        way, first = way[each[:, None], best], fine[:, :, each, best[:, 0]]
        return Search(
            approaches, neighbours, way, free[each[:, None], best], first[:, 0].T * self._risks,
            degrees=np.degrees(fan.tilt[way[:, 0]]),
            clearance=np.minimum(gaps[each, way[:, 0]], _seen_clearance(first)),
            straight_risks=fine[:, 0, :, 0].T * self._risks,
            way_once_thinned=np.where(thinned.min(1) < 1, thinned.argmin(1), -1),
            survey=survey,
            fenced_in=fenced.all(1),
            look=(sight @ view[..., None])[..., 0],
        )  # fmt: skip

    def _survey(
        self, frame: Frame, grips: Grips, slack: Array, rotations: Array, last: list[Choice | None]
    ) -> Array:
        """The coarse test. It only nominates finalists, so a recent one will do."""
        survey = np.empty((len(last), len(self._weights), len(self._fan)), np.float32)
        due = []
        for fruit, choice in enumerate(last):
            if choice and choice.survey is not None:
                survey[fruit] = choice.survey
            else:
                due.append(fruit)
        if len(rows := np.array(due)):
            shares = self._coarse.shares(frame, grips[rows], slack[rows], rotations[rows])
            # Blurring finds twigs that one approach's few probes miss, and favours wide openings.
            survey[rows] = self._weigh(shares) @ self._fan.blur
        return survey

    def _weigh(self, shares: Array) -> Array:
        """(N, 4, ways): hazard and risk, then both again without what red fruit add."""
        return self._weights @ shares.reshape(-1, *shares.shape[2:]).swapaxes(0, 1)

    def _stem_cost(self, approaches: Array, axis: Array) -> Array:
        """Blades must cross the stem; a cup or fingers must not come down on it."""
        towards_stem = (approaches @ axis[..., None])[..., 0]
        if self._gripper.kind == "cutter":
            return 0.3 * towards_stem**2
        return 0.1 * np.maximum(-towards_stem, 0) ** 2


def _crowding(gaps: Array) -> Array:
    grazing = _GRAZING_FRUIT * np.square(np.maximum(1 - gaps / FAR, 0))
    return np.where(gaps < MIN_GAP, 100 - gaps, grazing)


def _seen_clearance(shares: Array) -> Array:
    """The width of the shells, from the inside, that the camera saw to be empty."""
    clear = shares[:NO_DEPTH].sum(0) == 0
    clear &= shares[NO_DEPTH:WOOD_BEYOND].sum(0) <= _STRAY_HOLES
    return np.logical_and.accumulate(clear)[1:].sum(0) * SHELL_WIDTH
