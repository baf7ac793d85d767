"""tf at an image's stamp and at no other time, also when time jumps back."""

from collections import deque
from collections.abc import Callable
from typing import Any

from rclpy.node import Node
from rclpy.time import Time
from tf2_ros import Buffer, TransformException, TransformListener

from fruit_perception.core.arrays import Array
from fruit_perception.io.assembly.frames import stamp_of
from fruit_perception.io.assembly.transform_tree import MissingTransformError, as_matrix

# Less than this may be two publishers of one transform, out of step.
_JUMP_BACK = 5 * 10**8
_AUTHORITY = "tf"


class Transforms:
    """Stands between the listener and the buffer, to see the stamps: a bag may have no /clock."""

    def __init__(self, node: Node, on_news: Callable[[], None]) -> None:
        self._on_news = on_news
        self._buffer = Buffer()
        self._static: dict[str, Any] = {}
        self._newest: dict[str, int] = {}
        self._since_step_back: deque[Any] = deque(maxlen=1000)
        self._listener = TransformListener(self, node)

    def close(self) -> None:
        self._listener.unregister()

    def set_transform_static(self, transform: Any, authority: str) -> None:
        self._static[transform.child_frame_id] = transform
        self._buffer.set_transform_static(transform, authority)
        self._on_news()

    def set_transform(self, transform: Any, authority: str) -> None:
        stamp = stamp_of(transform)
        step_back = self._newest.get(transform.child_frame_id, stamp) - stamp
        if step_back > 0:
            self._newest.clear()
            self._since_step_back.clear()
        if step_back > _JUMP_BACK:
            self._empty()
        if step_back > 0 or self._since_step_back:
            self._since_step_back.append(transform)
        self._newest[transform.child_frame_id] = stamp
        self._buffer.set_transform(transform, authority)
        self._on_news()

    def start_lap(self) -> None:
        """The images jumped back. Forget all that moves, except what came after tf's own jump."""
        self._empty()
        for transform in self._since_step_back:
            self._buffer.set_transform(transform, _AUTHORITY)
        self._newest = {each.child_frame_id: stamp_of(each) for each in self._since_step_back}
        self._since_step_back.clear()

    def lookup(self, target: str, source: str, stamp: int) -> Array:
        """Never waits. `stamp` is in nanoseconds."""
        try:
            found = self._buffer.lookup_transform(target, source, Time(nanoseconds=stamp))
            if stamp == 0 and stamp_of(found):  # To tf2, time 0 means "the latest".
                found = self._buffer.lookup_transform(target, source, Time(nanoseconds=1))
        except TransformException as error:
            raise MissingTransformError(
                f"No transform from {source!r} to {target!r} at the image's stamp: {error}"
            ) from error
        return as_matrix(found.transform)

    def _empty(self) -> None:
        self._buffer = Buffer()
        for transform in self._static.values():
            self._buffer.set_transform_static(transform, _AUTHORITY)
