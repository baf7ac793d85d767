"""The `pick_fruit` action and the previews, one at a time on a worker thread."""

import time
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import Any

from rclpy.action import ActionServer, CancelResponse
from rclpy.callback_groups import ReentrantCallbackGroup
from rclpy.node import Node

from fruit_perception.action import PickFruit
from fruit_perception.harvest.outcome import Outcome, Phase, PickError, PickResult
from fruit_perception.ros.planner.calls import in_thread


class Goals:
    """`pick` takes the keywords of `Picker.pick`. `refusal` says why no pick can begin."""

    def __init__(
        self, node: Node, pick: Callable[..., PickResult], refusal: Callable[[], PickError | None]
    ) -> None:
        self._node, self._pick, self._refusal = node, pick, refusal
        self._worker = ThreadPoolExecutor(1)
        self._has_goal = self._has_preview = False
        self._halt = ""
        self._previews, self._previewed_at = 0, -float("inf")
        self._server = ActionServer(
            node, PickFruit, "pick_fruit", self._on_goal,
            cancel_callback=lambda goal: CancelResponse.ACCEPT,
            callback_group=ReentrantCallbackGroup(),
        )  # fmt: skip

    @property
    def busy(self) -> bool:
        return self._has_goal or self._has_preview

    def halt(self, reason: str) -> None:
        """End the pick that is under way. This returns at once; `busy` tells when it has ended."""
        self._halt = reason

    def preview(self, ids: Sequence[int], period: float) -> None:
        """Plan the next of these fruit, if it is time for that."""
        due = 0 < period <= time.monotonic() - self._previewed_at
        if ids and due and not self.busy and not self._refusal():
            self._has_preview, self._halt = True, ""
            assert self._node.executor
            self._node.executor.create_task(self._preview, ids[self._previews % len(ids)])

    async def _preview(self, fruit_id: int) -> None:
        def why_stop() -> str:
            return "A goal came first." if self._has_goal else self._halt

        try:
            result = await self._run(fruit_id=fruit_id, why_stop=why_stop, preview=True)
        finally:
            self._has_preview = False
        self._previews, self._previewed_at = self._previews + 1, time.monotonic()
        self._node.get_logger().info(f"Preview of fruit {fruit_id}: {result.message}")

    async def _on_goal(self, goal: Any) -> Any:
        if self._has_goal:
            result = PickResult(Outcome.NOT_READY, "Another pick is under way.")
        elif refusal := self._refusal():
            result = PickResult(refusal.outcome, str(refusal))
        else:
            result = await self._serve(goal)
        if result.succeeded:
            goal.succeed()
        elif goal.is_cancel_requested:
            goal.canceled()
        else:
            goal.abort()
        self._node.get_logger().info(f"pick_fruit: {result.outcome.value}. {result.message}")
        return PickFruit.Result(
            outcome=result.outcome.value, message=result.message, id=result.id,
            phase=result.phase.value, detached=result.detached,
        )  # fmt: skip

    async def _serve(self, goal: Any) -> PickResult:
        def on_phase(phase: Phase, fruit_id: int) -> None:
            goal.publish_feedback(PickFruit.Feedback(phase=phase.value, id=fruit_id))

        def why_stop() -> str:
            return "The goal was cancelled." if goal.is_cancel_requested else self._halt

        fruit_id = None if goal.request.id == PickFruit.Goal.NEXT_BEST else goal.request.id
        self._has_goal, self._halt = True, ""
        try:
            return await self._run(fruit_id=fruit_id, on_phase=on_phase, why_stop=why_stop)
        finally:
            self._has_goal = False

    async def _run(self, **options: Any) -> PickResult:
        return await in_thread(self._node, self._worker, partial(self._pick, **options))
