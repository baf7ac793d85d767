"""What a pick does when all goes well, and which fruit it takes."""

import re
from pathlib import Path

import numpy as np
import pytest
from numpy.testing import assert_allclose
from scipy.spatial.transform import Rotation
from support.targets import target_at

from fruit_perception.harvest.grasps import grasps_by_approach
from fruit_perception.harvest.outcome import Outcome, Phase
from fruit_perception.harvest.poses import transformed
from fruit_perception.harvest.settings import PlannerSettings, PoseSettings
from fruit_perception.settings import Settings
from fruit_perception.settings.gripper import load_gripper

ROOT = Path(__file__).parents[2]
DROP = {"frame": "base_link", "x": 0.2, "y": 0.5, "z": 0.6}
SLANT = (0.8, 0.6, 0)


def test_a_pick_goes_through_its_phases(gantry):
    robot = gantry(drop=DROP)
    result = robot.pick()
    assert (result.outcome, result.id, result.detached) == (Outcome.PICKED, 1, True)
    assert robot.phases == [phase.value for phase in Phase if phase is not Phase.LOOK]
    ends = {phase: motion.positions[-1, :3] for phase, motion, *_ in robot.moves}
    assert_allclose(ends["travel"], (0.665, 0, 1))
    assert_allclose(ends["approach"], (0.765, 0, 1))
    assert_allclose(ends["retreat"], (0.665, 0, 1))
    assert_allclose(ends["place"], (0.2, 0.5, 0.6))
    assert_allclose(robot.at, robot.home)
    assert [event for event in robot.events if event != "plan"] == ["open", "open", "close", "open"]


def test_the_scene_follows_the_fruit(gantry):
    robot = gantry(drop=DROP)
    robot.pick()
    scenes = {phase: (sorted(ids), held) for phase, _, ids, held in robot.moves}
    assert scenes["travel"] == ([1, 2], None)
    assert scenes["approach"] == scenes["return"] == ([2], None)
    assert_allclose(scenes["place"][1].centre, (0, 0, 0.035), atol=1e-12)
    assert (robot.obstacles, robot.held) == ([], None)


def test_without_a_drop_pose_the_fruit_stays_in_the_gripper(gantry):
    robot = gantry(return_to_start=False)
    assert robot.pick().outcome is Outcome.PICKED
    assert robot.closed and robot.moved()[-1] == "retreat"


def test_the_link_stands_behind_the_tool_centre_point(gantry):
    robot = gantry(tcp={"z": 0.15})
    robot.pick()
    assert_allclose(robot.motion("approach").positions[-1, :3], (0.615, 0, 1), atol=1e-12)


def test_a_pose_setting_is_a_urdf_origin():
    transform = PoseSettings(1, 2, 3, 0.3, -0.5, 0.9).transform
    assert_allclose(transform[:3, :3], Rotation.from_euler("xyz", (0.3, -0.5, 0.9)).as_matrix())
    assert_allclose(transform[:3, 3], (1, 2, 3))


def test_an_apple_is_twisted_in_place(gantry):
    robot = gantry()
    robot.pick()
    assert_allclose(robot.motion("detach").positions[-1], (0.765, 0, 1, 0, 0, 1), atol=1e-9)


def test_a_pear_swings_towards_the_arm_about_its_stem(gantry):
    robot = gantry(target_at(1, (0.8, 0, 1), detach="lift_and_tilt"))
    robot.pick()
    centre = (robot.pose(robot.motion("detach").positions[-1]) @ (0, 0, 0.035, 1))[:3]
    assert_allclose(centre, (0.8 - 0.035 * np.sin(0.5), 0, 1.045 - 0.035 * np.cos(0.5)), atol=1e-9)


def test_a_pear_is_lifted_without_a_tilt_too(gantry):
    robot = gantry(target_at(1, (0.8, 0, 1), detach="lift_and_tilt"), detach={"tilt": 0})
    robot.pick()
    assert_allclose(robot.motion("detach").positions[-1], (0.765, 0, 1.01, 0, 0, 0), atol=1e-9)


def test_a_cutter_stays_across_the_stem_and_does_not_twist(gantry):
    berry = target_at(1, (0.8, 0, 1), kind="cutter", detach="cut_stem")
    robot = gantry(berry, gripper="stem_cutter")
    tried = []
    robot.reaches = lambda pose: not tried.append(pose)
    assert robot.pick().outcome is Outcome.PICKED
    assert_allclose([pose[2, 0] for pose in tried], 0, atol=1e-9)
    assert_allclose(robot.motion("approach").positions[-1, :3], berry.cut_point)
    assert "detach" not in robot.moved()


