"""The ways to take one fruit: the hint's approaches at several rolls, and the detaching motion."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

import numpy as np

from fruit_perception.core.arrays import Array
from fruit_perception.core.target import Target
from fruit_perception.harvest.poses import as_transform, rolled, rotation, separation, translation
from fruit_perception.harvest.settings import DetachSettings
from fruit_perception.settings.gripper import Gripper

ROLLS = tuple(math.radians(degrees) for degrees in (0, 45, -45, 90, -90, 135, -135, 180))
CUTTER_ROLLS = (0.0, math.pi)  # The blades must lie across the stem.
SAME_APPROACH = math.cos(0.03)
MOST_SWING = math.cos(0.35)
"""A tool at the pre-grasp pose swings so far to an approach that a newer hint finds free."""
NEIGHBOUR = math.cos(0.27)
MAX_APPROACHES = 16
ARC_STEP = 0.15
"""A turn is given as poses this many radians apart, since planners join poses by lines."""


@dataclass(frozen=True, eq=False)
class Grasp:
    """Poses of the tool centre point: pre-grasp, grasp and retreat.

    `kind`, here and below, is that of the gripper profile.
    """

    target: Target
    before: Array
    at: Array
    after: Array

    def following(self, target: Target, kind: str) -> "Grasp":
        """The same approach and roll, for a newer sighting of the fruit's place and size."""
        moved = _anchor(target, kind) - _anchor(self.target, kind)
        grown = _setback(target, kind) - _setback(self.target, kind)
        shift = translation(moved - grown * self.at[:3, 2])
        return Grasp(target, shift @ self.before, shift @ self.at, shift @ self.after)

    def left_from(self, pose: Array) -> float:
        """How far a tool at `pose` has yet to go along the approach, in metres."""
        return float((self.at[:3, 3] - pose[:3, 3]) @ self.at[:3, 2])

    def starting(self, distance: float) -> "Grasp":
        """With its pre-grasp pose so many metres before the grasp."""
        return replace(self, before=translation(-distance * self.at[:3, 2]) @ self.at)

    def is_advised_by(self, target: Target) -> bool:
        """Whether a newer hint finds this approach free, or one near it."""
        return bool((_approaches(target) @ self.at[:3, 2]).max() >= MOST_SWING)

    def is_offered_by(self, target: Target) -> bool:
        """Whether a newer hint finds this very approach free."""
        return bool((_approaches(target) @ self.at[:3, 2]).max() >= SAME_APPROACH)

    def rolled(self, angle: float) -> "Grasp":
        """Turned about its approach."""
        return Grasp(self.target, *(rolled(p, angle) for p in (self.before, self.at, self.after)))

    def as_advised(self, gripper: Gripper) -> "Grasp":
        """Turned to the nearest approach and roll that its target's hint finds free."""
        approaches = _approaches(self.target)
        nearest = approaches[(approaches @ self.at[:3, 2]).argmax()]
        if gripper.has_fingers:
            grasps = _grasps_along(nearest, self.target, gripper)
            return min(grasps, key=lambda grasp: separation(grasp.at, self.at)[1])
        swing = _swing(self.at[:3, 2], nearest, _anchor(self.target, gripper.kind))
        return Grasp(self.target, swing @ self.before, swing @ self.at, swing @ self.after)

    def detaching(self, settings: DetachSettings) -> list[Array]:
        """The poses between grip and retreat. The retreat is the pull, and a cut needs none."""
        target = self.target
        if target.hint.detach == "twist_and_pull":
            return rolling(self.at, settings.twist)
        if target.hint.detach != "lift_and_tilt":
            return []
        # The fruit swings out towards the arm, hinged at its stem end.
        hinge = np.cross(target.axis, self.at[:3, 2])
        length = np.linalg.norm(hinge)
        hinge = hinge / length if length > 0.1 else self.at[:3, 0]
        stem_end = target.position + target.axis * target.length / 2
        return [
            translation(target.axis * settings.lift * share)
            @ rotation(hinge * settings.tilt * share, stem_end)
            @ self.at
            for share in _arc(settings.tilt or settings.lift)  # A lift alone takes one step.
        ]


def grasps_by_approach(
    target: Target, gripper: Gripper, failed: Sequence[Array] = ()
) -> Iterator[list[Grasp]]:
    """For each free approach that is worth a try, its rolls. `failed` are earlier tries' ones."""
    for approach in _spread(_approaches(target), failed)[:MAX_APPROACHES]:
        yield _grasps_along(approach, target, gripper)


def _grasps_along(approach: Array, target: Target, gripper: Gripper) -> list[Grasp]:
    hint = target.hint
    swing = _swing(hint.approach, approach, _anchor(target, gripper.kind))
    poses = (swing @ as_transform(pose) for pose in (hint.pre_grasp, hint.grasp, hint.retreat))
    grasp = Grasp(target, *poses)
    return [grasp.rolled(roll) for roll in rolls_of(gripper)]


def rolls_of(gripper: Gripper) -> tuple[float, ...]:
    """The turns about the approach that leave a grasp as good, the smallest first."""
    if gripper.has_fingers:
        turns = (math.tau * finger / gripper.fingers for finger in range(gripper.fingers))
        return tuple(sorted((math.remainder(turn, math.tau) for turn in turns), key=abs))
    return CUTTER_ROLLS if gripper.kind == "cutter" else ROLLS


def rolling(pose: Array, angle: float) -> list[Array]:
    """The poses through which a tool at `pose` turns about its own axis."""
    return [rolled(pose, angle * share) for share in _arc(angle)]


def suits(target: Target, kind: str) -> bool:
    """Whether the hint is one for this kind of gripper. Perception may have another profile."""
    offset = target.hint.grasp.position - target.position
    is_cut = target.hint.detach == "cut_stem"
    if kind == "cutter":
        return is_cut or bool(offset @ target.axis > target.length / 2)
    is_at_centre = np.linalg.norm(offset) < target.diameter / 4
    return not is_cut and bool(is_at_centre) == (kind == "fingers")


def tip_radius(gripper: Gripper, opening: float) -> float:
    """Of the cylinder that holds the gripper's tip, when it is open to that gap."""
    return gripper.radius + (opening / 2 if gripper.kind == "fingers" else 0)


def _approaches(target: Target) -> Array:
    return np.vstack([target.hint.approach, target.hint.alternatives])


def _spread(approaches: Array, failed: Sequence[Array]) -> list[Array]:
    """Best first. What bars the arm from one often bars its neighbours too, so those come last."""
    apart: list[Array] = []
    neighbours: list[Array] = []
    for approach in approaches:
        is_near = any(approach @ earlier > NEIGHBOUR for earlier in (*failed, *apart))
        (neighbours if is_near else apart).append(approach)
    return apart + neighbours


def _swing(old: Array, new: Array, pivot: Array) -> Array:
    """The shortest turn from one unit vector to another."""
    normal = np.cross(old, new)
    sine = float(np.linalg.norm(normal))
    return rotation(normal * math.atan2(sine, old @ new) / max(sine, 1e-12), pivot)


def _anchor(target: Target, kind: str) -> Array:
    """The point that every approach aims at."""
    return target.hint.grasp.position if kind == "cutter" else target.position


def _setback(target: Target, kind: str) -> float:
    """How far short of the anchor the tool stops: for a cup, the fruit's radius."""
    return float(np.linalg.norm(_anchor(target, kind) - target.hint.grasp.position))


def _arc(angle: float) -> Array:
    return np.linspace(0, 1, math.ceil(abs(angle) / ARC_STEP) + 1)[1:]
