"""The newest targets, handed from the camera's thread to the picker's, and how old they are."""

import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from fruit_perception.core.target import Target
from fruit_perception.harvest.outcome import Outcome, PickError


@dataclass(frozen=True, eq=False)
class View:
    """The targets of one frame, in the fixed frame and in picking order."""

    stamp: float
    targets: Sequence[Target]


class Sight:
    """`now` is the clock that stamps the frames. Silence is timed apart, since it may pause."""

    def __init__(self, now: Callable[[], float] = time.time) -> None:
        self.now = now
        self._newest: tuple[View, float] | None = None

    def see(self, view: View) -> None:
        # A driver that repeats its last frame is as good as silent.
        if self._newest is None or view.stamp != self._newest[0].stamp:
            self._newest = view, time.monotonic()

    def newest(self, timeout: float) -> View:
        """Raises unless a view came in the last `timeout` seconds."""
        if self._newest is None:
            raise PickError(Outcome.CAMERA_SILENT, "No targets have arrived.")
        view, arrival = self._newest
        if time.monotonic() - arrival > timeout:
            raise PickError(Outcome.CAMERA_SILENT, f"No targets for over {timeout:g} s.")
        return view
