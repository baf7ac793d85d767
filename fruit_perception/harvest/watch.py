"""The camera during one pick: waiting for fresh views, and the reasons to stop."""

import time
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


class Sighting(NamedTuple):
    target: Target
    stamp: float


class Watch:
    def __init__(
        self, sight: Sight, settings: PlannerSettings, why_stop: Callable[[], str]
    ) -> None:
        self.now = sight.now
        self._sight = sight
        self._settings = settings
        self._why_stop = why_stop
        # A camera on the arm loses sight of the neighbours as it closes in.
        self._known: dict[int, Target] = {}

    def check(self) -> None:
        """Raises if the arm must stop."""
        if reason := self._why_stop():
            raise PickError(Outcome.CANCELLED, reason)
        self._sight.newest(self._settings.camera_timeout)

    def pause(self, seconds: float) -> None:
        end = time.monotonic() + seconds
        self.check()
        while time.monotonic() < end:
            time.sleep(POLL_PERIOD)
            self.check()

    def fresh_view(self) -> View:
        """A view taken after this call, so not while the arm was still moving."""
        settings, since = self._settings, self.now()
        end = time.monotonic() + settings.max_target_age + settings.camera_timeout
        while time.monotonic() < end:
            self.pause(POLL_PERIOD)
            view = self._sight.newest(settings.camera_timeout)
            if view.stamp >= since and is_recent(self.now() - view.stamp, settings):
                self._known.update((target.id, target) for target in view.targets)
                return view
        raise PickError(Outcome.CAMERA_SILENT, age_problem(self.now() - view.stamp))

    def find(self, old: Target, wanted: Callable[[Target], bool]) -> Sighting | None:
        """A fresh sighting. One frame may miss a fruit or misjudge it, so this
        waits a while for a `wanted` one, and otherwise gives the last."""
        found, end = None, time.monotonic() + self._settings.camera_timeout
        while time.monotonic() < end and not (found and wanted(found.target)):
            view = self.fresh_view()
            if matches := [new for new in view.targets if is_same(old, new.id, new.position)]:
                found = Sighting(min(matches, key=lambda target: gap(old, target)), view.stamp)
        return found

    def still_sees(self, target: Target) -> bool:
        """Whether a fruit hangs in the target's place."""
        views = (self.fresh_view() for _ in range(VIEWS_TO_BE_GONE))
        return any(is_at(target, seen) for view in views for seen in view.targets)

    def neighbours(self, target: Target) -> list[Ball]:
        others = (other for other in self._known.values() if other.id != target.id)
        return [ball(other) for other in others if not is_at(target, other)]


def ball(target: Target) -> Ball:
    return Ball(target.id, target.position, target.diameter / 2)


def is_recent(age: float, settings: PlannerSettings) -> bool:
    """A stamp from the future would let an old frame pass for a new one."""
    return -0.1 <= age <= settings.max_target_age


def age_problem(age: float) -> str:
    when = f"{age:.1f} s old" if age > 0 else f"{-age:.1f} s ahead of this clock"
    return f"The targets are {when}. Synchronise the clocks, or set use_sim_time on both nodes."