def test_other_rolls_are_tried(gantry):
    robot = gantry()
    robot.reaches = lambda pose: pose[2, 0] > 0.99
    assert robot.pick().outcome is Outcome.PICKED
    assert robot.pose(robot.motion("approach").positions[-1])[2, 0] > 0.99


@pytest.mark.parametrize(
    ("kind", "gripper", "expected"),
    [
        ("suction", "suction_cup", (0.772, -0.021, 1)),
        ("fingers", "three_finger", (0.8, 0, 1)),
        ("cutter", "stem_cutter", (0.8, 0, 1.05)),
    ],
)
def test_other_approaches_are_tried(gantry, kind, gripper, expected):
    robot = gantry(target_at(1, (0.8, 0, 1), kind=kind, alternatives=[SLANT]), gripper=gripper)
    robot.reaches = lambda pose: pose[1, 2] > 0.5
    assert robot.pick().outcome is Outcome.PICKED
    start, end = robot.motion("approach").positions[[0, -1], :3]
    assert_allclose(end, expected, atol=1e-9)
    assert_allclose(end - start, np.multiply(SLANT, 0.1), atol=1e-9)


def test_every_grasp_meets_the_skin_along_its_approach():
    random = np.random.default_rng(0)
    for _ in range(30):
        approaches = np.add(random.normal(0, 0.4, (3, 3)), (1, 0, 0))
        approaches /= np.linalg.norm(approaches, axis=1, keepdims=True)
        centre = random.normal(size=3)
        target = target_at(1, centre, approach=approaches[0], alternatives=approaches[1:])
        groups = grasps_by_approach(target, load_gripper("suction_cup"))
        groups = sorted(groups, key=lambda each: each[0].at[0, 2])
        for approach, grasps in zip(sorted(approaches, key=lambda a: a[0]), groups, strict=True):
            for grasp in grasps:
                for pose, back in ((grasp.at, 0.035), (grasp.before, 0.135), (grasp.after, 0.135)):
                    assert_allclose(pose[:3, 2:].T, [approach, centre - back * approach], atol=1e-9)


def test_single_fingers_keep_their_places_and_follow_a_newer_hint_s_roll():
    hand, target = load_gripper("three_finger_aligned"), target_at(1, (0.8, 0, 1))
    (grasps,) = grasps_by_approach(target, hand)
    cosines = [grasp.at[:3, 1] @ grasps[0].at[:3, 1] for grasp in grasps]
    assert_allclose(cosines, [1, -0.5, -0.5], atol=1e-9)
    assert_allclose(grasps[1].rolled(0.7).as_advised(hand).at, grasps[1].at, atol=1e-9)


def fan(*degrees):
    return [(np.cos(turn), np.sin(turn), 0) for turn in np.radians(degrees)]


def test_the_neighbours_of_an_approach_that_failed_are_tried_last_and_all_tries_are_bounded(gantry):
    robot, tried = gantry(target_at(1, (0.8, 0, 1), alternatives=fan(10, -10, 30, *range(40)))), []
    robot.reaches = lambda pose: tried.append(round(np.degrees(np.arcsin(pose[1, 2]))))
    assert robot.pick().outcome is Outcome.UNREACHABLE
    assert tried[::8][:4] == [0, 30, 10, -10] and len(tried) == 8 * 16


def test_a_second_attempt_takes_another_approach(gantry):
    robot = gantry(target_at(1, (0.8, 0, 1), alternatives=[*fan(10), SLANT]))
    robot.comes_off = False
    robot.pick()
    robot.pick()
    assert_allclose(robot.pose(robot.motion("approach").positions[-1])[:3, 2], SLANT, atol=1e-9)


def test_the_tool_swings_to_the_approach_that_the_close_view_finds_free(gantry):
    robot, (near,) = gantry(), fan(12)
    robot.on["refresh"] = lambda: setattr(
        robot, "targets", [target_at(1, (0.8, 0, 1), approach=near)]
    )
    assert robot.pick().outcome is Outcome.PICKED and robot.moved().count("travel") == 1
    start, end = robot.motion("approach").positions[[0, -1], :3]
    assert_allclose(end - start, np.multiply(near, 0.1), atol=1e-9)


