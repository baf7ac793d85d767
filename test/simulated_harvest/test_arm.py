"""Kinematics, paths and timing, against closed forms."""

from types import SimpleNamespace

import numpy as np
import pytest
from numpy.testing import assert_allclose

from fruit_perception.harvest.arm import Ball
from fruit_perception.harvest.outcome import PickError
from fruit_perception.settings.gripper import Gripper
from fruit_perception.simulated_harvest.arm import SimulatedArm
from fruit_perception.simulated_harvest.cell import Cell
from fruit_perception.simulated_harvest.kinematics import TOP_ACCELERATION, TOP_SPEED
from fruit_perception.simulated_harvest.paths import timed
from fruit_perception.simulation import Scene

SWING = np.array([0.6, 0, 0, 0, 0, 0])


@pytest.fixture
def cell():
    return Cell(Scene([]), Gripper())


@pytest.fixture
def arm(cell):
    return SimulatedArm(cell, SimpleNamespace(sleep=lambda seconds: None), 0.5)


def cube(centre, half=0.01):
    return np.array([[centre - half, centre + half]])


def test_the_links_have_the_lengths_of_a_ur5e(cell):
    for shoulder, elbow, wrist in np.random.default_rng(0).uniform(-1.5, 1.5, (20, 3)):
        angles, lengths = np.cumsum([shoulder, elbow, wrist]), (0.425, 0.392, 0.1)
        place = -0.12 + np.sin(angles) @ lengths, 0, 0.82 + np.cos(angles) @ lengths
        assert_allclose(cell.robot.pose([0, shoulder, elbow, wrist, 0, 0])[:3, 3], place, atol=1e-9)


def test_inverse_kinematics_undo_forward_kinematics(cell):
    robot = cell.robot
    for offset in np.random.default_rng(0).uniform(-0.28, 0.28, (30, 6)):
        goal = robot.pose(robot.home + offset)
        assert_allclose(robot.pose(robot.solve(goal, robot.home)), goal, atol=1e-4)
    goal[0, 3] = 1.0
    assert robot.solve(goal, robot.home) is None


@pytest.mark.parametrize("angle", [0.05, 1.0, 5.0])
def test_a_motion_is_as_quick_as_the_limits_allow(angle):
    speed, acceleration = 0.5 * TOP_SPEED, 0.4 * TOP_ACCELERATION
    motion = timed([np.outer([0, angle], [1, 0.5, 0, 0, 0, -1])], 0.5, 0.4)
    cruises = angle > speed**2 / acceleration
    least = angle / speed + speed / acceleration if cruises else 2 * (angle / acceleration) ** 0.5
    assert_allclose([motion.times[-1], motion.positions[-1, 0]], [least, angle])
    rates = np.diff(motion.positions[:, 0]) / np.diff(motion.times)
    assert rates.min() > 0 and rates.max() <= speed + 1e-6
    assert np.abs(np.diff(rates)).max() <= 0.1 * acceleration + 1e-6


@pytest.mark.parametrize("given_as", ["obstacle", "keep_out", "fruit"])
def test_a_free_motion_avoids_what_it_was_told_of(cell, arm, given_as):
    start, end, post = cell.joints - SWING, cell.joints + SWING, cell.tool()[:3, 3]
    cell.joints = start

    def nearest():
        path = arm.plan(start, end).waypoints(0.01)
        return min(cell.robot.cylinders(joints).distances(post[None]).min() for joints in path)

    assert nearest() < 1e-6
    if given_as == "fruit":
        arm.set_fruit([Ball(0, post, 0.01)])
    else:
        (arm.set_obstacles if given_as == "obstacle" else arm.set_keep_out)(cube(post))
    assert nearest() > 0.008


def test_a_touched_fruit_does_not_trap_the_arm(cell, arm):
    tool, held = cell.tool(), Ball(0, np.array([0, 0, 0.185]), 0.035)
    by_the_tube, by_the_load = (tool @ [[0.045, 0.06], [0, 0], [-0.04, 0.035], [1, 1]])[:3].T
    arm.set_fruit([Ball(1, by_the_tube, 0.03), Ball(2, by_the_load, 0.03)], held)
    arm.plan(cell.joints, cell.joints + SWING)


def test_a_box_where_the_arm_stood_does_not_bar_its_return_within_a_pick(cell, arm):
    home, box = cell.joints, cube(cell.tool()[:3, 3])
    arm.set_obstacles(box)
    cell.joints = home + SWING
    arm.set_obstacles(box)
    arm.plan(cell.joints, home)
    arm.set_obstacles(box[:0])
    arm.set_obstacles(box)
    with pytest.raises(PickError):
        arm.plan(cell.joints, home)


def test_the_held_fruit_needs_room_and_a_touched_obstacle_is_left_out(cell, arm):
    tool = cell.tool()
    arm.set_obstacles(np.vstack([cube(tool[:3, 3]), cube((tool @ [0, 0, 0.06, 1])[:3])]))
    arm.plan(cell.joints, cell.joints + SWING)
    arm.set_obstacles(cube((cell.tool(cell.joints + SWING) @ [0, 0, 0.06, 1])[:3]))
    arm.plan(cell.joints, cell.joints + SWING)
    arm.set_fruit([], Ball(0, np.array([0, 0, 0.185]), 0.035))
    arm.plan(cell.joints, cell.joints - SWING)
    with pytest.raises(PickError, match="No free motion"):
        arm.plan(cell.joints, cell.joints + SWING)
