"""The gripper: a SetBool service for suction, and an action for fingers and cutters.

Both classes are the `Hand`, `SensingHand` and `WatchedHand` of `harvest.arm`.
"""

from collections.abc import Callable
from typing import Any, NamedTuple

from rclpy.node import Node
from sensor_msgs.msg import JointState
from std_srvs.srv import SetBool

from fruit_perception.harvest.outcome import Outcome, PickError
from fruit_perception.harvest.settings import PlannerSettings
from fruit_perception.ros.planner.calls import Action, Service
from fruit_perception.ros.planner.switch import Switch
from fruit_perception.settings.gripper import Gripper

EMPTY_GAP = 0.005
"""Metres. Fingers that are nearer to each other hold no fruit."""
LEAST_TRAVEL = 0.0005
"""Metres. Fingers that close by less have not moved."""


class _Hand:
    def __init__(self, node: Node, settings: Callable[[], PlannerSettings]) -> None:
        self._settings = settings
        self._switch = Switch(node, topic) if (topic := settings().grip.switch) else None

    def connect(self) -> None:
        """Look for the gripper's server. Call it from the executor, between picks."""

    def why_not_ready(self) -> str:
        reason = self._switch and self._switch.why_unknown(self._settings().grip.switch_timeout)
        return f"{reason} See grip.switch." if reason else ""

    def holds_fruit(self) -> bool | None:
        return self._switch.read(self._settings().grip.switch_timeout) if self._switch else None


class Suction(_Hand):
    """A cup. `settings` gives the settings in force."""

    def __init__(self, node: Node, settings: Callable[[], PlannerSettings]) -> None:
        super().__init__(node, settings)
        self._valve = Service(node, SetBool, settings().grip.service)

    def why_not_ready(self) -> str:
        """As `WatchedHand.why_not_ready`."""
        if not self._valve.is_ready():
            return f"The suction service {self._valve.name!r} is not running. See grip.service."
        return super().why_not_ready()

    def open(self, gap: float) -> None:
        """Turn the suction off, whatever the gap. Waits for the answer; raises PickError."""
        self._suck(on=False)

    def close(self) -> None:
        """Turn the suction on. Waits for the answer; raises PickError."""
        self._suck(on=True)

    def _suck(self, on: bool) -> None:
        answer = self._valve.call(self._settings().moveit.timeout, data=on)
        if not answer.success:
            message = f"The suction did not go {'on' if on else 'off'}. {answer.message}"
            raise PickError(Outcome.GRIP_FAILED, message.strip())


class _Report(NamedTuple):
    reached_goal: bool
    stalled: bool
    gap: float | None  # metres, or twice that from a Franka Hand; None if the server gave none


class Jaws(_Hand):
    """Fingers or a cutter, by whichever of control_msgs' two gripper actions the server offers."""

    def __init__(
        self, node: Node, settings: Callable[[], PlannerSettings], gripper: Gripper
    ) -> None:
        super().__init__(node, settings)
        self._node, self._gripper = node, gripper
        self._action: Action | None = None
        self._opened: _Report | None = None
        self._kinds: dict[str, Any] | None
        try:
            from control_msgs import action
        except ImportError:
            self._kinds = None
        else:
            names = ("GripperCommand", "ParallelGripperCommand")  # Humble has only the first.
            self._kinds = {name: getattr(action, name) for name in names if hasattr(action, name)}

    def connect(self) -> None:
        """Make a client of the kind that the server offers. Call it from the executor."""
        if self._kinds is None or (self._action and self._action.is_ready()):
            return
        name = self._settings().grip.action
        topic = self._node.resolve_topic_name(f"{name}/_action/feedback")
        for server in self._node.get_publishers_info_by_topic(topic):
            offered = server.topic_type.rpartition("/")[2].removesuffix("_FeedbackMessage")
            kind = self._kinds.get(offered)
            if kind and not self._action:
                self._action = Action(self._node, kind, name)
            elif kind and self._action and self._action.kind is not kind:
                # DDS allows a name one type at a time, so the next call makes the new client.
                self._action.destroy()
                self._action = None
            return

    def why_not_ready(self) -> str:
        """As `WatchedHand.why_not_ready`."""
        if self._kinds is None:
            return "control_msgs is not installed, and this gripper needs it."
        grip = self._settings().grip
        if grip.open_position == grip.closed_position:
            return "grip.open_position and grip.closed_position must differ."
        if not (self._action and self._action.is_ready()):
            return (
                f"The gripper action {grip.action!r} is not running as "
                f"{' or '.join(self._kinds)}. See grip.action."
            )
        return super().why_not_ready()

    def open(self, gap: float) -> None:
        """Waits until the gap, in metres, is reached. Raises PickError if it is not."""
        # A Franka Hand takes any narrower gap as a grasp, which fails. From there it can open.
        for _ in range(2):
            if (report := self._command(gap)).reached_goal:
                self._opened = report
                return
        raise PickError(Outcome.GRIP_FAILED, "The gripper did not open.")

    def close(self) -> None:
        """Waits until they have closed or met something. Raises PickError if they do not move."""
        opened, self._opened = self._opened, None
        report = self._command(0)
        if opened and opened.gap is not None and report.gap is not None:
            # On a fruit a Franka Hand sets neither flag, and jammed fingers stall too.
            has_closed = report.gap < opened.gap - LEAST_TRAVEL
        else:
            has_closed = report.stalled
        if not (has_closed or report.reached_goal):
            raise PickError(Outcome.GRIP_FAILED, "The gripper did not close.")

    def holds_fruit(self) -> bool | None:
        """By the switch, or else by closing again. None if it cannot tell. Raises PickError."""
        # A stem leaves no gap that a cutter could measure.
        if self._switch or self._gripper.kind == "cutter":
            return super().holds_fruit()
        if self._opened:
            return False
        report = self._command(0)  # The gap comes only as the answer to a command.
        if report.gap is not None:
            return report.gap > EMPTY_GAP
        return report.stalled if report.stalled or report.reached_goal else None

    def _command(self, gap: float) -> _Report:
        """The goal's status is ignored: ros2_control aborts a goal when the fingers stall."""
        from control_msgs.msg import GripperCommand

        assert self._action is not None
        settings = self._settings()
        grip, widest = settings.grip, self._gripper.opening
        travel = grip.open_position - grip.closed_position
        position = grip.closed_position + travel * min(gap / widest, 1)
        is_parallel = self._action.kind.__name__ == "ParallelGripperCommand"
        if is_parallel:
            command = JointState(position=[position], effort=[grip.max_effort])
        else:
            command = GripperCommand(position=position, max_effort=grip.max_effort)
        result = self._action.send(command=command).get(settings.moveit.timeout)
        if result is None:
            raise PickError(Outcome.GRIP_FAILED, "The gripper rejected the command.")
        measured = next(iter(result.state.position), 0) if is_parallel else result.position
        # Exactly 0 is what a server leaves in a field that it does not fill.
        reported = (measured - grip.closed_position) / travel * widest if measured else None
        return _Report(result.reached_goal, result.stalled, reported)