def test_the_approach_aims_at_the_refreshed_fruit(gantry):
    robot = gantry()
    robot.on["refresh"] = lambda: setattr(robot, "targets", [target_at(9, (0.8, 0.02, 1))])
    assert robot.pick().outcome is Outcome.PICKED
    assert_allclose(
        robot.motion("approach").positions[[0, -1], :3], [(0.665, 0.02, 1), (0.765, 0.02, 1)]
    )
    assert robot.moves[1][2] == [2], "The neighbour is remembered, and the old id is no obstacle."


@pytest.mark.parametrize("diameter", [0.05, 0.09])
def test_a_cup_stops_at_the_skin_when_the_close_view_corrects_the_size(gantry, diameter):
    robot = gantry()
    same_skin = target_at(1, (0.765 + diameter / 2, 0, 1), diameter=diameter)
    robot.on["refresh"] = lambda: setattr(robot, "targets", [same_skin])
    assert robot.pick().outcome is Outcome.PICKED
    assert_allclose(robot.motion("approach").positions[-1, :3], (0.765, 0, 1))


@pytest.mark.parametrize(("diameter", "gaps"), [(0.09, [0.09, 0.11]), (0.05, [0.09, 0.07])])
def test_fingers_open_anew_when_the_close_view_corrects_the_size(gantry, diameter, gaps):
    robot = gantry(target_at(1, (0.8, 0, 1), kind="fingers"), gripper="three_finger")
    close, opened = target_at(1, (0.8, 0, 1), kind="fingers", diameter=diameter), []
    robot.open = opened.append
    robot.on["refresh"] = lambda: setattr(robot, "targets", [close])
    robot.on["mid_approach"] = lambda: assert_allclose(opened, gaps)
    assert robot.pick().outcome is Outcome.PICKED


@pytest.mark.parametrize(
    "refreshed", [target_at(1, (0.8, 0.05, 1)), target_at(1, (0.8, 0, 1), approach=SLANT)]
)
def test_a_close_view_that_differs_is_planned_anew(gantry, refreshed):
    robot = gantry()
    robot.on["refresh"] = lambda: setattr(robot, "targets", [refreshed])
    assert robot.pick().outcome is Outcome.PICKED
    assert robot.moved()[:3] == ["travel", "travel", "approach"]
    assert_allclose(robot.motion("approach").positions[0, :3], refreshed.hint.pre_grasp.position)


def test_a_stroke_that_the_close_view_blocks_is_tried_at_another_roll(gantry):
    robot = gantry()
    plan_line = robot.plan_line

    def blocked_unless_rolled(start, poses):
        return plan_line(start, poses)[0], 1.0 if abs(start[5]) > 0.5 else 0.7

    robot.on["mid_travel"] = lambda: setattr(robot, "plan_line", blocked_unless_rolled)
    assert robot.pick().outcome is Outcome.PICKED
    assert robot.moved()[:3] == ["travel", "travel", "approach"]


def test_look_again_puts_the_camera_at_the_viewpoint(gantry):
    unsure = target_at(1, (0.8, 0, 1), "look_again", eye=(0.45, 0.2, 1))
    robot = gantry(unsure, camera_frame="camera", tcp={"z": 0.15})
    cameras = []
    robot.on["mid_look"] = lambda: setattr(robot, "targets", [target_at(1, (0.8, 0, 1))])
    robot.on["reach"] = lambda: cameras.append(robot.pose_of("camera"))
    assert robot.pick().outcome is Outcome.PICKED
    assert_allclose(cameras[0][:3, 3], (0.45, 0.2, 1))
    assert_allclose(np.cross(cameras[0][:3, 2], (0.35, -0.2, 0)), 0, atol=1e-9)


def test_looks_that_do_not_help_are_bounded(gantry):
    robot = gantry(target_at(1, (0.8, 0, 1), "look_again", eye=(0.4, 0, 1)), camera_frame="camera")
    outcomes = [robot.pick().outcome for _ in range(3)]
    assert outcomes == [Outcome.NOT_PICKABLE, Outcome.NOT_PICKABLE, Outcome.NO_FRUIT]
    assert robot.moved() == ["look", "return"] * 2


