"""Keep each id's evidence for as long as the id plainly belongs to the same object."""

import math
from dataclasses import dataclass, field

import cv2
import numpy as np

from fruit_perception.core.arrays import Array
from fruit_perception.core.clock import Tick
from fruit_perception.stages.verify.evidence import Evidence

_REMEMBERED = 2000  # the ids seen last
# Time enough to put another object in a fruit's place unseen.
_MAX_GAP_SECONDS = 0.5
# Distances between `skin_colors`: since the last frame, and since the first.
_MAX_COLOR_STEP, _MAX_COLOR_DRIFT = 0.035, 0.12
_BRIGHTNESS_WEIGHT = 0.15  # Exposure and shade change far more than hue.


@dataclass
class _Entry:
    evidence: Evidence = field(default_factory=Evidence)
    # The first and the last in each camera, as two cameras never agree on a colour.
    colors: dict[str, tuple[list[float], list[float]]] = field(default_factory=dict)
    seen_at_sec: float = 0.0
    visible_fraction: float = 1.0

    def was_away(self, tick: Tick) -> bool:
        was_missed = self.seen_at_sec < tick.previous_sec
        return was_missed and tick.now_sec - self.seen_at_sec > _MAX_GAP_SECONDS

    def has_changed(self, camera: str, color: list[float], visible_fraction: float) -> bool:
        first, last = self.colors.get(camera, (color, color))
        step, drift = math.dist(color, last), math.dist(color, first)
        # What shows of a partly hidden fruit changes from view to view, and its colour with that.
        step *= max(min(visible_fraction, self.visible_fraction), 0.5)
        return step > _MAX_COLOR_STEP or drift > _MAX_COLOR_DRIFT


class Memory:
    """All cameras add to the same evidence."""

    def __init__(self) -> None:
        self._entries: dict[int, _Entry] = {}

    def __contains__(self, fruit_id: int) -> bool:
        return fruit_id in self._entries

    def recall(
        self,
        fruit_id: int,
        color: list[float],
        camera: str,
        tick: Tick,
        visible_fraction: float = 1,
    ) -> Evidence:
        """The id's evidence. It starts anew after a gap, or if the skin has another colour."""
        entry = self._entries.pop(fruit_id, None)
        if (
            entry is None
            or entry.was_away(tick)
            or entry.has_changed(camera, color, visible_fraction)
        ):
            entry = _Entry()
        entry.colors[camera] = entry.colors.get(camera, (color,))[0], color
        entry.seen_at_sec, entry.visible_fraction = tick.now_sec, visible_fraction
        self._entries[fruit_id] = entry
        if len(self._entries) > _REMEMBERED:
            del self._entries[next(iter(self._entries))]
        return entry.evidence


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
