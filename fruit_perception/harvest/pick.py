"""One pick, phase by phase."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import partial

import numpy as np

from fruit_perception.core.arrays import Array
from fruit_perception.core.target import Target
from fruit_perception.harvest.arm import Arm, Ball, Hand, Motion, SensingHand
from fruit_perception.harvest.attempt_log import AttemptLog
from fruit_perception.harvest.evidence import doubt_about
from fruit_perception.harvest.following import SWAY_TIME
from fruit_perception.harvest.grasps import ROLLS, Grasp, rolling, rolls_of, suits
from fruit_perception.harvest.journal import Journal
from fruit_perception.harvest.mover import Legs, Mover
from fruit_perception.harvest.outcome import HALTS, Outcome, Phase, PickError, PickResult
from fruit_perception.harvest.poses import as_transform, rolled, separation
from fruit_perception.harvest.queue import gap, is_free
from fruit_perception.harvest.reach import ALIGNED, Lines, find_grasp, may_touch, plan_lines
from fruit_perception.harvest.settings import PlannerSettings
from fruit_perception.harvest.surroundings import Surroundings
from fruit_perception.harvest.unfinished import needs_operator
from fruit_perception.harvest.watch import VIEWS_TO_BE_GONE, Sighting, Watch, ball
from fruit_perception.settings.gripper import Gripper

MAX_TRAVELS = 2
"""The close view may advise another approach. It is followed once."""
MAX_LOOKS_IN = 3
"""Views from the edge of the plants that may each find the chosen way blocked."""
LEAST_ROLL = 1.5
"""Radians. After a smaller turn the camera is often behind the same leaf."""
UNYIELDING = 0.6
"""Of a held fruit's radius. The rest may brush past twigs if the way out is otherwise blocked."""
MAX_CORRECTIONS = 2
"""Stops in one approach, to aim anew at a followed fruit."""
STOPPING_DISTANCE = 0.025
"""Metres. A tool that is nearer to touching the fruit would knock it by stepping aside."""
UNTURNED = 0.03
"""Radians. A tool that has turned less since the grip has not begun to detach the fruit."""


class UnwantedError(PickError):
    """The hint is `skip`: the fruit itself is refused, not the way to it."""


