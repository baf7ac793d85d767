"""Choose a fruit, pick it, and tidy up however that ends."""

import sys
import zlib
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path

import numpy as np

from fruit_perception.core.arrays import Array
from fruit_perception.core.target import Target
from fruit_perception.harvest.arm import Arm, Ball, FencedArm, Hand, Motion, WatchedHand, joint_gap
from fruit_perception.harvest.attempt_log import AttemptLog
from fruit_perception.harvest.journal import Journal, default_folder
from fruit_perception.harvest.mover import Mover
from fruit_perception.harvest.outcome import (
    HALTS,
    INTERRUPTIONS,
    Outcome,
    Phase,
    PickError,
    PickResult,
    Tally,
)
from fruit_perception.harvest.pick import Pick, UnwantedError, require_free
from fruit_perception.harvest.queue import Attempts, Queue, is_free
from fruit_perception.harvest.settings import PlannerSettings
from fruit_perception.harvest.sight import Sight
from fruit_perception.harvest.surroundings import Surroundings
from fruit_perception.harvest.watch import VIEWS_TO_BE_GONE, Watch, ball
from fruit_perception.io.pick_log import FILE_NAME
from fruit_perception.settings.gripper import load_gripper
from fruit_perception.settings.keep_out import KeepOut

AMONG_FRUIT = 0.8
"""Of the gripper's standoff. A tool that is nearer to a fruit makes no free motion."""
ANOTHER_VIEW = 0.1
"""Radians by which the caller has moved a joint between two picks."""
NO_WAY = (
    Outcome.UNREACHABLE, Outcome.NO_PATH, Outcome.PARTIAL_PATH, Outcome.JOINT_JUMP,
    Outcome.TARGET_MOVED,
)  # fmt: skip


