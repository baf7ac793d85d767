"""The part of tf2 that a replay needs: chains of frames, interpolated and never extrapolated."""

from bisect import bisect_left
from typing import Any, NamedTuple

import numpy as np

from fruit_perception.core.arrays import Array
from fruit_perception.core.errors import InputError
from fruit_perception.core.transforms import pose_to_transform
from fruit_perception.io.assembly.frames import frame_id_of, stamp_of

_HISTORY = 10 * 10**9
_JUMP_BACK = 5 * 10**8


class MissingTransformError(InputError):
    """tf cannot tell, at least not yet."""


class _Sample(NamedTuple):
    stamp: int
    parent: str
    transform: Any


def as_matrix(transform: Any) -> Array:
    """A geometry_msgs/Transform as 4x4."""
    return pose_to_transform(*_pose(transform))


class TransformTree:
    def __init__(self) -> None:
        self._samples: dict[str, list[_Sample]] = {}
        self._static: dict[str, Array] = {}

    def add(self, message: Any, static: bool) -> None:
        """Take a TFMessage."""
        for stamped in message.transforms:
            turn, child = stamped.transform.rotation, stamped.child_frame_id.lstrip("/")
            if not abs(turn.x**2 + turn.y**2 + turn.z**2 + turn.w**2 - 1) < 0.01:
                continue  # As tf2 does.
            sample = _Sample(stamp_of(stamped), frame_id_of(stamped), stamped.transform)
            samples = self._samples.setdefault(child, [])
            if static:
                self._static[child] = as_matrix(stamped.transform)
            if static or (samples and sample.stamp < samples[-1].stamp - _JUMP_BACK):
                samples.clear()
            at = _first_from(samples, sample.stamp)
            if at == len(samples) or samples[at].stamp != sample.stamp:
                samples.insert(at, sample)
            del samples[: _first_from(samples, samples[-1].stamp - _HISTORY)]

    def lookup(self, target: str, source: str, stamp: int) -> Array:
        """The transform that takes points from `source` to `target` at `stamp` nanoseconds."""
        sources, targets = self._ancestry(source, stamp), self._ancestry(target, stamp)
        common = next((frame for frame in sources if frame in targets), None)
        if common is None:
            known = {*self._samples, *(each[-1].parent for each in self._samples.values())}
            raise MissingTransformError(
                f"The bag's tf does not join {source!r} to {target!r}. Its frames: "
                f"{', '.join(sorted(known)) or 'none'}."
            )
        to_common = [np.eye(4), np.eye(4)]
        for side, frames in enumerate((sources, targets)):
            for frame in frames[: frames.index(common)]:
                to_common[side] = self._to_parent(frame, stamp) @ to_common[side]
        return np.linalg.solve(to_common[1], to_common[0])

    def _ancestry(self, frame: str, stamp: int) -> list[str]:
        frames: list[str] = []
        while frame not in frames:
            frames.append(frame)
            if samples := self._samples.get(frame):
                frame = samples[max(0, _first_from(samples, stamp + 1) - 1)].parent
        return frames

    def _to_parent(self, frame: str, stamp: int) -> Array:
        if frame in self._static:
            return self._static[frame]
        samples = self._samples[frame]
        if not samples[0].stamp <= stamp <= samples[-1].stamp:
            raise MissingTransformError(
                f"The bag's tf has no pose of {frame!r} at the stamp {stamp / 10**9:.3f}."
            )
        at = _first_from(samples, stamp)
        before, after = samples[at - 1], samples[at]
        if after.stamp == stamp:
            return as_matrix(after.transform)
        if before.parent != after.parent:
            return as_matrix(before.transform)
        share = (stamp - before.stamp) / (after.stamp - before.stamp)
        (start, first), (end, second) = _pose(before.transform), _pose(after.transform)
        return pose_to_transform(start + share * (end - start), _slerp(first, second, share))


def _first_from(samples: list[_Sample], stamp: int) -> int:
    return bisect_left(samples, stamp, key=lambda sample: sample.stamp)


def _pose(transform: Any) -> tuple[Array, Array]:
    shift, turn = transform.translation, transform.rotation
    return np.array([shift.x, shift.y, shift.z]), np.array([turn.x, turn.y, turn.z, turn.w])


def _slerp(first: Array, second: Array, share: float) -> Array:
    """Not normalised. Written with sinc, it holds for equal rotations too."""
    cosine = first @ second / np.sqrt((first @ first) * (second @ second))
    turns = np.arccos(min(1.0, abs(cosine))) / np.pi
    weights = [part * np.sinc(part * turns) for part in (1 - share, share)]
    return np.asarray(weights[0] * first + np.copysign(weights[1], cosine) * second)
