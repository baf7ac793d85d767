"""The transform buffer of the nodes and of `replay`. It interpolates, and never extrapolates."""

import math
import threading
from collections.abc import Container
from typing import Any

import numpy as np

from fruit_perception.core.arrays import Array
from fruit_perception.core.errors import InputError
from fruit_perception.io.assembly.frames import frame_id_of, stamp_of
from fruit_perception.io.assembly.transform_link import Link, Sample


class MissingTransformError(InputError):
    """tf cannot tell, at least not yet."""


class TwoParentsError(MissingTransformError):
    """Two publishers place one frame under different parents."""


class TransformTree:
    """Keeps 10 s of tf. Any thread may call it, and no call waits for a message.

    Unlike tf2's buffer, it sees in the stamps when time jumps back, and takes 0 as a real time.
    """

    def __init__(self) -> None:
        self._links: dict[str, Link] = {}
        self._lock = threading.Lock()

    def add(self, message: Any, static: bool, now: float | None = 0.0) -> None:
        """Take a TFMessage. As in tf2, a transform that cannot be right is ignored.

        `now` is its arrival, in seconds on any clock. None is for a static message that is read
        ahead of its turn: it serves only frames that have no static parent yet.
        """
        with self._lock:
            for stamped in filter(_is_valid, message.transforms):
                child = stamped.child_frame_id.lstrip("/")
                link = self._links.get(child) or self._links.setdefault(child, Link())
                sample = Sample(stamp_of(stamped), frame_id_of(stamped), stamped.transform)
                if static:
                    link.add_static(sample, now)
                else:
                    link.add(sample)

    def start_lap(self) -> None:
        """The images jumped back. Forget all that moves, except what came after tf's own jump."""
        with self._lock:
            for link in self._links.values():
                link.start_lap()

    def lookup(self, target: str, source: str, stamp_ns: int | None = None) -> Array:
        """The 4x4 transform that takes points from `source` to `target`.

        Without a stamp, it is the latest that tf has whole. Raises MissingTransformError, also
        if a frame between the two has two parents.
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
                    self._links[frame].note_use(stamp_ns)
                    to_common[side] = to_parent @ to_common[side]
        return np.linalg.solve(*to_common)

    def lookup_all(
        self, target: str, sources: list[str], stamp_ns: int
    ) -> tuple[dict[str, Array], bool]:
        """As `lookup` in one pass, for the sources that tf joins to the target. It never raises.

        A link that has no pose at the stamp takes its nearest. Also gives whether one of those is
        moving, so that waiting would give a better answer.
        """
        to_root: dict[str, tuple[str, Array]] = {}
        is_behind = False
        with self._lock:
            for source in (target, *sources):
                line = self._ancestry(source, stamp_ns, until=to_root)
                root, transform = to_root.setdefault(line[-1], (line[-1], np.eye(4)))
                for frame in reversed(line[:-1]):
                    link = self._links[frame]
                    transform = transform @ link.nearest_transform_to_parent(stamp_ns)
                    to_root[frame] = root, transform
                    is_behind |= link.moves_on_to(stamp_ns)
        root, transform = to_root[target]
        root_to_target = np.linalg.inv(transform)
        joined = (name for name in sources if to_root[name][0] == root)
        return {name: root_to_target @ to_root[name][1] for name in joined}, is_behind

    def moves(self, target: str, source: str, stamp_ns: int) -> bool:
        """Whether `lookup` takes any part of this transform from /tf."""
        with self._lock:
            chains = self._chains(target, source, stamp_ns)
            return any(self._links[frame].samples for chain in chains for frame in chain)

    def mount(self, frame: str) -> tuple[str, Array]:
        """The frame's parent and the latest transform to it, or "" and the identity."""
        with self._lock:
            link = self._links.get(frame, Link())
            transform = link.transform_to_parent(None)
            return link.parent(None) or "", np.eye(4) if transform is None else transform

    def below(self, frame: str) -> dict[str, tuple[Array, bool]]:
        """Each descendant's latest transform to the frame, and whether that is static."""
        found, todo = {frame: (np.eye(4), True)}, [frame]
        with self._lock:
            for parent in todo:
                for child, link in self._links.items():
                    if child in found or link.parent(None) != parent:
                        continue
                    if (to_parent := link.transform_to_parent(None)) is not None:
                        transform, is_static = found[parent]
                        found[child] = transform @ to_parent, is_static and not link.samples
                        todo.append(child)
        del found[frame]
        return found

    def _chains(self, target: str, source: str, stamp_ns: int | None) -> list[list[str]]:
        """From the target and from the source, the frames below their common ancestor."""
        lines = [self._ancestry(frame, stamp_ns) for frame in (target, source)]
        common = next((frame for frame in lines[1] if frame in lines[0]), None)
        chains = [line[: line.index(common)] if common else line for line in lines]
        for frame in filter(self._links.__contains__, chains[1] + chains[0]):
            if rivals := self._links[frame].rivals(stamp_ns):
                raise TwoParentsError(
                    f"In tf, {frame!r} has two parents, {rivals[0]!r} and {rivals[1]!r}, so its "
                    "pose is unknown. Publish only one, and restart. A hand-eye calibration must "
                    "go to the camera's root frame, and a ZED needs publish_tf:=false."
                )
        if common is None:
            known = {*self._links, *filter(None, (k.parent(None) for k in self._links.values()))}
            raise MissingTransformError(
                f"No transform from {source!r} to {target!r}: tf does not join them. "
                f"Its frames: {', '.join(sorted(known)) or 'none'}."
            )
        return chains

    def _ancestry(
        self, frame: str | None, stamp_ns: int | None, until: Container[str] = ()
    ) -> list[str]:
        frames: list[str] = []
        while frame is not None and frame not in frames:
            frames.append(frame)
            if frame in until:
                break
            frame = self._links[frame].parent(stamp_ns) if frame in self._links else None
        return frames


def _is_valid(stamped: Any) -> bool:
    shift, turn = stamped.transform.translation, stamped.transform.rotation
    return (
        len({"", frame_id_of(stamped), stamped.child_frame_id.lstrip("/")}) == 3
        and math.isfinite(shift.x + shift.y + shift.z)
        and abs(math.hypot(turn.x, turn.y, turn.z, turn.w) - 1) < 0.005
    )