@dataclass
class Pick:
    """Its methods raise PickError, and leave in `journal.state` what is then owed.

    That state is written before each motion and each grip, so the record never owes too little.
    """

    arm: Arm
    hand: Hand
    gripper: Gripper
    settings: PlannerSettings
    watch: Watch
    mover: Mover
    surroundings: Surroundings
    journal: Journal
    log: AttemptLog
    result: PickResult
    enter: Callable[[Phase], None]
    doubt: PickError | None = None
    """Why a pick that ran to its end does not count as picked."""
    failed: list[Array] = field(default_factory=list)
    """The approaches of earlier attempts at the fruit."""
    approach: Array | None = None
    """The last that the arm set off for."""

    def look(self, target: Target) -> Target | None:
        """The fruit as seen from its viewpoint. None without `execute`, since nothing moved."""
        self.enter(Phase.LOOK)
        assert target.hint.viewpoint is not None
        self._set_all_fruit(target)
        self.surroundings.refresh(self.mover.at)
        camera = self.arm.pose_of(self.settings.camera_frame)
        tcp_in_camera = np.linalg.inv(camera) @ self.mover.present_pose()
        viewpoint = as_transform(target.hint.viewpoint)
        poses = [rolled(viewpoint, roll) @ tcp_in_camera for roll in ROLLS]
        self.mover.go_to(poses, "the viewpoint", needs_way_in=True)
        if not self.settings.execute:
            return None
        return _pickable(self.watch.find(target, is_free, is_close=True)).target

    def take(self, target: Target) -> None:
        """Travel, approach, grip, detach and retreat."""
        state, settings = self.journal.state, self.settings
        for is_last_try in (False, True):
            pose, grasp, deadline = self._close_in(target)
            target = grasp.target
            try:
                lines = self._prepare_stroke(pose, grasp)
                break
            except PickError as error:
                # The close view may put a twig in the wrist's way, which another roll passes.
                if is_last_try or error.outcome is not Outcome.PARTIAL_PATH:
                    raise
        if settings.execute and self.watch.now() > deadline:
            raise PickError(Outcome.STALE_TARGET, "The sighting went stale during planning.")
        before = self.watch.last_views
        self.watch.excuse_faults(settings.max_blind_time)
        grasp, lines = self._approach(pose, grasp, lines)
        target = grasp.target
        self.enter(Phase.GRIP)
        seen_at_grip = settings.execute and self.watch.sees(target)
        self._grip(grasp)
        self.enter(Phase.DETACH)
        self.mover.run(lines.detach)
        self.enter(Phase.RETREAT)
        self.mover.run(lines.retreat)
        self._leave_tree()
        if settings.execute:
            since = self.watch.now()
            after = [self.watch.fresh_views() for _ in range(VIEWS_TO_BE_GONE)]
            in_place = self.watch.is_followed_in_place(target, since)
            self.doubt = doubt_about(target, self._holds(), seen_at_grip, before, after, in_place)
            self.result.detached = not self.doubt or self.doubt.outcome is Outcome.DROPPED
        if self.doubt:
            self.log.hold_frames(self.doubt.outcome)
        if self.doubt and self.doubt.outcome is not Outcome.NOT_CONFIRMED:
            self._let_go(state.opening)
            raise self.doubt

    def finish(self, place: bool = True) -> Ball | None:
        """From wherever the pick has got to: out of the tree, to the drop pose, and back.

        Without a drop pose, it gives the fruit that is left in the gripper for the caller.
        """
        state, frame = self.journal.state, self.settings.drop.frame
        if state.stroke is not None:
            self._back_out(state.stroke[-1])
        if state.held and place and frame:
            self.enter(Phase.PLACE)
            pose = self.arm.pose_of(frame) @ self.settings.drop.transform
            drops = [rolled(pose, roll) for roll in ROLLS]
            self._carry_out(state.held, drops)
            self.mover.go_to(drops, "the drop pose")
            self._is_still_held()
            state.fruit = None
            self._let_go(self.gripper.opening)
        if state.start is not None and self.settings.return_to_start:
            self.arm.set_fruit(state.on_tree, state.held)
            self.surroundings.refresh(self.mover.at)
            if motion := self.mover.free(state.start):
                self.enter(Phase.RETURN)
                self.mover.run(motion)
        kept = state.held if state.held and not frame and self._is_still_held() else None
        state.start, state.held = None, state.held if frame else None
        state.is_followed &= state.held is not None
        self.journal.write()
        return kept

    def _carry_out(self, held: Ball, drops: list[Array]) -> None:
        """Put the held fruit in the scene. It is wider than the tool, so its way may be blocked."""
        mover, on_tree = self.mover, self.journal.state.on_tree
        # Held any earlier, a fruit that touches its neighbour would collide from the start.
        self.arm.set_fruit(on_tree, held)
        self.surroundings.refresh(mover.at, drops=drops)
        if not mover.has_whole_way_out(mover.at):
            self.arm.set_fruit(on_tree, replace(held, radius=UNYIELDING * held.radius))
            mover.run(mover.way_out(mover.at))
            self.arm.set_fruit(on_tree, held)
            self.surroundings.refresh(mover.at, drops=drops)

    def _prepare_stroke(self, pose: Array, grasp: Grasp) -> Lines:
        """Make the gripper and the scene ready, and plan from `pose` to the fruit and out."""
        target, state, settings = grasp.target, self.journal.state, self.settings
        self.enter(Phase.APPROACH)
        # Fingers follow the refreshed size. And only an answer shows that a gripper is alive.
        self._use_hand(self.hand.open, target.hint.opening, wait=False)
        if self._holds():
            raise PickError(
                Outcome.NOT_READY, "The open gripper reports a fruit. Check its switch."
            )
        self._note_fruit(target)
        self.arm.set_fruit(state.neighbours)
        self.surroundings.refresh(self.mover.at, grasp.at, grasp.left_from(grasp.before))
        return plan_lines(self.mover, self.mover.at, pose, grasp, self.gripper, settings)

    def _approach(self, pose: Array, grasp: Grasp, lines: Lines) -> tuple[Grasp, Lines]:
        """Go from `pose` to the fruit. Gives the grasp and the lines, after any corrections."""
        settings, gripper, state = self.settings, self.gripper, self.journal.state
        first, since = grasp, self.watch.still_since
        for corrections_left in range(MAX_CORRECTIONS, -1, -1):
            detaching = grasp.detaching(settings.detach)
            state.stroke = np.array([pose, grasp.before, grasp.at, *detaching, grasp.after])
            self.mover.run(lines.align)
            limit = gripper.tolerance / 2 if corrections_left else gripper.tolerance
            if self.mover.run(lines.approach, partial(self._has_drifted, grasp, since, limit)):
                return grasp, lines
            self.watch.fresh_views()
            if sighting := self.watch.followed(grasp.target, since):
                grasp = grasp.following(sighting.target, gripper.kind)
            if not corrections_left or separation(first.at, grasp.at)[0] > settings.max_shift:
                break
            pose, state.fruit = self.mover.present_pose(), ball(grasp.target)
            grasp = grasp.starting(max(grasp.left_from(pose), self._last_stretch(grasp)))
            self.surroundings.refresh(self.mover.at, grasp.at, grasp.left_from(grasp.after))
            lines = plan_lines(self.mover, self.mover.at, pose, grasp, gripper, settings)
        raise PickError(Outcome.TARGET_MOVED, "The fruit moved away during the approach.")

    def _has_drifted(self, grasp: Grasp, since: float, limit: float) -> bool:
        sighting = self.watch.followed(grasp.target, since, least_span=0.75 * SWAY_TIME)
        return (
            sighting is not None
            and gap(sighting.target, grasp.target) > limit
            and grasp.left_from(self.mover.present_pose()) > self._last_stretch(grasp)
        )

    def _last_stretch(self, grasp: Grasp) -> float:
        """The metres of the approach in which the aim is kept."""
        passed = grasp.target.diameter / 2 if self.gripper.kind == "fingers" else 0
        return passed + self.gripper.overhang + STOPPING_DISTANCE

    def _grip(self, grasp: Grasp) -> None:
        state, target = self.journal.state, grasp.target
        in_link = self.settings.tcp.transform @ np.linalg.inv(grasp.at) @ [*target.position, 1]
        state.held = Ball(target.id, in_link[:3], target.diameter / 2)
        state.attached_at = None if self.gripper.kind == "cutter" else grasp.at
        self.journal.write()
        try:
            self._use_hand(self.hand.close)
        except PickError as error:
            if error.outcome is Outcome.GRIP_FAILED:  # So blades have not cut.
                state.attached_at = grasp.at
            raise
        if self._holds() is False:
            state.attached_at = grasp.at
            raise PickError(Outcome.GRIP_FAILED, "The gripper closed on nothing.")

    def _back_out(self, outside: Array) -> None:
        """A fruit that may be off its stem stays in the gripper."""
        state = self.journal.state
        self.enter(Phase.RETREAT)
        pose = self.mover.present_pose()
        if state.attached_at is not None:
            distance, turn = separation(pose, state.attached_at)
            if distance < ALIGNED and turn < UNTURNED:
                self._let_go(state.opening)
        if separation(pose, outside)[0] > ALIGNED:
            self.arm.set_fruit(state.neighbours)
            self.surroundings.refresh(self.mover.at, pose, separation(pose, outside)[0])
            try:
                motion = self.mover.line(self.mover.at, [pose, outside])
            except PickError as error:
                if error.outcome in HALTS:
                    raise
                raise needs_operator(f"The way out of the tree is blocked. {error}") from error
            state.stroke = np.array([pose, outside])
            self.mover.run(motion)
        self._leave_tree()

    def _leave_tree(self) -> None:
        self.journal.state.stroke = self.journal.state.attached_at = None
        self.watch.excuse_faults(0)

    def _let_go(self, opening: float) -> None:
        self._use_hand(self.hand.open, opening)
        self.journal.state.held = self.journal.state.attached_at = None
        self.journal.write()

    def _holds(self) -> bool | None:
        if not (self.settings.execute and isinstance(self.hand, SensingHand)):
            return None
        self.watch.check()
        answer = self.hand.holds_fruit()
        return None if answer is None else bool(answer)

    def _is_still_held(self) -> bool:
        is_lost = self._holds() is False
        if is_lost and self.result.detached:
            self.doubt = PickError(Outcome.DROPPED, "The fruit fell from the gripper on its way.")
        return not is_lost

    def _close_in(self, target: Target) -> tuple[Array, Grasp, float]:
        """Travel to the pre-grasp pose. Gives it, the refreshed grasp, and when that goes stale."""
        settings, kind = self.settings, self.gripper.kind
        travels, looks = 0, 0
        while travels < MAX_TRAVELS and looks < MAX_LOOKS_IN:
            grasp, legs = self._reach(target)
            self.enter(Phase.TRAVEL)
            sighting = _pickable(self._find(grasp))  # Planning took a while.
            target = sighting.target
            if not self._still_holds(grasp, target):
                travels += 1
                continue
            self.approach, travel = grasp.at[:3, 2], legs.whole
            if legs.way_in and self._has_wrist_camera:
                self.mover.run(legs.outside)
                target, travel = self._look_in(grasp)
                if travel is None:
                    looks += 1
                    continue
                self.enter(Phase.TRAVEL)
            self.mover.run(travel)
            travels += 1
            self.enter(Phase.REFRESH)
            self._forget_voxels()
            close = self._find(grasp, is_close=True)
            deadline = sighting.stamp + settings.max_blind_time
            if not _is_hidden(close) or self.watch.now() > deadline:
                if _is_hidden(close) and self._has_wrist_camera and (turned := self._roll(grasp)):
                    grasp, close = turned, self._find(turned, is_close=True)
                sighting = _pickable(close)
                target, deadline = sighting.target, sighting.stamp + settings.max_target_age
            if self._still_holds(grasp, target):
                self._require_suited(target)
                advised = grasp.following(target, kind).as_advised(self.gripper)
                return grasp.before, advised, deadline
        raise PickError(Outcome.TARGET_MOVED, "The fruit or its free approach keeps changing.")

    def _reach(self, target: Target) -> tuple[Grasp, Legs]:
        settings = self.settings
        self.enter(Phase.REACH)
        self._require_suited(target)
        # With a drop pose the gripper is empty by now, so no fruit needs time to fall.
        self._use_hand(self.hand.open, target.hint.opening, wait=not settings.drop.frame)
        if not self.watch.is_following and self.watch.attend_to(target):
            # Perception offers more approaches to the fruit that it follows.
            target = _pickable(self.watch.find(target, is_free)).target
        self._set_all_fruit(target)
        self._forget_voxels()
        return find_grasp(
            self.arm, self.mover, self.surroundings, target, self.journal.state.neighbours,
            self.gripper, settings, self.failed,
        )  # fmt: skip

    @property
    def _has_wrist_camera(self) -> bool:
        return self.settings.execute and bool(self.settings.camera_frame)

    def _look_in(self, grasp: Grasp) -> tuple[Target, Motion | None]:
        """From the edge of the plants: the fruit, and the way in if that is still free.

        Depth places a thin twig too far away. Seen along the way in, it is still in that way.
        """
        self.enter(Phase.REFRESH)
        sighting = self._find(grasp, is_close=True)
        target = _pickable(sighting).target if sighting else grasp.target  # A leaf may hide it.
        if not (self._still_holds(grasp, target) and grasp.is_offered_by(target)):
            return target, None
        return target, self._line_before(grasp, [grasp.before], is_slow=False)

    def _roll(self, grasp: Grasp) -> Grasp | None:
        """Turn the tool at the pre-grasp pose, to bring the camera out from behind a leaf."""
        for roll in rolls_of(self.gripper):
            turned, poses = grasp.rolled(roll), rolling(grasp.before, roll)
            if abs(roll) >= LEAST_ROLL and (turn := self._line_before(turned, poses)):
                self.mover.run(turn)
                return turned
        return None

    def _line_before(self, grasp: Grasp, poses: list[Array], is_slow: bool = True) -> Motion | None:
        """To the pre-grasp pose, if it and the stroke from there are possible in the newest map."""
        mover, state = self.mover, self.journal.state
        self._set_all_fruit(grasp.target)
        self.surroundings.refresh(mover.at, grasp.at, grasp.left_from(grasp.before))
        try:
            line = mover.line(mover.at, [mover.present_pose(), *poses], is_slow)
            with may_touch(self.arm, grasp.target, state.neighbours):
                joints = line.positions[-1]
                plan_lines(mover, joints, grasp.before, grasp, self.gripper, self.settings)
        except PickError as error:
            if error.outcome in HALTS:
                raise
            return None
        return line

    def _find(self, grasp: Grasp, is_close: bool = False) -> Sighting | None:
        return self.watch.find(
            grasp.target, lambda new: is_free(new) and self._still_holds(grasp, new), is_close
        )

    def _still_holds(self, grasp: Grasp, target: Target) -> bool:
        shift = separation(grasp.following(target, self.gripper.kind).at, grasp.at)[0]
        return shift <= self.settings.max_shift and grasp.is_advised_by(target)

    def _require_suited(self, target: Target) -> None:
        if not suits(target, self.gripper.kind):
            message = (
                f"The hint ({target.hint.detach}) is not one for a {self.gripper.kind} gripper. "
                "Give perception and the planner the same `gripper`."
            )
            raise PickError(Outcome.NOT_PICKABLE, message)

    def _note_fruit(self, target: Target) -> None:
        state = self.journal.state
        state.neighbours, state.fruit = self.watch.neighbours(target), ball(target)
        state.opening, state.is_followed = target.hint.opening, self.watch.attend_to(target)

    def _set_all_fruit(self, target: Target) -> None:
        self._note_fruit(target)
        self.arm.set_fruit(self.journal.state.on_tree)

    def _forget_voxels(self) -> None:
        """A fruit in the scene masks new sensor points, but not the voxels that were there."""
        if self.settings.moveit.octomap_refill:
            self.arm.forget_voxels()
            self.watch.pause(self.settings.moveit.octomap_refill)

    def _use_hand(self, command: Callable[..., None], *arguments: float, wait: bool = True) -> None:
        self.watch.check()
        if self.settings.execute:
            command(*arguments)
            self.watch.pause(self.settings.grip.wait if wait else 0)


def _is_hidden(sighting: Sighting | None) -> bool:
    return sighting is None or sighting.target.hint.strategy == "look_again"


def _pickable(sighting: Sighting | None) -> Sighting:
    if sighting is None:
        raise PickError(Outcome.STALE_TARGET, "The fruit is no longer seen.")
    require_free(sighting.target)
    return sighting


def require_free(target: Target) -> None:
    """Raises PickError, with the hint's reason, unless the approach is free now."""
    if not is_free(target):
        hint = target.hint
        kind = UnwantedError if hint.strategy == "skip" else PickError
        raise kind(Outcome.NOT_PICKABLE, f"The hint is {hint.strategy}: {hint.reason}")
