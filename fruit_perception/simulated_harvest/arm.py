"""The cell as the picker's `Arm` and `Hand`. It plans among what the picker tells it, only."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import pairwise

import numpy as np

from fruit_perception.core.arrays import Array
from fruit_perception.core.transforms import transform_points
from fruit_perception.harvest.arm import Ball, Motion
from fruit_perception.harvest.outcome import Outcome, PickError
from fruit_perception.simulated_harvest.cell import Cell
from fruit_perception.simulated_harvest.kinematics import (
    ARM_LENGTH,
    CAMERA,
    FLANGE,
    SHOULDER,
    Kinematics,
    Solid,
    description,
)
from fruit_perception.simulated_harvest.paths import free_path, free_solution, line, timed
from fruit_perception.simulated_harvest.timeline import Timeline

# What a computer would take, fixed so that results do not depend on this one's speed.
SOLVE_SEC, LINE_SEC, PLAN_SEC = 0.005, 0.02, 0.1
_CONTROL_PERIOD_SEC = 0.05
_ROOM_TO_LEAVE_M = 0.003


class SimulatedArm:
    """Has every method of the protocols in `harvest.arm`. `scaling` is `speed.scaling`.

    `motions` counts the calls of `execute`.
    """

    def __init__(self, cell: Cell, timeline: Timeline, scaling: float) -> None:
        self._cell, self._timeline, self._scaling = cell, timeline, scaling
        self._random = np.random.default_rng(cell.scene.seed)
        self._fruit: dict[str, Solid] = {}
        self._held: dict[str, Solid] = {}
        self._keep_out = self._obstacles = _boxes(np.empty((0, 2, 3)))
        self._mapped_at: list[Array] = []
        self.motions = 0
        # The map is slow to compile and the fruit change often, so each has a model of its own.
        self._with_fruit: Kinematics | None = None
        self._with_map: Kinematics | None = None

    def joints(self) -> Array:
        """As `Arm.joints`."""
        return self._cell.joints

    def pose_of(self, frame: str) -> Array:
        """As `Arm.pose_of`. The camera's has the error of its calibration."""
        if frame == CAMERA:
            return self._timeline.camera.calibrated_pose()
        return self._cell.robot.pose(self._cell.joints, frame)

    def pose_at(self, joints: Array) -> Array:
        """As `MappedArm.pose_at`."""
        return self._cell.robot.pose(joints)

    def set_fruit(self, obstacles: Sequence[Ball], held: Ball | None = None) -> None:
        """As `Arm.set_fruit`. A ball that the arm or its load touches is shrunk, to let it go."""
        arm, balls = self._cell.robot.cylinders(self.joints()), []
        for ball in obstacles:
            gap = arm.distances(ball.centre[None]).min()
            if held:
                centre = transform_points(self.pose_of(FLANGE), held.centre)
                gap = min(gap, np.linalg.norm(centre - ball.centre) - held.radius)
            if (radius := ball.radius if gap > ball.radius else gap - _ROOM_TO_LEAVE_M) > 0:
                balls.append(replace(ball, radius=radius))
        self._fruit, self._with_fruit = {"fruit": _balls(balls)}, None
        if held or self._held:
            self._held = {"held": _balls([held], FLANGE, ("gripper", "camera"))} if held else {}
            self._with_map = None

    def set_keep_out(self, corners: Array) -> None:
        """As `FencedArm.set_keep_out`."""
        self._keep_out, self._with_fruit = _boxes(corners), None

    def set_obstacles(self, corners: Array) -> None:
        """As `MappedArm.set_obstacles`."""
        nearest = SHOULDER.clip(corners[:, 0], corners[:, 1])
        reach = ARM_LENGTH + self._cell.gripper.length + self._cell.gripper.opening
        within_reach = corners[np.linalg.norm(nearest - SHOULDER, axis=1) < reach]
        self._obstacles, self._with_map = _boxes(within_reach), None
        self._mapped_at = [*self._mapped_at, self.joints()] if len(corners) else []

    def forget_voxels(self) -> None:
        """No sensor fills a map here: the picker gives it."""

    def solve(self, pose: Array, seed: Array) -> Array | None:
        """As `Arm.solve`."""
        self._timeline.sleep(SOLVE_SEC)
        return free_solution(self._cell.robot, self._is_free, pose, seed)

    def plan(self, start: Array, goal: Array) -> Motion:
        """As `Arm.plan`."""
        self._timeline.sleep(PLAN_SEC)
        corners = free_path(self._cell.robot, self._is_free, start, goal, self._random)
        if corners is None:
            raise PickError(Outcome.NO_PATH, "No free motion was found.")
        return timed(list(map(np.array, pairwise(corners))), self._scaling, self._scaling)

    def plan_line(self, start: Array, poses: Sequence[Array]) -> tuple[Motion, float]:
        """As `Arm.plan_line`."""
        self._timeline.sleep(LINE_SEC)
        path, share = line(self._cell.robot, self._is_free, start, poses)
        return timed([path], self._scaling, self._scaling), share

    def execute(self, motion: Motion, check: Callable[[], None]) -> None:
        """As `Arm.execute`. The arm stops at once."""
        self.motions += 1
        for seconds, (start, end) in zip(
            np.diff(motion.times), pairwise(motion.positions), strict=True
        ):
            steps = max(round(seconds / _CONTROL_PERIOD_SEC), 1)
            for joints in np.linspace(start, end, steps + 1)[1:]:
                check()
                self._timeline.advance(joints, seconds / steps)

    def open(self, gap: float) -> None:
        """As `Hand.open`."""
        robot = self._cell.robot
        self._cell.open(gap)
        self._follow_fingers(robot)

    def close(self) -> None:
        """As `Hand.close`."""
        robot = self._cell.robot
        self._cell.close()
        self._follow_fingers(robot)

    def holds_fruit(self) -> bool:
        """As `SensingHand.holds_fruit`: every gripper here has a switch."""
        return self._cell.grip is not None

    def _follow_fingers(self, robot_before: Kinematics) -> None:
        if self._cell.robot is not robot_before:
            self._with_fruit = self._with_map = None

    def _is_free(self, joints: Array) -> bool:
        if self._with_fruit is None:
            self._with_fruit = self._model({**self._fruit, "keep_out": self._keep_out})
        if self._with_map is None:
            self._with_map = self._model({"map": self._obstacles})
            for stood_at in self._mapped_at:
                self._with_map.leave_out_touched("map", stood_at)
        return not (self._with_map.contacts(joints) or self._with_fruit.contacts(joints))

    def _model(self, solids: dict[str, Solid]) -> Kinematics:
        urdf = description(self._cell.gripper, self._cell.opening)
        return Kinematics(urdf, {**solids, **self._held})


def _balls(balls: Sequence[Ball], link: str = "", touch_links: tuple[str, ...] = ()) -> Solid:
    centres = np.array([each.centre for each in balls])
    return Solid(centres, [each.radius for each in balls], link, touch_links)


def _boxes(corners: Array) -> Solid:
    return Solid(corners.mean(1), ((corners[:, 1] - corners[:, 0]) / 2).tolist())
