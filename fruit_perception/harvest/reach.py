"""Find a grasp whose way in and way out are both possible before the arm sets off."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import islice

import numpy as np

from fruit_perception.core.arrays import Array
from fruit_perception.core.target import Target
from fruit_perception.harvest.arm import Arm, Ball, Motion
from fruit_perception.harvest.grasps import Grasp, grasps_by_approach, tip_radius
from fruit_perception.harvest.mover import Legs, Mover
from fruit_perception.harvest.outcome import HALTS, Outcome, PickError
from fruit_perception.harvest.poses import separation
from fruit_perception.harvest.settings import PlannerSettings
from fruit_perception.harvest.surroundings import Surroundings
from fruit_perception.harvest.watch import ball
from fruit_perception.settings.gripper import Gripper
from fruit_perception.settings.keep_out import KeepOut

ALIGNED = 0.003
MAX_FREE_PLANS = 3
"""A failed free plan takes the whole planning time."""


@dataclass(frozen=True, eq=False)
class Lines:
    """The straight motions of a pick. `align` and `detach` are None where none is needed."""

    align: Motion | None
    approach: Motion
    detach: Motion | None
    retreat: Motion


def plan_lines(
    mover: Mover, start: Array, pose: Array, grasp: Grasp, gripper: Gripper,
    settings: PlannerSettings,
) -> Lines:  # fmt: skip
    """From `pose`, where the joints are `start`, to the fruit and out again. Raises PickError."""
    poses = [grasp.at, *grasp.detaching(settings.detach)]
    if settings.keep_out:
        _require_outside(KeepOut(settings.keep_out), gripper, grasp, poses)
    # A slanting approach would knock the fruit aside, so the tool first steps across.
    is_aside = separation(pose, grasp.before)[0] > ALIGNED
    align = mover.line(start, [pose, grasp.before]) if is_aside else None
    approach = mover.line(align.positions[-1] if align else start, [grasp.before, grasp.at])
    detach = mover.line(approach.positions[-1], poses) if len(poses) > 1 else None
    retreat = mover.line((detach or approach).positions[-1], [poses[-1], grasp.after])
    return Lines(align, approach, detach, retreat)


@contextmanager
def may_touch(arm: Arm, target: Target, neighbours: Sequence[Ball]) -> Iterator[None]:
    """For planning a stroke. The tool has to touch the fruit itself, but not on its way there."""
    arm.set_fruit(neighbours)
    try:
        yield
    finally:
        arm.set_fruit([*neighbours, ball(target)])


def find_grasp(
    arm: Arm,
    mover: Mover,
    surroundings: Surroundings,
    target: Target,
    neighbours: Sequence[Ball],
    gripper: Gripper,
    settings: PlannerSettings,
    failed: Sequence[Array] = (),
) -> tuple[Grasp, Legs]:
    """A grasp, and the free motion to its pre-grasp pose. It leaves every fruit in the scene.

    `failed` are the approaches of earlier attempts. Raises the PickError of the last grasp tried.
    """
    failure = PickError(Outcome.UNREACHABLE, "No roll of any approach is free and within reach.")
    short: list[tuple[Grasp, Array]] = []

    def note(error: PickError) -> None:
        nonlocal failure
        if error.outcome in HALTS:
            raise error
        failure = error

    def make_room(grasp: Grasp) -> None:
        surroundings.refresh(mover.at, grasp.at, grasp.left_from(grasp.before))

    def take_first_whole(rolls: list[tuple[Grasp, Array]]) -> tuple[Grasp, Array] | None:
        """One change of the scene serves them all, since a change is slow."""
        with may_touch(arm, target, neighbours):
            while rolls:
                grasp, joints = rolls.pop(0)
                try:
                    plan_lines(mover, joints, grasp.before, grasp, gripper, settings)
                except PickError as error:
                    note(error)
                    continue
                if mover.has_whole_way_out(joints):
                    return grasp, joints
                short.append((grasp, joints))
        return None

    def possible() -> Iterator[tuple[Grasp, Array]]:
        """With the joints before each. Those whose straight way in is too short come last."""
        for grasps in grasps_by_approach(target, gripper, failed):
            make_room(grasps[0])
            solutions = mover.solutions([grasp.before for grasp in grasps])
            rolls = [(grasps[index], joints) for index, joints in solutions]
            while rolls and (found := take_first_whole(rolls)):
                yield found
        for grasp, joints in short:
            make_room(grasp)
            if mover.way_out(joints):
                yield grasp, joints
            else:
                note(PickError(Outcome.PARTIAL_PATH, "No straight line leads into the plants."))

    for grasp, joints in islice(possible(), MAX_FREE_PLANS):
        try:
            return grasp, mover.legs(joints)
        except PickError as error:
            note(error)
    raise failure


def _require_outside(boxes: KeepOut, gripper: Gripper, grasp: Grasp, poses: list[Array]) -> None:
    """The arm's planner knows neither the carried fruit nor a gripper that its model lacks."""
    target, stack = grasp.target, np.array(poses)
    centres = (stack @ np.linalg.inv(grasp.at) @ [*target.position, 1])[:, :3]
    tip = tip_radius(gripper, target.hint.opening)
    tools, approaches = stack[:, :3, 3], stack[:, :3, 2]
    if boxes.blocks(gripper, tools, approaches, tip, centres, target.diameter / 2).any():
        raise PickError(Outcome.UNREACHABLE, "The gripper or the fruit would enter a keep-out box.")
