"""What the arm must never do, and how a pick ends when something goes wrong."""

from dataclasses import replace
from itertools import cycle, permutations

import numpy as np
import pytest
from numpy.testing import assert_allclose
from support.targets import target_at

from fruit_perception.harvest.outcome import Outcome, Phase, PickError
from fruit_perception.harvest.settings import PlannerSettings
from fruit_perception.harvest.sight import Sight, View

DROP = {"frame": "base_link", "x": 0.2, "y": 0.5, "z": 0.6}
MOVING_PHASES = ["travel", "approach", "detach", "retreat", "place", "return"]


def later(robot, **changes):
    return lambda: vars(robot).update(changes)


def failing(error):
    def fail(*_):
        raise error

    return fail


@pytest.mark.parametrize(("execute", "preview"), [(False, False), (True, True)])
def test_planning_alone_touches_neither_arm_nor_gripper(gantry, execute, preview):
    robot = gantry(execute=execute, drop=DROP)
    for _ in range(3):
        result = robot.pick(preview=preview)
        assert (result.outcome, result.id, result.detached) == (Outcome.PLANNED, 1, False)
    assert robot.moves == [] and set(robot.events) == {"plan"} and robot.obstacles == []
    assert len(result.motions) == len(MOVING_PHASES)
    starts, ends = zip(*(motion.positions[[0, -1]] for motion in result.motions), strict=True)
    assert_allclose([*starts, robot.home], [robot.home, *ends])


@pytest.mark.parametrize("share", [0.999, 0.0, -1.0, float("nan")])
def test_a_partial_line_is_never_followed(gantry, share):
    robot = gantry()
    robot.share = lambda: share
    assert robot.pick().outcome is Outcome.PARTIAL_PATH
    assert robot.moves == []


def test_the_tool_does_not_go_in_unless_it_can_come_out(gantry):
    robot = gantry()
    robot.reaches = lambda pose: abs(robot._joints(pose)[5]) < 0.1
    robot.on["approach"] = later(robot, share=cycle([1, 1, 0.5]).__next__)
    assert robot.pick().outcome is Outcome.PARTIAL_PATH
    assert robot.moved() == ["travel", "return"]


@pytest.mark.parametrize(
    "flip", [[0, 0, 0, 3, 3, 3], np.linspace(0, 3, 6), [0, 0.5, 0.9, 0.9, 0.4, 0]]
)
def test_a_joint_jump_is_never_followed_however_it_is_smoothed(gantry, flip):
    def swing(motion):
        positions = motion.positions.copy()
        positions[:6, 3] += flip
        return replace(motion, positions=positions)

    robot = gantry()
    robot.edit_line = swing
    assert robot.pick().outcome is Outcome.JOINT_JUMP
    assert robot.moves == []


def test_a_line_without_timing_is_never_followed(gantry):
    robot = gantry()
    robot.edit_line = lambda motion: replace(motion, times=motion.times * 0)
    result = robot.pick()
    assert result.outcome is Outcome.NOT_READY and "acceleration limit" in result.message
    assert robot.moves == []


def test_near_the_tree_the_arm_is_slow(gantry):
    robot = gantry()
    robot.pick()
    for phase in ("approach", "detach", "retreat"):
        motion = robot.motion(phase)
        speeds = np.gradient(motion.positions, motion.times, axis=0)
        assert np.linalg.norm(speeds[:, :3], axis=1).max() <= 0.1
        assert np.abs(speeds).max() <= 0.6 + 1e-9
        assert_allclose(motion.velocities, speeds, atol=1e-9)
        assert_allclose(motion.accelerations, np.gradient(speeds, motion.times, axis=0), atol=1e-9)


@pytest.mark.parametrize(("phase", "moved"), [("travel", []), ("refresh", ["travel", "return"])])
@pytest.mark.parametrize(
    ("targets", "outcome"),
    [
        ([], Outcome.STALE_TARGET),
        ([target_at(1, (0.8, 0.3, 1))], Outcome.STALE_TARGET),
        ([target_at(1, (0.8, 0, 1), "skip")], Outcome.NOT_PICKABLE),
    ],
)
def test_a_fruit_that_is_gone_or_refused_is_not_approached(gantry, phase, moved, targets, outcome):
    robot = gantry()
    robot.on[phase] = later(robot, targets=targets)
    result = robot.pick()
    assert (result.outcome, result.phase.value, robot.moved()) == (outcome, phase, moved)


def test_a_fruit_that_keeps_moving_is_not_approached(gantry):
    robot = gantry()
    places = iter([0.05, 0.1])
    robot.on["refresh"] = lambda: later(robot, targets=[target_at(1, (0.8, next(places), 1))])()
    assert robot.pick().outcome is Outcome.TARGET_MOVED
    assert "approach" not in robot.moved()


def test_a_sighting_that_ages_during_planning_is_not_approached(gantry):
    robot = gantry()
    clock = robot.now
    delay = [0]
    robot.now = lambda: clock() + delay[0]
    robot.on["approach"] = lambda: delay.insert(0, 5)
    assert robot.pick().outcome is Outcome.STALE_TARGET
    assert "approach" not in robot.moved()


