"""The transform buffer of the nodes and of `replay`. It interpolates, and never extrapolates."""

import math
import threading
from bisect import bisect_left
from typing import Any, NamedTuple

import numpy as np

from fruit_perception.core.arrays import Array
from fruit_perception.core.errors import InputError
from fruit_perception.core.transforms import pose_to_transform
from fruit_perception.io.assembly.frames import frame_id_of, stamp_of

_HISTORY_NS = 10 * 10**9
# Less than this may be two publishers of one transform, out of step.
_JUMP_BACK_NS = 5 * 10**8


class MissingTransformError(InputError):
    """tf cannot tell, at least not yet."""


class _Sample(NamedTuple):
    stamp_ns: int
    parent: str
    transform: Any


def as_matrix(transform: Any) -> Array:
    """A geometry_msgs/Transform as 4x4."""
    return pose_to_transform(*_pose(transform))


class _Link:
    """What tf has said of one frame's pose in its parent. Without samples it is static."""

    def __init__(self) -> None:
        self.static: tuple[str, Array] | None = None
        self.samples: list[_Sample] = []
        self._last: _Sample | None = None
        self._since_step_back: list[_Sample] = []

    def add_static(self, sample: _Sample) -> None:
        self.static, self.samples = (sample.parent, as_matrix(sample.transform)), []

    def add(self, sample: _Sample) -> None:
        step_back = self._last.stamp_ns - sample.stamp_ns if self._last else 0
        self.static, self._last = None, sample
        if step_back > _JUMP_BACK_NS:
            self.samples = []
        if step_back > 0:
            self._since_step_back = []
        if step_back > 0 or self._since_step_back:
            _insert(self._since_step_back, sample)
        _insert(self.samples, sample)

    def start_lap(self) -> None:
        self.samples, self._since_step_back = self._since_step_back, []
        self._last = self.samples[-1] if self.samples else None

    def parent(self, stamp_ns: int | None) -> str | None:
        if not self.samples:
            return self.static[0] if self.static else None
        at = -1 if stamp_ns is None else max(0, _first_from(self.samples, stamp_ns + 1) - 1)
        return self.samples[at].parent

    def transform_to_parent(self, stamp_ns: int) -> Array | None:
        samples = self.samples
        if not samples:
            return self.static[1] if self.static else None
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


class TransformTree:
    """Keeps 10 s of tf. Any thread may call it, and no call waits for a message.

    Unlike tf2's buffer, it sees in the stamps when time jumps back, and takes 0 as a real time.
    """

    def __init__(self) -> None:
        self._links: dict[str, _Link] = {}
        self._lock = threading.Lock()

    def add(self, message: Any, static: bool) -> None:
        """Take a TFMessage. As in tf2, a transform that cannot be right is ignored."""
        with self._lock:
            for stamped in filter(_is_valid, message.transforms):
                link = self._links.setdefault(stamped.child_frame_id.lstrip("/"), _Link())
                sample = _Sample(stamp_of(stamped), frame_id_of(stamped), stamped.transform)
                (link.add_static if static else link.add)(sample)

    def start_lap(self) -> None:
        """The images jumped back. Forget all that moves, except what came after tf's own jump."""
        with self._lock:
            for link in self._links.values():
                link.start_lap()

    def lookup(self, target: str, source: str, stamp_ns: int | None = None) -> Array:
        """The 4x4 transform that takes points from `source` to `target`.

        Without a stamp, it is the latest that tf has whole. Raises MissingTransformError.
        """
        target, source = target.lstrip("/"), source.lstrip("/")
        with self._lock:
            chains = self._chains(target, source, stamp_ns)
            if stamp_ns is None:
                links = [self._links[frame] for chain in chains for frame in chain]
                stamp_ns = min((k.samples[-1].stamp_ns for k in links if k.samples), default=0)
            to_common = [np.eye(4), np.eye(4)]
            for side, chain in enumerate(chains):
                for frame in chain:
                    to_parent = self._links[frame].transform_to_parent(stamp_ns)
                    if to_parent is None:
                        first, last = (self._links[frame].samples[i].stamp_ns for i in (0, -1))
                        raise MissingTransformError(
                            f"No transform from {source!r} to {target!r}: tf has no pose of "
                            f"{frame!r} at the stamp {stamp_ns / 1e9:.3f}, only from "
                            f"{first / 1e9:.3f} to {last / 1e9:.3f}."
                        )
                    to_common[side] = to_parent @ to_common[side]
        return np.linalg.solve(*to_common)

    def _chains(self, target: str, source: str, stamp_ns: int | None) -> list[list[str]]:
        """From the target and from the source, the frames below their common ancestor."""
        lines = [self._ancestry(frame, stamp_ns) for frame in (target, source)]
        common = next((frame for frame in lines[1] if frame in lines[0]), None)
        if common is None:
            known = {*self._links, *filter(None, (k.parent(None) for k in self._links.values()))}
            raise MissingTransformError(
                f"No transform from {source!r} to {target!r}: tf does not join them. "
                f"Its frames: {', '.join(sorted(known)) or 'none'}."
            )
        return [line[: line.index(common)] for line in lines]

    def _ancestry(self, frame: str | None, stamp_ns: int | None) -> list[str]:
        frames: list[str] = []
        while frame is not None and frame not in frames:
            frames.append(frame)
            frame = self._links[frame].parent(stamp_ns) if frame in self._links else None
        return frames


def _is_valid(stamped: Any) -> bool:
    shift, turn = stamped.transform.translation, stamped.transform.rotation
    return (
        len({"", frame_id_of(stamped), stamped.child_frame_id.lstrip("/")}) == 3
        and math.isfinite(shift.x + shift.y + shift.z)
        and abs(math.hypot(turn.x, turn.y, turn.z, turn.w) - 1) < 0.005
    )


def _insert(samples: list[_Sample], sample: _Sample) -> None:
    """In order of stamps, in place of a sample of the same stamp."""
    at = _first_from(samples, sample.stamp_ns)
    samples[at : _first_from(samples, sample.stamp_ns + 1)] = [sample]
    del samples[: _first_from(samples, samples[-1].stamp_ns - _HISTORY_NS)]


def _first_from(samples: list[_Sample], stamp_ns: int) -> int:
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
