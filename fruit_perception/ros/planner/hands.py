"""The gripper: a SetBool service for suction, a GripperCommand action for fingers and cutters."""

from collections.abc import Callable
from typing import Any

from rclpy.node import Node
from std_srvs.srv import SetBool

from fruit_perception.harvest.outcome import Outcome, PickError
from fruit_perception.harvest.settings import PlannerSettings
from fruit_perception.ros.planner.calls import Action, Service
from fruit_perception.settings.gripper import Gripper


class Suction:
    def __init__(self, node: Node, settings: Callable[[], PlannerSettings]) -> None:
        self._settings = settings
        self._valve = Service(node, SetBool, settings().grip.service)

    def problems(self) -> list[str]:
        missing = f"The suction service {self._valve.name!r} is not running. See grip.service."
        return [] if self._valve.is_ready() else [missing]

    def open(self, gap: float) -> None:
        self._switch(on=False)

    def close(self) -> None:
        self._switch(on=True)

    def _switch(self, on: bool) -> None:
        answer = self._valve.call(self._settings().moveit.timeout, data=on)
        if not answer.success:
            message = f"The suction did not go {'on' if on else 'off'}. {answer.message}"
            raise PickError(Outcome.GRIP_FAILED, message.strip())


class Jaws:
    def __init__(
        self, node: Node, settings: Callable[[], PlannerSettings], gripper: Gripper
    ) -> None:
        self._settings = settings
        self._widest = gripper.opening
        try:
            from control_msgs.action import GripperCommand
        except ImportError:
            self._action = None
        else:
            self._action = Action(node, GripperCommand, settings().grip.action)

    def problems(self) -> list[str]:
        if self._action is None:
            return ["control_msgs is not installed, and this gripper needs it."]
        missing = f"The gripper action {self._action.name!r} is not running. See grip.action."
        return [] if self._action.is_ready() else [missing]

    def open(self, gap: float) -> None:
        grip = self._settings().grip
        travel = (grip.open_position - grip.closed_position) * min(gap / self._widest, 1)
        if not self._command(grip.closed_position + travel).reached_goal:
            raise PickError(Outcome.GRIP_FAILED, "The gripper did not open.")

    def close(self) -> None:
        # Fingers stall on the fruit, and ros2_control reports that as an aborted goal.
        result = self._command(self._settings().grip.closed_position)
        if not (result.stalled or result.reached_goal):
            raise PickError(Outcome.GRIP_FAILED, "The gripper did not close.")

    def _command(self, position: float) -> Any:
        from control_msgs.msg import GripperCommand

        assert self._action is not None
        settings = self._settings()
        command = GripperCommand(position=position, max_effort=settings.grip.max_effort)
        answer = self._action.start(settings.moveit.timeout, command=command)
        if answer is None:
            raise PickError(Outcome.GRIP_FAILED, "The gripper rejected the command.")
        return answer.get(settings.moveit.timeout).result
