"""Straight lines, free paths and their timing, for the command and for the ROS node alike.

A path is (N, 6) joint positions in radians. `is_free` says whether the arm may stand at some.
"""

from collections.abc import Callable, Sequence
from itertools import pairwise

import cv2
import numpy as np

from fruit_perception.core.arrays import Array
from fruit_perception.harvest.arm import Motion
from fruit_perception.harvest.poses import rotation, separation
from fruit_perception.simulated_harvest.kinematics import (
    FLANGE,
    JOINTS,
    TOP_ACCELERATION,
    TOP_SPEED,
    Kinematics,
)

IsFree = Callable[[Array], bool]
_CHECK_STEP = 0.01  # radians: about 1 cm at the tool
_LINE_STEP_M = 0.01
_VIA_POINTS = 150
_SAMPLE_PERIOD_SEC = 0.1


def free_solution(
    robot: Kinematics, is_free: IsFree, goal: Array, seed: Array, link: str = FLANGE
) -> Array | None:
    """Free joint positions for a pose, from `seed` or else from the arm's home."""
    for start in (seed, robot.home):
        joints = robot.solve(goal, start, link)
        if joints is not None and is_free(joints):
            return joints
    return None


def line(
    robot: Kinematics, is_free: IsFree, start: Array, poses: Sequence[Array], link: str = FLANGE
) -> tuple[Array, float]:
    """The path along straight lines through the poses, as far as it is possible, and that share."""
    steps = []
    for one, other in pairwise([robot.pose(start, link), *poses]):
        turn = cv2.Rodrigues(one[:3, :3].T @ other[:3, :3])[0].ravel()
        for share in np.linspace(0, 1, int(separation(one, other)[0] / _LINE_STEP_M) + 2)[1:]:
            steps.append(one @ rotation(turn * share))
            steps[-1][:3, 3] += share * (other - one)[:3, 3]
    path = [start]
    for pose in steps:
        joints = robot.solve(pose, path[-1], link)
        if joints is None or not is_free(joints):
            break
        path.append(joints)
    return np.array(path), (len(path) - 1) / max(len(steps), 1)


def free_path(
    robot: Kinematics, is_free: IsFree, start: Array, end: Array, random: np.random.Generator
) -> Array | None:
    """The corners of a free path: the direct one, or else one by a point ever further from it."""
    if not (is_free(start) and is_free(end)):
        return None
    if _is_free_between(is_free, start, end):
        return np.array([start, end])
    for spread in np.linspace(0.1, 0.8, _VIA_POINTS):
        via = random.normal(start + random.random() * (end - start), spread).clip(*robot.limits)
        if is_free(via) and all(_is_free_between(is_free, each, via) for each in (end, start)):
            return np.array([start, via, end])
    return None


def _is_free_between(is_free: IsFree, start: Array, end: Array) -> bool:
    steps = int(np.abs(end - start).max() / _CHECK_STEP) + 2
    points = np.linspace(start, end, steps)
    # A coarse pass first finds most collisions sooner.
    return all(is_free(each) for first in (4, 0, 2, 6, 1, 3, 5, 7) for each in points[first::8])


def timed(paths: Sequence[Array], speed_share: float, acceleration_share: float) -> Motion:
    """The paths one after another, each from rest to rest at these shares of the joints' limits.

    As in MoveIt, each is resampled every 0.1 s.
    """
    top_speed, acceleration = TOP_SPEED * speed_share, TOP_ACCELERATION * acceleration_share
    times, positions = np.zeros(1), paths[0][:1]
    for path in paths:
        travel = np.append(0, np.abs(np.diff(path, axis=0)).max(1, initial=0).cumsum())
        if travel[-1] < 1e-9:
            continue
        speed = min(top_speed, np.sqrt(travel[-1] * acceleration))
        ramp, slowing_from = speed / acceleration, travel[-1] / speed
        duration = slowing_from + ramp
        moments = np.append(np.arange(0, duration - 1e-6, _SAMPLE_PERIOD_SEC), duration)[1:]
        gained = np.minimum(moments, ramp) ** 2 - (moments - slowing_from).clip(0) ** 2
        along = acceleration / 2 * gained + speed * (moments - ramp).clip(0)
        points = np.transpose([np.interp(along, travel, column) for column in path.T])
        times, positions = np.append(times, times[-1] + moments), np.vstack([positions, points])
    # The simulated controller reads only positions.
    return Motion(JOINTS, times, positions, np.zeros_like(positions), np.zeros_like(positions))
