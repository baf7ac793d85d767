"""What a stopped pick owes survives its process, or the arm does not move."""

import numpy as np
import pytest
from numpy.testing import assert_allclose
from support.targets import target_at

from fruit_perception.harvest.outcome import Outcome
from fruit_perception.harvest.settings import PlannerSettings
from fruit_perception.io.locks import locked

DROP = {"frame": "base_link", "x": 0.2, "y": 0.5, "z": 0.6}


@pytest.fixture
def robot(gantry, tmp_path):
    return gantry(drop=DROP, state_folder=tmp_path)


def assert_refused(robot, words, outcome=Outcome.NEEDS_OPERATOR):
    result = robot.pick()
    assert (result.outcome, robot.moves, robot.events) == (outcome, [], [])
    assert words in result.message


@pytest.mark.parametrize(
    ("moment", "owed"),
    [
        ("mid_travel", ["return"]),
        ("mid_approach", ["retreat", "return"]),
        ("detach", ["retreat", "return"]),
        ("mid_detach", ["retreat", "place", "return"]),
        ("mid_retreat", ["retreat", "place", "return"]),
        ("mid_place", ["place", "return"]),
        ("mid_return", ["return"]),
    ],
)
def test_a_new_process_does_what_the_old_one_owed(robot, tmp_path, moment, owed):
    robot.stop_in(moment)
    robot.restart()
    assert robot.pick(2).outcome is Outcome.PICKED
    assert robot.moved()[: len(owed) + 1] == [*owed, "travel"]
    assert_allclose(robot.moves[len(owed) - 1][1].positions[-1], robot.home)
    assert [path.name for path in tmp_path.iterdir()] == ["picks.jsonl"]


def test_a_cutter_keeps_its_fruit_from_the_cut_on(gantry):
    berry = target_at(1, (0.8, 0, 1), kind="cutter", detach="cut_stem")
    robot = gantry(berry, gripper="stem_cutter", drop=DROP)
    robot.stop_in("detach")
    robot.on["place"] = lambda: robot.events.append("place")
    robot.pick()
    assert robot.events.index("place") < robot.events.index("open")


def test_without_a_bin_the_fruit_of_a_stopped_pick_is_handed_over_first(gantry):
    robot = gantry()
    robot.stop_in("mid_retreat")
    result = robot.pick()
    assert (result.outcome, result.id, robot.closed) == (Outcome.NOT_CONFIRMED, 1, True)
    assert robot.pick().id == 2


@pytest.mark.parametrize(
    "spoil",
    [
        lambda data: b"",
        lambda data: data[: len(data) // 2],
        lambda data: data.replace(b"0.665", b"0.765"),
        lambda data: data.replace(b'"format": 1', b'"format": 2'),
        lambda data: b"\xff\x00" * 50,
        lambda data: b"[]",
        lambda data: b"[" * 100_000,
    ],
)
def test_a_damaged_record_is_refused_until_it_is_acknowledged(robot, tmp_path, spoil):
    robot.stop_in("mid_approach")
    file = tmp_path / "unfinished.json"
    file.write_bytes(spoil(file.read_bytes()))
    robot.restart()
    assert_refused(robot, str(file))
    assert_refused(robot, "acknowledge")
    robot.at = robot.home
    robot.picker.acknowledge()
    assert robot.pick().outcome is Outcome.PICKED


@pytest.mark.parametrize("moment", ["mid_travel", "mid_approach", "mid_place"])
def test_an_arm_that_is_not_where_the_record_says_is_refused(robot, moment):
    robot.stop_in(moment)
    robot.at = robot.at + np.array([0, 0, 0.1, 0, 0, 0])
    robot.restart()
    assert_refused(robot, "not where")
    robot.picker.reset()
    assert_refused(robot, "not where")


def test_the_same_joints_in_a_frame_that_has_moved_are_refused(robot):
    robot.stop_in("mid_approach")
    robot.restart(tcp={"x": 0.1})
    assert_refused(robot, "The base has moved")


def test_the_record_of_another_arm_is_refused(robot):
    robot.stop_in("mid_approach")
    robot.restart()
    robot.joints = lambda: np.zeros(7)
    assert_refused(robot, "another arm")


def test_a_tool_that_was_moved_within_the_tree_makes_no_free_motion(robot):
    robot.stop_in("mid_approach")
    robot.at = np.array([0.76, 0.2, 1.1, 0, 0, 0])
    assert_refused(robot, "at fruit 2")


@pytest.mark.parametrize(("moment", "first"), [("mid_approach", "retreat"), ("mid_place", "place")])
def test_a_program_that_names_no_folder_resumes_too(gantry, moment, first):
    robot = gantry(drop=DROP)
    robot.stop_in(moment)
    other = gantry(drop=DROP)
    assert other.pick(7).outcome is Outcome.NO_FRUIT and other.moves == []
    robot.restart()
    assert (robot.pick(2).outcome, robot.moved()[0]) == (Outcome.PICKED, first)


def test_two_arms_of_a_program_that_names_no_folder_keep_their_own_debts(gantry):
    one, other = gantry(drop=DROP), gantry(drop=DROP)
    one.stop_in("mid_approach")
    other.stop_in("mid_place")
    assert one.pick().succeeded and other.pick().succeeded
    assert (one.moved()[0], other.moved()[0]) == ("retreat", "place")


def test_without_a_record_a_tool_on_a_fruit_makes_no_free_motion(gantry, tmp_path, monkeypatch):
    (home := tmp_path / "no_folder").touch()
    monkeypatch.setenv("ROS_HOME", str(home))
    robot = gantry()
    robot.stop_in("grip")
    robot.restart()
    assert_refused(robot, "at fruit 1")
    robot.picker.acknowledge()
    assert_refused(robot, "at fruit 1")
    robot.at = robot.home
    assert robot.pick().outcome is Outcome.PICKED


def test_a_blocked_way_out_is_left_to_the_operator(robot):
    robot.stop_in("mid_approach")
    robot.share = lambda: 0.5
    assert_refused(robot, "blocked")


def test_a_folder_that_cannot_be_written_keeps_the_arm_still_but_allows_plans(robot, tmp_path):
    (tmp_path / "file").touch()
    robot.restart(state_folder=tmp_path / "file/state")
    assert_refused(robot, "state_folder", Outcome.NOT_READY)
    assert robot.pick(preview=True).outcome is Outcome.PLANNED


def test_two_planners_do_not_use_one_record_at_once(robot, tmp_path):
    with locked(tmp_path):
        assert_refused(robot, "Another planner", Outcome.NOT_READY)


def test_a_relative_folder_starts_at_the_settings_file(tmp_path):
    (path := tmp_path / "robot.yaml").write_text("state_folder: state\n")
    assert PlannerSettings.load(path).state_folder == str(tmp_path / "state")
