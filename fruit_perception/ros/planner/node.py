"""The planner node: `targets` in, `pick_plan` out, and the `pick_fruit` action."""

import re
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from importlib.util import find_spec
from typing import Any

from rcl_interfaces.msg import ParameterDescriptor
from rclpy.action import ActionServer, CancelResponse
from rclpy.callback_groups import ReentrantCallbackGroup
from rclpy.clock import Clock, ClockType
from rclpy.executors import Executor
from rclpy.lifecycle import LifecycleNode, TransitionCallbackReturn
from rclpy.qos import DurabilityPolicy, QoSProfile, ReliabilityPolicy
from visualization_msgs.msg import MarkerArray

from fruit_perception.action import PickFruit
from fruit_perception.harvest.outcome import Outcome, Phase, PickError, PickResult
from fruit_perception.harvest.picker import Picker
from fruit_perception.harvest.queue import Queue
from fruit_perception.harvest.settings import PlannerSettings
from fruit_perception.msg import FruitTargetArray, PickPlan
from fruit_perception.ros.parameters import Parameters
from fruit_perception.ros.planner.calls import in_thread
from fruit_perception.ros.planner.hands import Jaws, Suction
from fruit_perception.ros.planner.intake import Intake
from fruit_perception.ros.planner.messages import plan_markers, plan_message

TICK = 0.5
LATCHED = QoSProfile(depth=1, durability=DurabilityPolicy.TRANSIENT_LOCAL)
NEWEST = QoSProfile(depth=1, reliability=ReliabilityPolicy.RELIABLE)


