"""Choose how to pick each fruit, and in what order."""

import numpy as np

from fruit_perception.crops import Crops
from fruit_perception.frame import Frame
from fruit_perception.picking.gripper import load_gripper
from fruit_perception.settings import Settings
from fruit_perception.stages import Advice, Candidates, Locations


class Adviser:
    def __init__(self, settings: Settings, crops: Crops) -> None:
        self.gripper = load_gripper(settings.gripper)
        self._crops = crops

    def advise(self, frame: Frame, locations: Locations, candidates: Candidates) -> Advice:
        """Along the line of sight, nearest first. Nothing is tested for collisions."""
        count = len(locations)
        distance = np.linalg.norm(locations.position, axis=1)
        approach = locations.position / distance[:, None]
        right = np.cross(approach, frame.up)
        right /= np.maximum(np.linalg.norm(right, axis=1, keepdims=True), 1e-9)
        point = locations.position
        if self.gripper.kind == "suction":
            point = point - approach * locations.diameter[:, None] / 2
        elif self.gripper.kind == "cutter":
            point = point + locations.axis * (locations.length[:, None] / 2 + 0.015)
        grasp = np.tile(np.eye(4), (count, 1, 1))
        grasp[:, :3] = np.stack([right, np.cross(approach, right), approach, point], axis=2)
        unripe = np.isin(candidates.ripeness, ("unripe", "turning"))
        back = point - approach * self.gripper.standoff
        return Advice(
            rank=np.lexsort((distance, unripe)).argsort(),
            strategy=np.where(unripe, "skip", "direct"),
            reason=np.where(unripe, "Not ripe.", "Along the line of sight, untested."),
            grasp=grasp,
            pre_grasp_position=back,
            retreat_position=back,
            opening=locations.diameter + 0.01,
            clearance=np.zeros(count),
            detach=self._crops.column(candidates.species, "detach"),
            blocked_by=np.full((count, 0), -1),
            viewpoint=np.full((count, 4, 4), np.nan),
            alternatives=np.full((count, 0, 3), np.nan),
        )
