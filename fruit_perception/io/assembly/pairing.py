"""Pair colour and depth by stamp as they arrive."""

from typing import Any

from fruit_perception.io.assembly.frames import stamp_of
from fruit_perception.settings.input import PAIRING_QUEUE

COLOR, DEPTH = 0, 1


class Pairing:
    """An image takes the nearest waiting image of the other stream within `tolerance` seconds."""

    def __init__(self, tolerance: float) -> None:
        self.tolerance = tolerance
        self.least_gap = float("inf")
        """In seconds, of the images that found no partner since the last pair."""
        self._queues: tuple[dict[int, Any], dict[int, Any]] = ({}, {})

    def add(self, stream: int, message: Any) -> tuple[Any, Any] | None:
        """Colour and depth, if this image completes a pair."""
        own, others = self._queues[stream], self._queues[1 - stream]
        stamp = stamp_of(message)
        if own and stamp < max(own):
            own.clear()
        nearest = min(others, key=lambda other: abs(other - stamp), default=None)
        if nearest is not None:
            gap = abs(nearest - stamp) / 10**9
            if gap < self.tolerance:
                partner = others[nearest]
                # Images before a pair could only pair out of order.
                own.clear()
                for older in [other for other in others if other <= nearest]:
                    del others[older]
                self.least_gap = float("inf")
                return (partner, message) if stream == DEPTH else (message, partner)
            self.least_gap = min(self.least_gap, gap)
        own[stamp] = message
        if len(own) > PAIRING_QUEUE:
            del own[min(own)]
        return None
