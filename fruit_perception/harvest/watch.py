"""The cameras during one pick: waiting for fresh views, and the reasons to stop."""

import math
from collections.abc import Callable
from typing import NamedTuple

from fruit_perception.core.target import NO_SKIN_DEPTH, Target
from fruit_perception.harvest.arm import Ball
from fruit_perception.harvest.following import followed_target
from fruit_perception.harvest.outcome import Outcome, PickError
from fruit_perception.harvest.queue import gap, is_at, is_same, merged
from fruit_perception.harvest.settings import PlannerSettings
from fruit_perception.harvest.sight import Sight, View

POLL_PERIOD = 0.01
VIEWS_TO_BE_GONE = 3
FREEZE_TIME = 0.4
"""Seconds for which a frozen picture can repeat before perception calls it a fault."""

Views = dict[str, View]
"""By camera."""


class Sighting(NamedTuple):
    """A fruit, and the stamp of the frame that showed it."""

    target: Target
    stamp: float


class Watch:
    """Every method that waits raises as `check` does. Times are in seconds.

    Args:
        guard: Raises PickError if the arm must stop for a reason other than the cameras.
        needs_depth: False while a camera may be too close to the fruit to have any depth.
        tolerance: The error in metres that a followed fruit may have.

    Attributes:
        is_following: Whether perception follows the fruit.
        is_withdrawing: While it is set, frames with any fault count as heard.
    """

    def __init__(
        self, sight: Sight, settings: PlannerSettings, guard: Callable[[], None],
        needs_depth: Callable[[], bool], tolerance: float,
    ) -> None:  # fmt: skip
        self.now, self.clock = sight.now, sight.clock
        self.last_views: Views = {}
        self.still_since = self.now()
        self._sight, self._settings, self._tolerance = sight, settings, tolerance
        self._guard, self._needs_depth = guard, needs_depth
        self._excused_until = -math.inf
        # A camera on the arm loses sight of the neighbours as it closes in.
        self._known: dict[int, Target] = {}
        self._fruit: Target | None = None
        self._watchers: set[str] = set()
        self.is_following = self.is_withdrawing = False

    @property
    def targets(self) -> list[Target]:
        """Those of `last_views`, each fruit once."""
        views = {**self._on_arm(self.last_views), **self.last_views}
        return merged([view.targets for view in views.values()])

    def check(self) -> None:
        """Raises PickError if the arm must stop."""
        self._guard()
        if not self._is_excused():
            self._views()

    def attend_to(self, target: Target) -> bool:
        """From now on the arm needs a camera that has seen this fruit. Gives whether perception
        follows it."""
        is_new = self._fruit is None or self._fruit.id != target.id
        self._fruit = target
        self._note_watchers()
        if is_new and self._settings.execute:
            self.is_following = self._sight.follow(target.id)
        return self.is_following

    def stop_following(self) -> None:
        """At the end of the pick."""
        if self.is_following:
            self._sight.follow(None)

    def excuse_faults(self, seconds: float) -> None:
        """Go on for so long with frames that have any fault."""
        self._excused_until = self.clock.monotonic() + seconds

    def note_stillness(self) -> None:
        """The arm has just come to rest."""
        self.still_since = self.now()

    def pause(self, seconds: float) -> None:
        """Wait, and check all the while."""
        end = self.clock.monotonic() + seconds
        self.check()
        while self.clock.monotonic() < end:
            self.clock.sleep(POLL_PERIOD)
            self.check()

    def fresh_views(self) -> Views:
        """From each camera that works, a view stamped after this call, with the arm at rest."""
        settings, since = self._settings, self.now()
        patience = settings.max_target_age + settings.camera_timeout + FREEZE_TIME
        end = self.clock.monotonic() + patience

        def is_fresh(view: View) -> bool:
            # Where no warnings come, waiting for one about a frozen picture would gain nothing.
            unfrozen = view.warnings is None or view.stamp >= self.still_since + FREEZE_TIME
            return view.stamp > since and unfrozen

        while True:
            self.pause(POLL_PERIOD)
            heard, now = self._views(), self.now()
            views = {name: v for name, v in heard.items() if is_recent(now - v.stamp, settings)}
            needed = self._watchers & heard.keys() or heard.keys()
            is_late = self.clock.monotonic() >= end
            fresh = {name: view for name, view in views.items() if is_fresh(view)}
            if fresh.keys() & needed and (is_late or len(fresh) == len(views)):
                self.last_views = fresh
                self._known.update((target.id, target) for target in self.targets)
                self._note_watchers()
                return fresh
            if is_late:
                age = now - max(heard[name].stamp for name in needed)
                raise PickError(Outcome.CAMERA_SILENT, age_problem(age))

    def find(
        self, old: Target, wanted: Callable[[Target], bool], is_close: bool = False
    ) -> Sighting | None:
        """A fresh sighting. One frame may miss a fruit or misjudge it, so this
        waits a while for a `wanted` one, and otherwise gives the last.

        With `is_close`, only the camera on the arm counts, if it works. A fruit that is too near
        for depth is taken from following, with its old hint.
        """
        found, since, end, rounds = None, self.now(), math.inf, 0
        while True:
            views, rounds = self.fresh_views(), rounds + 1
            end = min(end, self.clock.monotonic() + self._settings.camera_timeout)
            on_arm = self._on_arm(views) if is_close else {}
            seen = [s for view in (on_arm or views).values() if (s := _sighting(old, view))]
            found = min(seen, key=lambda each: not wanted(each.target), default=found)
            if found and wanted(found.target):
                return found
            camera = self._settings.camera_frame if on_arm and len(views) > 1 else ""
            lacks_depth = found is None or NO_SKIN_DEPTH in found.target.hint.reason
            is_missed = lacks_depth and rounds >= VIEWS_TO_BE_GONE
            if is_missed and (followed := self.followed(old, since, camera=camera)):
                return followed
            if self.clock.monotonic() >= end and rounds >= VIEWS_TO_BE_GONE:
                return found

    def followed(
        self, old: Target, since: float, least_span: float = 0.0, camera: str = ""
    ) -> Sighting | None:
        """The fruit where following has measured it lately. See `followed_target`."""
        measurements = [
            each
            for each in list(self._sight.measurements)
            if each.id == old.id and each.stamp > since and camera in ("", each.camera)
        ]
        if not (measurements and is_recent(self.now() - measurements[-1].stamp, self._settings)):
            return None
        target = followed_target(old, measurements, least_span, self._tolerance)
        return Sighting(target, measurements[-1].stamp) if target else None

    def sees(self, target: Target) -> bool:
        """Whether a fruit hangs in the target's place. False for a camera with an excused fault."""
        since = self.now()
        try:
            for _ in range(VIEWS_TO_BE_GONE):
                self.fresh_views()
                if self.is_followed_in_place(target, since) or any(
                    is_at(target, seen) for seen in self.targets
                ):
                    return True
        except PickError as error:
            if not (error.outcome is Outcome.CAMERA_SILENT and self._is_excused()):
                raise
        return False

    def is_followed_in_place(self, target: Target, since: float) -> bool:
        """Whether following has measured the fruit in the target's place after that stamp."""
        followed = self.followed(target, since)
        return followed is not None and is_at(target, followed.target)

    def neighbours(self, target: Target) -> list[Ball]:
        """Every other fruit that this pick has seen."""
        others = (other for other in self._known.values() if other.id != target.id)
        return [ball(other) for other in others if not is_at(target, other)]

    def _views(self) -> Views:
        return self._sight.views(self._settings.camera_timeout, self._watchers, self._needs_depth())

    def _on_arm(self, views: Views) -> Views:
        """The node's main camera has no name here."""
        frame = self._settings.camera_frame
        return {name: view for name, view in views.items() if frame and name in ("", frame)}

    def _note_watchers(self) -> None:
        if fruit := self._fruit:
            followers = {
                each.camera for each in list(self._sight.measurements) if each.id == fruit.id
            }
            if self._settings.camera_frame in followers:
                followers.add("")
            self._watchers |= {
                name for name, view in self.last_views.items()
                if name in followers or _sighting(fruit, view)
            }  # fmt: skip

    def _is_excused(self) -> bool:
        may_be = self.is_withdrawing or self.clock.monotonic() < self._excused_until
        return may_be and bool(self._sight.fault(self._settings.camera_timeout, self._watchers))


def _sighting(old: Target, view: View) -> Sighting | None:
    matches = [new for new in view.targets if is_same(old, new.id, new.position)]
    return Sighting(min(matches, key=lambda new: gap(old, new)), view.stamp) if matches else None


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
