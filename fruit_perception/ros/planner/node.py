"""The planner node: `targets` in, `pick_plan` out, and the `pick_fruit` and `harvest` actions."""

from collections.abc import Callable
from contextlib import suppress
from importlib.util import find_spec
from typing import Any

from rcl_interfaces.msg import ParameterDescriptor
from rclpy.clock import Clock, ClockType
from rclpy.executors import Executor
from rclpy.lifecycle import LifecycleNode, TransitionCallbackReturn
from rclpy.qos import DurabilityPolicy, QoSProfile
from std_srvs.srv import Trigger
from visualization_msgs.msg import MarkerArray

from fruit_perception.harvest.outcome import Outcome, PickError, PickResult
from fruit_perception.harvest.picker import Picker
from fruit_perception.harvest.queue import Queue
from fruit_perception.harvest.settings import PlannerSettings
from fruit_perception.io.notes import kind_of
from fruit_perception.msg import PickPlan
from fruit_perception.ros.folders import folder_of
from fruit_perception.ros.parameters import Parameters
from fruit_perception.ros.planner.goals import Goals
from fruit_perception.ros.planner.hands import Jaws, Suction
from fruit_perception.ros.planner.intake import Intake
from fruit_perception.ros.planner.messages import plan_markers, plan_message
from fruit_perception.ros.planner.switch import Switch

TICK = 0.5
LATCHED = QoSProfile(depth=1, durability=DurabilityPolicy.TRANSIENT_LOCAL)


