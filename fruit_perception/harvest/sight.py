"""The newest targets, handed from the camera's thread to the picker's, and how old they are."""

import math
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass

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


class Sight:
    """`now` is the clock that stamps the frames. Silence is timed apart, since it may pause."""

    def __init__(self, now: Callable[[], float] = time.time) -> None:
        self.now = now
        self._newest: tuple[View, float] | None = None
        self._fault = "", -math.inf

    def see(self, view: View) -> None:
        """Take a frame. One with a camera fault, or with the last one's stamp, is as silence."""
        if fault := camera_fault(view.warnings or ()):
            self._fault = fault, time.monotonic()
        elif self._newest is None or view.stamp != self._newest[0].stamp:
            self._newest = view, time.monotonic()

    def fault(self, timeout: float) -> str:
        """The camera fault of a frame that came in the last `timeout` seconds, or ""."""
        fault, arrival = self._fault
        return fault if time.monotonic() - arrival <= timeout else ""

    def newest(self, timeout: float) -> View:
        """The last sound view. Raises PickError unless it came in the last `timeout` seconds."""
        if self._newest is None:
            raise PickError(
                Outcome.CAMERA_SILENT, self.fault(timeout) or "No targets have arrived."
            )
        view, arrival = self._newest
        if time.monotonic() - arrival > timeout:
            silence = f"No targets for over {timeout:g} s."
            raise PickError(Outcome.CAMERA_SILENT, self.fault(timeout) or silence)
        return view
