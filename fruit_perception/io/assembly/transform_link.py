"""One frame's pose in its parent over time, and whether two publishers contest it."""

import math
from bisect import bisect_left
from typing import Any, NamedTuple

import numpy as np

from fruit_perception.core.arrays import Array
from fruit_perception.core.transforms import pose_to_transform

_HISTORY_NS = 10 * 10**9
# Less than this may be two publishers of one transform, out of step.
_JUMP_BACK_NS = 5 * 10**8
# Seconds for which a parent that was heard is taken to have a publisher.
_PARENT_LIFETIME = 2


class Sample(NamedTuple):
    """A frame's pose in `parent`, as a geometry_msgs/Transform."""

    stamp_ns: int
    parent: str
    transform: Any


def as_matrix(transform: Any) -> Array:
    """A geometry_msgs/Transform as 4x4."""
    return pose_to_transform(*_pose(transform))


class Link:
    """What tf has said of one frame's pose in its parent. Without samples it is static.

    A frame may move to another parent. It has two if it returns at once to the one before, if both
    claim the same time, or if a static parent, which holds for ever, meets a moving one.
    """

    def __init__(self) -> None:
        self.static: Sample | None = None
        self.samples: list[Sample] = []
        self._first_use_ns: int | None = None
        self._transform_static = np.eye(4)
        self._static_heard_at: dict[str, float] = {}
        self._last: Sample | None = None
        self._before_switch: Sample | None = None
        self._since_step_back: list[Sample] = []
        self._rivals: tuple[str, ...] = ()
        self._rivals_until_ns = -math.inf

    def add_static(self, sample: Sample, now: float | None) -> None:
        """Without `now`, it is read ahead from a bag, and has not been heard yet."""
        if now is None and self.static:
            return
        if now is not None:
            if self._last and self._last.parent != sample.parent:
                self._contest(self._last, sample, self._last.stamp_ns)
            elif self.static and self._is_rival_of(self.static, sample, now):
                self._contest(self.static, sample, math.inf)
            self._static_heard_at[sample.parent] = now
        if not (self.static and self.static.parent == sample.parent):
            self._first_use_ns = None
        self.static, self._transform_static = sample, as_matrix(sample.transform)
        self.samples, self._since_step_back, self._last = [], [], None

    def add(self, sample: Sample) -> None:
        """Take a sample from /tf. One that is far back in time drops those before it."""
        if self.static and self.static.parent == sample.parent:
            if np.allclose(as_matrix(sample.transform), self._transform_static):
                return  # Some drivers repeat their static transforms on /tf.
            self.static = None  # As in tf2.
        last, self._last = self._last, sample
        step_back = last.stamp_ns - sample.stamp_ns if last else 0
        if step_back > _JUMP_BACK_NS:
            self.samples = []
            self._forget_moving_rivals()
        if step_back > 0:
            self._since_step_back = []
        if step_back > 0 or self._since_step_back:
            _insert(self._since_step_back, sample)
        _insert(self.samples, sample)

        until_ns = sample.stamp_ns + _PARENT_LIFETIME * 10**9
        if self.static and (self._static_heard_at or self.static.stamp_ns <= sample.stamp_ns):
            self._contest(self.static, sample, until_ns)
        if last and last.parent != sample.parent:
            before, self._before_switch = self._before_switch, last
            if before and before.parent == sample.parent and _are_recent(before, sample):
                self._contest(last, sample, until_ns + max(0, step_back))
            elif 0 <= step_back <= _JUMP_BACK_NS:
                self._contest(last, sample, last.stamp_ns)

    def start_lap(self) -> None:
        """Keep only the samples that came since the stamps last stepped back."""
        self.samples, self._since_step_back = self._since_step_back, []
        if not self.samples:
            self._last = None
            self._forget_moving_rivals()

    def rivals(self, stamp_ns: int | None) -> tuple[str, ...]:
        """Its two parents at that time, or nothing."""
        if stamp_ns is None:
            stamp_ns = self.samples[-1].stamp_ns if self.samples else 2**63
        return self._rivals if stamp_ns <= self._rivals_until_ns else ()

    def note_use(self, stamp_ns: int) -> None:
        """A lookup has used it at this stamp. That tells a later move from a second parent."""
        if self._first_use_ns is None:
            self._first_use_ns = stamp_ns

    def _is_rival_of(self, old: Sample, new: Sample, now: float) -> bool:
        """Whether a second static parent comes from a second publisher, and is not a move."""
        heard_at = self._static_heard_at
        if new.parent == old.parent:
            return False
        if new.parent in heard_at:
            return now - heard_at[new.parent] < _PARENT_LIFETIME
        if self._first_use_ns is None:
            # Latched messages arrive together.
            return now - heard_at.get(old.parent, now) < _PARENT_LIFETIME
        return 0 < new.stamp_ns < self._first_use_ns

    def _contest(self, first: Sample, second: Sample, until_ns: float) -> None:
        self._rivals = tuple(sorted((first.parent, second.parent)))
        self._rivals_until_ns = max(self._rivals_until_ns, until_ns)

    def _forget_moving_rivals(self) -> None:
        if self._rivals_until_ns < math.inf:
            self._rivals_until_ns = -math.inf

    def parent(self, stamp_ns: int | None) -> str | None:
        """Here and below, a stamp of None means the latest."""
        if not self.samples:
            return self.static.parent if self.static else None
        at = -1 if stamp_ns is None else max(0, _first_from(self.samples, stamp_ns + 1) - 1)
        return self.samples[at].parent

    def transform_to_parent(self, stamp_ns: int | None) -> Array | None:
        """4x4, interpolated. None if the stamp is outside the samples."""
        samples = self.samples
        if not samples:
            return self._transform_static if self.static else None
        if stamp_ns is None:
            return as_matrix(samples[-1].transform)
        if not samples[0].stamp_ns <= stamp_ns <= samples[-1].stamp_ns:
            return None
        at = _first_from(samples, stamp_ns)
        before, after = samples[at - 1], samples[at]
        if after.stamp_ns == stamp_ns:
            return as_matrix(after.transform)
        if before.parent != after.parent:
            return as_matrix(before.transform)
        share = (stamp_ns - before.stamp_ns) / (after.stamp_ns - before.stamp_ns)
        (start, first), (end, second) = _pose(before.transform), _pose(after.transform)
        return pose_to_transform(start + share * (end - start), _slerp(first, second, share))

    def nearest_transform_to_parent(self, stamp_ns: int) -> Array:
        """As `transform_to_parent`, with the first or last sample for a stamp outside them."""
        transform = self.transform_to_parent(stamp_ns)
        if transform is not None:
            return transform
        return as_matrix(self.samples[0 if stamp_ns < self.samples[0].stamp_ns else -1].transform)

    def moves_on_to(self, stamp_ns: int) -> bool:
        """Whether its samples end shortly before the stamp, in motion."""
        if len(self.samples) < 2:
            return False
        before, last = self.samples[-2:]
        is_due = 0 < stamp_ns - last.stamp_ns < 2 * (last.stamp_ns - before.stamp_ns)
        return is_due and before.transform != last.transform


