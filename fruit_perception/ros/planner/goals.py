"""The `pick_fruit` and `harvest` actions and the previews, one at a time on a worker thread."""

import time
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import Any

from rclpy.action import ActionServer, CancelResponse
from rclpy.callback_groups import ReentrantCallbackGroup
from rclpy.node import Node

from fruit_perception.action import Harvest, PickFruit
from fruit_perception.harvest.outcome import Outcome, Phase, PickError, PickResult, Tally
from fruit_perception.harvest.picker import Picker
from fruit_perception.ros.planner.calls import in_thread


class Goals:
    """`work` calls a method of Picker with the node's arm and hand, and these keywords.

    `refusal` says why no pick can begin.
    """

    def __init__(
        self, node: Node, work: Callable[..., Any], refusal: Callable[[], PickError | None]
    ) -> None:
        self._node, self._work, self._refusal = node, work, refusal
        self._worker = ThreadPoolExecutor(1)
        self.has_goal = self._has_preview = False
        self._halt = ""
        self._previews, self._previewed_at = 0, -float("inf")
        self._servers = [
            ActionServer(
                node, kind, name, serve,
                cancel_callback=lambda goal: CancelResponse.ACCEPT,
                callback_group=ReentrantCallbackGroup(),
            )
            for kind, name, serve in (
                (PickFruit, "pick_fruit", self._on_pick), (Harvest, "harvest", self._on_harvest)
            )
        ]  # fmt: skip

    @property
    def busy(self) -> bool:
        """Whether the worker has a goal or a preview."""
        return self.has_goal or self._has_preview

    def halt(self, reason: str) -> None:
        """End the pick that is under way. This returns at once; `busy` tells when it has ended."""
        self._halt = reason

    def preview(self, ids: Sequence[int], period: float) -> None:
        """Plan the next of these fruit, if the last preview is `period` seconds old."""
        due = 0 < period <= time.monotonic() - self._previewed_at
        if ids and due and not self.busy and not self._refusal():
            self._has_preview, self._halt = True, ""
            assert self._node.executor
            self._node.executor.create_task(self._preview, ids[self._previews % len(ids)])

    async def _preview(self, fruit_id: int) -> None:
        def why_stop() -> str:
            return "A goal came first." if self.has_goal else self._halt

        try:
            result = await self._run(
                Picker.pick, fruit_id=fruit_id, why_stop=why_stop, preview=True
            )
        finally:
            self._has_preview = False
        self._previews, self._previewed_at = self._previews + 1, time.monotonic()
        self._node.get_logger().info(f"Preview of fruit {fruit_id}: {result.message}")

    async def _on_pick(self, goal: Any) -> Any:
        def on_phase(phase: Phase, fruit_id: int) -> None:
            goal.publish_feedback(PickFruit.Feedback(phase=phase.value, id=fruit_id))

        fruit_id = None if goal.request.id == PickFruit.Goal.NEXT_BEST else goal.request.id
        result = self._refused() or await self._serve(
            goal, Picker.pick, fruit_id=fruit_id, on_phase=on_phase
        )
        self._end(goal, "pick_fruit", result, result.succeeded)
        return PickFruit.Result(
            outcome=result.outcome.value, message=result.message, id=result.id,
            phase=result.phase.value, detached=result.detached,
        )  # fmt: skip

    async def _on_harvest(self, goal: Any) -> Any:
        def on_phase(phase: Phase, fruit_id: int, tally: Tally) -> None:
            goal.publish_feedback(Harvest.Feedback(phase=phase.value, id=fruit_id, **vars(tally)))

        if result := self._refused():
            tally = Tally()
        else:
            result, tally = await self._serve(goal, Picker.harvest, on_phase=on_phase)
        self._end(goal, "harvest", result, result.outcome is Outcome.NO_FRUIT)
        return Harvest.Result(outcome=result.outcome.value, message=result.message, **vars(tally))

    def _refused(self) -> PickResult | None:
        if self.has_goal:
            return PickResult(Outcome.NOT_READY, "Another pick is under way.")
        refusal = self._refusal()
        return PickResult(refusal.outcome, str(refusal)) if refusal else None

    async def _serve(self, goal: Any, method: Callable[..., Any], **options: Any) -> Any:
        def why_stop() -> str:
            return "The goal was cancelled." if goal.is_cancel_requested else self._halt

        self.has_goal, self._halt = True, ""
        try:
            return await self._run(method, why_stop=why_stop, **options)
        finally:
            self.has_goal = False

    def _end(self, goal: Any, name: str, result: PickResult, succeeded: bool) -> None:
        if succeeded:
            goal.succeed()
        elif goal.is_cancel_requested:
            goal.canceled()
        else:
            goal.abort()
        self._node.get_logger().info(f"{name}: {result.outcome.value}. {result.message}")

    async def _run(self, method: Callable[..., Any], **options: Any) -> Any:
        return await in_thread(self._node, self._worker, partial(self._work, method, **options))