@pytest.mark.parametrize("lag", [5, -5])
def test_late_frames_and_wrong_clocks_move_nothing(gantry, lag):
    robot = gantry(max_target_age=0.1)
    robot.lag = lag
    result = robot.pick()
    assert result.outcome is Outcome.CAMERA_SILENT and "clocks" in result.message
    assert robot.moves == []


def test_a_repeated_frame_is_silence(monkeypatch):
    sight = Sight()
    for moment in (0, 5):
        monkeypatch.setattr("time.monotonic", lambda moment=moment: moment)
        sight.see(View(1.0, []))
    with pytest.raises(PickError, match="No targets"):
        sight.views(2)


@pytest.mark.parametrize(
    ("close_view", "blind_time", "approached"),
    [([], 30, True), ([], 0.05, False), ([target_at(1, (0.8, 0, 1), "skip")], 30, False)],
)
def test_a_hidden_fruit_is_approached_only_within_the_blind_time(
    gantry, close_view, blind_time, approached
):
    robot = gantry(max_blind_time=blind_time)
    robot.on["approach"] = later(robot, targets=robot.targets)
    robot.on["refresh"] = later(robot, targets=close_view)
    robot.pick()
    assert ("approach" in robot.moved()) == approached


@pytest.mark.parametrize("phase", MOVING_PHASES)
@pytest.mark.parametrize("cause", ["cancelled", "camera_silent", "motion_failed"])
def test_a_halt_leaves_the_arm_where_it_is_and_the_next_pick_recovers(gantry, phase, cause):
    robot = gantry(drop=DROP)
    robot.on[f"mid_{phase}"] = {
        "cancelled": later(robot, stop="Stop."),
        "camera_silent": robot.fall_silent,
        "motion_failed": failing(PickError(Outcome.MOTION_FAILED, "Protective stop.")),
    }[cause]
    result = robot.pick()
    assert (result.outcome.value, result.phase.value, robot.moved()[-1]) == (cause, phase, phase)
    assert result.detached == (phase in ("place", "return"))
    assert (robot.obstacles, robot.held) == ([], None)

    vars(robot).update(on={}, stop="", filming=True, moves=[])
    assert robot.pick(2).outcome is Outcome.PICKED
    first = {"travel": "return", "place": "place", "return": "return"}.get(phase, "retreat")
    assert robot.moved()[0] == first, "Out of the tree in a straight line, before anything else."
    assert_allclose(robot.at, robot.home)


def test_an_arm_that_was_taken_out_by_hand_does_not_go_back_in(gantry):
    robot = gantry()
    robot.on["mid_approach"] = later(robot, stop="Stop.")
    robot.pick()
    vars(robot).update(on={}, stop="", moves=[], at=robot.home)
    robot.pick()
    assert robot.moved()[0] == "travel"


def test_a_stop_in_a_wide_detaching_swing_is_not_taken_for_an_arm_outside_the_tree(gantry):
    pear = target_at(1, (0.8, 0, 1), detach="lift_and_tilt")
    near = replace(pear.hint.grasp, position=pear.hint.grasp.position - (0.02, 0, 0))
    pear = replace(pear, hint=replace(pear.hint, pre_grasp=near, retreat=near))
    robot = gantry(pear, detach={"tilt": 1.0, "lift": 0.05})
    robot.on["retreat"] = later(robot, stop="Stop.")
    robot.pick()
    vars(robot).update(on={}, stop="", moves=[])
    robot.on["mid_retreat"] = later(robot, stop="Stop.")
    robot.pick()
    assert (robot.moved(), robot.closed) == (["retreat"], True)


def test_interruptions_use_up_no_attempts(gantry):
    robot = gantry(max_attempts=1)
    robot.on["reach"] = later(robot, stop="Stop.")
    robot.pick(1)
    vars(robot).update(on={}, stop="")
    assert robot.pick(1).outcome is Outcome.PICKED


def test_a_failed_grip_backs_out(gantry):
    robot = gantry()
    robot.close = failing(PickError(Outcome.GRIP_FAILED, "No vacuum."))
    result = robot.pick()
    assert (result.outcome, result.phase) == (Outcome.GRIP_FAILED, Phase.GRIP)
    assert robot.moved() == ["travel", "approach", "retreat", "return"]
    assert sorted(robot.moves[-1][2]) == [1, 2]


def test_a_fruit_that_stays_on_the_tree_is_not_reported_picked(gantry):
    robot = gantry(drop=DROP)
    robot.comes_off = False
    result = robot.pick()
    assert (result.outcome, result.detached, robot.closed) == (Outcome.NOT_DETACHED, False, False)
    assert "place" not in robot.moved()


def test_a_fruit_that_cannot_be_placed_is_kept_and_no_other_is_picked(gantry):
    robot = gantry(drop=DROP)
    robot.reaches = lambda pose: pose[2, 3] > 0.7
    first, second = robot.pick(), robot.pick()
    assert (first.outcome, first.phase, first.detached) == (Outcome.UNREACHABLE, Phase.PLACE, True)
    assert (second.outcome, second.phase) == (Outcome.UNREACHABLE, Phase.PLACE)
    assert robot.closed and len(robot.targets) == 1


