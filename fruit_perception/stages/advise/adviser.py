"""Choose how to pick each fruit, and in what order."""

from collections.abc import Callable

import numpy as np

from fruit_perception.core.arrays import Array, unit
from fruit_perception.core.frame import Frame
from fruit_perception.core.target import DRIVABLE
from fruit_perception.settings import Settings
from fruit_perception.settings.crops import Crops
from fruit_perception.settings.gripper import load_gripper
from fruit_perception.settings.keep_out import KeepOut
from fruit_perception.stages.advise.choice import Choice
from fruit_perception.stages.advise.fan import facing
from fruit_perception.stages.advise.fence import Fence
from fruit_perception.stages.advise.grips import detachment, grips_of
from fruit_perception.stages.advise.order import Tour
from fruit_perception.stages.advise.screening import screen, with_vetoes
from fruit_perception.stages.advise.search import FINALISTS, Searcher
from fruit_perception.stages.advise.strategy import choose
from fruit_perception.stages.outputs import Advice, Candidates, Locations, Vetoes

_SURVEY_EVERY = 5  # frames, for a fruit that has a free approach; the others are surveyed always
_REMEMBERED = 1000  # the ids seen last, so that a missed detection costs no fruit its approach


class Adviser:
    """With tracking, it keeps to each id's last approach until another is clearly better."""

    def __init__(self, settings: Settings, crops: Crops) -> None:
        self.gripper = load_gripper(settings.gripper)
        self._settings, self._crops = settings, crops
        self._fence = Fence(KeepOut(settings.keep_out), self.gripper)
        self._searcher = Searcher(self.gripper, settings.advise.max_unseen, self._fence)
        self.reset()

    def reset(self) -> None:
        """Forget the approaches and the order of earlier frames."""
        self._last: dict[int, Choice] = {}
        self._tour = Tour()
        self._frames = 0

    def advise(
        self,
        frame: Frame,
        locations: Locations,
        candidates: Candidates,
        vetoes: Vetoes | None = None,
        verify: Callable[[Array], Vetoes] | None = None,
    ) -> Advice:
        """A hint for each row of `locations` and `candidates`, in the camera's frame and metres.

        `frame` must have depth. A fruit that has a veto is not cleared, and none waits for it.
        `verify` gives more vetoes, from a mask of the rows that are worth picking, so that costly
        evidence is gathered only for those.
        """
        if not self._settings.tracking:
            self.reset()
        count, ids = len(locations), candidates.id.tolist()
        last = [self._last.pop(each, None) for each in ids]
        error = np.sqrt(locations.covariance.trace(axis1=1, axis2=2))
        cutter = self.gripper.kind == "cutter"
        if cutter:
            error *= 2  # a cut point also suffers from the errors of the fruit's axis and length
        verdicts = screen(
            frame, locations, candidates, error, last,
            self._settings.advise, self.gripper, self._crops,
        )  # fmt: skip
        if vetoes is not None:
            verdicts = with_vetoes(verdicts, vetoes)
        verdicts = self._fence.screen(frame, locations, verdicts)
        if verify is not None:
            worth_picking = np.array([verdict is None for verdict in verdicts], bool)
            verdicts = with_vetoes(verdicts, verify(worth_picking))
        grips = grips_of(
            self.gripper, locations, self._crops.column(candidates.species, "cut_offset")
        )
        approach, look = unit(grips.anchor), np.full((count, 3), np.nan)
        alternatives = np.full((count, FINALISTS - 1, 3), np.nan)
        rows = np.flatnonzero([not verdict or verdict.strategy != "skip" for verdict in verdicts])
        if len(rows):
            pickable = np.array([verdict is None for verdict in verdicts])
            search = self._searcher.search(
                frame, locations, rows, grips[rows], error[rows], pickable,
                [last[row] for row in rows.tolist()],
            )  # fmt: skip
            choices = choose(search, rows.tolist(), verdicts, candidates, last)
            self._frames += 1
            for row, survey in zip(rows.tolist(), search.survey, strict=True):
                if self._frames % _SURVEY_EVERY and choices[row].strategy in DRIVABLE:
                    choices[row].survey = survey
            each = np.arange(len(rows))
            approach[rows] = search.approaches[each, [choices[row].way for row in rows.tolist()]]
            look[rows] = search.look
            others = search.approaches[each[:, None], search.way[:, 1:]]
            others[~(search.free[:, 1:] & pickable[rows, None])] = np.nan
            alternatives[rows] = others
        else:
            choices = [verdict for verdict in verdicts if verdict]
        self._last.update(zip(ids, choices, strict=True))
        for forgotten in list(self._last)[:-_REMEMBERED]:
            del self._last[forgotten]

        strategy = np.array([choice.strategy for choice in choices], str)
        tool = grips.anchor - approach * grips.setback[:, None]
        back = tool - approach * self.gripper.standoff
        viewpoint = np.full((count, 4, 4), np.nan)
        if (unsure := strategy == "look_again").any():
            viewpoint[unsure] = self._viewpoints(frame, locations.position[unsure], look[unsure])
        detach = [detachment(self._crops[name], self.gripper) for name in candidates.species]
        return Advice(
            rank=self._tour.ranks(locations.position, choices, ids),
            strategy=strategy,
            reason=np.array([choice.reason for choice in choices], str),
            grasp=_poses(tool, approach, locations.axis if cutter else frame.up),
            pre_grasp_position=back,
            retreat_position=back.copy(),
            opening=grips.opening,
            clearance=np.array([choice.clearance for choice in choices]),
            detach=np.array(["cut_stem" if way == "skip" else way for way in detach], str),
            blocked_by=_blocker_ids(choices, ids),
            viewpoint=viewpoint,
            alternatives=alternatives,
        )

    def _viewpoints(self, frame: Frame, centres: Array, look: Array) -> Array:
        """No further off than now, unless the gripper's stroke would not fit in the view."""
        stroke = self.gripper.length + self.gripper.standoff
        distance = np.maximum(np.linalg.norm(centres, axis=1, keepdims=True), stroke)
        eyes = centres - look * np.minimum(distance, self._settings.advise.view_distance)
        eyes, look = self._fence.views(frame, centres, eyes, look)
        return _poses(eyes, look, np.array([0.0, -1.0, 0.0]))  # rolled as the camera is now


def _poses(positions: Array, forward: Array, up: Array) -> Array:
    poses = np.zeros((len(positions), 4, 4))
    poses[:, :3, :3] = facing(forward, up)
    poses[:, :3, 3] = positions
    poses[:, 3, 3] = 1
    return poses


def _blocker_ids(choices: list[Choice], ids: list[int]) -> Array:
    table = np.full((len(choices), max((len(c.blockers) for c in choices), default=0)), -1)
    for row, choice in enumerate(choices):
        if choice.blockers:
            table[row, : len(choice.blockers)] = [ids[blocker] for blocker in choice.blockers]
    return table
