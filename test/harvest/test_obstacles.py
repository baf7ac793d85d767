"""The map's hard things: as boxes for the arm, and as a reason to stop."""

import numpy as np
import pytest
from support.cubes import SIZE, ball_of_cubes, obstacles_of, plate, rod
from support.targets import target_at

from fruit_perception.harvest.boxes import MAX_BOXES, boxes_round
from fruit_perception.harvest.outcome import Outcome

DROP = {"frame": "base_link", "x": 0.2, "y": 0.5, "z": 0.6}
POST = rod((0.5, -0.3, 0.5), (0.5, -0.3, 1.5), 0.04)
TWIG = rod((0.8, -0.1, 1.045), (0.8, 0.1, 1.045), 0.004)
HAND = (0.14, 0, 0.08)


def holds(boxes, points):
    points = np.reshape(points, (-1, 1, 3))
    return ((boxes[:, 0] - 1e-9 <= points) & (points <= boxes[:, 1] + 1e-9)).all(2).any(1)


@pytest.fixture
def mapped(gantry):
    def make(*things, targets=(), **settings):
        robot = gantry(*targets, drop=DROP, **settings)
        robot.newest_map, robot.scenes = obstacles_of(*things), {}
        robot.set_obstacles = lambda boxes: setattr(robot, "boxes", boxes)

        def before_planning():
            robot.scenes.setdefault(robot.phases[-1], []).append(robot.boxes)
            return 1.0

        robot.share = robot.has_path = before_planning
        robot.pose_at = robot.pose
        return robot

    return make


def appears(robot, moment, thing, is_new=True):
    def add():
        old, robot.newest_map = (
            robot.newest_map,
            obstacles_of(robot.newest_map.centres, thing(), is_new=is_new),
        )
        robot.newest_map.is_new[: len(old.centres)] = False

    robot.on[moment] = add


@pytest.mark.parametrize("spread", [0.1, 0.5, 30])
def test_the_boxes_are_bounded_in_number_and_hold_every_cube(spread):
    random = np.random.default_rng(0)
    centres = np.round(random.normal(0, spread, (30_000, 3)), 2)
    boxes = boxes_round(centres, SIZE, np.zeros(3))
    corners = centres[:300] + random.choice([-SIZE / 2, SIZE / 2], (300, 3))
    assert len(boxes) <= MAX_BOXES and holds(boxes, corners).all()


def test_a_wire_stays_thin():
    boxes = boxes_round(plate(np.array([0.805, 0, 1.005]), (0, 3, 0)), SIZE, np.array([0.8, 0, 1]))
    assert len(boxes) < 100 and np.allclose(np.ptp(boxes, axis=1)[:, [0, 2]], SIZE)


@pytest.mark.parametrize("execute", [True, False])
def test_the_arm_has_the_map_for_every_motion_and_not_after_the_pick(mapped, execute):
    robot = mapped(POST, execute=execute)
    assert robot.pick().succeeded
    assert len(robot.boxes) == 0
    assert set(robot.scenes) == {"reach", "approach", "place"}
    assert all(holds(boxes, POST).all() for each in robot.scenes.values() for boxes in each)


def test_what_the_map_has_dropped_leaves_the_scene(mapped):
    robot = mapped(POST, TWIG)
    robot.on["mid_travel"] = lambda: setattr(robot, "newest_map", obstacles_of(TWIG))
    robot.pick()
    assert not holds(robot.scenes["approach"][0], POST).any()


@pytest.mark.parametrize(
    ("gripper", "kind", "touched"),
    [
        ("suction_cup", "suction", (0.805, 0.005, 1.045)),
        ("three_finger", "fingers", (0.805, 0.025, 1.045)),
        ("stem_cutter", "cutter", (0.805, 0.015, 1.045)),
    ],
)
def test_the_gripper_may_touch_the_fruits_own_twig_at_the_fruit_only(
    mapped, gripper, kind, touched
):
    robot = mapped(TWIG, targets=[target_at(1, (0.8, 0, 1), kind=kind)], gripper=gripper)
    assert robot.pick().outcome is Outcome.PICKED
    assert holds(robot.scenes["approach"][0], [touched, (0.805, 0.095, 1.045)]).tolist() == [0, 1]
    assert holds(robot.scenes["place"][0], TWIG).all()


