"""The planner's fixed frame, and the messages that wait for tf to place them in it."""

from collections import deque
from collections.abc import Callable
from typing import Any

import numpy as np
from rclpy.node import Node

from fruit_perception.core.arrays import Array
from fruit_perception.harvest.outcome import Outcome, PickError
from fruit_perception.io.assembly.frames import stamp_of
from fruit_perception.io.assembly.transform_tree import MissingTransformError
from fruit_perception.ros.transforms import TfListener

WAITING_FOR_TF = 30


class FixedFrame:
    """Hears tf. `name` is the setting `target_frame`."""

    def __init__(self, node: Node, name: str) -> None:
        self.name = name
        self._tf = TfListener(node).tree

    def pose_of(self, frame: str, stamp_ns: int | None = None) -> Array:
        """From `frame` to the fixed frame, at a stamp or the latest. Raises PickError."""
        if frame == self.name:
            return np.eye(4)
        try:
            return self._tf.lookup(self.name, frame, stamp_ns)
        except MissingTransformError as error:
            raise PickError(Outcome.NOT_READY, f"tf has no transform. {error}") from error


class AwaitingTf:
    """`deliver` gets a message, and the transform from its frame to the fixed one at its stamp.

    `error` is the last failure of tf.
    """

    def __init__(self, fixed: FixedFrame, deliver: Callable[[Any, Array], None]) -> None:
        self.error: PickError | None = None
        self._fixed, self._deliver = fixed, deliver
        self._waiting: deque[Any] = deque(maxlen=WAITING_FOR_TF)

    @property
    def is_waiting(self) -> bool:
        """Whether the newest message has not been delivered."""
        return bool(self._waiting)

    def add(self, message: Any) -> None:
        """Take a message with a header, and `release`."""
        self._waiting.append(message)
        self.release()

    def release(self) -> None:
        """Deliver the newest message that tf can place, if any. tf may trail the camera."""
        for index in reversed(range(len(self._waiting))):
            message = self._waiting[index]
            try:
                transform = self._fixed.pose_of(message.header.frame_id, stamp_of(message) or None)
            except PickError as error:
                self.error = error
            else:
                for _ in range(index + 1):
                    self._waiting.popleft()
                self._deliver(message, transform)
                return
