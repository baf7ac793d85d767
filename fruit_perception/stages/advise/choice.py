"""What was decided for one fruit."""

from dataclasses import dataclass

from fruit_perception.core.arrays import Array


@dataclass
class Choice:
    """`strategy` is one of STRATEGIES, and `clearance` is in metres."""

    strategy: str
    reason: str
    way: "Array | None" = None  # the approach in the map's frame, if it is free
    clearance: float = 0.0
    blockers: tuple[int, ...] = ()  # rows
    disputed_at_sec: float | None = None  # since when this approach has had another strategy