def test_cubes_that_the_last_fruit_left_at_the_drop_pose_do_not_bar_the_next(mapped):
    left, rim_of_bin = np.array([[0.205, 0.505, 0.535], [0.305, 0.505, 0.535]])
    robot = mapped(np.array([left, rim_of_bin]))
    assert robot.pick().outcome is Outcome.PICKED
    assert holds(robot.scenes["place"][0], [left, rim_of_bin]).tolist() == [False, True]


def test_a_wire_across_the_stroke_stays_and_one_that_it_grazes_is_left_to_the_hint(mapped):
    across, grazed = np.array([[0.715, 0, 1.005], [0.735, 0, 1.025]])
    robot = mapped(plate(across, (0, 0.4, 0)), plate(grazed, (0, 0.4, 0)))
    robot.pick()
    assert holds(robot.scenes["approach"][0], [across, grazed]).tolist() == [True, False]


@pytest.mark.parametrize("phase", ["travel", "approach", "detach", "retreat", "place", "return"])
def test_a_hand_beside_the_tool_stops_the_arm_and_the_next_pick_recovers(mapped, phase):
    robot = mapped(POST, max_attempts=1)
    side = np.array([0, 0.075, 0]) if phase != "place" else np.array([0, 0.075, -0.02])
    appears(robot, f"mid_{phase}", lambda: plate(robot.at[:3] + side, HAND))
    result = robot.pick()
    assert (result.outcome, robot.moved()[-1]) == (Outcome.OBSTRUCTED, phase)
    assert not np.allclose(robot.at, robot.moves[-1][1].positions[-1])
    vars(robot).update(on={}, newest_map=obstacles_of(POST))
    assert robot.pick().outcome is Outcome.PICKED


def test_an_arm_of_the_first_release_stops_too(gantry):
    robot = gantry()
    robot.newest_map = obstacles_of()
    appears(robot, "mid_approach", lambda: plate(np.array([0.75, 0.075, 1]), HAND))
    assert (robot.pick().outcome, robot.closed) == (Outcome.OBSTRUCTED, False)


@pytest.mark.parametrize("is_new", [True, False])
def test_something_far_ahead_in_a_free_motion_stops_it_even_if_it_was_only_unseen(mapped, is_new):
    robot = mapped()
    appears(robot, "mid_travel", lambda: plate(np.array([0.62, 0, 1]), (0, 0.2, 0.2)), is_new)
    assert (robot.pick().outcome, robot.moved()) == (Outcome.OBSTRUCTED, ["travel"])


LIMB = rod((0.75, -0.3, 0.91), (0.75, 0.3, 0.91), 0.03)


@pytest.mark.parametrize(
    ("there", "moment", "thing", "is_new"),
    [
        ([], "mid_approach", rod((0.7, -0.3, 0.93), (0.7, 0.3, 0.93), 0.004), True),
        ([], "mid_approach", plate(np.array([0.75, 0.075, 1]), (0.08, 0, 0.04)), True),
        ([], "mid_approach", plate(np.array([0.75, 0.2, 1]), HAND), True),
        ([], "mid_approach", LIMB, False),
        ([LIMB], "mid_approach", LIMB + np.array([0, 0, 0.02]), True),
        ([], "mid_travel", plate(np.array([0.1, 0.075, 1]), HAND), True),
        ([], "mid_approach", rod((0.4, 0, 1), (0.72, 0, 1), 0.035), True),
        ([], "mid_retreat", rod((0.73, 0, 1), (0.8, 0, 1), 0.04), True),
        ([], "mid_place", ball_of_cubes((0.7, 0, 1), 0.045), True),
    ],
    ids=[
        "twig", "leaf", "hand_aside", "limb_comes_into_view", "limb_sways", "hand_behind", "tool",
        "fruit", "old_fruit",
    ],
)  # fmt: skip
def test_the_tree_the_robot_and_its_fruit_stop_nothing(mapped, there, moment, thing, is_new):
    robot = mapped(*there)
    appears(robot, moment, lambda: thing, is_new)
    assert robot.pick().outcome is Outcome.PICKED
