"""Keep each id's evidence for as long as the id plainly belongs to the same object."""

import math
from dataclasses import dataclass

import cv2
import numpy as np

from fruit_perception.core.arrays import Array
from fruit_perception.core.frame import UNSTAMPED_INTERVAL_SEC
from fruit_perception.stages.verify.evidence import Evidence

_REMEMBERED = 2000  # the ids seen last
# Time enough to put another object in a fruit's place unseen.
_MAX_GAP_SECONDS = 0.5
# Distances between `skin_colors`: since the last frame, and since the first.
_MAX_COLOR_STEP, _MAX_COLOR_DRIFT = 0.035, 0.12
_BRIGHTNESS_WEIGHT = 0.15  # Exposure and shade change far more than hue.


@dataclass
class _Entry:
    evidence: Evidence
    first_color: list[float]
    last_color: list[float]
    seen_in_frame: int = 0
    seen_at_seconds: float = 0.0


class Memory:
    """Its clock follows the frames' stamps, so nothing depends on the machine's speed."""

    def __init__(self) -> None:
        self.now_seconds = 0.0
        self._stamp: float | None = None
        self._frame = 0
        self._entries: dict[int, _Entry] = {}

    def __contains__(self, fruit_id: int) -> bool:
        return fruit_id in self._entries

    def advance(self, stamp: float) -> None:
        """Call once a frame. Stamps must not go back."""
        if self._stamp is not None:
            self.now_seconds += stamp - self._stamp or UNSTAMPED_INTERVAL_SEC
        self._stamp, self._frame = stamp, self._frame + 1

    def recall(self, fruit_id: int, color: list[float]) -> Evidence:
        """The id's evidence. It starts anew after a gap, or if the skin has another colour."""
        entry = self._entries.pop(fruit_id, None)
        if entry is None or self._was_away(entry) or _has_changed(entry, color):
            entry = _Entry(Evidence(), color, color)
        entry.last_color = color
        entry.seen_in_frame, entry.seen_at_seconds = self._frame, self.now_seconds
        self._entries[fruit_id] = entry
        if len(self._entries) > _REMEMBERED:
            del self._entries[next(iter(self._entries))]
        return entry.evidence

    def _was_away(self, entry: _Entry) -> bool:
        was_missed = entry.seen_in_frame < self._frame - 1
        return was_missed and self.now_seconds - entry.seen_at_seconds > _MAX_GAP_SECONDS


def _has_changed(entry: _Entry, color: list[float]) -> bool:
    step, drift = math.dist(color, entry.last_color), math.dist(color, entry.first_color)
    return step > _MAX_COLOR_STEP or drift > _MAX_COLOR_DRIFT


def skin_colors(color: Array, windows: Array, visible: Array) -> Array:
    """(N, 4): the shares of red, green and blue in the skin, and its weighted brightness."""
    weights = visible[:, 1::3, 1::3]
    steps = (np.arange(visible.shape[1], dtype=np.float32)[1::3] + 0.5) / visible.shape[1]
    offsets = (windows[:, 2:3] - windows[:, :1]) * steps - 0.5
    u = np.tile(windows[:, :1] + offsets, len(steps))
    v = np.repeat(windows[:, 1:2] + offsets, len(steps), 1)
    weights = weights.reshape(len(windows), 1, -1) + 1e-6
    # The offset keeps the noise of dark skin from changing its shares.
    means = (weights @ cv2.remap(color, u, v, cv2.INTER_NEAREST))[:, 0] / weights.sum(2) + 10
    brightness = means.sum(1, keepdims=True)
    return np.hstack([means / brightness, _BRIGHTNESS_WEIGHT * np.log(brightness)])
