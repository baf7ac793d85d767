"""The test server and a real move_group, where one is installed, have the same traps."""

import numpy as np
import pytest
from geometry_msgs.msg import PoseStamped
from moveit_msgs import action, msg, srv
from rclpy.action import ActionClient
from sensor_msgs.msg import JointState
from std_msgs.msg import Header, String
from support.arm.cell import table
from support.arm.rig import Goal, Rig, ball
from support.dds import Graph, wait_for

from fruit_perception.harvest.poses import translation
from fruit_perception.ros.planner.messages import pose_message
from fruit_perception.simulated_harvest.kinematics import JOINTS
from fruit_perception.simulation import Scene

Codes = msg.MoveItErrorCodes
BASE = Header(frame_id="base_link")
TURN = np.array([0.3, 0, 0, 0, 0, 0])


class Client(Rig):
    def __init__(self, graph, moveit):
        super().__init__(graph, Scene([]), moveit)
        self.mover = ActionClient(graph.probe, action.MoveGroup, "move_action")
        self.executor = ActionClient(graph.probe, action.ExecuteTrajectory, "execute_trajectory")
        self.events = graph.probe.create_publisher(String, "trajectory_execution_event", 10)

    def state(self, is_diff=True):
        joints = JointState(name=JOINTS, position=list(self.cell.joints))
        return msg.RobotState(joint_state=joints, is_diff=is_diff)

    def ahead(self, distance):
        return translation(np.array([distance, 0, 0])) @ self.cell.pose()

    def ik(self, pose, header=BASE, **fields):
        request = msg.PositionIKRequest(
            **{"group_name": "arm", "ik_link_name": "tool0", "robot_state": self.state(), **fields},
            pose_stamped=PoseStamped(header=header, pose=pose_message(pose)),
        )
        return self.graph.call(srv.GetPositionIK, "compute_ik", ik_request=request)

    def line(self, distance, **fields):
        usual = {"header": BASE, "group_name": "arm", "link_name": "tool0", "max_step": 0.005}
        return self.graph.call(
            srv.GetCartesianPath, "compute_cartesian_path", start_state=self.state(),
            waypoints=[pose_message(self.ahead(distance))], **{**usual, **fields},
        )  # fmt: skip

    def move(self, turn, plan_only=True, **fields):
        constraints = [
            msg.JointConstraint(
                joint_name=name, position=to, tolerance_above=1e-4, tolerance_below=1e-4, weight=1.0
            )
            for name, to in zip(JOINTS, self.cell.joints + turn, strict=True)
        ]
        request = msg.MotionPlanRequest(
            **{"group_name": "arm", "start_state": self.state(), **fields},
            goal_constraints=[msg.Constraints(joint_constraints=constraints)],
            allowed_planning_time=5.0,
        )
        goal = action.MoveGroup.Goal(request=request)
        goal.planning_options.plan_only = plan_only
        return Goal(self.graph, self.mover, goal).result()

    def execute(self, trajectory):
        return Goal(self.graph, self.executor, action.ExecuteTrajectory.Goal(trajectory=trajectory))


@pytest.fixture(scope="module", params=["test_server", "move_group"])
def running(request):
    with Graph() as graph:
        yield Client(graph, request.param)


@pytest.fixture
def moveit(running):
    running.cell.speed_up = lambda: np.inf
    detached = [msg.AttachedCollisionObject(object=removal(name)) for name in running.scene()[1]]
    running.apply(removal(""), attached=detached)
    return running


def removal(name):
    return msg.CollisionObject(id=name, operation=msg.CollisionObject.REMOVE)


def attachment(name):
    return msg.AttachedCollisionObject(
        link_name="tool0", object=ball(name, (0, 0, 0.3), 0.03, "tool0")
    )


def test_ik_is_real_and_ignores_collisions_unless_asked(moveit):
    goal = moveit.ahead(0.3)
    joints = moveit.ik(goal).solution.joint_state.position
    np.testing.assert_allclose(moveit.cell.pose(joints=joints), goal, atol=1e-3)
    assert moveit.ik(moveit.ahead(2)).error_code.val == Codes.NO_IK_SOLUTION
    moveit.apply(ball("post", goal[:3, 3], 0.05))
    assert moveit.ik(goal).error_code.val == Codes.SUCCESS
    assert moveit.ik(goal, avoid_collisions=True).error_code.val == Codes.NO_IK_SOLUTION


def test_unknown_names_are_refused(moveit):
    here, nowhere = moveit.ahead(0), Header(frame_id="nowhere")
    assert moveit.ik(here, group_name="leg").error_code.val == Codes.INVALID_GROUP_NAME
    assert moveit.ik(here, nowhere).error_code.val == Codes.FRAME_TRANSFORM_FAILURE
    assert moveit.line(0.1, group_name="leg").error_code.val == Codes.INVALID_GROUP_NAME
    assert moveit.line(0.1, header=nowhere).error_code.val == Codes.FRAME_TRANSFORM_FAILURE
    assert moveit.line(0.1, max_step=0.0).error_code.val == Codes.FAILURE
    assert moveit.move(TURN, group_name="leg").error_code.val == Codes.FAILURE
    assert moveit.move(TURN, pipeline_id="magic").error_code.val == Codes.FAILURE
    assert not moveit.apply(ball("post", (1, 1, 1), 0.1, "nowhere"))
    assert not moveit.apply(removal("absent"))


