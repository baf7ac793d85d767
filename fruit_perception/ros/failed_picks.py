"""The perception node's `keep_frames` service. The planner has no images, so it asks for this."""

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import Path
from typing import Any

from rclpy.node import Node
from std_srvs.srv import Trigger

from fruit_perception.core.frame import Frame
from fruit_perception.io.recent_frames import (
    RecentFrames,
    failed_pick_folder,
    keep_frames,
    within_budget,
)
from fruit_perception.ros.folders import folder_of
from fruit_perception.ros.settings import NodeSettings
from fruit_perception.stages.robot.stored import with_drawn_robot

MOST_WAITING = 2
"""Failed picks whose frames may wait in memory for a slow disk."""


class FailedPicks:
    """It answers at once with the folder's path, and writes on a thread of its own."""

    def __init__(self, node: Node, settings: Callable[[], NodeSettings]) -> None:
        self._node, self._settings = node, settings
        self._plan_topic = node.resolve_topic_name("pick_plan")
        self._frames = RecentFrames()
        self._writer = ThreadPoolExecutor(1)
        self._writes: list[Future[None]] = []
        node.create_service(Trigger, "keep_frames", self._on_request)

    def add(self, frame: Frame) -> None:
        """Call it for every frame. They take much memory, so none is kept without a planner."""
        if self._settings().pick_log.frame_budget and self._node.count_publishers(self._plan_topic):
            self._frames.add(frame)
        else:
            self._frames = RecentFrames()

    def _on_request(self, request: Any, response: Any) -> Any:
        self._writes = [write for write in self._writes if not write.done()]
        if len(self._writes) >= MOST_WAITING:
            return Trigger.Response(
                success=False, message="Earlier frames are still being written."
            )
        settings = self._settings().pick_log
        if not (frames := within_budget(self._frames.snapshot(), settings.frame_budget)):
            return Trigger.Response(success=False, message="No frames are kept.")
        log_folder = Path(settings.folder or folder_of(self._node))
        folder = failed_pick_folder(log_folder.expanduser().absolute())
        self._writes.append(self._writer.submit(self._write, frames, folder))
        return Trigger.Response(success=True, message=str(folder))

    def _write(self, frames: list[Frame], folder: Path) -> None:
        settings = self._settings()
        try:
            frames = with_drawn_robot(frames, settings.robot)
            keep_frames(frames, folder, settings.pick_log.frame_budget)
        except OSError as error:
            self._node.get_logger().error(f"The frames of a failed pick are lost: {error}")