class PlannerNode(LifecycleNode):
    """Callbacks run on one executor thread and never block. Picks run on one worker thread."""

    def __init__(self, **options: Any) -> None:
        super().__init__("planner", allow_undeclared_parameters=True, **options)
        about = ParameterDescriptor(description="A YAML file of settings.", read_only=True)
        config = self.declare_parameter("config", "", about).value
        defaults = PlannerSettings.load(config) if config else PlannerSettings()
        self._asked = Parameters(self, defaults, self._on_change)
        self._active = False
        self._jobs = 0
        self._has_goal = False
        self._halt = ""
        self._said: list[str] = []
        self._previews, self._last_preview = 0, -float("inf")
        self._worker = ThreadPoolExecutor(1)

        def settings() -> PlannerSettings:
            return self._picker.settings if self._jobs else self._asked.values

        self._intake = Intake(self, settings)
        self._picker = Picker(self._intake.sight, settings())
        gripper = self._picker.gripper
        self._hand = (
            Suction(self, settings) if gripper.kind == "suction" else Jaws(self, settings, gripper)
        )
        self._moveit = None
        if find_spec("moveit_msgs"):
            from fruit_perception.ros.planner.moveit import MoveIt

            self._moveit = MoveIt(self, settings, self._intake.pose_of)
        self._plans = self.create_publisher(PickPlan, "pick_plan", LATCHED)
        self._markers = self.create_publisher(MarkerArray, "pick_plan/markers", 1)
        self.create_subscription(FruitTargetArray, "targets", self._on_targets, NEWEST)
        self.create_timer(TICK, self._on_tick, clock=Clock(clock_type=ClockType.STEADY_TIME))
        self._server = ActionServer(
            self, PickFruit, "pick_fruit", self._on_goal,
            cancel_callback=lambda goal: CancelResponse.ACCEPT,
            callback_group=ReentrantCallbackGroup(),
        )  # fmt: skip

    @property
    def busy(self) -> bool:
        return self._jobs > 0

    def on_activate(self, state: Any) -> TransitionCallbackReturn:
        if self.busy:  # The arm is still being stopped.
            return TransitionCallbackReturn.FAILURE
        self._picker.reset()
        self._active = True
        return TransitionCallbackReturn.SUCCESS

    def on_deactivate(self, state: Any) -> TransitionCallbackReturn:
        self._active, self._halt = False, "The planner was deactivated."
        self._publish()
        return TransitionCallbackReturn.SUCCESS

    on_shutdown = on_deactivate

    def wind_down(self, executor: Executor) -> None:
        """Before the process ends: stop the arm and clean the scene."""
        self._active, self._halt = False, "The planner is shutting down."
        while self.busy:
            executor.spin_once(timeout_sec=TICK)

    def _on_change(self, values: PlannerSettings) -> None:
        if self._asked.values.execute and not values.execute:
            self._halt = "`execute` was turned off."

    def _on_targets(self, message: Any) -> None:
        self._intake.take(message)
        if self._active:
            self._publish()

    def _on_tick(self) -> None:
        if not self._active:
            return
        if fault := self._intake.fault():
            self._publish()
        settings = self._asked.values
        due = 0 < settings.preview_period <= time.monotonic() - self._last_preview
        idle = due and not (self.busy or settings.execute or self._problems() or fault)
        if idle and (free := self._queue().free):
            fruit_id = free[self._previews % len(free)].id
            self._previews += 1
            self.executor.create_task(self._preview, fruit_id)

    def _problems(self) -> list[str]:
        settings = self._asked.values
        problems = [] if self._active else ["The planner is not active."]
        if unset := [name for name in ("group", "tool_link") if not getattr(settings, name)]:
            problems.append(f"Set {' and '.join(unset)} in the planner's parameters.")
        if self._moveit is None:
            problems.append("MoveIt is not installed: moveit_msgs cannot be imported.")
        else:
            problems += self._moveit.problems()
        if settings.execute:
            problems += self._hand.problems()
        try:
            self._intake.pose_of(settings.drop.frame or settings.target_frame)
        except PickError as error:
            problems.append(str(error))
        return problems

    def _queue(self) -> Queue:
        if not self.busy:  # A pick keeps the settings that it began with.
            self._picker.use(self._asked.values)
        picker, intake = self._picker, self._intake
        targets = intake.targets if self._active else []
        if intake.header.frame_id == picker.settings.target_frame:
            with suppress(PickError):
                return picker.queue(targets, intake.pose_of)
        return picker.attempts.queue(targets, picker.settings.max_attempts)

    def _publish(self) -> None:
        problems = self._problems()
        if fault := self._intake.fault():
            problems.append(str(fault))
        queue, header = self._queue(), self._intake.header
        plan = plan_message(header, queue, problems)
        self._plans.publish(plan)
        if self._markers.get_subscription_count():
            self._markers.publish(plan_markers(plan))
        if self._moveit:
            self._moveit.publish_grasps(queue.free, header)
        self._say(problems)

    def _say(self, problems: list[str]) -> None:
        gist = [re.sub(r"[\d.]+", "", problem) for problem in problems]
        if gist != self._said:
            self._said = gist
            if problems:
                self.get_logger().warning(f"Cannot pick yet. {' '.join(problems)}")
            else:
                self.get_logger().info("Ready for pick_fruit goals.")

    async def _preview(self, fruit_id: int) -> None:
        if self.busy or not self._active:
            return
        self._halt = ""
        result = await self._run(
            fruit_id, lambda *_: None, lambda: "A goal came." if self._has_goal else "", True
        )
        self._last_preview = time.monotonic()
        self.get_logger().info(f"Preview of fruit {fruit_id}: {result.message}")

    async def _on_goal(self, goal: Any) -> Any:
        if self._has_goal:
            result = PickResult(Outcome.NOT_READY, "Another pick is under way.")
        elif problems := self._problems():
            result = PickResult(Outcome.NOT_READY, " ".join(problems))
        elif fault := self._intake.fault():
            result = PickResult(fault.outcome, str(fault))
        else:
            result = await self._serve(goal)
        if result.succeeded:
            goal.succeed()
        elif goal.is_cancel_requested:
            goal.canceled()
        else:
            goal.abort()
        self.get_logger().info(f"pick_fruit: {result.outcome.value}. {result.message}")
        return PickFruit.Result(
            outcome=result.outcome.value, message=result.message, id=result.id,
            phase=result.phase.value, detached=result.detached,
        )  # fmt: skip

    async def _serve(self, goal: Any) -> PickResult:
        def on_phase(phase: Phase, fruit_id: int) -> None:
            goal.publish_feedback(PickFruit.Feedback(phase=phase.value, id=fruit_id))

        def why_stop() -> str:
            return "The goal was cancelled." if goal.is_cancel_requested else ""

        asked = goal.request.id
        self._has_goal, self._halt = True, ""
        try:
            return await self._run(
                None if asked == PickFruit.Goal.NEXT_BEST else asked, on_phase, why_stop
            )
        finally:
            self._has_goal = False

    async def _run(
        self,
        fruit_id: int | None,
        on_phase: Callable[[Phase, int], None],
        why_stop: Callable[[], str],
        preview: bool = False,
    ) -> PickResult:
        def work() -> PickResult:
            assert self._moveit is not None
            self._picker.use(settings)
            result = self._picker.pick(
                self._moveit, self._hand, fruit_id, on_phase,
                lambda: self._halt or why_stop(), preview,
            )  # fmt: skip
            if result.outcome is Outcome.PLANNED and result.motions:
                self._moveit.show(result.motions)
            return result

        settings = self._asked.values
        self._jobs += 1
        try:
            return await in_thread(self, self._worker, work)
        finally:
            self._jobs -= 1
