"""Pair colour and depth with message_filters, in a way that survives a looping bag."""

from collections.abc import Callable
from typing import Any

from message_filters import ApproximateTimeSynchronizer, SimpleFilter

from fruit_perception.io.assembly.frames import stamp_of
from fruit_perception.settings.input import PAIRING_QUEUE

COLOR, DEPTH = 0, 1


class Pairing:
    def __init__(self, tolerance: float, on_pair: Callable[[Any, Any], None]) -> None:
        self._on_pair = on_pair
        self._inputs = [SimpleFilter(), SimpleFilter()]
        self._synchroniser = ApproximateTimeSynchronizer(self._inputs, PAIRING_QUEUE, tolerance)
        self._pairs: list[tuple[Any, Any]] = []
        self._synchroniser.registerCallback(lambda *pair: self._pairs.append(pair))

    def add(self, stream: int, image: Any) -> None:
        queues = self._synchroniser.queues
        # The synchroniser makes room by dropping its earliest stamp: after a jump, the new image.
        if stamp_of(image) < max(queues[stream], default=0):
            queues[stream].clear()
        self._inputs[stream].signalMessage(image)
        if self._pairs:
            pair = self._pairs.pop()
            # Images before a pair could only pair out of order, and they are large.
            queues[stream].clear()
            others = queues[1 - stream]
            for stamp in [stamp for stamp in others if stamp < stamp_of(pair[1 - stream])]:
                del others[stamp]
            self._on_pair(*pair)

    def least_gap(self) -> float | None:
        """Seconds between the nearest colour and depth stamps that wait for a partner."""
        colors, depths = self._synchroniser.queues
        return min((abs(color - depth) / 1e9 for color in colors for depth in depths), default=None)
