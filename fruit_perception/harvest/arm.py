"""All that a pick needs from a robot. Implement `Arm` and `Hand` to use another motion planner.

Poses are 4x4 transforms in the fixed frame, lengths are in metres, and joint positions in radians
or metres. A method that cannot do its work raises `outcome.PickError`. The other protocols
are optional: the picker uses their methods where an arm or a hand has them.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Protocol, runtime_checkable

import numpy as np

from fruit_perception.core.arrays import Array


@dataclass(frozen=True, eq=False)
class Motion:
    """A joint trajectory: `times` is (N,) seconds from 0, and the other arrays are (N, joints)."""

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

    def waypoints(self, step: float) -> Array:
        """Joint positions along the path, both ends included, that differ by at most `step`."""
        travel = np.append(0, np.abs(np.diff(self.positions, axis=0)).max(1).cumsum())
        along = np.linspace(0, travel[-1], int(travel[-1] / step) + 2)
        return np.transpose([np.interp(along, travel, column) for column in self.positions.T])

    def backwards(self) -> "Motion":
        """The same path from its end to its start."""
        times, positions = self.times[-1] - self.times[::-1], self.positions[::-1]
        return Motion(
            self.joint_names, times, positions, -self.velocities[::-1], self.accelerations[::-1]
        )

    def then(self, other: "Motion") -> "Motion":
        """This motion, and one that starts at rest where it ends."""
        other = other.unwound_to(self.positions[-1])
        return Motion(
            self.joint_names,
            np.append(self.times, self.times[-1] + other.times[1:]),
            np.vstack([self.positions, other.positions[1:]]),
            np.vstack([self.velocities, other.velocities[1:]]),
            np.vstack([self.accelerations, other.accelerations[1:]]),
        )

    def unwound_to(self, joints: Array) -> "Motion":
        """The same motion, moved by whole turns so that it starts nearest to `joints`.

        Planners give a continuous joint within half a turn of zero, wherever the joint stands.
        """
        return replace(self, positions=self.positions + whole_turns(joints - self.positions[0]))


def whole_turns(angles: Array) -> Array:
    """The nearest multiple of 2 pi to each angle."""
    return np.asarray(2 * np.pi * np.round(angles / (2 * np.pi)))


def joint_gap(first: Array, second: Array) -> float:
    """The largest difference between two sets of joint positions, apart from whole turns."""
    return float(np.abs(first - second - whole_turns(first - second)).max())


@dataclass(frozen=True, eq=False)
class Ball:
    """A fruit as an obstacle."""

    id: int
    centre: Array
    radius: float


class Arm(Protocol):
    """Goals are poses of `tool_link`. Only `execute` moves anything."""

    def joints(self) -> Array:
        """The measured positions of the group's joints.

        Each pick asks this first, and again before and after every motion.
        """

    def pose_of(self, frame: str) -> Array:
        """Where a link or another frame is now. `check` may ask this during a motion."""

    def set_fruit(self, obstacles: Sequence[Ball], held: Ball | None = None) -> None:
        """Replace all fruit in the scene. The centre of `held` is in `tool_link`.

        Shrink a fruit that the robot touches now: it could never move away from it.
        """

    def forget_voxels(self) -> None:
        """Empty the map that sensors fill, if there is one."""

    def solve(self, pose: Array, seed: Array) -> Array | None:
        """Collision-free joint positions for a pose, near `seed`. None if there are none."""

    def plan(self, start: Array, goal: Array) -> Motion:
        """A collision-free motion between joint positions, at `speed.scaling`."""

    def plan_line(self, start: Array, poses: Sequence[Array]) -> tuple[Motion, float]:
        """Straight lines through the poses at `speed.scaling`, and the share that is possible."""

    def execute(self, motion: Motion, check: Callable[[], None]) -> None:
        """Move, calling `check` all the while. If it raises, stop the arm and pass that on."""


class Hand(Protocol):
    """Each command returns once it is done. It may be repeated, and must then change nothing."""

    def open(self, gap: float) -> None:
        """Let go, and open to a gap in metres."""

    def close(self) -> None:
        """Grip, suck or cut."""


@runtime_checkable
class FencedArm(Protocol):
    """An arm must have this to be used with the `keep_out` setting."""

    def set_keep_out(self, corners: Array) -> None:
        """Replace the boxes that every link avoids: (boxes, 2, 3), a low and a high corner each."""


@runtime_checkable
class MappedArm(Protocol):
    """Without this, the arm's links and its free motions know nothing of the map."""

    def set_obstacles(self, corners: Array) -> None:
        """Replace the map's boxes, given as for `set_keep_out`. There may be thousands.

        Leave out those that the robot touches now, or it could never move away. Until no box is
        given, which ends a pick, keep leaving them out, or it could not come back.
        """

    def pose_at(self, joints: Array) -> Array:
        """Where `tool_link` would be with these joint positions."""


@runtime_checkable
class SensingHand(Protocol):
    """Without this, only the camera can confirm a pick."""

    def holds_fruit(self) -> bool | None:
        """Whether something is in the gripper now. None if it cannot tell."""


@runtime_checkable
class WatchedHand(Protocol):
    """Without this, a dead gripper is noticed only at its next command."""

    def why_not_ready(self) -> str:
        """A sentence that stops the arm, or "". It is asked often, so it must not wait."""