def test_free_plans_are_bounded(gantry):
    robot = gantry()
    robot.has_path = lambda: False
    assert robot.pick().outcome is Outcome.NO_PATH
    assert robot.events.count("plan") == 3


def test_a_fault_in_the_arm_still_leaves_the_scene_clean(gantry):
    robot = gantry()
    robot.plan = failing(RuntimeError("A bug."))
    with pytest.raises(RuntimeError):
        robot.pick()
    assert robot.obstacles == []


@pytest.mark.parametrize("phase", MOVING_PHASES)
def test_a_hold_stops_the_arm_and_keeps_it_still(gantry, phase):
    robot, held = gantry(drop=DROP), []
    robot.on[f"mid_{phase}"] = lambda: held.append("Held.")
    assert robot.pick(why_hold=lambda: "".join(held)).outcome is Outcome.ON_HOLD
    assert robot.moved()[-1] == phase
    vars(robot).update(moves=[], events=[])
    assert robot.pick(why_hold=lambda: "".join(held)).outcome is Outcome.ON_HOLD
    assert robot.moves == robot.events == []


@pytest.mark.parametrize("phase", MOVING_PHASES)
def test_a_motion_that_starts_away_from_the_arm_is_refused(gantry, phase):
    robot = gantry(drop=DROP)
    robot.on[phase] = later(robot, joints=lambda: robot.at + 0.05)
    robot.plan = lambda start, goal: robot._motion([robot.at, goal])
    result = robot.pick()
    assert result.outcome is Outcome.MOTION_FAILED and "starts 0.050 rad" in result.message
    assert phase not in robot.moved()


def test_an_arm_that_stops_short_in_the_tree_makes_no_free_motion(gantry, monkeypatch):
    monkeypatch.setattr("fruit_perception.harvest.mover.SETTLING_TIME", 0.01)
    robot = gantry(drop=DROP)
    robot.on["retreat"] = later(robot, execute=lambda motion, check: None)
    result = robot.pick()
    assert (result.outcome, result.phase) == (Outcome.MOTION_FAILED, Phase.RETREAT)


def test_a_gripper_that_dies_on_the_way_keeps_the_tool_out_of_the_tree(gantry):
    robot = gantry()
    robot.on["mid_travel"] = later(robot, open=failing(PickError(Outcome.NOT_READY, "No answer.")))
    assert (robot.pick().outcome, robot.moved()) == (Outcome.NOT_READY, ["travel"])


def test_a_failed_cleanup_does_not_hide_an_unconfirmed_stop(gantry):
    def die():
        robot.set_fruit = failing(PickError(Outcome.NOT_READY, "No answer."))
        raise PickError(Outcome.MOTION_FAILED, "No stop.")

    robot = gantry()
    robot.on["mid_travel"] = die
    result = robot.pick()
    assert (result.outcome, result.message) == (Outcome.MOTION_FAILED, "No stop. No answer.")


GRIPPERS = {"suction": "suction_cup", "fingers": "three_finger", "cutter": "stem_cutter"}


@pytest.mark.parametrize(
    ("gripper", "kind", "detach"),
    [
        ("suction", "suction", "cut_stem"),
        ("fingers", "fingers", "cut_stem"),
        *(
            (one, other, "twist_and_pull")
            for one, other in permutations(GRIPPERS, 2)
            if other != "cutter"
        ),
        ("suction", "cutter", "cut_stem"),
    ],
)
def test_a_hint_for_another_gripper_is_refused(gantry, gripper, kind, detach):
    robot = gantry(target_at(1, (0.8, 0, 1), kind=kind, detach=detach), gripper=GRIPPERS[gripper])
    outcomes = [robot.pick().outcome for _ in range(3)]
    assert outcomes == [Outcome.NOT_PICKABLE, Outcome.NOT_PICKABLE, Outcome.NO_FRUIT]
    assert robot.moves == robot.events == []


def test_an_arm_that_cannot_obey_keep_out_boxes_does_not_move(gantry):
    robot = gantry(keep_out="5 5 5 6 6 6")
    assert (robot.pick().outcome, robot.moves) == (Outcome.NOT_READY, [])


def test_the_carried_fruit_stays_out_of_a_box_that_the_cup_would_pass(gantry):
    robot, given = gantry(keep_out="0.72 0.03 0.9 0.74 0.06 1.1"), []
    robot.set_keep_out = given.append
    assert (robot.pick(1).outcome, robot.moves) == (Outcome.UNREACHABLE, [])
    assert [each.tolist() for each in given] == [[[[0.72, 0.03, 0.9], [0.74, 0.06, 1.1]]], []]
    assert robot.pick(2).outcome is Outcome.PICKED


def test_a_box_in_perceptions_section_binds_the_arm_too(tmp_path):
    (path := tmp_path / "robot.yaml").write_text(
        "perception: {ros__parameters: {keep_out: [0 0 0 1 1 1]}}\n"
        "planner: {ros__parameters: {group: arm}}\n"
    )
    assert PlannerSettings.load(path).keep_out == ("0 0 0 1 1 1",)