class PlannerNode(LifecycleNode):
    """Spin it with a single-threaded executor. No callback blocks: picks have their own thread.

    `options` are those of rclpy's Node. A wrong parameter or file raises InputError.
    """

    def __init__(self, **options: Any) -> None:
        super().__init__("planner", allow_undeclared_parameters=True, **options)
        about = ParameterDescriptor(description="A YAML file of settings.", read_only=True)
        config = self.declare_parameter("config", "", about).value
        defaults = PlannerSettings.load(config) if config else PlannerSettings()
        self._asked = Parameters(self, defaults, self._on_change)
        self._active = self._was_active = False
        self._unresolved = ""
        self._said: list[str] | None = None
        self._during_pick: PlannerSettings | None = None

        def settings() -> PlannerSettings:
            return self._during_pick or self._asked.values

        self._intake = Intake(self, settings, self._on_targets)
        folder = settings().state_folder or folder_of(self)
        self._picker = Picker(self._intake.sight, settings().changed({"state_folder": folder}))
        self._hold = Switch(self, "hold")
        gripper = self._picker.gripper
        self._hand = (
            Suction(self, settings) if gripper.kind == "suction" else Jaws(self, settings, gripper)
        )
        self._moveit = None
        self._grasps = None
        if find_spec("moveit_msgs"):
            from fruit_perception.ros.planner.grasp_topic import GraspTopic
            from fruit_perception.ros.planner.moveit import MoveIt

            self._moveit = MoveIt(self, settings, self._intake.pose_of)
            self._grasps = GraspTopic(self)
        self._plans = self.create_publisher(PickPlan, "pick_plan", LATCHED)
        self._markers = self.create_publisher(MarkerArray, "pick_plan/markers", 1)
        self.create_timer(TICK, self._on_tick, clock=Clock(clock_type=ClockType.STEADY_TIME))
        self.create_service(Trigger, "~/acknowledge", self._on_acknowledge)
        self._goals = Goals(self, self._work, self._refusal)

    @property
    def busy(self) -> bool:
        """Whether a pick or a preview is under way."""
        return self._goals.busy

    def on_activate(self, state: Any) -> TransitionCallbackReturn:
        """Accept goals. A second activation forgets the attempts and the way back."""
        if self.busy:  # The arm is still being stopped.
            return TransitionCallbackReturn.FAILURE
        if self._was_active:  # At the first start, a killed planner's way back is still owed.
            self._picker.reset()
        self._active = self._was_active = True
        return TransitionCallbackReturn.SUCCESS

    def on_deactivate(self, state: Any) -> TransitionCallbackReturn:
        """Stop the arm, and refuse goals."""
        self._active = False
        self._goals.halt("The planner was deactivated.")
        self._publish()
        return TransitionCallbackReturn.SUCCESS

    on_shutdown = on_deactivate

    def wind_down(self, executor: Executor) -> None:
        """Before the process ends: stop the arm and clean the scene."""
        self._active = False
        self._goals.halt("The planner is shutting down.")
        while self.busy:
            executor.spin_once(timeout_sec=TICK)

    def _on_acknowledge(self, request: Any, response: Any) -> Any:
        if self._goals.has_goal:
            return Trigger.Response(success=False, message="A pick is under way.")
        try:
            self._picker.acknowledge()
        except PickError as error:
            return Trigger.Response(success=False, message=str(error))
        self._unresolved = ""
        return Trigger.Response(success=True, message="The next pick starts from where the arm is.")

    def _on_change(self, values: PlannerSettings) -> None:
        if self._asked.values.execute and not values.execute:
            self._goals.halt("`execute` was turned off.")

    def _on_targets(self) -> None:
        if self._active:
            self._publish()

    def _on_tick(self) -> None:
        settings = self._asked.values
        if self._active and self._intake.fault():
            self._publish()
        elif self._active and not settings.execute:
            ids = [target.id for target in self._queue().free]
            self._goals.preview(ids, settings.preview_period)

    def _work(self, method: Callable[..., Any], why_stop: Callable[[], str], **options: Any) -> Any:
        """On the worker thread. A goal keeps the settings that it began with."""
        assert self._moveit is not None
        holds = self._hold.ons

        def why_hold() -> str:
            return self._why_held() or ("The arm was held." if self._hold.ons != holds else "")

        self._during_pick = self._asked.values
        try:
            self._picker.use(self._during_pick)
            answer = method(
                self._picker, self._moveit, self._hand, why_stop=why_stop, why_hold=why_hold,
                **options,
            )  # fmt: skip
        finally:
            self._during_pick = None
        result = answer if isinstance(answer, PickResult) else answer[0]
        if result.outcome is not Outcome.PLANNED:
            self._unresolved = result.message if result.outcome is Outcome.NEEDS_OPERATOR else ""
        elif result.motions:
            self._moveit.show(result.motions)
        return answer

    def _why_held(self) -> str:
        settings = self._asked.values
        if not settings.execute:
            return ""
        if self._hold.is_on:
            return f"The arm is held by {self._hold.topic}."
        reason = self._hold.why_unknown(settings.hold_timeout)
        return reason and f"{reason} That counts as a hold."

    def _refusal(self) -> PickError | None:
        if reason := self._why_held():
            return PickError(Outcome.ON_HOLD, reason)
        if problems := self._problems():
            return PickError(Outcome.NOT_READY, " ".join(problems))
        # The picker tells of a camera fault itself, once it has seen what it still owes.
        is_faulty = self._intake.sight.fault(self._asked.values.camera_timeout)
        return None if is_faulty else self._intake.fault()

    def _problems(self) -> list[str]:
        settings = self._asked.values
        problems = [] if self._active else ["The planner is not active."]
        if unset := [name for name in ("group", "tool_link") if not getattr(settings, name)]:
            problems.append(f"Set {' and '.join(unset)} in the planner's parameters.")
        if self._moveit is None:
            problems.append("MoveIt is not installed: moveit_msgs cannot be imported.")
        else:
            problems += self._moveit.problems()
        if not self._goals.has_goal:
            self._hand.connect()
        if settings.execute and (reason := self._hand.why_not_ready()):
            problems.append(reason)
        try:
            self._intake.pose_of(settings.drop.frame or settings.target_frame)
        except PickError as error:
            problems.append(str(error))
        return problems

    def _queue(self) -> Queue:
        if not self.busy:
            self._picker.use(self._asked.values)
        picker, intake = self._picker, self._intake
        targets = intake.targets if self._active else []
        if intake.header.frame_id == picker.settings.target_frame:
            with suppress(PickError):
                return picker.queue(targets, intake.pose_of)
        return picker.attempts.queue(targets, picker.settings.max_attempts)

    def _publish(self) -> None:
        others = self._why_held(), self._unresolved, self._intake.fault()
        problems = self._problems() + [str(each) for each in others if each]
        queue, header = self._queue(), self._intake.header
        plan = plan_message(header, queue, problems)
        self._plans.publish(plan)
        if self._markers.get_subscription_count():
            self._markers.publish(plan_markers(plan))
        if self._grasps:
            self._grasps.publish(queue.free, header, self._picker.settings.tcp.transform)
        self._say(problems)

    def _say(self, problems: list[str]) -> None:
        """Log each change once, but not each new age of the targets."""
        gist = [kind_of(problem) for problem in problems]
        if gist != self._said:
            self._said = gist
            if problems:
                self.get_logger().warning(f"Cannot pick yet. {' '.join(problems)}")
            else:
                self.get_logger().info("Ready for pick_fruit goals.")
