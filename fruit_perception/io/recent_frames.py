"""The last seconds of frames in memory, and those of failed picks on the disk."""

import shutil
from collections import deque
from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime, timezone
from pathlib import Path

from fruit_perception.core.frame import Frame
from fruit_perception.io.frame_folder import write_frame_folder
from fruit_perception.io.whole_file import PARTIAL_SUFFIX

KEPT_SEC = 8.0
PERIOD_SEC = 0.25
MAX_BYTES = 200_000_000
"""Of memory for each camera. Larger images than 720p are kept for a shorter time."""
_NAME_FORMAT, _NAME_PATTERN = "%Y%m%dT%H%M%S.%fZ", "[0-9]" * 8 + "T" + "[0-9]" * 6 + ".*Z*"


class RecentFrames:
    """One thread may add while another takes a snapshot."""

    def __init__(self) -> None:
        self._by_camera: dict[str, deque[Frame]] = {}

    def add(self, frame: Frame) -> None:
        """Keep a copy, unless it has no depth or comes too soon after the camera's last."""
        kept = self._by_camera.setdefault(frame.frame_id, deque())
        if kept and (frame.stamp < kept[-1].stamp or _setup(frame) != _setup(kept[-1])):
            kept.clear()
        if frame.depth is None or (kept and frame.stamp < kept[-1].stamp + PERIOD_SEC):
            return
        # A driver may fill the same memory again.
        kept.append(replace(frame, color=frame.color.copy(), depth=frame.depth.copy()))
        while kept and (
            kept[0].stamp < frame.stamp - KEPT_SEC or len(kept) * _bytes(frame) > MAX_BYTES
        ):
            kept.popleft()

    def snapshot(self) -> list[Frame]:
        """The frames of all cameras, by stamp."""
        frames = [frame for kept in list(self._by_camera.values()) for frame in list(kept)]
        frames.sort(key=lambda frame: frame.stamp)
        return [frame for frame in frames if frame.stamp >= frames[-1].stamp - KEPT_SEC]


def within_budget(frames: Sequence[Frame], budget_mb: float) -> list[Frame]:
    """The last frames that are sure to fit on so much disk."""
    frames = list(frames)
    while frames and sum(map(_bytes, frames)) > budget_mb * 1e6:
        del frames[0]
    return frames


def failed_pick_folder(log_folder: Path) -> Path:
    """A new name for the frames of a pick that fails now."""
    return log_folder / "failed_picks" / datetime.now(timezone.utc).strftime(_NAME_FORMAT)


def keep_frames(frames: Sequence[Frame], folder: Path, budget_mb: float) -> None:
    """Write a frame folder, whole or not at all. Raises OSError.

    Its oldest neighbours are first removed to make room, but only those that have such a name as
    `failed_pick_folder` gives.
    """
    room = budget_mb * 1e6 - sum(map(_bytes, frames))
    for old in sorted(folder.parent.glob(_NAME_PATTERN), reverse=True):
        if old.is_dir() and not old.is_symlink():
            room -= sum(file.stat().st_size for file in old.rglob("*") if file.is_file())
            if room < 0:
                shutil.rmtree(old)
    partial = folder.with_name(folder.name + PARTIAL_SUFFIX)
    try:
        write_frame_folder(frames, partial)
        partial.rename(folder)
    finally:
        shutil.rmtree(partial, ignore_errors=True)


def _setup(frame: Frame) -> object:
    """What all frames of a camera share in a frame folder."""
    return frame.camera, frame.result_frame_id


def _bytes(frame: Frame) -> float:
    """No less than it takes in memory or on the disk. PNG makes noise slightly larger."""
    return 1.02 * (frame.color.nbytes + (0 if frame.depth is None else frame.depth.nbytes)) + 1000
