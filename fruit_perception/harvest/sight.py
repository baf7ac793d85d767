"""The newest targets, handed from the camera's thread to the picker's, and how old they are."""

import math
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Protocol

from fruit_perception.core.target import Target, camera_fault
from fruit_perception.harvest.outcome import Outcome, PickError


@dataclass(frozen=True, eq=False)
class View:
    """The targets of one frame, in the fixed frame and in picking order. `stamp` is in seconds.

    Give the result's `warnings` too, even if there are none. Left at None, a frozen or blind
    camera goes unnoticed.
    """

    stamp: float
    targets: Sequence[Target]
    warnings: Sequence[str] | None = None


class Clock(Protocol):
    """What the picker needs of the module `time`. A simulation gives its own."""

    def monotonic(self) -> float:
        """Seconds that never go back."""

    def sleep(self, seconds: float, /) -> None:
        """Let so much time pass."""


class Sight:
    """`now` is the clock that stamps the frames. It may pause, so `clock` times the waits."""

    def __init__(self, now: Callable[[], float] = time.time, clock: Clock = time) -> None:
        self.now, self.clock = now, clock
        self._newest: tuple[View, float] | None = None
        self._fault = "", -math.inf

    def see(self, view: View) -> None:
        """Take a frame. One with a camera fault, or with the last one's stamp, is as silence."""
        if fault := camera_fault(view.warnings or ()):
            self._fault = fault, self.clock.monotonic()
        elif self._newest is None or view.stamp != self._newest[0].stamp:
            self._newest = view, self.clock.monotonic()

    def fault(self, timeout: float) -> str:
        """The camera fault of a frame that came in the last `timeout` seconds, or ""."""
        fault, arrival = self._fault
        return fault if self.clock.monotonic() - arrival <= timeout else ""

    def newest(self, timeout: float) -> View:
        """The last sound view. Raises PickError unless it came in the last `timeout` seconds."""
        if self._newest is None:
            raise PickError(
                Outcome.CAMERA_SILENT, self.fault(timeout) or "No targets have arrived."
            )
        view, arrival = self._newest
        if self.clock.monotonic() - arrival > timeout:
            silence = f"No targets for over {timeout:g} s."
            raise PickError(Outcome.CAMERA_SILENT, self.fault(timeout) or silence)
        return view
