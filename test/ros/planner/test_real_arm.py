"""What a real cell brings: restarts, a continuous wrist, grippers, people and fixed things."""

import signal
import sys
from pathlib import Path
from subprocess import PIPE

import numpy as np
import pytest
from action_msgs.msg import GoalStatus
from fruit_perception.msg import FruitTargetArray
from numpy.testing import assert_allclose
from rclpy.qos import qos_profile_sensor_data
from std_msgs.msg import Bool
from std_srvs.srv import Trigger
from support.arm.cell import table
from support.arm.rig import BOTH, DROP, SETTINGS, during_motion
from support.dds import wait_for

from fruit_perception.core.target import CAMERA_FAULT

ROOT = Path(__file__).parents[3]
BIN = (0.1, 0.5, 0.5)
FINGERS = {"gripper": "three_finger", "grip.open_position": 0.06}


@BOTH
@pytest.mark.parametrize("wrist", [2.8, 3.6 + 2 * np.pi])
def test_a_continuous_wrist_is_never_sent_a_full_turn_away(start, moveit, wrist):
    rig = start(moveit, **DROP)
    rig.cell.joints = np.append(rig.cell.joints[:5], wrist)
    result = rig.pick()
    assert (result.outcome, rig.cell.jumps) == ("picked", []), result.message
    # KDL seldom follows a twist across half a turn, and the planner then takes another roll.
    if rig.server or wrist > np.pi:
        assert table(rig.cell.followed[3])[1][0, 5] > np.pi, "The retreat begins past half a turn."


@BOTH
def test_a_restarted_planner_backs_out_and_takes_the_fruit_to_the_bin(start, graph, moveit):
    rig = start(moveit, planner=False)
    cell, home = rig.cell, {"ROS_HOME": rig.folder}
    words = [w for k, v in {**SETTINGS, **DROP}.items() for w in ("-p", f"{k}:={v}")]
    process = graph.run("planner", *words, environment=home)
    rig.plan()
    goal = during_motion(rig, 4)
    process.send_signal(signal.SIGINT)
    assert process.wait(30) == 0
    assert len(list(Path(rig.folder).rglob("planner/unfinished.json"))) == 1
    assert 0.6 < cell.tcp()[0] < 0.67 and goal.feedback[-1].phase == "retreat"

    graph.run("planner", *words, environment=home)
    rig.plans.clear()
    wait_for(lambda: len(rig.plans) > 5)
    rig.plan()
    assert rig.pick(1).outcome == "picked"
    tips = np.array([cell.tcp(joints) for joints in table(cell.followed[4])[1]])
    assert_allclose(tips[-1], (0.565, 0, 1), atol=2e-3)
    assert np.ptp(tips[:, 1:], axis=0).max() < 0.003
    assert_allclose(cell.dropped, [BIN, BIN], atol=2e-3)
    assert_allclose(cell.pose(), cell.pose(joints=cell.home), atol=2e-3)
    assert not list(Path(rig.folder).rglob("unfinished.json"))


def test_a_damaged_record_needs_the_operator(start, graph):
    rig = start()
    Path(rig.folder, "unfinished.json").write_text("{")
    result = rig.pick()
    assert result.outcome == "needs_operator" and "acknowledge" in result.message
    assert rig.plan(lambda plan: plan.problems).problems == [result.message]
    assert rig.cell.followed == rig.cell.commands == []
    assert graph.call(Trigger, "planner/acknowledge").success
    rig.plan()
    assert rig.pick().outcome == "picked"


@pytest.mark.parametrize("jaws", ["classic", "parallel", "franka"])
def test_fingers_tell_a_fruit_from_an_empty_grip(start, jaws):
    rig = start(jaws=jaws, **FINGERS, **DROP)
    cell = rig.cell
    assert (rig.pick(0).outcome, cell.picked) == ("picked", [0])
    assert_allclose(cell.dropped, [BIN], atol=2e-3)
    assert {(round(position, 3), effort) for position, effort in cell.commands} == {
        (0.045, 20), (0, 20), (0.06, 20),
    }  # fmt: skip
    # The fruit falls as the approach begins.
    cell.speed_up = lambda: (len(cell.followed) == 8 and cell.scene.fruit.clear()) or np.inf
    result = rig.pick(1)
    assert (result.outcome, result.message) == ("grip_failed", "The gripper closed on nothing.")


def test_a_vacuum_switch_tells_of_a_fruit_that_falls_from_the_cup(start):
    rig = start(**DROP, **{"grip.switch": "vacuum"})
    cell = rig.cell
    cell.speed_up = lambda: (len(cell.followed) == 5 and cell.lose_fruit()) or np.inf
    result = rig.pick(0)
    assert (result.outcome, result.detached) == ("dropped", True)
    assert rig.pick(1).outcome == "picked"


def test_a_switch_that_is_not_heard_keeps_the_arm_still(start):
    rig = start(ready=False, **{"grip.switch": "nowhere"})
    rig.plan(lambda plan: list(plan.problems) == ["Nothing has come on /nowhere. See grip.switch."])
    assert (rig.pick().outcome, rig.cell.followed) == ("not_ready", [])


