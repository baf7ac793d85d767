"""The planner over DDS, with targets taken from the scene's truth."""

import signal
import sys

import numpy as np
import pytest
from action_msgs.msg import GoalStatus
from lifecycle_msgs.msg import Transition
from lifecycle_msgs.srv import ChangeState
from moveit_msgs import msg
from numpy.testing import assert_allclose
from rcl_interfaces.srv import SetParameters
from rclpy.callback_groups import ReentrantCallbackGroup
from rclpy.parameter import Parameter
from rclpy.task import Future
from std_srvs.srv import SetBool
from support.arm.cell import TCP, table
from support.arm.rig import BOTH, CENTRES, DROP, SETTINGS, ball
from support.dds import wait_for
from support.targets import target_at
from visualization_msgs.msg import MarkerArray

from fruit_perception.io.messages.targets import fill_pose
from fruit_perception.ros.planner.calls import Service
from fruit_perception.simulated_harvest.kinematics import TOP_SPEED, Solid


def xyz(point):
    return point.x, point.y, point.z


def assert_slow_and_straight(cell, trajectory):
    times, positions = table(trajectory)
    tips = np.array([cell.tcp(joints) for joints in positions])
    assert np.linalg.norm(np.diff(tips, axis=0) / np.diff(times)[:, None], axis=1).max() <= 0.105
    assert np.abs(np.diff(positions, axis=0) / np.diff(times)[:, None]).max() <= 0.601
    assert np.ptp(tips[:, 1:], axis=0).max() < 0.003


@BOTH
def test_a_pick_takes_the_fruit_and_leaves_the_scene_as_it_was(start, moveit):
    rig = start(moveit, **DROP)
    lamp = msg.AttachedCollisionObject(
        link_name="tool0", object=ball("lamp", (0.08, 0, 0), 0.01, "tool0")
    )
    rig.apply(
        ball("post", (0.5, -0.6, 1), 0.05), ball("fruit:other:1", (2, 0, 0), 0.05), attached=[lamp]
    )
    before = rig.scene()
    rig.apply(ball("fruit:planner:77", (0.6, 0, 1), 0.05))  # Left by a planner that was killed.
    goal = rig.send()
    result = goal.result()
    assert (result.outcome, result.id, result.detached) == ("picked", 0, True), result.message
    assert goal.status == GoalStatus.STATUS_SUCCEEDED
    assert [each.phase for each in goal.feedback][:9] == [
        "choose", "reach", "travel", "refresh", "approach", "grip", "detach", "retreat", "place",
    ]  # fmt: skip
    assert (rig.cell.picked, rig.cell.bumped, rig.cell.commands) == (
        [0],
        set(),
        [False, False, True, False],
    )
    assert_allclose(rig.cell.dropped, [(0.1, 0.5, 0.5)], atol=2e-3)
    assert_allclose(rig.cell.joints, rig.cell.home, atol=1e-3)
    for trajectory in rig.cell.followed[1:4]:
        assert_slow_and_straight(rig.cell, trajectory)
    assert rig.scene() == before
    assert [pick.id for pick in rig.plan().picks] == [1]


@BOTH
def test_without_execute_the_pick_is_shown_and_nothing_moves(start, graph, moveit):
    shown = graph.listen(msg.DisplayTrajectory, "display_planned_path")
    rig = start(moveit, execute=False, **DROP)
    assert rig.pick(1).outcome == "planned"
    whole = wait_for(lambda: [each for each in shown if len(each.trajectory) == 6])[0]
    approach = table(whole.trajectory[1].joint_trajectory)[1]
    assert_allclose(rig.cell.tcp(approach[-1]), (0.665, -0.2, 1.1), atol=1e-3)
    assert rig.cell.followed == rig.cell.commands == []
    assert rig.scene()[:2] == (set(), set())


def test_picks_appear_in_rviz_without_a_goal(start, graph):
    shown = graph.listen(msg.DisplayTrajectory, "display_planned_path")
    markers = graph.listen(MarkerArray, "pick_plan/markers")
    rig = start(execute=False, preview_period=0.01)
    wait_for(lambda: len(shown) >= 2 and markers)
    ends = [rig.cell.tcp(table(each.trajectory[1].joint_trajectory)[1][-1]) for each in shown[:2]]
    assert_allclose(ends, np.subtract(CENTRES, (0.035, 0, 0)), atol=1e-3)
    assert [marker.text for marker in markers[-1].markers if marker.text] == ["0", "1"]
    assert rig.pick().outcome == "planned"
    assert rig.cell.followed == []


