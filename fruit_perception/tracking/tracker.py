"""Give each fruit the id of the nearest fruit in the frame before."""

from dataclasses import replace

import numpy as np

from fruit_perception.frame import Frame
from fruit_perception.stages import Candidates, Locations
from fruit_perception.tracking.settings import TrackSettings


class Tracker:
    def __init__(self, settings: TrackSettings) -> None:
        self.settings = settings
        self.reset()

    def reset(self) -> None:
        self._positions, self._ids = np.empty((0, 3)), np.empty(0, int)
        self._next_id, self._stamp = 0, -np.inf

    def update(
        self, frame: Frame, locations: Locations, candidates: Candidates
    ) -> tuple[Locations, Candidates]:
        if frame.stamp < self._stamp:
            self.reset()
        positions, transform = locations.position, frame.transform_camera_to_target
        if transform is not None:
            positions = positions @ transform[:3, :3].T + transform[:3, 3]
        distance = np.linalg.norm(positions[:, None] - self._positions, axis=2)
        ids = np.empty(len(locations), int)
        for row, gaps in enumerate(distance):
            if gaps.size and gaps.min() < locations.diameter[row] / 2:
                ids[row] = self._ids[gaps.argmin()]
                distance[:, gaps.argmin()] = np.inf
            else:
                ids[row], self._next_id = self._next_id, self._next_id + 1
        self._positions, self._ids, self._stamp = positions, ids, frame.stamp
        return locations, replace(candidates, id=ids)