def test_the_arm_does_not_enter_the_tree_after_the_gripper_has_died(start):
    rig = start()
    goal = during_motion(rig, 1)
    rig.cell.executor.create_task(rig.cell.destroy_service, rig.cell.valve)
    result = goal.result()
    assert result.outcome == "not_ready" and "suction" in result.message
    assert len(rig.cell.followed) == 1


def test_a_rejected_motion_is_no_unconfirmed_stop(start):
    rig = start()
    rig.server.rejects = {"execute_trajectory"}
    result = rig.pick()
    assert (result.outcome, result.message) == ("motion_failed", "move_group rejected the motion.")


def test_two_publishers_of_targets_are_refused(start, graph):
    rig = start()
    other = graph.probe.create_publisher(FruitTargetArray, "targets", 1)
    assert rig.plan(lambda plan: plan.problems).picks == []
    result = rig.pick()
    assert result.outcome == "not_ready" and "2 publishers" in result.message
    graph.probe.destroy_publisher(other)
    assert len(rig.plan(lambda plan: plan.picks and not plan.problems).picks) == 2


def test_a_frozen_camera_is_a_silent_one_and_its_cause_is_told(start):
    rig, fault = start(camera_timeout=1.0), CAMERA_FAULT + "The picture repeats."
    rig.camera.edit = lambda message: message.warnings.append(fault)
    assert rig.plan(lambda plan: fault in plan.problems).picks == []
    result = rig.pick()
    assert (result.outcome, result.message, rig.cell.followed) == ("camera_silent", fault, [])


@BOTH
def test_a_hold_stops_the_arm_and_keeps_it_still(start, graph, moveit):
    rig = start(moveit, **{"speed.tool": 0.01})
    goal = during_motion(rig, 2)
    hold = graph.probe.create_publisher(Bool, "hold", 1)
    wait_for(lambda: hold.get_subscription_count() == 2)
    hold.publish(Bool(data=True))
    result = goal.result()
    assert (result.outcome, result.phase) == ("on_hold", "approach")
    rig.plan(lambda plan: "The arm is held by /hold." in plan.problems)
    assert rig.pick().outcome == "on_hold"
    assert not rig.cell.moving and rig.cell.tcp()[0] < 0.65 and len(rig.cell.followed) == 2
    hold.publish(Bool(data=False))
    rig.plan()
    assert rig.pick().outcome == "picked"


def test_once_configured_silence_is_a_hold_and_so_is_a_short_pulse(start, graph):
    rig = start(ready=False, hold_timeout=2.0, **{"speed.scaling": 0.01})
    assert rig.pick().outcome == "on_hold"
    hold = graph.probe.create_publisher(Bool, "hold", qos_profile_sensor_data)
    beat = graph.probe.create_timer(0.05, lambda: hold.publish(Bool(data=False)))
    for stop, words in (
        (lambda: [hold.publish(Bool(data=value)) for value in (True, False)], "held"),
        (beat.cancel, "silent"),
    ):
        rig.plan()
        goal = during_motion(rig, 1)
        stop()
        result = goal.result()
        assert result.outcome == "on_hold" and words in result.message


@BOTH
def test_no_part_of_the_arm_enters_a_keep_out_box(start, moveit):
    # The first lies where the forearm would be for fruit 1, clear of the gripper's own stroke.
    low, high = np.array([[0.2, -0.3, 0.9], [0.36, -0.12, 1.4]])
    rig = start(moveit, keep_out=[" ".join(map(str, [*low, *high]))])
    assert [rig.pick(1).outcome, rig.pick(0).outcome] == ["unreachable", "picked"]
    for trajectory in rig.cell.followed:
        for joints in table(trajectory)[1]:
            tip = rig.cell.tcp(joints)
            assert not ((low < tip) & (tip < high)).all()
    assert rig.scene()[0] == set()


@BOTH
def test_one_goal_harvests_until_no_fruit_is_left(start, moveit):
    rig = start(moveit, **DROP)
    rig.cell.stubborn = {0}
    goal = rig.harvest()
    result = goal.result()
    assert (result.outcome, result.picked, result.not_confirmed, result.failed) == (
        "no_fruit", 1, 0, 2,
    )  # fmt: skip
    assert goal.status == GoalStatus.STATUS_SUCCEEDED
    tallies = [(each.picked, each.failed) for each in goal.feedback if each.phase == "choose"]
    assert tallies == [(0, 0), (0, 1), (1, 1), (1, 2)]


def test_the_example_client_harvests_and_its_ctrl_c_stops_the_arm(start, graph):
    rig = start(**DROP)
    cell = rig.cell
    cell.speed_up = lambda: 0.01 if len(cell.followed) == 7 else np.inf
    client = graph.start([sys.executable, ROOT / "examples/harvest.py"], stdout=PIPE, text=True)
    wait_for(lambda: len(cell.followed) == 7, "the second pick", timeout=90)
    client.send_signal(signal.SIGINT)
    assert "cancelled: 1 picked" in client.communicate(timeout=30)[0]
    assert not cell.moving and not rig.planner.busy