@BOTH
@pytest.mark.parametrize("cause", ["cancel", "deactivate", "silence", "execute_off"])
def test_the_arm_stops_in_mid_approach(start, graph, moveit, cause):
    rig = start(
        moveit, **{"speed.tool": 0.005, "camera_timeout": 2.0 if cause == "silence" else 10.0}
    )
    rig.cell.speed_up = lambda: 1 if len(rig.cell.followed) == 2 else np.inf
    goal = rig.send()
    wait_for(lambda: len(rig.cell.followed) == 2 and rig.cell.moving, "the approach")
    assert rig.scene()[0] == {"fruit:planner:1"}
    if cause == "cancel":
        assert "under way" in rig.pick().message
        goal.cancel()
    elif cause == "deactivate":
        transition = Transition(id=Transition.TRANSITION_DEACTIVATE)
        assert graph.call(ChangeState, "planner/change_state", transition=transition).success
    elif cause == "silence":
        rig.camera.filming = False
    else:
        off = Parameter("execute", value=False).to_parameter_msg()
        graph.call(SetParameters, "planner/set_parameters", parameters=[off])
    result = goal.result()
    expected = "camera_silent" if cause == "silence" else "cancelled"
    assert (result.outcome, result.phase) == (expected, "approach"), result.message
    assert (goal.status == GoalStatus.STATUS_CANCELED) == (cause == "cancel")
    wait_for(lambda: not rig.cell.moving, "the arm to stop", timeout=2)
    assert rig.cell.tcp()[0] < 0.65 and len(rig.cell.followed) == 2
    assert rig.scene()[:2] == (set(), set())
    if cause == "cancel":
        assert rig.pick().outcome == "picked"
    elif cause == "silence":
        assert rig.plan(lambda plan: plan.problems).picks == []


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM])
def test_ending_the_process_stops_the_arm(start, graph, number):
    rig = start(planner=False)
    settings = {**SETTINGS, "speed.scaling": 0.01, "state_folder": rig.folder}
    process = graph.run("planner", *(w for k, v in settings.items() for w in ("-p", f"{k}:={v}")))
    rig.plan()
    rig.cell.speed_up = lambda: 1
    rig.send()
    wait_for(lambda: rig.cell.moving)
    process.send_signal(number)
    assert process.wait(30) == 0
    assert not rig.cell.moving and rig.server.spheres == {}


def test_a_stop_that_comes_before_the_motion_begins_is_not_lost(start):
    rig = start(**{"speed.scaling": 0.01})
    rig.server.start_delay, rig.cell.speed_up = 0.5, lambda: 1
    goal = rig.send()
    wait_for(lambda: rig.server.requests["execute_trajectory"])
    goal.cancel()
    assert goal.result().outcome == "cancelled"
    assert_allclose(rig.cell.joints, rig.cell.home, atol=0.05)


@BOTH
def test_a_twig_on_the_approach_is_not_driven_into(start, moveit):
    rig = start(moveit)
    rig.apply(ball("twig", (0.63, 0, 1), 0.01))
    outcomes = [rig.pick(0).outcome for _ in range(3)]
    assert outcomes == ["partial_path", "partial_path", "set_aside"]
    assert rig.cell.followed == []
    assert list(rig.plan(lambda plan: plan.set_aside).set_aside) == [0]


def test_a_wrist_flip_that_the_timing_has_smoothed_is_not_followed(start):
    rig = start()
    flip = np.array([0, 0, 0, np.pi, 0, -np.pi])
    rig.server.edit_line = lambda path: [*path[:3], *(joints + flip for joints in path[3:])]
    assert rig.pick().outcome == "joint_jump"
    assert rig.cell.followed == []


def test_lines_that_come_at_full_speed_as_on_humble_are_slowed(start, monkeypatch):
    monkeypatch.setattr("fruit_perception.ros.planner.moveit.LINES_TAKE_SCALING", False)
    rig = start(**{"speed.tool": 0.5, "speed.joint": 2.0, "speed.scaling": 0.05})
    assert rig.pick().outcome == "picked"
    for times, positions in map(table, rig.cell.followed):
        assert (
            np.abs(np.diff(positions, axis=0) / np.diff(times)[:, None]).max()
            <= 0.05 * 1.005 * TOP_SPEED
        )


def test_pilz_gets_its_scaling_factors(start):
    rig = start(**{"moveit.pipeline": "pilz_industrial_motion_planner", "moveit.planner": "PTP"})
    assert rig.pick().outcome == "picked"
    assert {goal.request.planner_id for goal in rig.server.requests["move_action"]} == {"PTP"}


@pytest.mark.parametrize(("refill", "outcome"), [(0.0, "partial_path"), (0.01, "picked")])
def test_voxels_inside_the_fruit_are_cleared_only_if_asked(start, refill, outcome):
    rig = start(**{"moveit.octomap_refill": refill})
    rig.server.voxels["voxel"] = Solid(np.array([[0.67, 0, 1]]), [0.02])
    assert rig.pick().outcome == outcome
    assert bool(rig.server.requests["clear_octomap"]) == bool(refill)


