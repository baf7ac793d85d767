"""How a pick goes and ends. The values are those of action/PickFruit.action."""

from dataclasses import dataclass, field
from enum import Enum

from fruit_perception.harvest.arm import Motion


class Phase(Enum):
    """The steps of a pick, in order."""

    CHOOSE = "choose"
    LOOK = "look"
    REACH = "reach"
    TRAVEL = "travel"
    REFRESH = "refresh"
    APPROACH = "approach"
    GRIP = "grip"
    DETACH = "detach"
    RETREAT = "retreat"
    PLACE = "place"
    RETURN = "return"


class Outcome(Enum):
    """How a pick ended. The action's file explains each."""

    PICKED = "picked"
    PLANNED = "planned"
    NOT_READY = "not_ready"
    NO_FRUIT = "no_fruit"
    NOT_PICKABLE = "not_pickable"
    SET_ASIDE = "set_aside"
    UNREACHABLE = "unreachable"
    NO_PATH = "no_path"
    PARTIAL_PATH = "partial_path"
    JOINT_JUMP = "joint_jump"
    STALE_TARGET = "stale_target"
    TARGET_MOVED = "target_moved"
    GRIP_FAILED = "grip_failed"
    NOT_DETACHED = "not_detached"
    MOTION_FAILED = "motion_failed"
    CAMERA_SILENT = "camera_silent"
    CANCELLED = "cancelled"
    NOT_CONFIRMED = "not_confirmed"
    DROPPED = "dropped"
    ON_HOLD = "on_hold"
    NEEDS_OPERATOR = "needs_operator"
    OBSTRUCTED = "obstructed"


INTERRUPTIONS = (
    Outcome.CANCELLED, Outcome.CAMERA_SILENT, Outcome.NOT_READY, Outcome.ON_HOLD,
    Outcome.NEEDS_OPERATOR, Outcome.OBSTRUCTED,
)  # fmt: skip
"""No fault of the fruit, so they use up none of its attempts."""
HALTS = (*INTERRUPTIONS, Outcome.MOTION_FAILED)
"""After these the arm stays where it is."""


class PickError(Exception):
    """Ends a pick with this outcome. The message is a sentence for the operator."""

    def __init__(self, outcome: Outcome, message: str) -> None:
        super().__init__(message)
        self.outcome = outcome


@dataclass
class PickResult:
    """`id` is -1 if no fruit was chosen. `detached` is true once the fruit is known to be off."""

    outcome: Outcome = Outcome.NO_FRUIT
    message: str = ""
    id: int = -1
    phase: Phase = Phase.CHOOSE
    detached: bool = False
    motions: list[Motion] = field(default_factory=list)
    """In order: what the arm did or, without `execute`, would do."""

    @property
    def succeeded(self) -> bool:
        """Whether the fruit is known to be picked or, without `execute`, its pick was planned."""
        return self.outcome in (Outcome.PICKED, Outcome.PLANNED)

    def record(self, error: PickError) -> None:
        """Add a fault. The outcome is the first that halts the arm, or else the first of all."""
        halts_first = error.outcome in HALTS and self.outcome not in HALTS
        if not self.message or self.succeeded or halts_first:
            self.outcome = error.outcome
        if str(error) not in self.message:
            self.message = f"{self.message} {error}".strip()


@dataclass
class Tally:
    """The attempts of a harvest. `failed` counts every outcome but the other two."""

    picked: int = 0
    not_confirmed: int = 0
    failed: int = 0

    def add(self, outcome: Outcome) -> None:
        """Count one attempt."""
        if outcome is Outcome.PICKED:
            self.picked += 1
        elif outcome is Outcome.NOT_CONFIRMED:
            self.not_confirmed += 1
        else:
            self.failed += 1
