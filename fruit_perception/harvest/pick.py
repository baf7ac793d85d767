"""One pick, phase by phase."""

from collections.abc import Callable
from dataclasses import dataclass, field

import numpy as np

from fruit_perception.core.arrays import Array
from fruit_perception.core.target import Target
from fruit_perception.harvest.arm import Arm, Ball, Hand
from fruit_perception.harvest.grasps import ROLLS, Grasp
from fruit_perception.harvest.mover import Mover
from fruit_perception.harvest.outcome import Outcome, Phase, PickError
from fruit_perception.harvest.poses import as_transform, rolled, separation
from fruit_perception.harvest.queue import is_free
from fruit_perception.harvest.reach import find_grasp, plan_lines
from fruit_perception.harvest.settings import PlannerSettings
from fruit_perception.harvest.watch import Sighting, Watch, ball
from fruit_perception.settings.gripper import Gripper

MAX_TRAVELS = 2
"""The close view may advise another approach. It is followed once."""
SAME_OPENING = 0.004


@dataclass
class Unfinished:
    """What is left to undo. It outlives a pick that was stopped, for the next one to finish."""

    start: Array | None = None
    in_tree: Grasp | None = None
    held: Ball | None = None
    on_tree: list[Ball] = field(default_factory=list)


@dataclass
class Pick:
    arm: Arm
    hand: Hand
    gripper: Gripper
    settings: PlannerSettings
    watch: Watch
    mover: Mover
    unfinished: Unfinished
    enter: Callable[[Phase], None]

    def look(self, target: Target) -> Target | None:
        """The fruit as seen from its viewpoint. None without `execute`, since nothing moved."""
        self.enter(Phase.LOOK)
        assert target.hint.viewpoint is not None
        self._set_all_fruit(target)
        camera = self.arm.pose_of(self.settings.camera_frame)
        tcp_in_camera = np.linalg.inv(camera) @ self.mover.present_pose()
        viewpoint = as_transform(target.hint.viewpoint)
        poses = [rolled(viewpoint, roll) @ tcp_in_camera for roll in ROLLS]
        self.mover.go_to(poses, "the viewpoint")
        if not self.settings.execute:
            return None
        return _pickable(self.watch.find(target, is_free)).target

    def take(self, target: Target) -> None:
        """Travel, approach, grip, detach and retreat."""
        pose, grasp, deadline = self._close_in(target)
        target, state = grasp.target, self.unfinished
        self.enter(Phase.APPROACH)
        neighbours = self.watch.neighbours(target)
        state.on_tree = [*neighbours, ball(target)]
        self.arm.set_fruit(neighbours)
        lines = plan_lines(self.mover, self.mover.at, pose, grasp, self.settings.detach)
        if self.settings.execute and self.watch.now() > deadline:
            raise PickError(Outcome.STALE_TARGET, "The sighting went stale during planning.")
        state.in_tree = grasp
        self.mover.run(lines.align)
        self.mover.run(lines.approach)
        self.enter(Phase.GRIP)
        self._use_hand(self.hand.close)
        self.enter(Phase.DETACH)
        self.mover.run(lines.detach)
        self.enter(Phase.RETREAT)
        self.mover.run(lines.retreat)
        state.in_tree = None
        in_link = self.settings.tcp.transform @ np.linalg.inv(grasp.at) @ [*target.position, 1]
        state.held = Ball(target.id, in_link[:3], target.diameter / 2)
        if self.settings.execute and self.watch.still_sees(target):
            state.held = None
            self._use_hand(self.hand.open, target.hint.opening)
            raise PickError(Outcome.NOT_DETACHED, "The fruit is still on the tree.")
        state.on_tree = neighbours

    def finish(self, place: bool = True) -> None:
        """From wherever the pick has got to: out of the tree, to the drop pose, and back."""
        state = self.unfinished
        if state.in_tree:
            self._back_out(state.in_tree)
            state.in_tree = None
        if state.held and place and (frame := self.settings.drop.frame):
            self.enter(Phase.PLACE)
            # Held any earlier, a fruit that touches its neighbour would collide from the start.
            self.arm.set_fruit(state.on_tree, state.held)
            pose = self.arm.pose_of(frame) @ self.settings.drop.transform
            self.mover.go_to([rolled(pose, roll) for roll in ROLLS], "the drop pose")
            self._use_hand(self.hand.open, self.gripper.opening)
            state.held = None
        if state.start is not None and self.settings.return_to_start:
            self.arm.set_fruit(state.on_tree, state.held)
            if motion := self.mover.free(state.start):
                self.enter(Phase.RETURN)
                self.mover.run(motion)
        state.start = None
        if not self.settings.drop.frame:
            state.held = None  # It is the caller's now.

    def _back_out(self, grasp: Grasp) -> None:
        pose = self.mover.present_pose()
        stroke = (grasp.before, *grasp.detaching(self.settings.detach), grasp.after)
        # Further off than this, somebody has taken the arm out already.
        limit = 1.5 * max(separation(each, grasp.at)[0] for each in stroke)
        if separation(pose, grasp.at)[0] < limit:
            self.enter(Phase.RETREAT)
            self._use_hand(self.hand.open, grasp.target.hint.opening)
            on_tree = self.unfinished.on_tree
            self.arm.set_fruit([each for each in on_tree if each.id != grasp.target.id])
            self.mover.run(self.mover.line(self.mover.at, [pose, grasp.after]))

    def _close_in(self, target: Target) -> tuple[Array, Grasp, float]:
        """Travel to the pre-grasp pose. Gives it, the refreshed grasp, and when that goes stale."""
        settings, kind = self.settings, self.gripper.kind
        for _ in range(MAX_TRAVELS):
            self.enter(Phase.REACH)
            self._use_hand(self.hand.open, target.hint.opening)
            self._set_all_fruit(target)
            self._forget_voxels()
            neighbours = self.watch.neighbours(target)
            grasp, travel = find_grasp(
                self.arm, self.mover, target, neighbours, kind, settings.detach
            )
            self.enter(Phase.TRAVEL)
            sighting = _pickable(self._find(grasp))  # Planning took a while.
            target = sighting.target
            if not self._still_holds(grasp, target):
                continue
            self.mover.run(travel)
            self.enter(Phase.REFRESH)
            self._forget_voxels()
            close = self._find(grasp)
            hidden = close is None or close.target.hint.strategy == "look_again"
            deadline = sighting.stamp + settings.max_blind_time
            if not hidden or self.watch.now() > deadline:
                sighting = _pickable(close)
                target, deadline = sighting.target, sighting.stamp + settings.max_target_age
            if self._still_holds(grasp, target):
                opening = target.hint.opening
                if kind == "fingers" and abs(opening - grasp.target.hint.opening) > SAME_OPENING:
                    self._use_hand(self.hand.open, opening)
                return grasp.before, grasp.following(target, kind), deadline
        raise PickError(Outcome.TARGET_MOVED, "The fruit or its free approach keeps changing.")

    def _find(self, grasp: Grasp) -> Sighting | None:
        return self.watch.find(
            grasp.target, lambda new: is_free(new) and self._still_holds(grasp, new)
        )

    def _still_holds(self, grasp: Grasp, target: Target) -> bool:
        shift = separation(grasp.following(target, self.gripper.kind).at, grasp.at)[0]
        return shift <= self.settings.max_shift and grasp.is_advised_by(target)

    def _set_all_fruit(self, target: Target) -> None:
        self.unfinished.on_tree = [*self.watch.neighbours(target), ball(target)]
        self.arm.set_fruit(self.unfinished.on_tree)

    def _forget_voxels(self) -> None:
        """A fruit in the scene masks new sensor points, but not the voxels that were there."""
        if self.settings.moveit.octomap_refill:
            self.arm.forget_voxels()
            self.watch.pause(self.settings.moveit.octomap_refill)

    def _use_hand(self, command: Callable[..., None], *arguments: float) -> None:
        self.watch.check()
        if self.settings.execute:
            command(*arguments)
            self.watch.pause(self.settings.grip.wait)


def _pickable(sighting: Sighting | None) -> Sighting:
    if sighting is None:
        raise PickError(Outcome.STALE_TARGET, "The fruit is no longer seen.")
    require_free(sighting.target)
    return sighting


def require_free(target: Target) -> None:
    if not is_free(target):
        hint = target.hint
        raise PickError(Outcome.NOT_PICKABLE, f"The hint is {hint.strategy}: {hint.reason}")
