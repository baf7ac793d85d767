"""Pair colour and depth as they arrive: by stamp, or by arrival while the stamps stand still."""

import math
from collections import deque
from statistics import median
from typing import Any, NamedTuple

from fruit_perception.io.assembly.frames import stamp_of
from fruit_perception.settings.input import PAIRING_QUEUE

COLOR, DEPTH = 0, 1
_NAMES = ("colour", "depth")
# Images that are nearly a period apart are neighbours, whose own partners were lost.
_MOST_PERIODS_APART = 0.75
# Without stamps, partners arrive this many times closer to each other than to any other image.
_ISOLATION = 3
_LONGEST_PERIOD = 1.0


class Pair(NamedTuple):
    """Two image messages. With `has_stale_stamps` they were paired by their arrival."""

    color: Any
    depth: Any
    has_stale_stamps: bool = False


class Pairing:
    """An image takes the nearest waiting image of the other stream within `tolerance` seconds.

    `now` is the time of arrival, in seconds on any clock.
    """

    def __init__(self, tolerance: float) -> None:
        self.tolerance = tolerance
        self.least_gap = math.inf
        """In seconds, of the images that found no partner since the last pair."""
        self.is_stuck = [False, False]
        """For each stream, whether its last image repeated the stamp before."""
        self._queues: tuple[dict[int, Any], dict[int, Any]] = ({}, {})
        self._last_images: list[Any] = [None, None]
        self._steps_ns = (deque[int](maxlen=5), deque[int](maxlen=5))
        self._arrivals = deque([(-math.inf, -1)] * 3, maxlen=3)
        self._unproven: Pair | None = None

    def add(self, stream: int, image: Any, now: float) -> list[Pair]:
        """The pairs that this image completes or proves."""
        pairs = self.poll(now)
        last, self._last_images[stream] = self._last_images[stream], image
        self._arrivals.append((now, stream))
        step_ns = None if last is None else stamp_of(image) - stamp_of(last)
        self.is_stuck[stream] = step_ns == 0
        if step_ns and step_ns > 0:
            self._steps_ns[stream].append(step_ns)
        elif step_ns:
            self._queues[stream].clear()

        # The first pair stands once the stamps are seen to advance.
        first, self._unproven = self._unproven, None
        if first and step_ns and not first.has_stale_stamps and self._are_near(*first[:2]):
            pairs.append(first)
        if all(self.is_stuck):
            for queue in self._queues:
                queue.clear()
            self._unproven = self._by_arrival()
        elif pair := self._by_stamp(stream, image):
            if any(self._steps_ns):
                pairs.append(pair)
            else:
                self._unproven = pair
        elif self.is_stuck[stream] and not any(self._steps_ns):
            self._unproven = self._by_arrival()
        return pairs

    def poll(self, now: float) -> list[Pair]:
        """A pair that its stamps do not prove, once no other image has followed it closely."""
        _, (first_at, _), (second_at, _) = self._arrivals
        silence = min(_ISOLATION * (second_at - first_at), _LONGEST_PERIOD)
        if self._unproven is None or now - second_at <= silence:
            return []
        pair, self._unproven = self._unproven, None
        return [pair]

    def why_none(self) -> str:
        """For when both streams come, and no pair does."""
        if stuck := [name for name, its in zip(_NAMES, self.is_stuck, strict=True) if its]:
            return (
                f"The {' and '.join(stuck)} stamps are zero or do not advance, so partners cannot "
                "be told. Make the driver stamp each image with the time of its capture."
            )
        nearest = f"The nearest stamps differ by {self.least_gap * 1000:.0f} ms. "
        return (
            f"{nearest if math.isfinite(self.least_gap) else ''}Synchronise the streams in the "
            f"driver, or raise input.pair_tolerance ({self.tolerance:g} s)."
        )

    def _by_stamp(self, stream: int, image: Any) -> Pair | None:
        own, others, stamp_ns = self._queues[stream], self._queues[1 - stream], stamp_of(image)
        if others:
            nearest = min(others, key=lambda other: abs(other - stamp_ns))
            if self._are_near(image, partner := others[nearest]):
                # Images before a pair could only pair out of order.
                own.clear()
                for older in [other for other in others if other <= nearest]:
                    del others[older]
                self.least_gap = math.inf
                return Pair(partner, image) if stream == DEPTH else Pair(image, partner)
            self.least_gap = min(self.least_gap, abs(nearest - stamp_ns) / 1e9)
        own[stamp_ns] = image
        if len(own) > PAIRING_QUEUE:
            del own[min(own)]
        return None

    def _by_arrival(self) -> Pair | None:
        (before_at, _), (first_at, first), (second_at, second) = self._arrivals
        color, depth = self._last_images
        is_isolated = first_at - before_at > _ISOLATION * (second_at - first_at)
        if first + second == COLOR + DEPTH and is_isolated and self._are_near(color, depth):
            return Pair(color, depth, has_stale_stamps=True)
        return None

    def _are_near(self, first: Any, second: Any) -> bool:
        period_ns = min((median(steps) for steps in self._steps_ns if steps), default=math.inf)
        limit_ns = min(self.tolerance * 1e9, _MOST_PERIODS_APART * period_ns)
        return abs(stamp_of(first) - stamp_of(second)) < limit_ns
