"""Choose a fruit, pick it, and tidy up however that ends."""

from collections.abc import Callable, Sequence
from contextlib import suppress

import numpy as np

from fruit_perception.core.arrays import Array
from fruit_perception.core.target import Target
from fruit_perception.harvest.arm import Arm, Hand
from fruit_perception.harvest.mover import Mover
from fruit_perception.harvest.outcome import (
    HALTS,
    INTERRUPTIONS,
    Outcome,
    Phase,
    PickError,
    PickResult,
)
from fruit_perception.harvest.pick import Pick, Unfinished, require_free
from fruit_perception.harvest.queue import Attempts, Queue, is_free
from fruit_perception.harvest.settings import PlannerSettings
from fruit_perception.harvest.sight import Sight
from fruit_perception.harvest.watch import VIEWS_TO_BE_GONE, Watch
from fruit_perception.settings.gripper import load_gripper


class Picker:
    """Runs one `pick` at a time, while another thread feeds `sight`."""

    def __init__(self, sight: Sight, settings: PlannerSettings) -> None:
        self.sight = sight
        self.settings = settings
        self.gripper = load_gripper(settings.gripper)
        self.attempts = Attempts()
        self._unfinished = Unfinished()

    def use(self, settings: PlannerSettings) -> None:
        """Between picks only. What failed under other settings may be tried again."""
        if settings != self.settings:
            self.settings = settings
            self.attempts.clear()

    def reset(self) -> None:
        """Forget the attempts, and where a stopped pick began."""
        self.attempts.clear()
        self._unfinished.start = None

    def queue(self, targets: Sequence[Target], pose_of: Callable[[str], Array]) -> Queue:
        """The order of picking, without the fruit that lie in the bin."""
        drop = self.settings.drop
        if drop.frame:
            top = (pose_of(drop.frame) @ drop.transform)[:3, 3]
            targets = [
                target
                for target in targets
                if target.position[2] > top[2]
                or np.linalg.norm((target.position - top)[:2]) > drop.radius
            ]
        return self.attempts.queue(targets, self.settings.max_attempts)

    def pick(
        self,
        arm: Arm,
        hand: Hand,
        fruit_id: int | None = None,
        on_phase: Callable[[Phase, int], None] = lambda phase, fruit_id: None,
        why_stop: Callable[[], str] = lambda: "",
        preview: bool = False,
    ) -> PickResult:
        """Pick that fruit or the next best. The arm stops once `why_stop` gives a reason.

        A preview never moves, and uses up no attempt.
        """
        settings = self.settings.changed({"execute": False}) if preview else self.settings
        result, watch = PickResult(), Watch(self.sight, settings, why_stop)

        def enter(phase: Phase) -> None:
            result.phase = phase
            on_phase(phase, result.id)

        try:
            enter(Phase.CHOOSE)
            watch.check()
            mover = Mover(arm, settings, watch.check)
            result.motions = mover.done
            unfinished = self._unfinished if settings.execute else Unfinished()
            pick = Pick(arm, hand, self.gripper, settings, watch, mover, unfinished, enter)
            try:
                pick.finish()  # What a stopped pick left undone.
                target = self._wait_for_choice(fruit_id, watch, arm)
                result.id = target.id
                self._attempt(pick, target, result, counted=not preview)
            finally:
                arm.set_fruit([])
        except PickError as error:
            _record(result, error)
        return result

    def _wait_for_choice(self, fruit_id: int | None, watch: Watch, arm: Arm) -> Target:
        """One frame may miss a fruit, so it takes several to say that there is none."""
        for _ in range(VIEWS_TO_BE_GONE - 1):
            targets = watch.fresh_view().targets
            with suppress(PickError):
                return self._choose(fruit_id, targets, arm)
        return self._choose(fruit_id, watch.fresh_view().targets, arm)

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

    def _attempt(self, pick: Pick, target: Target, result: PickResult, counted: bool) -> None:
        execute = pick.settings.execute
        pick.unfinished.start = pick.mover.at
        try:
            seen = target if is_free(target) else pick.look(target)
            if seen:
                pick.take(seen)
                result.detached = execute
            pick.finish()
        except PickError as error:
            _record(result, error)
        else:
            result.outcome = Outcome.PICKED if execute else Outcome.PLANNED
            what = "the pick of" if seen else "a look at"
            result.message = (
                f"Picked fruit {target.id}."
                if execute
                else f"Planned {what} fruit {target.id}. Set `execute` to move."
            )
        if counted and (result.detached or result.outcome not in (*INTERRUPTIONS, Outcome.PLANNED)):
            self.attempts.add(target)
        if execute and not result.succeeded and result.outcome not in HALTS:
            phase = result.phase
            try:
                pick.finish(place=False)
            finally:
                result.phase = phase


def _record(result: PickResult, error: PickError) -> None:
    """The first fault is the outcome, unless a later one halts the arm."""
    if not result.message or result.succeeded or error.outcome in HALTS:
        result.outcome = error.outcome
    if str(error) not in result.message:
        result.message = f"{result.message} {error}".strip()