def _are_recent(first: Sample, second: Sample) -> bool:
    return abs(first.stamp_ns - second.stamp_ns) < _PARENT_LIFETIME * 10**9


def _insert(samples: list[Sample], sample: Sample) -> None:
    """In order of stamps, in place of a sample of the same stamp."""
    at = _first_from(samples, sample.stamp_ns)
    samples[at : _first_from(samples, sample.stamp_ns + 1)] = [sample]
    del samples[: _first_from(samples, samples[-1].stamp_ns - _HISTORY_NS)]


def _first_from(samples: list[Sample], stamp_ns: int) -> int:
    # A tuple of one sorts before every sample of that stamp.
    return bisect_left(samples, (stamp_ns,))


def _pose(transform: Any) -> tuple[Array, Array]:
    shift, turn = transform.translation, transform.rotation
    return np.array([shift.x, shift.y, shift.z]), np.array([turn.x, turn.y, turn.z, turn.w])


def _slerp(first: Array, second: Array, share: float) -> Array:
    """Not normalised. Written with sinc, it holds for equal rotations too."""
    cosine = first @ second / np.sqrt((first @ first) * (second @ second))
    turns = np.arccos(min(1.0, abs(cosine))) / np.pi
    weights = [part * np.sinc(part * turns) for part in (1 - share, share)]
    return np.asarray(weights[0] * first + np.copysign(weights[1], cosine) * second)
