"""Choose how to pick each fruit, and in what order."""

from collections.abc import Callable

import numpy as np

from fruit_perception.core.arrays import Array
from fruit_perception.core.frame import Frame
from fruit_perception.settings import Settings
from fruit_perception.settings.crops import Crops
from fruit_perception.settings.gripper import load_gripper
from fruit_perception.settings.keep_out import KeepOut
from fruit_perception.stages.advise.choice import Choice
from fruit_perception.stages.advise.cuts import on_seen_stems
from fruit_perception.stages.advise.fan import Fan, facing
from fruit_perception.stages.advise.fence import Fence
from fruit_perception.stages.advise.grips import detachment, grips_of
from fruit_perception.stages.advise.memory import AdviceMemory
from fruit_perception.stages.advise.options import Options
from fruit_perception.stages.advise.screening import screen, with_vetoes
from fruit_perception.stages.advise.search import FINALISTS
from fruit_perception.stages.advise.strategy import choose
from fruit_perception.stages.advise.trial import Judge
from fruit_perception.stages.advise.upkeep import renew_routes
from fruit_perception.stages.outputs import Advice, Candidates, Locations, Vetoes
from fruit_perception.stages.space import Space


class Adviser:
    """For one gripper. It remembers nothing itself, so all cameras share it."""

    def __init__(self, settings: Settings, crops: Crops) -> None:
        self.gripper = load_gripper(settings.gripper)
        self._settings, self._crops = settings, crops
        self._fence = Fence(KeepOut(settings.keep_out), self.gripper)
        self._fan = Fan(self.gripper.approach_cone)

    def advise(
        self,
        frame: Frame,
        space: Space,
        locations: Locations,
        candidates: Candidates,
        vetoes: Vetoes | None = None,
        verify: Callable[[Array], Vetoes] | None = None,
        memory: AdviceMemory | None = None,
        followed_id: int | None = None,
    ) -> Advice:
        """A hint for each row of `locations` and `candidates`, in the camera's frame and metres.

        `space` has taken `frame`. A fruit that has a veto is not cleared, and none waits for it.
        `verify` gives more vetoes, from a mask of the rows that are worth picking, so that costly
        evidence is gathered only for those. `memory` is this camera's; without it the frame stands
        alone. The followed fruit gets every free approach.
        """
        memory = memory or AdviceMemory()
        count, ids = len(locations), candidates.id.tolist()
        known = memory.recall(ids)
        last = [each.choice for each in known]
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
        cut_offset = self._crops.column(candidates.species, "cut_offset")
        grips, cut_point = grips_of(self.gripper, locations, cut_offset), locations.cut_point
        if cutter:
            grips, verdicts = on_seen_stems(frame, space, grips, cut_offset, verdicts, known)
            cut_point = np.where(np.isnan(cut_point), np.nan, grips.anchor)
        advise = self._settings.advise
        pickable = np.array([verdict is None for verdict in verdicts], bool)
        judge = Judge(frame, space, self.gripper, self._fence, advise.max_unseen, grips, pickable)
        rows = [row for row, each in enumerate(verdicts) if not each or each.strategy != "skip"]
        routes = {row: route for row in rows if (route := known[row].route)}
        renew_routes(judge, self._fan, advise.view_distance, rows, ids, routes, memory)
        offered = {row: route.ways for row, route in routes.items()}
        if memory.options and memory.options.id != followed_id:
            memory.options = None
        if followed_id in ids and pickable[row := ids.index(followed_id)]:
            memory.options = options = memory.options or Options(ids[row], routes[row])
            routes[row] = options.renew(judge, row, routes[row])
            offered[row] = options.ways(routes[row])
        choices = choose(routes, verdicts, candidates, last, space.now_sec)
        most = max([FINALISTS, *map(len, offered.values())])
        ways, look = np.full((count, most, 3), np.nan), np.empty((count, 3))
        for row, route in routes.items():
            ways[row, : len(offered[row])], look[row] = offered[row], route.look
        to_camera = space.transform_camera_to_map[:3, :3]
        ways, up = ways @ to_camera, grips.stem_axis if cutter else np.tile(frame.up, (count, 1))
        if self.gripper.has_fingers:
            for row, route in routes.items():
                up[row] = -route.down @ to_camera
        approach = np.where(np.isnan(ways[:, 0]), grips.sight, ways[:, 0])
        ways[~pickable] = np.nan
        for row, each in enumerate(known):
            each.choice, each.route = choices[row], routes.get(row)

        strategy = np.array([choice.strategy for choice in choices], str)
        tool = grips.anchor - approach * grips.setback[:, None]
        back = tool - approach * self.gripper.standoff
        viewpoint = np.full((count, 4, 4), np.nan)
        if (unsure := strategy == "look_again").any():
            centres = locations.position[unsure]
            viewpoint[unsure] = self._viewpoints(frame, centres, look[unsure] @ to_camera)
        species = candidates.species.tolist()
        ways_off = {name: detachment(self._crops[name], self.gripper) for name in set(species)}
        detach = [ways_off[name] for name in species]
        return Advice(
            rank=memory.tour.ranks(locations.position, choices, ids),
            strategy=strategy,
            reason=np.array([choice.reason for choice in choices], str),
            grasp=_poses(tool, approach, up),
            cut_point=cut_point,
            pre_grasp_position=back,
            retreat_position=back.copy(),
            opening=grips.opening,
            clearance=np.array([choice.clearance for choice in choices]),
            detach=np.array(["cut_stem" if way == "skip" else way for way in detach], str),
            blocked_by=_blocker_ids(choices, ids),
            viewpoint=viewpoint,
            alternatives=ways[:, 1:],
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
