"""A Sight whose perception is another node, which follows the fruit and has the frames."""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any

from rclpy.node import Node
from std_srvs.srv import Trigger

from fruit_perception.harvest.outcome import PickError
from fruit_perception.harvest.sight import Sight
from fruit_perception.ros.planner.calls import Service
from fruit_perception.srv import Follow

TIMEOUT = 3.0


class RemoteSight(Sight):
    """A pick goes on without either service: another node than ours may publish the targets."""

    def __init__(self, node: Node) -> None:
        super().__init__(lambda: node.get_clock().now().nanoseconds * 1e-9)
        self._following = Service(node, Follow, "follow")
        self._keeping = Service(node, Trigger, "keep_frames")

    def follow(self, fruit_id: int | None) -> bool:
        """As `Sight.follow`. It waits for the answer, so it belongs on the picker's thread."""
        return bool(
            _agreement(self._following, id=Follow.Request.STOP if fruit_id is None else fruit_id)
        )

    def hold_frames(self, log_folder: Path, budget_mb: float) -> Callable[[], str]:
        """Perception writes them by its own settings, so the path is one on its machine."""
        answer = _agreement(self._keeping) if budget_mb else None
        return lambda: answer.message if answer else ""


def _agreement(service: Service, **fields: Any) -> Any:
    """The response if it says `success`, or else None."""
    with suppress(PickError):
        if service.is_ready() and (answer := service.call(TIMEOUT, **fields)).success:
            return answer
    return None
