"""What the cameras show, handed from their thread to the picker's, and how old it is."""

import math
import time
from collections import deque
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Protocol

from fruit_perception.core.errors import InputError
from fruit_perception.core.followed import MEASURED, Followed
from fruit_perception.core.frame import Frame
from fruit_perception.core.target import (
    CAMERA_FAULT,
    NO_DEPTH,
    Obstacles,
    PerceptionResult,
    Target,
    camera_fault,
)
from fruit_perception.harvest.outcome import Outcome, PickError
from fruit_perception.io.recent_frames import (
    RecentFrames,
    failed_pick_folder,
    keep_frames,
    within_budget,
)
from fruit_perception.settings.robot import RobotSettings
from fruit_perception.stages.robot.stored import with_drawn_robot

KEPT_MEASUREMENTS = 200


@dataclass(frozen=True, eq=False)
class View:
    """The targets of one frame, in the fixed frame and in picking order. `stamp` is in seconds.

    `View.of` fills in everything. With `warnings` left at None, a frozen or blind camera goes
    unnoticed. The fields after it are those of `PerceptionResult`, and the result's frame.
    """

    stamp: float
    targets: Sequence[Target]
    warnings: Sequence[str] | None = None
    camera: str = ""
    obstacles: Obstacles | None = None
    followed: Followed | None = None
    frame: Frame | None = None

    @classmethod
    def of(cls, result: PerceptionResult, frame: Frame | None = None) -> "View":
        """With `frame`, a failed pick keeps its last seconds on the disk."""
        return cls(
            result.stamp, result.targets, result.warnings, result.camera, result.obstacles,
            result.followed, frame,
        )  # fmt: skip


class Clock(Protocol):
    """What the picker needs of the module `time`. A simulation gives its own."""

    def monotonic(self) -> float:
        """Seconds that never go back."""

    def sleep(self, seconds: float, /) -> None:
        """Let so much time pass."""


@dataclass
class _Camera:
    """Its last sound view, its last one that lacks only depth, and its last fault."""

    sound: tuple[View, float] | None = None
    depthless: tuple[View, float] | None = None
    fault: tuple[str, float] = "", -math.inf


class Sight:
    """Takes the views of one or several cameras. Times are in seconds.

    Args:
        now: The clock that stamps the frames.
        clock: It times silence and waits, since `now` may pause.
        follow: `Perception.follow`, or the like. It is called on the picker's thread.
    """

    def __init__(
        self, now: Callable[[], float] = time.time, clock: Clock = time,
        follow: Callable[[int | None], object] | None = None,
    ) -> None:  # fmt: skip
        self.now, self.clock = now, clock
        self.newest_map: Obstacles | None = None
        self.measurements: deque[Followed] = deque(maxlen=KEPT_MEASUREMENTS)
        self._follow = follow
        self._cameras: dict[str, _Camera] = {}
        self._frames = RecentFrames()

    def see(self, view: View) -> None:
        """Take a frame. One with a camera fault, or with the last one's stamp, is as silence."""
        if view.frame:
            self._frames.add(view.frame)
            view = replace(view, frame=None)
        if view.followed:
            self.see_followed(view.followed)
        camera, arrival = self._cameras.setdefault(view.camera, _Camera()), self.clock.monotonic()
        faults = [each for each in view.warnings or () if camera_fault([each])]
        if not faults:
            self.newest_map = view.obstacles or self.newest_map
            camera.sound = _unless_repeated(camera.sound, view, arrival)
            return
        camera.fault = faults[0], arrival
        if all(each.startswith(CAMERA_FAULT + NO_DEPTH) for each in faults):
            camera.depthless = _unless_repeated(
                camera.depthless, replace(view, targets=[]), arrival
            )

    def see_followed(self, followed: Followed) -> None:
        """Take the followed fruit. Only a new measurement counts, and never a prediction."""
        is_repeated = self.measurements and self.measurements[-1].stamp == followed.stamp
        if followed.state == MEASURED and not is_repeated:
            self.measurements.append(followed)

    def follow(self, fruit_id: int | None) -> bool:
        """Ask perception to follow that fruit, or none. Gives whether it agreed."""
        try:
            if self._follow:
                self._follow(fruit_id)
        except InputError:
            return False
        return self._follow is not None

    def hold_frames(self, log_folder: Path, budget_mb: float) -> Callable[[], str]:
        """Set the last seconds aside. The function that it gives writes them, which takes a while.

        That gives their folder, relative to `log_folder`, or "". It raises OSError.
        """
        frames = within_budget(self._frames.snapshot(), budget_mb)
        if not frames:
            return lambda: ""
        folder = failed_pick_folder(log_folder)

        def write() -> str:
            keep_frames(with_drawn_robot(frames, RobotSettings()), folder, budget_mb)
            return folder.relative_to(log_folder).as_posix()

        return write

    def is_heard(self, arrival: float, timeout: float) -> bool:
        """Whether what came at that time of `clock` still counts."""
        return self.clock.monotonic() - arrival <= timeout

    def fault(self, timeout: float, cameras: Collection[str] = ()) -> str:
        """A fault that came in the last `timeout` seconds, of those cameras or any. Or ""."""
        faults = (each.fault for name, each in self._all() if not cameras or name in cameras)
        return next((text for text, at in faults if text and self.is_heard(at, timeout)), "")

    def views(
        self, timeout: float, needed: Collection[str] = (), needs_depth: bool = True
    ) -> dict[str, View]:
        """By camera, the last sound view of each that gave one in the last `timeout` seconds.

        Raises PickError if there is none, or none of the `needed` cameras.
        """
        views = {}
        for name, camera in self._all():
            heard = [camera.sound] if needs_depth else [camera.sound, camera.depthless]
            last = max(filter(None, heard), key=lambda each: each[1], default=None)
            if last and self.is_heard(last[1], timeout):
                views[name] = last[0]
        if any(not needed or name in needed for name in views):
            return views
        silence = f"No targets for over {timeout:g} s."
        if views:
            silence += " The cameras that still work have not seen this fruit."
        elif not self._cameras:
            silence = "No targets have arrived."
        raise PickError(Outcome.CAMERA_SILENT, self.fault(timeout, needed) or silence)

    def _all(self) -> list[tuple[str, _Camera]]:
        return list(self._cameras.items())  # A copy, since another thread may add one.


def _unless_repeated(
    last: tuple[View, float] | None, view: View, arrival: float
) -> tuple[View, float]:
    return last if last and last[0].stamp == view.stamp else (view, arrival)