class Picker:
    """Runs one `pick` at a time, while another thread feeds `sight`.

    What a stopped pick still owes is kept in `settings.state_folder`. If that is empty, a
    folder under ROS_HOME serves where it can, and a record that does not fit the arm is taken for
    another arm's. Each attempt is appended to `log_file`.

    Raises InputError if the gripper profile cannot be read.
    """

    def __init__(self, sight: Sight, settings: PlannerSettings) -> None:
        self.sight = sight
        self.settings = settings
        self.gripper = load_gripper(settings.gripper)
        self.attempts = Attempts()
        folder = settings.state_folder or _folder_of_program(settings)
        self._journal = Journal(folder, is_shared=not settings.state_folder)
        self.log_file = Path(settings.pick_log.folder or folder, FILE_NAME).expanduser().absolute()
        self._forgets_start = False
        self._left_at: Array | None = None

    def use(self, settings: PlannerSettings) -> None:
        """Between picks only. What failed under other settings may be tried again.

        The gripper and the folders stay those of the start.
        """
        if settings != self.settings:
            self.settings = settings
            self.attempts.clear()

    def reset(self) -> None:
        """Forget the attempts, and where a stopped pick began."""
        self.attempts.clear()
        self._forgets_start = True

    def acknowledge(self) -> None:
        """Forget a stopped pick: the operator has taken the arm out and emptied the gripper.

        Between picks only. Raises PickError if the record cannot be removed.
        """
        with self._journal.opened():
            self._journal.clear()

    def queue(self, targets: Sequence[Target], pose_of: Callable[[str], Array]) -> Queue:
        """The order of picking, without the fruit that lie in the bin. `pose_of` is the arm's."""
        return self.attempts.queue(self._hanging(targets, pose_of), self.settings.max_attempts)

    def pick(
        self,
        arm: Arm,
        hand: Hand,
        fruit_id: int | None = None,
        on_phase: Callable[[Phase, int], None] = lambda phase, fruit_id: None,
        why_stop: Callable[[], str] = lambda: "",
        preview: bool = False,
        why_hold: Callable[[], str] = lambda: "",
    ) -> PickResult:
        """Finish what a stopped pick owes, then pick that fruit or, for None, the next best.

        `on_phase` gets each phase and the fruit's id, which is -1 until one is chosen. The arm
        stops once `why_stop` or `why_hold` gives a reason, and the outcome is then `cancelled` or
        `on_hold`. A preview never moves, and uses up no attempt.

        This waits until the pick has ended. A PickError of `arm` or `hand` becomes the result's
        outcome. Any other error is passed on, once the scene is clean.
        """
        settings = self.settings.changed({"execute": False}) if preview else self.settings
        journal = self._journal if settings.execute else Journal("")
        watched = hand if settings.execute and isinstance(hand, WatchedHand) else None

        def guard() -> None:
            if reason := settings.execute and why_hold():
                raise PickError(Outcome.ON_HOLD, reason)
            if reason := why_stop():
                raise PickError(Outcome.CANCELLED, reason)
            if watched and (reason := watched.why_not_ready()):
                raise PickError(Outcome.NOT_READY, reason)
            surroundings.check()

        def enter(phase: Phase) -> None:
            result.phase = phase
            log.enter(phase)
            on_phase(phase, result.id)

        def before_motion(motion: Motion) -> None:
            journal.state.path = motion.positions
            journal.write()
            surroundings.expect(motion)

        result, sight, gripper = PickResult(), self.sight, self.gripper
        surroundings = Surroundings(arm, sight, settings, gripper, journal)
        watch = Watch(sight, settings, guard, surroundings.needs_depth, gripper.tolerance)
        log = AttemptLog(self.log_file, journal, sight, settings, result)
        try:
            enter(Phase.CHOOSE)
            with journal.opened():
                log.recover()
                journal.read()
                if journal.state.stroke is not None:
                    watch.excuse_faults(settings.max_blind_time)
                # What is wrong with a view may last for as long as the camera stays there.
                watch.is_withdrawing = bool(settings.camera_frame) and journal.state.is_owed
                watch.check()
                mover = Mover(arm, settings, watch, before_motion, surroundings.ways_out)
                result.motions = mover.done
                pick = Pick(
                    arm, hand, gripper, settings, watch, mover, surroundings, journal, log, result,
                    enter,
                )  # fmt: skip
                if settings.execute:
                    self._note_start(mover.at)
                try:
                    self._run(pick, fruit_id, counted=not preview)
                except PickError as error:
                    result.record(error)
                finally:
                    self._left_at = mover.at if settings.execute else self._left_at
                    watch.stop_following()
                    log.end()
        except PickError as error:
            result.record(error)
        return result

    def harvest(
        self,
        arm: Arm,
        hand: Hand,
        on_phase: Callable[[Phase, int, Tally], None] = lambda phase, fruit_id, tally: None,
        why_stop: Callable[[], str] = lambda: "",
        why_hold: Callable[[], str] = lambda: "",
    ) -> tuple[PickResult, Tally]:
        """Pick until no fruit is left or the arm halts. It needs `execute` and a drop pose.

        Gives the result that ended it, which is `no_fruit` if all went well, and the tally.
        The arguments are those of `pick`, except that `on_phase` also gets the tally so far.
        """
        tally = Tally()
        if not (self.settings.execute and self.settings.drop.frame):
            return PickResult(
                Outcome.NOT_READY, "A harvest needs `execute` and `drop.frame`."
            ), tally

        def report(phase: Phase, fruit_id: int) -> None:
            on_phase(phase, fruit_id, tally)

        while True:
            result = self.pick(arm, hand, None, report, why_stop, why_hold=why_hold)
            if result.id != -1:
                tally.add(result.outcome)
            if result.id == -1 or result.outcome in HALTS:
                return result, tally

    def _run(self, pick: Pick, fruit_id: int | None, counted: bool) -> None:
        arm, result, boxes = pick.arm, pick.result, KeepOut(pick.settings.keep_out).corners
        if len(boxes) and not isinstance(arm, FencedArm):
            message = "keep_out is set, but this arm has no set_keep_out method to obey it."
            raise PickError(Outcome.NOT_READY, message)
        try:
            if isinstance(arm, FencedArm):
                arm.set_keep_out(boxes)
            if pick.settings.execute and (kept := self._resume(pick)):
                result.id = kept.id
                message = (
                    "The fruit of a stopped pick may be in the gripper. The next pick opens it."
                )
                raise PickError(Outcome.NOT_CONFIRMED, message)
            pick.watch.excuse_faults(0)
            pick.watch.is_withdrawing = False
            target = self._wait_for_choice(fruit_id, pick.watch, arm)
            # Without a drop pose the caller moves the arm between picks, and a fruit with it.
            if pick.settings.drop.frame or pick.journal.state.path is None:
                hanging = self._hanging(pick.watch.targets, arm.pose_of)
                self._require_clear(pick, [ball(each) for each in hanging])
            result.id = target.id
            self._attempt(pick, target, counted)
        except PickError as error:
            result.record(error)
        finally:
            arm.set_fruit([])
            pick.surroundings.clear()
            if isinstance(arm, FencedArm):
                arm.set_keep_out(boxes[:0])

    def _resume(self, pick: Pick) -> Ball | None:
        """Do what a stopped pick left undone. Gives a fruit that stays in the gripper."""
        journal, tolerance = pick.journal, pick.settings.joint_tolerance
        is_doubtful = journal.is_shared and journal.is_inherited
        if is_doubtful and not journal.state.is_under_way(pick.mover.at, tolerance):
            journal.disown()
        if (state := journal.state).is_owed:
            tool = pick.mover.present_pose()[:3, 3]
            state.check(pick.mover.at, tool, tolerance, journal.is_inherited)
            if state.stroke is None:
                self._require_clear(pick, state.on_tree)
        if self._forgets_start:
            state.start = None
        journal.is_inherited = self._forgets_start = False
        return pick.finish()

    def _note_start(self, joints: Array) -> None:
        last = self._left_at
        if last is None or last.shape != joints.shape or joint_gap(last, joints) > ANOTHER_VIEW:
            self.attempts.forget_those_without_a_way()

    def _require_clear(self, pick: Pick, fruit: Sequence[Ball]) -> None:
        """An arm that no motion of ours has brought among the fruit has no known way out."""
        settings, gripper = pick.settings, self.gripper
        if not settings.execute or pick.journal.state.is_on_path(
            pick.mover.at, settings.joint_tolerance
        ):
            return
        tool = pick.mover.present_pose()[:3, 3]
        for each in fruit:
            setback = 0 if gripper.kind == "fingers" else each.radius
            if np.linalg.norm(each.centre - tool) - setback < AMONG_FRUIT * gripper.standoff:
                message = (
                    f"The tool is at fruit {each.id}, and the way that it came is not known. "
                    "Move the arm out of the tree by hand, and send the goal again."
                )
                raise PickError(Outcome.NEEDS_OPERATOR, message)

    def _hanging(self, targets: Sequence[Target], pose_of: Callable[[str], Array]) -> list[Target]:
        drop = self.settings.drop
        if not drop.frame:
            return list(targets)
        top = (pose_of(drop.frame) @ drop.transform)[:3, 3]
        return [
            target
            for target in targets
            if target.position[2] > top[2]
            or np.linalg.norm((target.position - top)[:2]) > drop.radius
        ]

    def _wait_for_choice(self, fruit_id: int | None, watch: Watch, arm: Arm) -> Target:
        """One frame may miss a fruit, so it takes several to say that there is none."""
        for _ in range(VIEWS_TO_BE_GONE - 1):
            watch.fresh_views()
            with suppress(PickError):
                return self._choose(fruit_id, watch.targets, arm)
        watch.fresh_views()
        return self._choose(fruit_id, watch.targets, arm)

    def _choose(self, fruit_id: int | None, targets: Sequence[Target], arm: Arm) -> Target:
        queue = self.queue(targets, arm.pose_of)
        looks = queue.look_again if self.settings.camera_frame else []
        for target in (*queue.free, *looks):
            if fruit_id in (None, target.id):
                return target
        if fruit_id is None:
            message = f"None of the {len(targets)} fruit in view can be picked now."
            raise PickError(Outcome.NO_FRUIT, message)
        if any(target.id == fruit_id for target in queue.set_aside):
            tries = queue.attempts[fruit_id]
            raise PickError(Outcome.SET_ASIDE, f"Fruit {fruit_id} was tried {tries} times.")
        for target in targets:
            if target.id == fruit_id:
                require_free(target)
        raise PickError(Outcome.NO_FRUIT, f"No fruit {fruit_id} is in view on the tree.")

    def _attempt(self, pick: Pick, target: Target, counted: bool) -> None:
        execute, result, tries = pick.settings.execute, pick.result, 1
        if execute:
            pick.log.begin(target, self.gripper.kind)
        pick.journal.state.start, pick.failed = pick.mover.at, self.attempts.approaches(target)
        try:
            seen = target if is_free(target) else pick.look(target)
            if seen:
                pick.take(seen)
            pick.finish()
            if pick.doubt:
                raise pick.doubt
        except PickError as error:
            result.record(error)
            pick.log.hold_frames(error.outcome)
            # A fruit with a green side may look ripe again from where it was chosen.
            if isinstance(error, UnwantedError) and execute:
                tries = pick.settings.max_attempts
        else:
            result.outcome = Outcome.PICKED if execute else Outcome.PLANNED
            what = "the pick of" if seen else "a look at"
            result.message = (
                f"Picked fruit {target.id}."
                if execute
                else f"Planned {what} fruit {target.id}. Set `execute` to move."
            )
        if counted and (result.detached or result.outcome not in (*INTERRUPTIONS, Outcome.PLANNED)):
            had_no_way = result.outcome in NO_WAY and not result.detached
            for _ in range(tries):
                self.attempts.add(target, pick.approach, had_no_way)
        if execute and not result.succeeded and result.outcome not in HALTS:
            phase = result.phase
            try:
                pick.finish(place=False)
            finally:
                result.phase = phase


def _folder_of_program(settings: PlannerSettings) -> str:
    """A Picker is not told which arm it drives. The program and its names are the nearest to it."""
    names = Path(sys.argv[0]).absolute(), settings.group, settings.tool_link
    return default_folder("programs", f"{zlib.crc32(repr(names).encode()):08x}")
