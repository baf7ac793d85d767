"""A planner, a MoveIt and a cell in one DDS domain, and a client to drive them."""

import subprocess
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
import pytest
from ament_index_python import PackageNotFoundError, get_package_prefix
from fruit_perception.action import Harvest, PickFruit
from fruit_perception.msg import PickPlan
from moveit_msgs import msg, srv
from rclpy.action import ActionClient
from shape_msgs.msg import SolidPrimitive
from std_msgs.msg import Header
from support.arm.cell import TCP, URDF_TEXT, Cell
from support.arm.server import MoveItServer
from support.dds import PATIENCE, wait_for

from fruit_perception.harvest.poses import translation
from fruit_perception.ros.planner.messages import pose_message
from fruit_perception.ros.planner.node import PlannerNode
from fruit_perception.simulated_harvest.kinematics import SRDF

MOVEIT_CONFIG = Path(__file__).with_name("move_group.yaml")
CENTRES = [(0.7, 0, 1), (0.7, -0.2, 1.1)]
BOTH = pytest.mark.parametrize("moveit", ["test_server", "move_group"])
DROP = {"drop.frame": "base_link", "drop.x": 0.1, "drop.y": 0.5, "drop.z": 0.5}
# The limits on time are long, since the machine may be busy. Tests of those limits shorten them.
SETTINGS = {
    "group": "arm", "tool_link": "tool0", "tcp.z": TCP, "execute": True, "grip.wait": 0.0,
    "camera_timeout": 10.0, "max_target_age": 30.0, "moveit.timeout": PATIENCE,
    "moveit.planning_time": 20.0, "preview_period": 0.0, "grip.switch_timeout": PATIENCE,
}  # fmt: skip


def real_move_group():
    try:
        prefix = get_package_prefix("moveit_ros_move_group")
    except PackageNotFoundError:
        pytest.skip("MoveIt's move_group is not installed")
    return Path(prefix, "lib/moveit_ros_move_group/move_group")


def ball(name, centre, radius, frame="base_link"):
    return msg.CollisionObject(
        id=name,
        header=Header(frame_id=frame),
        pose=pose_message(translation(np.array(centre, float))),
        primitives=[SolidPrimitive(type=SolidPrimitive.SPHERE, dimensions=[radius])],
        primitive_poses=[pose_message(np.eye(4))],
        operation=msg.CollisionObject.ADD,
    )


def during_motion(rig, number):
    """Send a goal, and return in its motion of that number, the only one that takes time."""
    cell = rig.cell
    number += len(cell.followed)
    cell.speed_up = lambda: 1 if len(cell.followed) == number else np.inf
    goal = rig.send()
    wait_for(lambda: len(cell.followed) == number and cell.moving, f"motion {number}")
    return goal


class Goal:
    """An action goal that the probe has sent."""

    def __init__(self, graph, client, goal):
        self._graph = graph
        self.feedback = []
        wait_for(client.server_is_ready, "the action server")
        self._handle = self._ask(
            lambda: client.send_goal_async(goal, lambda each: self.feedback.append(each.feedback))
        )

    def _ask(self, send):
        task = self._graph.probe.executor.create_task(send)

        def is_done():
            return task.done() and task.result().done()

        # A busy machine makes a goal slow, so each of its phases gets the whole patience.
        while not is_done():
            known = len(self.feedback)
            wait_for(lambda n=known: is_done() or len(self.feedback) > n, "the goal", 5 * PATIENCE)
        return task.result().result()

    def cancel(self):
        self._ask(self._handle.cancel_goal_async)

    def result(self):
        answer = self._ask(self._handle.get_result_async)
        self.status = answer.status
        return answer.result


class Rig:
    """`moveit` is "test_server", "move_group" or None."""

    def __init__(self, graph, scene, moveit="test_server", jaws="classic"):
        self.graph, self.server = graph, None
        executable = moveit == "move_group" and real_move_group()
        self.cell = Cell(scene, jaws, **graph.options())
        self.folder = graph.enter_context(TemporaryDirectory())
        graph.callback(self._assert_no_jumps)
        if executable:
            self.cell.serve_controller()
        graph.spin(self.cell)
        if executable:
            descriptions = {
                "robot_description": URDF_TEXT,
                "robot_description_semantic": SRDF.read_text(),
            }
            command = [executable, "--ros-args", "--params-file", MOVEIT_CONFIG]
            for name, text in descriptions.items():
                command += ["-p", f"{name}:='{' '.join(text.split())}'"]
            graph.start(command, stdout=subprocess.DEVNULL)
        elif moveit:
            self.server = graph.spin(MoveItServer(self.cell, **graph.options()))
        self.plans = graph.listen(PickPlan, "pick_plan")
        self._client = ActionClient(graph.probe, PickFruit, "pick_fruit")
        self._harvester = ActionClient(graph.probe, Harvest, "harvest")

    def _assert_no_jumps(self):
        assert not self.cell.jumps, "A motion began away from the arm."

    def start_planner(self, **settings):
        settings = {**SETTINGS, "state_folder": self.folder, **settings}
        self.planner = PlannerNode(**self.graph.options(**settings))
        self.planner.trigger_configure()
        self.planner.trigger_activate()
        self.graph.spin(self.planner)

        def wind_down():
            self.planner.trigger_shutdown()
            wait_for(lambda: not self.planner.busy, "the planner to stop")

        self.graph.callback(wind_down)

    def plan(self, condition=lambda plan: not plan.problems):
        """The next pick_plan that meets the condition."""
        known = len(self.plans)
        wait_for(lambda: len(self.plans) > known and condition(self.plans[-1]), "a pick_plan")
        return next(plan for plan in reversed(self.plans) if condition(plan))

    def send(self, id=-1):
        return Goal(self.graph, self._client, PickFruit.Goal(id=id))

    def harvest(self):
        return Goal(self.graph, self._harvester, Harvest.Goal())

    def pick(self, id=-1):
        return self.send(id).result()

    def apply(self, *objects, attached=(), **fields):
        state = msg.RobotState(is_diff=True, attached_collision_objects=list(attached))
        scene = msg.PlanningScene(**{"is_diff": True, "robot_state": state, **fields})
        scene.world.collision_objects = list(objects)
        return self.graph.call(srv.ApplyPlanningScene, "apply_planning_scene", scene=scene).success

    def scene(self):
        """The ids in the world, those attached, and the names in the collision matrix."""
        parts = msg.PlanningSceneComponents(components=4 | 8 | 128)
        scene = self.graph.call(srv.GetPlanningScene, "get_planning_scene", components=parts).scene
        return (
            {each.id for each in scene.world.collision_objects},
            {each.object.id for each in scene.robot_state.attached_collision_objects},
            set(scene.allowed_collision_matrix.entry_names),
        )
