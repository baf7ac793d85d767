"""Each attempt into picks.jsonl, also one that a kill or a power cut ends."""

from collections.abc import Callable
from contextlib import suppress
from datetime import datetime, timezone
from pathlib import Path

from fruit_perception.core.target import Target
from fruit_perception.harvest.journal import Journal
from fruit_perception.harvest.outcome import Outcome, Phase, PickResult
from fruit_perception.harvest.settings import PlannerSettings
from fruit_perception.harvest.sight import Sight
from fruit_perception.io.pick_log import PickRecord, append_pick
from fruit_perception.io.whole_file import write_whole

PENDING_FILE = "attempt.json"
"""The line that stands for the attempt under way, if its process ends. It is beside the journal,
whose lock shows that its writer is gone."""
SAVED_PHASES = (Phase.GRIP, Phase.PLACE)
NO_FRAMES = (Outcome.PICKED, Outcome.CANCELLED, Outcome.ON_HOLD, Outcome.NOT_READY)
"""The pictures cannot explain these."""


class AttemptLog:
    """Serves one pick, inside `journal.opened()`. A disk's fault goes into the result's message."""

    def __init__(
        self, file: Path, journal: Journal, sight: Sight, settings: PlannerSettings,
        result: PickResult,
    ) -> None:  # fmt: skip
        self._file, self._sight, self._settings, self._result = file, sight, settings, result
        self._journal = journal
        self._record: PickRecord | None = None
        self._write_frames: Callable[[], str] | None = None
        self._phase, self._since = Phase.CHOOSE, sight.clock.monotonic()

    def recover(self) -> None:
        """Append the attempt that an earlier process left."""
        if pending := self._pending():
            with suppress(OSError, ValueError):
                append_pick(self._file, PickRecord.from_line(pending.read_bytes()))
                pending.unlink()

    def begin(self, target: Target, gripper_kind: str) -> None:
        """Before the first motion or command for this fruit."""
        self._since = self._sight.clock.monotonic()
        self._record = PickRecord(
            time=datetime.now(timezone.utc).isoformat(timespec="microseconds"),
            stamp=float(self._sight.now()),
            id=int(target.id),
            species=target.species,
            ripeness=target.ripeness,
            frame_id=self._settings.target_frame,
            position=target.position.tolist(),
            diameter=float(target.diameter),
            strategy=target.hint.strategy,
            gripper=gripper_kind,
            outcome=Outcome.CANCELLED.value,
            phase=Phase.CHOOSE.value,
            detached=False,
            message="The planner ended during this attempt, in this phase or a later one.",
        )
        self._save_pending(self._record)

    def enter(self, phase: Phase) -> None:
        """A phase begins."""
        if record := self._record:
            self._count_time(record)
            self._phase, record.phase, record.detached = phase, phase.value, self._result.detached
            if phase in SAVED_PHASES:
                self._save_pending(record)

    def hold_frames(self, outcome: Outcome) -> None:
        """The attempt has just failed so. The first failure's frames are kept."""
        if self._record and not self._write_frames and outcome not in NO_FRAMES:
            budget = self._settings.pick_log.frame_budget
            self._write_frames = self._sight.hold_frames(self._file.parent, budget)

    def end(self) -> None:
        """Append the attempt, if there was one."""
        record, result = self._record, self._result
        if record is None:
            return
        self._count_time(record)
        if result.message:  # Otherwise an error is on its way to the caller.
            record.outcome, record.message = result.outcome.value, result.message
            record.phase, record.detached = result.phase.value, result.detached
        if self._write_frames:
            self._save_pending(record)  # The frames take seconds.
            try:
                record.frames = self._write_frames() or None
            except OSError as error:
                self._tell("The frames", error)
        # With the same line in both files, `recover` can tell whether it was appended.
        self._save_pending(record)
        try:
            append_pick(self._file, record)
            if pending := self._pending():
                pending.unlink(missing_ok=True)
        except OSError as error:
            self._tell("The attempt", error)

    def _count_time(self, record: PickRecord) -> None:
        now, name = self._sight.clock.monotonic(), self._phase.value
        record.phases_sec[name] = round(record.phases_sec.get(name, 0) + now - self._since, 3)
        record.duration_sec, self._since = round(sum(record.phases_sec.values()), 3), now

    def _pending(self) -> Path | None:
        return self._journal.folder and self._journal.folder / PENDING_FILE

    def _save_pending(self, record: PickRecord) -> None:
        if pending := self._pending():
            with suppress(OSError):  # The journal tells of this folder's faults.
                write_whole(pending, record.as_line())

    def _tell(self, what: str, error: OSError) -> None:
        self._result.message += (
            f" {what} could not be kept in {self._file.parent}: {error.strerror}. "
            "See pick_log.folder."
        )
