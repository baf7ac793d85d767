"""All that a pick needs from a robot. Implement `Arm` and `Hand` to use another motion planner.

Poses are 4x4 transforms in the fixed frame. A method that cannot do its work raises PickError.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Protocol

from fruit_perception.core.arrays import Array


@dataclass(frozen=True, eq=False)
class Motion:
    """A joint trajectory: `times` is (N,) from 0, and the other arrays are (N, joints)."""

    joint_names: tuple[str, ...]
    times: Array
    positions: Array
    velocities: Array
    accelerations: Array

    def slowed(self, factor: float) -> "Motion":
        """The same path in `factor` times the time."""
        return replace(
            self,
            times=self.times * factor,
            velocities=self.velocities / factor,
            accelerations=self.accelerations / factor**2,
        )


@dataclass(frozen=True, eq=False)
class Ball:
    """A fruit as an obstacle."""

    id: int
    centre: Array
    radius: float


class Arm(Protocol):
    """Goals are poses of `tool_link`. Only `execute` moves anything."""

    def joints(self) -> Array:
        """The present positions of the group's joints. Each pick asks this first."""

    def pose_of(self, frame: str) -> Array:
        """Where a link or another frame is now."""

    def set_fruit(self, obstacles: Sequence[Ball], held: Ball | None = None) -> None:
        """Replace all fruit in the scene. The centre of `held` is in `tool_link`."""

    def forget_voxels(self) -> None:
        """Empty the map that sensors fill, if there is one."""

    def solve(self, pose: Array, seed: Array) -> Array | None:
        """Collision-free joint positions for a pose."""

    def plan(self, start: Array, goal: Array) -> Motion:
        """A collision-free motion between joint positions, at `speed.scaling`."""

    def plan_line(self, start: Array, poses: Sequence[Array]) -> tuple[Motion, float]:
        """Straight lines through the poses at `speed.scaling`, and the share that is possible."""

    def execute(self, motion: Motion, check: Callable[[], None]) -> None:
        """Move, calling `check` all the while. If it raises, stop the arm and pass that on."""


class Hand(Protocol):
    def open(self, gap: float) -> None:
        """Let go, and open to a gap in metres."""

    def close(self) -> None:
        """Grip, suck or cut."""
