"""The motions of one pick. Every one passes the checks here before the arm gets it."""

from collections.abc import Callable, Sequence
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from fruit_perception.core.arrays import Array
from fruit_perception.harvest.arm import Arm, Motion, joint_gap
from fruit_perception.harvest.outcome import HALTS, Outcome, PickError
from fruit_perception.harvest.poses import separation
from fruit_perception.harvest.settings import PlannerSettings
from fruit_perception.harvest.watch import POLL_PERIOD, Watch

WHOLE_PATH = 1 - 1e-6
ARRIVED = 1e-3
"""Joints within this of their goal need no motion."""
SETTLING_TIME = 1.0
"""Seconds for which an arm may still creep to the end of a motion that it has reported done."""


class _StoppedError(PickError):
    """It passes through `Arm.execute`, which stops the arm."""


class Legs(NamedTuple):
    """A motion to the edge of the plants, and the straight way in. Either may be needless."""

    outside: Motion | None
    way_in: Motion | None

    @property
    def whole(self) -> Motion | None:
        """One after the other."""
        outside, way_in = self
        return outside.then(way_in) if outside and way_in else outside or way_in


class Mover:
    """Poses are those of the tool centre point. `at` is where the joints are, or would be.

    `before_motion` gets each motion before the arm does. `ways_out` is that of `Surroundings`.
    Every method may raise PickError.
    """

    def __init__(
        self, arm: Arm, settings: PlannerSettings, watch: Watch,
        before_motion: Callable[[Motion], None],
        ways_out: Callable[[Array], list[tuple[Array, Array]]] = lambda joints: [],
    ) -> None:  # fmt: skip
        self._arm = arm
        self._settings = settings
        self._watch = watch
        self._before_motion, self._ways_out = before_motion, ways_out
        self._tcp = settings.tcp.transform
        self._link = np.linalg.inv(self._tcp)
        self.at = self._measure()
        self.done: list[Motion] = []

    def present_pose(self) -> Array:
        """Where the tool really is."""
        return self._arm.pose_of(self._settings.tool_link) @ self._tcp

    def solutions(self, poses: Sequence[Array]) -> list[tuple[int, Array]]:
        """The index and joints of each pose that can be reached, the least travel first."""
        found = []
        for index, pose in enumerate(poses):
            self._watch.check()
            if (joints := self._arm.solve(pose @ self._link, self.at)) is not None:
                found.append((index, joints))
        return sorted(found, key=lambda each: np.abs(each[1] - self.at).sum())

    def free(self, goal: Array) -> Motion | None:
        """A free motion to joint positions; None if the arm is there."""
        return self.legs(goal).whole

    def legs(self, goal: Array) -> Legs:
        """The same in two parts.

        A sideways swing among the plants meets twigs that no camera has seen. So the tool leaves
        and enters them along its own axis, through the space that the wrist fills anyway.
        """
        self._watch.check()
        if joint_gap(goal, self.at) < ARRIVED:
            return Legs(None, None)
        out, back = self.way_out(self.at), self.way_out(goal)
        start, end = out.positions[-1] if out else self.at, back.positions[-1] if back else goal
        if joint_gap(start, end) >= ARRIVED:
            motion = _timed(self._arm.plan(start, end))
            out = out.then(motion) if out else motion.unwound_to(self.at)
        return Legs(out, back.backwards() if back else None)

    def has_whole_way_out(self, joints: Array) -> bool:
        """Whether a straight line leads from these joints right out of the plants."""
        longest = self._ways_out(joints)[:1]
        return not longest or self._first_possible(joints, longest) is not None

    def way_out(self, joints: Array) -> Motion | None:
        """As much of that line as is possible. None if none of it is, or none is needed."""
        return self._first_possible(joints, self._ways_out(joints))

    def _first_possible(self, joints: Array, ways: list[tuple[Array, Array]]) -> Motion | None:
        for poses in ways:
            try:
                return self.line(joints, poses, is_slow=False)
            except PickError as error:
                if error.outcome in HALTS:
                    raise
        return None

    def line(self, start: Array, poses: Sequence[Array], is_slow: bool = True) -> Motion:
        """A whole line without a jump, from `poses[0]`, where the joints are `start`."""
        self._watch.check()
        motion, share = self._arm.plan_line(start, [pose @ self._link for pose in poses[1:]])
        if not share >= WHOLE_PATH:
            message = (
                f"Only {np.floor(share * 100):.0f}% of a straight line is free and within reach."
            )
            raise PickError(Outcome.PARTIAL_PATH, message)
        length, turn = np.sum([separation(*pair) for pair in pairwise(poses)], axis=0)
        motion = _timed(motion).unwound_to(start)
        steps = np.abs(np.diff(motion.positions, axis=0))
        if not len(steps):
            return motion
        # MoveIt resamples its answer in time, which smooths a jump into many small steps. So the
        # measure is a joint's whole travel, against what the line and its turn can explain.
        travel = steps.sum(0)
        if travel.max() > turn + self._settings.max_joint_swing * max(1, length / 0.1):
            joint = motion.joint_names[travel.argmax()]
            message = f"{joint} would swing {travel.max():.1f} rad in {length * 100:.0f} cm."
            raise PickError(Outcome.JOINT_JUMP, message)
        if not is_slow:
            return motion
        speed = self._settings.speed
        joint_speed = (steps / np.diff(motion.times)[:, None]).max()
        tool_speed = 2 * length / motion.times[-1]  # From rest to rest, twice the mean at most.
        return motion.slowed(max(1, joint_speed / speed.joint, tool_speed / speed.tool))

    def run(self, motion: Motion | None, until: Callable[[], bool] = lambda: False) -> bool:
        """Follow a motion that starts at the measured joints, and see that the arm arrives.

        Gives False if the arm stopped on the way, because `until` became true.
        """

        def check() -> None:
            self._watch.check()
            if until():
                raise _StoppedError(Outcome.TARGET_MOVED, "The motion is no longer wanted.")

        self._watch.check()
        if motion is None or len(motion.times) < 2:
            return True
        if self._settings.execute:
            self._before_motion(motion)  # A disk can be slow, so the checks come after this.
            self.at = self._measure()
            motion = motion.unwound_to(self.at)
            self._require_at(motion.positions[0], "The motion was refused: it starts")
            try:
                check()
                self._arm.execute(motion, check)
            except _StoppedError:
                self.at = self._measure()
                self._watch.note_stillness()
                return False
            self._arrive(motion.positions[-1])
        else:
            self.at = motion.positions[-1]
        self.done.append(motion)
        return True

    def go_to(self, poses: Sequence[Array], name: str, needs_way_in: bool = False) -> None:
        """Move freely to whichever of the poses is nearest. `name` is for the error.

        With `needs_way_in`, a pose among the plants counts only if a straight line leads to it.
        """
        for _, joints in self.solutions(poses):
            if not needs_way_in or self.has_whole_way_out(joints):
                self.run(self.free(joints))
                return
        raise PickError(Outcome.UNREACHABLE, f"The arm cannot reach {name}.")

    def _measure(self) -> Array:
        return np.array(self._arm.joints(), float)

    def _arrive(self, end: Array) -> None:
        clock = self._watch.clock
        deadline = clock.monotonic() + SETTLING_TIME
        self.at = self._measure()
        while not self._is_at(end) and clock.monotonic() < deadline:
            clock.sleep(POLL_PERIOD)
            self.at = self._measure()
        self._watch.note_stillness()
        self._require_at(end, "The motion was reported done, but it ends")

    def _is_at(self, joints: Array) -> bool:
        return joint_gap(joints, self.at) <= self._settings.joint_tolerance

    def _require_at(self, joints: Array, what: str) -> None:
        if not self._is_at(joints):
            where = f"{joint_gap(joints, self.at):.3f} rad from the measured joints"
            raise PickError(Outcome.MOTION_FAILED, f"{what} {where}. See joint_tolerance.")


def _timed(motion: Motion) -> Motion:
    """MoveIt reports success for a line that it failed to time. Every point is then at 0 s."""
    if not (len(motion.times) and np.all(np.diff(motion.times) > 0)):
        advice = "Give every joint a velocity and an acceleration limit."
        raise PickError(Outcome.NOT_READY, f"The planner gave a motion without timing. {advice}")
    return motion