@pytest.mark.parametrize("strategy", ["skip", "after_neighbour", "look_again"])
def test_a_fruit_without_a_free_approach_is_left(gantry, strategy):
    robot = gantry(target_at(1, (0.8, 0, 1), strategy, eye=(0.4, 0, 1)))
    assert robot.pick().outcome is Outcome.NO_FRUIT
    assert robot.pick(1).outcome is Outcome.NOT_PICKABLE
    assert robot.moves == []


def test_a_fruit_is_picked_by_id(gantry):
    robot = gantry()
    assert robot.pick(7).outcome is Outcome.NO_FRUIT
    assert robot.pick(2).id == 2
    assert [target.id for target in robot.targets] == [1]


def test_fruit_in_the_bin_are_left_there(gantry):
    robot = gantry(target_at(1, (0.25, 0.5, 0.4)), target_at(2, (0.25, 0.5, 1.2)), drop=DROP)
    assert [robot.pick().id, robot.pick().id] == [2, -1]


def test_a_failed_fruit_is_retried_last_and_then_set_aside(gantry):
    robot = gantry()
    robot.reaches = lambda pose: pose[1, 3] > 0.1
    results = [robot.pick() for _ in range(4)]
    assert [(result.id, result.outcome.value) for result in results] == [
        (1, "unreachable"), (2, "picked"), (1, "unreachable"), (-1, "no_fruit"),
    ]  # fmt: skip
    assert robot.pick(1).outcome is Outcome.SET_ASIDE
    robot.targets = [target_at(50, (0.81, 0, 1))]
    assert robot.pick(50).outcome is Outcome.SET_ASIDE, "A new id is no new fruit."
    robot.targets = [target_at(1, (0.8, 0.4, 1))]
    assert robot.pick(1).outcome is Outcome.PICKED, "Nor is a reused id the old fruit."


def test_only_a_fruit_to_which_the_arm_found_no_way_is_tried_again_from_another_place(gantry):
    robot = gantry(max_attempts=1)
    robot.reaches, robot.comes_off = lambda pose: pose[1, 3] > 0.1, False
    outcomes = [robot.pick().outcome.value for _ in range(3)]
    assert outcomes == ["unreachable", "not_detached", "no_fruit"]
    robot.at, robot.reaches, robot.comes_off = robot.at + 0.2, lambda pose: True, True
    assert [robot.pick().id for _ in range(2)] == [1, -1]


def test_the_pickers_own_motions_earn_no_more_tries(gantry):
    robot = gantry(target_at(1, (0.8, 0, 1)), return_to_start=False)
    robot.on["mid_travel"] = lambda: setattr(robot, "share", lambda: 0.5)
    outcomes = [robot.pick().outcome.value for _ in range(3)]
    assert outcomes == ["partial_path", "partial_path", "no_fruit"] and robot.moved() == ["travel"]


def test_a_target_in_another_frame_is_the_same_target():
    turn = Rotation.from_euler("z", np.arctan2(0.6, 0.8))
    transform = np.eye(4)
    transform[:3, :3], transform[:3, 3] = turn.as_matrix(), (0, 0, 1)
    moved = transformed(target_at(1, (1, 0, 0), alternatives=[(1, 0, 0)], eye=(0, 0, 0)), transform)
    expected = target_at(1, (0.8, 0.6, 1), approach=SLANT, eye=(0, 0, 1))
    assert_allclose(moved.hint.alternatives, [SLANT])
    assert_allclose(moved.cut_point, expected.cut_point)
    for name in ("pre_grasp", "grasp", "retreat", "viewpoint"):
        ours, theirs = getattr(moved.hint, name), getattr(expected.hint, name)
        assert_allclose(ours.position, theirs.position, atol=1e-12)
        assert_allclose(abs(ours.orientation @ theirs.orientation), 1)


def test_the_action_names_every_outcome_and_phase():
    _, result, feedback = (ROOT / "action/PickFruit.action").read_text().split("---")
    for text, kind in ((result, Outcome), (feedback, Phase)):
        assert dict(re.findall(r"string (\w+)=(\w+)", text)) == {e.name: e.value for e in kind}


@pytest.mark.parametrize("name", ["planner.yaml", "ur5e.yaml"])
def test_the_shipped_files_suit_both_nodes_and_move_nothing(name):
    path = ROOT / "config" / name
    planner = PlannerSettings.load(path)
    perception = Settings.load(path)
    assert not planner.execute and not PlannerSettings().execute
    assert (planner.target_frame, planner.gripper) == (perception.target_frame, perception.gripper)