@BOTH
def test_look_again_moves_the_camera_and_then_picks(start, moveit):
    eye = np.array([0.3, 0.15, 1.05])
    unsure = target_at(0, CENTRES[0], "look_again", eye=eye).hint
    rig, looked = start(moveit, camera_frame="camera"), []

    def doubt(message):
        if np.linalg.norm(rig.cell.pose("camera")[:3, 3] - eye) < 2e-3:
            looked.append(True)
        if not looked:
            hint = message.targets[0].hint
            hint.strategy, hint.has_viewpoint = "look_again", True
            fill_pose(hint.viewpoint, unsure.viewpoint)

    rig.camera.edit = doubt
    assert list(rig.plan(lambda plan: plan.look_again).look_again) == [0]
    assert (rig.pick(0).outcome, rig.cell.picked) == ("picked", [0])
    assert looked


def test_a_lost_first_answer_is_asked_for_again(graph, monkeypatch):
    monkeypatch.setattr("fruit_perception.ros.planner.calls.RESEND_PERIOD", 0.1)
    heard = []

    async def answer(request, response):
        heard.append(request)
        if len(heard) == 1:
            await Future()
        return SetBool.Response(success=True)

    graph.probe.create_service(SetBool, "valve", answer, callback_group=ReentrantCallbackGroup())
    valve = Service(graph.probe, SetBool, "valve")
    wait_for(valve.is_ready)
    assert valve.call(30, data=True).success


def test_a_failed_grip_and_a_fruit_that_holds_on_are_reported(start):
    rig = start()
    rig.cell.valve_works = False
    assert rig.pick(0).outcome == "grip_failed"
    rig.cell.valve_works, rig.cell.stubborn = True, {0}
    assert rig.pick(0).outcome == "not_detached"
    assert_allclose(rig.cell.joints, rig.cell.home, atol=1e-3)


@BOTH
@pytest.mark.parametrize(("name", "value"), [("group", "leg"), ("tool_link", "hand")])
def test_a_wrong_name_is_named(start, moveit, name, value):
    result = start(moveit, **{name: value}).pick()
    assert result.outcome == "not_ready" and repr(value) in result.message


@pytest.mark.parametrize("installed", [True, False])
def test_without_moveit_the_plan_is_published_and_says_what_is_missing(
    start, monkeypatch, installed
):
    if not installed:
        for name in [
            name for name in sys.modules if name.startswith(("moveit_msgs", "control_msgs"))
        ]:
            monkeypatch.setitem(sys.modules, name, None)
        monkeypatch.setattr("support.arm.cell.ActionServer", lambda *_: None)
    rig = start(None, ready=False, group="", gripper="three_finger")
    plan = rig.plan(lambda plan: plan.picks)
    assert_allclose([xyz(pick.grasp.position) for pick in plan.picks], CENTRES)
    result = rig.pick()
    assert result.outcome == "not_ready"
    for text in (" ".join(plan.problems), result.message):
        assert "Set group" in text
        assert ("move_group is not running" if installed else "MoveIt is not installed") in text
        assert installed or "control_msgs is not installed" in text


def test_the_grasp_form_is_that_of_the_parent_link(start, graph):
    grasps = graph.listen(msg.Grasp, "pick_plan/grasps")
    start(None, ready=False)
    grasp = wait_for(lambda: [each for each in grasps if each.id == "1"])[0]
    assert grasp.grasp_pose.header.frame_id == "base_link"
    assert_allclose(xyz(grasp.grasp_pose.pose.position), (0.665 - TCP, -0.2, 1.1))
    assert_allclose(xyz(grasp.pre_grasp_approach.direction.vector), (1, 0, 0))
    assert_allclose(xyz(grasp.post_grasp_retreat.direction.vector), (-1, 0, 0))
    assert grasp.pre_grasp_approach.min_distance == pytest.approx(0.1)


def test_targets_in_the_frame_of_a_moving_camera_are_picked(start):
    rig = start()
    rig.camera.frame = "camera"
    assert (rig.pick(1).outcome, rig.cell.picked) == ("picked", [1])


def test_targets_that_tf_cannot_place_are_listed_but_not_picked(start):
    rig = start(ready=False, target_frame="odom")
    plan = rig.plan(lambda plan: plan.picks)
    assert plan.header.frame_id == "base_link"
    result = rig.pick()
    assert result.outcome == "not_ready" and "no transform" in result.message


@pytest.mark.parametrize("field", ["position", "orientation"])
def test_a_target_with_a_broken_pose_is_dropped(start, field):
    def spoil(message):
        getattr(message.targets[0].hint.grasp, field).x = float("nan")

    rig = start(None, ready=False)
    rig.camera.edit = spoil
    assert rig.plan(lambda plan: len(plan.picks) == 1).picks[0].id == 1
