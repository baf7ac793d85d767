"""What the picker does about the nearer views of a camera on the arm."""

import time

import numpy as np
import pytest
from numpy.testing import assert_allclose
from support.cubes import obstacles_of, rod
from support.targets import target_at

from fruit_perception.core.target import CAMERA_FAULT
from fruit_perception.harvest.outcome import Outcome

DROP = {"frame": "base_link", "x": 0.2, "y": 0.5, "z": 0.6}
LIMB = rod((0.55, -0.2, 0.85), (0.55, 0.2, 0.85), 0.02)
"""It lies below the way to the fruit, so the pre-grasp pose is among the plants."""
SLANT = np.array([np.cos(0.2), np.sin(0.2), 0])
MISALIGNED = CAMERA_FAULT + "Depth is not aligned."


@pytest.fixture
def robot(gantry):
    robot = gantry(target_at(1, (0.8, 0, 1)), camera_frame="camera", drop=DROP)
    robot.newest_map, robot.pose_at = obstacles_of(LIMB), robot.pose
    robot.set_obstacles = lambda boxes: setattr(robot, "boxes", boxes)
    return robot


def travels(robot):
    return [motion.positions for phase, motion, *_ in robot.moves if phase == "travel"]


def block_lines(robot, is_blocked):
    plan_line = robot.plan_line

    def plan(start, poses):
        motion = plan_line(start, poses)[0]
        return motion, 0.5 if is_blocked(motion.positions) else 1.0

    robot.plan_line = plan


def test_the_tool_stops_at_the_edge_of_the_plants_and_enters_along_its_axis(robot):
    assert robot.pick().outcome is Outcome.PICKED
    outside, way_in = travels(robot)
    assert outside[:, 0].max() < LIMB[:, 0].min()
    assert_allclose(way_in[:, 1:3], [(0, 1)] * len(way_in), atol=1e-9)
    assert robot.phases[2:6] == ["travel", "refresh", "travel", "refresh"]


def test_a_way_in_that_the_view_from_the_edge_blocks_is_not_driven(robot):
    robot.on["refresh"] = lambda: block_lines(robot, lambda line: line[-1, 0] > 0.6)
    assert robot.pick().outcome is Outcome.PARTIAL_PATH
    assert max(motion.positions[:, 0].max() for _, motion, *_ in robot.moves) < LIMB[:, 0].min()
    assert_allclose(robot.at, robot.home, atol=1e-9)


def test_the_tool_enters_along_the_approach_that_the_view_from_the_edge_advises(robot):
    seen = [target_at(1, (0.8, 0, 1), approach=SLANT)]
    robot.on["refresh"] = lambda: setattr(robot, "targets", seen)
    assert robot.pick().outcome is Outcome.PICKED
    (way_in,) = (path for path in travels(robot) if path[:, 0].max() > LIMB[:, 0].min())
    assert_allclose(np.cross(way_in[-1, :3] - way_in[0, :3], SLANT), 0, atol=1e-9)


def test_a_fruit_that_the_view_from_the_edge_refuses_is_left(robot):
    robot.on["refresh"] = lambda: setattr(robot, "targets", [target_at(1, (0.8, 0, 1), "skip")])
    assert (robot.pick().outcome, robot.moved()) == (Outcome.NOT_PICKABLE, ["travel", "return"])


@pytest.mark.parametrize(("hint", "second"), [("skip", "no_fruit"), ("look_again", "picked")])
def test_a_fruit_that_a_nearer_view_skips_is_not_tried_again(robot, hint, second):
    from_afar = robot.targets
    robot.on["refresh"] = lambda: setattr(robot, "targets", [target_at(1, (0.8, 0, 1), hint)])
    assert robot.pick().outcome is Outcome.NOT_PICKABLE
    robot.on, robot.targets = {}, from_afar
    assert robot.pick().outcome.value == second


def test_a_viewpoint_among_the_plants_needs_a_straight_way_in(robot):
    robot.targets = [target_at(1, (0.8, 0, 1), "look_again", eye=(0.6, 0, 1))]
    robot.share = lambda: 0.5
    assert (robot.pick().outcome, robot.moves) == (Outcome.UNREACHABLE, [])


@pytest.mark.parametrize(("helps", "outcome"), [(True, "picked"), (False, "stale_target")])
def test_the_tool_turns_once_to_bring_the_camera_out_from_behind_a_leaf(gantry, helps, outcome):
    robot = gantry(camera_frame="camera")
    fruit = robot.targets
    robot.on["mid_travel"] = lambda: setattr(robot, "targets", [])
    robot.on["mid_refresh"] = lambda: setattr(robot, "targets", fruit if helps else [])
    assert robot.pick().outcome.value == outcome and robot.moved().count("refresh") == 1
    turn = np.ptp(robot.motion("refresh").positions, axis=0)
    assert_allclose(turn, (0, 0, 0, 0, 0, np.pi / 2), atol=1e-9)


def test_a_held_fruit_that_would_brush_a_twig_still_leaves_along_the_axis(robot):
    block_lines(robot, lambda _: robot.held is not None and robot.held.radius > 0.03)
    assert robot.pick().outcome is Outcome.PICKED
    (_, out, _, _), (_, _, _, held) = (move for move in robot.moves if move[0] == "place")
    assert_allclose(out.positions[:, 1:3], [(0, 1)] * len(out.times), atol=1e-9)
    assert out.positions[-1, 0] < LIMB[:, 0].min() and held.radius == 0.035


def test_cubes_that_were_on_the_tool_at_the_start_do_not_bar_its_return(robot):
    robot.newest_map = obstacles_of(LIMB, np.array([[-0.02, 0.005, 1.005]]))
    robot.on["mid_return"] = lambda: assert_allclose(robot.boxes[:, 0, 0].min(), 0.55, atol=0.04)
    assert robot.pick().outcome is Outcome.PICKED and robot.moved()[-1] == "return"


@pytest.mark.parametrize(
    ("camera_frame", "is_dead", "withdraws"),
    [("camera", False, True), ("camera", True, False), ("", False, False)],
)
@pytest.mark.parametrize("moment", ["mid_travel", "refresh"])
def test_a_wrist_camera_is_taken_away_from_a_view_that_it_finds_faulty(
    gantry, camera_frame, is_dead, withdraws, moment
):
    robot = gantry(camera_frame=camera_frame)
    robot.on[moment] = lambda: (setattr(robot, "warnings", [MISALIGNED]), time.sleep(0.11))
    assert robot.pick().outcome is Outcome.CAMERA_SILENT
    robot.on, robot.moves = {}, []
    if is_dead:
        robot.fall_silent()
    assert robot.pick().outcome is Outcome.CAMERA_SILENT, "No pick begins while the fault lasts."
    assert robot.moved() == ["return"] * withdraws
    robot.filming, robot.warnings = True, None
    assert robot.pick().outcome is Outcome.PICKED
