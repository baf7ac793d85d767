"""One time for all cameras, made from their stamps, so nothing depends on the machine's speed."""

from typing import NamedTuple

UNSTAMPED_INTERVAL_SEC = 1 / 30
"""The time between frames that share a stamp, as when the caller gives none."""
# A camera that is further behind the others has failed, or its stamps are on another clock.
_MAX_LAG_SEC = 1.0


class Tick(NamedTuple):
    """When a frame came, in seconds from the first."""

    now_sec: float
    previous_sec: float
    """When the same camera's frame before it came. For its first frame, now."""


class _Reading(NamedTuple):
    stamp: float
    time_sec: float  # by this camera's stamps alone
    heard_at_sec: float


class Clock:
    """It never goes back. Only differences of stamps count, so cameras need not share a clock."""

    def __init__(self) -> None:
        self._now_sec = 0.0
        self._last: dict[str, _Reading] = {}
        self._went_back_at_sec: dict[str, float] = {}

    def goes_back(self, camera: str, stamp: float) -> bool:
        """Whether the stamp is before that of the camera's last frame."""
        return camera in self._last and stamp < self._last[camera].stamp

    def starts_again(self, camera: str, stamp: float) -> bool:
        """Whether, with this stamp, every camera that still sends has just gone back.

        That is a recording in a loop, or a simulator's reset. One camera alone has only restarted.
        """
        lately = self._now_sec - _MAX_LAG_SEC
        return self.goes_back(camera, stamp) and all(
            self._went_back_at_sec.get(name, lately) > lately
            for name, last in self._last.items()
            if name != camera and last.heard_at_sec > lately
        )

    def tick(self, camera: str, stamp: float) -> Tick:
        """Take the stamp, in seconds, of a camera's next frame."""
        last = self._last.get(camera)
        if last is None or stamp < last.stamp:
            time_sec = previous_sec = self._now_sec
            if last is not None:
                self._went_back_at_sec[camera] = self._now_sec
        else:
            time_sec = last.time_sec + (stamp - last.stamp or UNSTAMPED_INTERVAL_SEC)
            time_sec, previous_sec = max(time_sec, self._now_sec - _MAX_LAG_SEC), last.heard_at_sec
        self._now_sec = max(self._now_sec, time_sec)
        self._last[camera] = _Reading(stamp, time_sec, self._now_sec)
        return Tick(self._now_sec, previous_sec)

    def forget(self, camera: str) -> None:
        """Its next frame, if one comes, counts as its first."""
        del self._last[camera]
        self._went_back_at_sec.pop(camera, None)
