"""All that the views of one fruit have shown."""

import math
from collections import Counter
from dataclasses import dataclass, field

import numpy as np

from fruit_perception.core.arrays import Array
from fruit_perception.core.target import NOT_A_FRUIT, PerceptionResult, Target
from fruit_perception.stages.track.tracks import CONFIRMING_VIEWS

MOST_IDS = 20
# A fruit is gone when the camera has looked through its place in this many checks.
_EMPTY_CHECKS = 2
# After this many sightings, misses no longer count against a fruit: the light may have changed.
_SURE_CHECKS = 10
_LIKELY_SCORE = 0.5
_MEANS = ("position", "diameter", "length")
_SUMS = (
    "views",
    "score_sum",
    "rejected_views",
    "checks_seen",
    "checks_missed",
    "checks_missed_in_sight",
)
_LATEST = ("drift", "last_stamp", "last_sec", "strategy", "reason", "empty_checks", "empty_stamp")


@dataclass(eq=False)
class FruitRecord:
    """Lengths are in metres. Means weigh a view by 1 over the variance of its position.

    A stamp is on the frames' clock. A time in `_sec` is on the run's, which never goes back.
    """

    ids: list[int]
    """The first few that the tracker gave it, in order."""
    frame_id: str
    first_stamp: float
    first_sec: float
    position: Array = field(default_factory=lambda: np.zeros(3))
    drift: Array = field(default_factory=lambda: np.zeros(3))
    """From the frame of the records to that of the results, at its last view."""
    diameter: float = 0.0
    length: float = 0.0
    weight: float = 0.0
    variance: float = math.inf
    """The least trace of a view's covariance."""
    views: int = 0
    score_sum: float = 0.0
    rejected_views: int = 0
    species_votes: Counter[str] = field(default_factory=Counter)
    ripeness_votes: Counter[str] = field(default_factory=Counter)
    cameras: set[str] = field(default_factory=set)
    last_stamp: float = 0.0
    last_sec: float = 0.0
    strategy: str = ""
    reason: str = ""
    checks_seen: int = 0
    checks_missed: int = 0
    """The checks in which its place was in the picture, and it was no target."""
    checks_missed_in_sight: int = 0
    """Those in which nothing hid its place, and the camera was near enough."""
    farthest: float = 0.0
    """The longest distance from which it was seen."""
    empty_checks: int = 0
    """Those since its last view in which depth showed only things behind it."""
    empty_stamp: float = 0.0
    is_recognised: bool = False
    """It was found again after it had been lost."""
    merged_into: "FruitRecord | None" = None

    @property
    def whole(self) -> "FruitRecord":
        """The record that holds this one's views now."""
        record = self
        while record.merged_into:
            record = record.merged_into
        return record

    @property
    def species(self) -> str:
        """That of most views."""
        return self.species_votes.most_common(1)[0][0]

    @property
    def ripeness(self) -> str:
        """That of most views which could tell it."""
        votes = self.ripeness_votes
        return max(votes, key=lambda name: (name != "unknown", votes[name]))

    @property
    def is_gone(self) -> bool:
        """Whether its place has been seen empty since its last view."""
        return self.empty_checks >= _EMPTY_CHECKS

    def is_counted(self, usual_views: float) -> bool:
        """A false detection has a low score, and is seen in few of the frames that show its place.

        Where fruit usually have few views, as with a camera that stops for each, few are enough.
        """
        seen = self.checks_seen
        is_rejected = 2 * self.rejected_views > self.views
        if is_rejected or seen < min(self.checks_missed_in_sight, _SURE_CHECKS):
            return False
        has_views = seen >= CONFIRMING_VIEWS or 2 * self.views >= usual_views
        is_frequent = has_views and (2 * seen > self.checks_missed + 1 or seen >= _SURE_CHECKS)
        return is_frequent or self.score_sum >= _LIKELY_SCORE * self.views

    def add_view(
        self, target: Target, position: Array, result: PerceptionResult, now_sec: float
    ) -> None:
        """`position` is the target's, in the frame of the records."""
        variance = float(target.covariance.trace())
        self.weight += 1 / variance
        gain, offset = 1 / variance / self.weight, position - self.position
        # A fruit that an arm pulls away keeps the place where it hung.
        if self.views < CONFIRMING_VIEWS or offset @ offset < self.diameter**2:
            self.position = self.position + gain * offset
        self.drift = target.position - position
        self.diameter += gain * (target.diameter - self.diameter)
        self.length += gain * (target.length - self.length)
        self.variance = min(self.variance, variance)
        self.views += 1
        self.score_sum += target.score
        self.rejected_views += target.hint.reason.startswith(NOT_A_FRUIT)
        self.species_votes[target.species] += 1
        self.ripeness_votes[target.ripeness] += 1
        self.cameras.add(result.camera)
        self.last_stamp, self.last_sec = result.stamp, now_sec
        self.strategy, self.reason = target.hint.strategy, target.hint.reason
        self.empty_checks = 0

    def add_miss(self, is_in_sight: bool, is_empty: bool, stamp: float) -> None:
        """Its place is in the picture, and it is no target."""
        if not self.is_gone:
            self.checks_missed += 1
            self.checks_missed_in_sight += is_in_sight
        if is_empty and not self.empty_checks:
            self.empty_stamp = stamp
        self.empty_checks += is_empty

    def absorb(self, later: "FruitRecord") -> None:
        """Take the views of a record that began after this one, and is the same fruit."""
        self.weight += later.weight
        for name in _MEANS:
            mine, theirs = getattr(self, name), getattr(later, name)
            setattr(self, name, mine + (theirs - mine) * later.weight / self.weight)
        for name in _SUMS:
            setattr(self, name, getattr(self, name) + getattr(later, name))
        self.is_recognised |= later.is_recognised or self.last_sec < later.first_sec
        if later.last_sec >= self.last_sec:
            for name in _LATEST:
                setattr(self, name, getattr(later, name))
        self.ids = list(dict.fromkeys(self.ids + later.ids))[:MOST_IDS]
        self.variance = min(self.variance, later.variance)
        self.farthest = max(self.farthest, later.farthest)
        self.species_votes += later.species_votes
        self.ripeness_votes += later.ripeness_votes
        self.cameras |= later.cameras
        later.merged_into = self
