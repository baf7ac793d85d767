"""One tree, from the first look to the last fruit, by the product's `Perception` and `Picker`."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from fruit_perception.core.arrays import Array
from fruit_perception.harvest.outcome import Outcome, Phase, PickError, PickResult
from fruit_perception.harvest.picker import Picker
from fruit_perception.io.notes import Notes
from fruit_perception.io.pick_log import FILE_NAME, PickRecord, read_picks
from fruit_perception.pipeline import Perception
from fruit_perception.simulated_harvest.arm import SimulatedArm
from fruit_perception.simulated_harvest.kinematics import CAMERA
from fruit_perception.simulated_harvest.layout import STATIONS, Conditions, planner_settings, set_up
from fruit_perception.simulated_harvest.tally import TrueTally
from fruit_perception.simulated_harvest.timeline import Timeline

_GOALS_AT_A_STATION = 3
"""After a halt the goal is sent again, as an operator would."""
_AT_THE_FRUIT = Phase.REFRESH, Phase.APPROACH, Phase.GRIP


class SimulatedHarvest:
    """The arm looks from each of `layout.STATIONS`, and then picks all that it can from each.

    Args:
        perception: With `layout.perception_settings`. It is reset.
        planner: Changes to the planner's settings, by name. A wrong one raises InputError.

    Attributes:
        phase: The picker's, or None on the way to a station.
        halts: The results that stopped the arm before a station was done.
    """

    def __init__(
        self, conditions: Conditions, perception: Perception, planner: Mapping[str, Any]
    ) -> None:
        self.settings = planner_settings(perception.settings, planner)
        self.cell, camera, self.referee = set_up(conditions, perception.settings)
        self.timeline = Timeline(self.cell, camera, perception)
        self.arm = SimulatedArm(self.cell, self.timeline, self.settings.speed.scaling)
        self.phase: Phase | None = None
        self.halts: list[PickResult] = []
        self._motions_before = self._records_before = 0
        perception.reset()

    def run(self, on_record: Callable[[PickRecord], object] = lambda record: None) -> TrueTally:
        """Call it once. `on_record` gets each new line of picks.jsonl."""
        with TemporaryDirectory() as scratch:
            folder = self.settings.pick_log.folder or scratch
            settings = self.settings.changed({"state_folder": scratch, "pick_log.folder": folder})
            picker, log = Picker(self.timeline.sight, settings), Path(folder, FILE_NAME)

            def end_attempt() -> None:
                if self.arm.motions > self._motions_before:
                    self.referee.end_attempt()
                records = read_picks(log, Notes()) if log.exists() else []
                for record in records[self._records_before :]:
                    on_record(record)
                self._motions_before, self._records_before = self.arm.motions, len(records)

            for station in (STATIONS[0], *STATIONS[:0:-1]):
                self._go_to(station)
                self.timeline.film()
            for station in STATIONS:
                self._go_to(station)
                if not self._clear_station(picker, end_attempt):
                    break  # The arm may be in the tree, from where no free motion may start.
        return self.referee.tally()

    def _clear_station(self, picker: Picker, end_attempt: Callable[[], None]) -> bool:
        def on_phase(phase: Phase, *_: object) -> None:
            if phase is Phase.CHOOSE:
                end_attempt()
            self.phase, self.timeline.is_approaching = phase, phase in _AT_THE_FRUIT

        for _ in range(_GOALS_AT_A_STATION):
            result = picker.harvest(self.arm, self.arm, on_phase)[0]
            end_attempt()
            if result.outcome is Outcome.NO_FRUIT:
                return True
            self.halts.append(result)
        return False

    def _go_to(self, camera_pose: Array) -> None:
        """The stations are outside the canopy, and so is the direct way between them."""
        self.phase, self.timeline.is_approaching, cell = None, False, self.cell
        joints = cell.robot.solve(camera_pose, cell.robot.home, CAMERA)
        assert joints is not None
        with suppress(PickError):
            self.arm.execute(self.arm.plan(cell.joints, joints), lambda: None)
        self._motions_before = self.arm.motions