def test_a_partial_line_is_a_success(moveit):
    moveit.apply(ball("post", moveit.cell.tcp() + np.array([0.15, 0, 0]), 0.05))
    assert moveit.line(0.2).fraction == 1
    answer = moveit.line(0.2, avoid_collisions=True)
    assert answer.error_code.val == Codes.SUCCESS
    assert answer.fraction == pytest.approx(0.5, abs=0.11)


def test_a_line_is_resampled_in_time(moveit):
    times, _ = table(moveit.line(0.3).solution.joint_trajectory)
    np.testing.assert_allclose(np.diff(times)[:-1], 0.1, atol=1e-6)


def test_no_scaling_is_full_speed(moveit):
    fast, full, slow = (
        table(
            moveit.move(TURN, max_velocity_scaling_factor=each).planned_trajectory.joint_trajectory
        )
        for each in (0.0, 1.0, 0.05)
    )
    assert fast[0][-1] == pytest.approx(full[0][-1], rel=0.2) and slow[0][-1] > 3 * full[0][-1]


def test_a_default_goal_moves_the_arm(moveit):
    start = moveit.cell.joints
    assert moveit.move(TURN).error_code.val == Codes.SUCCESS == 1
    assert moveit.cell.joints is start
    assert moveit.move(TURN, plan_only=False).error_code.val == Codes.SUCCESS
    np.testing.assert_allclose(moveit.cell.joints, start + TURN, atol=1e-3)
    moveit.move(-TURN, plan_only=False)


def test_plans_from_or_into_a_collision_are_refused(moveit):
    for turn in (TURN, 0):
        moveit.apply(ball("post", moveit.cell.tcp(moveit.cell.joints + turn), 0.03))
        assert moveit.move(TURN).error_code.val == Codes.FAILURE


def test_a_motion_from_elsewhere_is_refused(moveit):
    trajectory = moveit.move(TURN).planned_trajectory
    trajectory.joint_trajectory.points[0].positions[0] += 0.05
    assert moveit.execute(trajectory).result().error_code.val == Codes.CONTROL_FAILED


def test_a_cancel_does_not_stop_the_arm_but_the_stop_event_does(moveit):
    cell = moveit.cell
    start, cell.speed_up = cell.joints, lambda: 1
    goal = moveit.execute(moveit.move(TURN, max_velocity_scaling_factor=0.1).planned_trajectory)
    wait_for(lambda: cell.moving)
    goal.cancel()
    goal.result()
    np.testing.assert_allclose(cell.joints, start + TURN, atol=1e-3)

    goal = moveit.execute(moveit.move(-TURN, max_velocity_scaling_factor=0.01).planned_trajectory)
    wait_for(lambda: cell.moving)
    moveit.events.publish(String(data="stop"))
    assert goal.result().error_code.val == Codes.PREEMPTED
    wait_for(lambda: not cell.moving)
    assert cell.joints[0] > start[0] + 0.1


def test_a_state_that_is_no_diff_drops_what_is_attached(moveit):
    moveit.apply(
        ball("post", moveit.cell.tcp() + np.array([0.2, 0, 0]), 0.1), attached=[attachment("tool")]
    )
    for is_diff, code in ((True, Codes.NO_IK_SOLUTION), (False, Codes.SUCCESS)):
        answer = moveit.ik(
            moveit.ahead(0), robot_state=moveit.state(is_diff), avoid_collisions=True
        )
        assert answer.error_code.val == code


def test_detaching_leaves_an_object_and_an_empty_id_removes_all(moveit):
    posts = ball("a", (2, 0, 0), 0.1), ball("b", (3, 0, 0), 0.1)
    moveit.apply(*posts, attached=[attachment("tool")])
    moveit.apply(attached=[msg.AttachedCollisionObject(object=removal("tool"))])
    assert moveit.scene()[:2] == ({"a", "b", "tool"}, set())
    moveit.apply(removal(""))
    assert moveit.scene()[0] == set()


@pytest.mark.parametrize("is_diff", [True, False])
def test_a_whole_scene_or_a_matrix_in_a_diff_replaces_the_matrix(moveit, is_diff):
    parts = msg.PlanningSceneComponents(components=128)
    before = moveit.graph.call(srv.GetPlanningScene, "get_planning_scene", components=parts).scene
    assert "gripper" in before.allowed_collision_matrix.entry_names
    matrix = msg.AllowedCollisionMatrix(entry_names=["post"] if is_diff else [])
    moveit.apply(is_diff=is_diff, allowed_collision_matrix=matrix)
    assert "gripper" not in moveit.scene()[2]
    moveit.apply(allowed_collision_matrix=before.allowed_collision_matrix)


def test_a_continuous_joint_loses_its_whole_turns(moveit):
    cell = moveit.cell
    start, cell.joints = cell.joints, np.append(cell.joints[:5], 3.6)
    try:
        first = table(moveit.line(0.05).solution.joint_trajectory)[1][0]
        assert first[5] == pytest.approx(3.6 - 2 * np.pi)
        assert moveit.move(TURN).error_code.val != Codes.SUCCESS
    finally:
        cell.joints = start
