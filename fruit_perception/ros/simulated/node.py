"""The simulated cell as one process. It asks the planner for a harvest, and logs the true tally."""

import threading
from dataclasses import dataclass
from typing import Any

from rclpy.action import ActionClient
from rclpy.executors import Executor, SingleThreadedExecutor
from rclpy.node import Node

from fruit_perception.action import Harvest
from fruit_perception.harvest.outcome import Phase
from fruit_perception.msg import PickPlan
from fruit_perception.ros.parameters import Parameters
from fruit_perception.ros.simulated.camera import CameraNode
from fruit_perception.ros.simulated.controller import Controller
from fruit_perception.ros.simulated.move_group import MoveGroup
from fruit_perception.settings import Settings
from fruit_perception.settings.declaration import setting
from fruit_perception.simulated_harvest.layout import Conditions, set_up


@dataclass(frozen=True)
class CellSettings(Conditions):
    """The node's parameters. They are read once."""

    species: str = setting("apple", "What the tree bears.", live=False)
    gripper: str = setting("", "The gripper profile, in place of that of `config`.", live=False)
    config: str = setting("", "Perception's settings, for the gripper and the crop.", live=False)
    rate: float = setting(5.0, "Frames a second.", unit="Hz", limits=(0.1, 60), live=False)
    harvest: bool = setting(True, "Send the harvest goal once the planner is ready.", live=False)


class SimulatedCellNode(Node):
    """Spins the controller, move_group and camera, each in a thread. Raises InputError."""

    def __init__(self) -> None:
        super().__init__("simulated_cell", allow_undeclared_parameters=True)
        asked = Parameters(self, CellSettings()).values
        settings = Settings.load(asked.config) if asked.config else Settings()
        chosen = {"species": asked.species, "gripper": asked.gripper or settings.gripper}
        cell, camera, self._referee = set_up(asked, settings.changed(chosen))
        self._controller = controller = Controller(cell, camera)
        self._move_group, self._stopping = MoveGroup(controller), threading.Event()
        parts = controller, self._move_group, CameraNode(controller, asked.rate)
        self._threads = [threading.Thread(target=self._spin, args=[each]) for each in parts]
        for thread in self._threads:
            thread.start()
        self._is_goal_owed, self._motions_before = asked.harvest, 0
        self._client = ActionClient(self, Harvest, "harvest")
        self.create_subscription(PickPlan, "pick_plan", self._on_plan, 1)

    def wind_down(self, executor: Executor) -> None:
        """Stop the arm and the threads."""
        self._move_group.stopping.set()
        self._stopping.set()
        for thread in self._threads:
            thread.join()

    def _spin(self, node: Node) -> None:
        executor = SingleThreadedExecutor()
        executor.add_node(node)
        while not self._stopping.is_set():
            executor.spin_once(timeout_sec=0.25)

    def _on_plan(self, plan: Any) -> None:
        has_work = plan.picks or plan.look_again
        if self._is_goal_owed and has_work and not plan.problems and self._client.server_is_ready():
            self._is_goal_owed = False
            self._referee.start_clock()
            sent = self._client.send_goal_async(Harvest.Goal(), self._on_feedback)
            sent.add_done_callback(
                lambda _: sent.result().get_result_async().add_done_callback(self._on_result)
            )

    def _on_feedback(self, message: Any) -> None:
        if message.feedback.phase == Phase.CHOOSE.value:
            self._end_attempt()

    def _end_attempt(self) -> None:
        with self._controller.lock:
            if self._controller.motions > self._motions_before:
                self._referee.end_attempt()
            self._motions_before = self._controller.motions

    def _on_result(self, answer: Any) -> None:
        self._end_attempt()
        with self._controller.lock:
            lines = [f"{label}: {value}" for label, value in self._referee.tally().lines()]
        result = answer.result().result
        ending = f"The harvest ended as {result.outcome}. {result.message} By the true geometry:"
        self.get_logger().info("\n  ".join([ending, *lines]))
