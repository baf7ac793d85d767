"""How a pick goes and ends. The values are those of action/PickFruit.action."""

from dataclasses import dataclass, field
from enum import Enum

from fruit_perception.harvest.arm import Motion


class Phase(Enum):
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


INTERRUPTIONS = (Outcome.CANCELLED, Outcome.CAMERA_SILENT, Outcome.NOT_READY)
"""No fault of the fruit, so they use up none of its attempts."""
HALTS = (*INTERRUPTIONS, Outcome.MOTION_FAILED)
"""After these the arm stays where it is."""


class PickError(Exception):
    def __init__(self, outcome: Outcome, message: str) -> None:
        super().__init__(message)
        self.outcome = outcome


@dataclass
class PickResult:
    outcome: Outcome = Outcome.NO_FRUIT
    message: str = ""
    id: int = -1
    phase: Phase = Phase.CHOOSE
    detached: bool = False
    motions: list[Motion] = field(default_factory=list)
    """In order: what the arm did or, without `execute`, would do."""

    @property
    def succeeded(self) -> bool:
        return self.outcome in (Outcome.PICKED, Outcome.PLANNED)
