"""Simulated time. It moves the cell, and runs the camera and perception when a frame is due."""

from collections.abc import Callable

import numpy as np

from fruit_perception.core.arrays import Array
from fruit_perception.core.frame import Frame
from fruit_perception.core.target import PerceptionResult
from fruit_perception.harvest.sight import Sight, View
from fruit_perception.harvest.watch import FREEZE_TIME
from fruit_perception.pipeline import Perception
from fruit_perception.simulated_harvest.cell import Cell
from fruit_perception.simulated_harvest.wrist_camera import WristCamera

# Rendering is most of the cost, so the camera gives far fewer frames than a real one.
STILL_PERIOD_SEC, WINDY_PERIOD_SEC = 0.2, 0.1
TRAVEL_STEP_M, TRAVEL_STEP_RAD, APPROACH_STEP_M = 0.25, 0.7, 0.06


class _SparseSight(Sight):
    def is_heard(self, arrival: float, timeout: float) -> bool:
        """The time between two frames is no silence: the simulation chose it."""
        return self.filmed_at - arrival <= timeout

    filmed_at = 0.0


class Timeline:
    """The picker's clock. `sight` gets what perception sees, and so do the functions `on_frame`.

    The functions `on_step` are called whenever time has passed. While `is_approaching`, frames
    come closer together.
    """

    def __init__(self, cell: Cell, camera: WristCamera, perception: Perception) -> None:
        self.camera, self.is_approaching = camera, False
        self.sight = _SparseSight(self.monotonic, self, perception.follow)
        self.on_frame: list[Callable[[Frame, PerceptionResult], object]] = []
        self.on_step: list[Callable[[], object]] = []
        self._cell, self._perception = cell, perception
        self._filmed_from, self._moved_at = camera.calibrated_pose(), 0.0

    def monotonic(self) -> float:
        """Seconds since the start."""
        return self._cell.time

    def sleep(self, seconds: float) -> None:
        """Let time pass with the arm at rest."""
        self.advance(self._cell.joints, seconds)

    def advance(self, joints: Array, seconds: float) -> None:
        """Take the arm straight to these joints, in a short time."""
        is_still = np.array_equal(joints, self._cell.joints)
        self._cell.move(joints, self._cell.time + seconds)
        if not is_still:
            self._moved_at = self._cell.time
        if self._is_frame_due(is_still):
            self.film()
        for listener in self.on_step:
            listener()

    def film(self) -> None:
        """Take a frame now."""
        frame = self.camera.frame()
        result = self._perception.process(frame)
        self.sight.filmed_at, self._filmed_from = frame.stamp, self.camera.calibrated_pose()
        self.sight.see(View.of(result, frame))
        for listener in self.on_frame:
            listener(frame, result)

    def _is_frame_due(self, is_still: bool) -> bool:
        waited = self._cell.time - self.sight.filmed_at + 1e-9
        if self._cell.scene.sway and self.is_approaching:
            return waited >= WINDY_PERIOD_SEC
        if is_still:
            # The picker would not use an earlier frame.
            is_settled = self._cell.time >= self._moved_at + FREEZE_TIME
            return is_settled and waited >= STILL_PERIOD_SEC
        moved = (self.camera.calibrated_pose() - self._filmed_from)[:3]
        turn, distance = np.linalg.norm(moved[:, 2:], axis=0)  # A roll shows nothing new.
        step = APPROACH_STEP_M if self.is_approaching else TRAVEL_STEP_M
        return bool(distance >= step or turn >= TRAVEL_STEP_RAD)
