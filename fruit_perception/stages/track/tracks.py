"""The remembered fruit, and when one is forgotten."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from fruit_perception.core.arrays import Array, Rows
from fruit_perception.core.frame import Frame
from fruit_perception.settings.track import TrackSettings
from fruit_perception.stages.track.motion import Filters
from fruit_perception.stages.track.shape import Shapes

# A track of fewer views is tentative: it may be a false detection, and is remembered only briefly.
CONFIRMING_VIEWS = 3
TENTATIVE_MEMORY_SEC = 5.0
# A fruit is gone once the camera has looked through its place for this long.
GONE_AFTER_SEC = 0.4
# Where that is tested, in diameters from the centre.
_PROBES_X = np.array([0, -0.35, 0.35, 0, 0])
_PROBES_Y = np.array([0, 0, 0, -0.35, 0.35])


@dataclass(eq=False)
class Tracks(Rows):
    """One row a remembered fruit, in the fixed frame."""

    id: Array  # (M,) int
    position: Array  # (M, 3) as last reported
    filters: Filters
    shape: Shapes
    views: Array  # (M,) int
    seen_at_sec: Array  # (M,)
    empty_for_sec: Array  # (M,) how long its place has been seen empty since its last view

    @classmethod
    def starting(cls, new_ids: Iterator[int], position: Array, now_sec: float) -> "Tracks":
        """Tracks at these positions (M, 3), still without a view."""
        count = len(position)
        return cls(
            id=np.fromiter(new_ids, int, count),
            position=position,
            filters=Filters.at(position),
            shape=Shapes.unseen(count),
            views=np.zeros(count, int),
            seen_at_sec=np.full(count, now_sec),
            empty_for_sec=np.zeros(count),
        )

    def worth_keeping(self, now_sec: float, settings: TrackSettings) -> "Tracks":
        """Without those that are gone, unseen for too long, or past `max_tracks`."""
        brief = min(TENTATIVE_MEMORY_SEC, settings.memory)
        memory = np.where(self.views < CONFIRMING_VIEWS, brief, settings.memory)
        keep = (now_sec - self.seen_at_sec <= memory) & (self.empty_for_sec < GONE_AFTER_SEC)
        if np.count_nonzero(keep) > settings.max_tracks:
            latest_first = np.argsort(np.where(keep, -self.seen_at_sec, np.inf), kind="stable")
            keep[latest_first[settings.max_tracks :]] = False
        return self if keep.all() else self[keep]


def near_view(frame: Frame, positions: Array) -> Array:
    """The rows of the points, in the camera's frame, that are in the image or near it."""
    assert frame.camera is not None
    camera = frame.camera
    half_width = max(camera.cx, camera.width - camera.cx) / camera.fx
    half_height = max(camera.cy, camera.height - camera.cy) / camera.fy
    # Barrel distortion shows more than a pinhole would, and half a fruit may be outside.
    reach = positions[:, 2:] * (1.4 * half_width, 1.4 * half_height) + 0.1
    return np.flatnonzero((np.abs(positions[:, :2]) < reach).all(1) & (positions[:, 2] > 0.01))


def looks_empty(frame: Frame, positions: Array, diameters: Array) -> Array:
    """Whether the depth image shows only things behind these fruit. A hole shows nothing."""
    assert frame.camera is not None
    x, y, z = positions[:, :1], positions[:, 1:2], positions[:, 2:]
    size = diameters[:, None]
    depth = frame.depth_at(*frame.camera.project_xyz(x + size * _PROBES_X, y + size * _PROBES_Y, z))
    behind = z + size / 2
    return ((depth > behind).sum(1) >= 3) & ~(depth <= behind).any(1)
