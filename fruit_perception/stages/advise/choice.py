"""What was decided for one fruit."""

from dataclasses import dataclass

from fruit_perception.core.arrays import Array


@dataclass
class Choice:
    """`strategy` is one of STRATEGIES, and `clearance` is in metres."""

    strategy: str
    reason: str
    way: int = 0  # the approach, as an index into the fan
    clearance: float = 0.0
    blockers: tuple[int, ...] = ()  # rows
    dissent: int = 0  # the frames in a row that called this approach by another strategy
    survey: "Array | None" = None  # the coarse test of the fan, if the next frame may reuse it


def millimetres(metres: float) -> str:
    """A length as text for a reason."""
    return f"{metres * 1000:.0f} mm"
