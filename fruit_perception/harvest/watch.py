"""The camera during one pick: waiting for fresh views, and the reasons to stop."""

import math
from collections.abc import Callable
from typing import NamedTuple

from fruit_perception.core.target import Target
from fruit_perception.harvest.arm import Ball
from fruit_perception.harvest.outcome import Outcome, PickError
from fruit_perception.harvest.queue import gap, is_at, is_same
from fruit_perception.harvest.settings import PlannerSettings
from fruit_perception.harvest.sight import Sight, View

POLL_PERIOD = 0.01
VIEWS_TO_BE_GONE = 3
FREEZE_TIME = 0.4
"""Seconds for which a frozen picture can repeat before perception calls it a fault."""


class Sighting(NamedTuple):
    """A fruit, and the stamp of the frame that showed it."""

    target: Target
    stamp: float


class Watch:
    """`guard` raises PickError if the arm must stop for a reason other than the camera.

    Every method that waits raises as `check` does. Times are in seconds.
    """

    def __init__(self, sight: Sight, settings: PlannerSettings, guard: Callable[[], None]) -> None:
        self.now, self.clock = sight.now, sight.clock
        self.last_view = View(-math.inf, [])
        self._sight = sight
        self._settings = settings
        self._guard = guard
        self._still_since = self.now()
        self._excused_until = -math.inf
        # A camera on the arm loses sight of the neighbours as it closes in.
        self._known: dict[int, Target] = {}

    def check(self) -> None:
        """Raises PickError if the arm must stop."""
        self._guard()
        if not self._is_excused():
            self._sight.newest(self._settings.camera_timeout)

    def excuse_faults(self, seconds: float) -> None:
        """Go on for so long with frames that have a fault: at a fruit, a wrist camera is blind."""
        self._excused_until = self.clock.monotonic() + seconds

    def note_stillness(self) -> None:
        """The arm has just come to rest."""
        self._still_since = self.now()

    def pause(self, seconds: float) -> None:
        """Wait, and check all the while."""
        end = self.clock.monotonic() + seconds
        self.check()
        while self.clock.monotonic() < end:
            self.clock.sleep(POLL_PERIOD)
            self.check()

    def fresh_view(self) -> View:
        """A view stamped after this call, whose picture was taken with the arm at rest."""
        settings, since = self._settings, self.now()
        patience = settings.max_target_age + settings.camera_timeout + FREEZE_TIME
        end = self.clock.monotonic() + patience
        while self.clock.monotonic() < end:
            self.pause(POLL_PERIOD)
            view = self._sight.newest(settings.camera_timeout)
            # Where no warnings come, waiting for one about a frozen picture would gain nothing.
            unfrozen = view.warnings is None or view.stamp >= self._still_since + FREEZE_TIME
            if view.stamp >= since and unfrozen and is_recent(self.now() - view.stamp, settings):
                self._known.update((target.id, target) for target in view.targets)
                self.last_view = view
                return view
        raise PickError(Outcome.CAMERA_SILENT, age_problem(self.now() - view.stamp))

    def find(self, old: Target, wanted: Callable[[Target], bool]) -> Sighting | None:
        """A fresh sighting. One frame may miss a fruit or misjudge it, so this
        waits a while for a `wanted` one, and otherwise gives the last."""
        found = None
        view = self.fresh_view()
        end = self.clock.monotonic() + self._settings.camera_timeout
        while True:
            if matches := [new for new in view.targets if is_same(old, new.id, new.position)]:
                found = Sighting(min(matches, key=lambda target: gap(old, target)), view.stamp)
            if (found and wanted(found.target)) or self.clock.monotonic() >= end:
                return found
            view = self.fresh_view()

    def sees(self, target: Target) -> bool:
        """Whether a fruit hangs in the target's place. False for a camera with an excused fault."""
        try:
            views = (self.fresh_view() for _ in range(VIEWS_TO_BE_GONE))
            return any(is_at(target, seen) for view in views for seen in view.targets)
        except PickError as error:
            if error.outcome is Outcome.CAMERA_SILENT and self._is_excused():
                return False
            raise

    def neighbours(self, target: Target) -> list[Ball]:
        """Every other fruit that this pick has seen."""
        others = (other for other in self._known.values() if other.id != target.id)
        return [ball(other) for other in others if not is_at(target, other)]

    def _is_excused(self) -> bool:
        timeout = self._settings.camera_timeout
        return self.clock.monotonic() < self._excused_until and bool(self._sight.fault(timeout))


def ball(target: Target) -> Ball:
    """The fruit as an obstacle."""
    return Ball(target.id, target.position, target.diameter / 2)


def is_recent(age: float, settings: PlannerSettings) -> bool:
    """For an age in seconds. A stamp from the future would let an old frame pass for a new one."""
    return -0.1 <= age <= settings.max_target_age


def age_problem(age: float) -> str:
    """What to tell the operator of targets whose age, in seconds, is not recent."""
    when = f"{age:.1f} s old" if age > 0 else f"{-age:.1f} s ahead of this clock"
    return f"The targets are {when}. Synchronise the clocks, or set use_sim_time on both nodes."
