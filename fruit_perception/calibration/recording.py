"""What calibration keeps of a recording: every pose, and the fruit of frames that differ."""

from collections.abc import Callable
from dataclasses import dataclass, field

import numpy as np

from fruit_perception.core.arrays import Array
from fruit_perception.core.clock import UNSTAMPED_INTERVAL_SEC
from fruit_perception.core.frame import Frame
from fruit_perception.stages.calibration.views import Sightings, travel, velocity_between
from fruit_perception.stages.outputs import Locations, Vetoes

# A frame becomes a view after this travel in metres, or after this time.
_VIEW_TRAVEL, _VIEW_PERIOD_SEC = 0.015, 0.5
_MOST_FRUIT = 40


@dataclass(eq=False)
class CameraPath:
    """One camera's motion. `travel` is its sum, in metres."""

    pose: Array
    stamp: float
    time_sec: float  # the stamp, except that it always advances
    travel: float = 0.0
    view_pose: Array | None = None
    view_time_sec: float = 0.0
    middles_sec: list[float] = field(default_factory=list)
    velocities: list[Array] = field(default_factory=list)

    def move_to(self, pose: Array, stamp: float) -> None:
        """Take the next frame's pose."""
        time_sec = self.time_sec + (max(stamp - self.stamp, 0) or UNSTAMPED_INTERVAL_SEC)
        self.middles_sec.append((self.time_sec + time_sec) / 2)
        self.velocities.append(velocity_between(self.pose, pose, time_sec - self.time_sec))
        self.travel += travel(self.pose, pose)
        self.pose, self.stamp, self.time_sec = pose, stamp, time_sec

    def velocity_at(self, time_sec: Array) -> Array:
        """(N, 6) at these times."""
        if not self.velocities:
            return np.zeros((len(time_sec), 6))
        axes = np.transpose(self.velocities)
        return np.stack([np.interp(time_sec, self.middles_sec, axis) for axis in axes], 1)


class Recording:
    """Give it every frame, in order.

    Attributes:
        paths: By camera, in the order of their first frames. `Sightings.camera` counts them.
        views: Those that have fruit.
    """

    def __init__(self) -> None:
        self.paths: dict[str, CameraPath] = {}
        self.views: list[Sightings] = []

    def add(self, frame: Frame, locate: Callable[[Frame], tuple[Locations, Vetoes]]) -> None:
        """`locate` is called only if the frame becomes a view. It needs a pose for that."""
        name, pose = frame.frame_id, frame.transform_camera_to_target
        if pose is None:
            return
        if path := self.paths.get(name):
            path.move_to(pose, frame.stamp)
        else:
            path = self.paths[name] = CameraPath(pose, frame.stamp, frame.stamp)
        now_sec = path.time_sec
        is_recent = now_sec - path.view_time_sec < _VIEW_PERIOD_SEC
        if is_recent and path.view_pose is not None and travel(path.view_pose, pose) < _VIEW_TRAVEL:
            return
        path.view_pose, path.view_time_sec = pose, now_sec
        number = list(self.paths).index(name)
        view = Sightings.of_view(
            *locate(frame), number, len(self.views), now_sec, pose, np.zeros(6)
        )
        if len(view):
            self.views.append(view[:_MOST_FRUIT])
