"""The thread that runs the pipeline, so that tf, parameters and diagnostics never wait for it."""

import threading
import time
from collections import deque
from collections.abc import Callable
from statistics import fmean
from typing import Generic, TypeVar

from fruit_perception.settings.input import PAIRING_QUEUE

SourceT = TypeVar("SourceT")
JobT = TypeVar("JobT")
_TIMED_JOBS = 16


class Worker(Generic[SourceT, JobT]):
    """Works in order, and so rides out a hiccup. Past `max_backlog` seconds of waiting work, it
    skips to each source's newest job."""

    def __init__(
        self, work: Callable[[SourceT, JobT], None], on_drop: Callable[[SourceT], None],
        max_backlog: float,
    ) -> None:  # fmt: skip
        self.max_backlog = max_backlog
        self._work, self._on_drop = work, on_drop
        self._jobs: deque[tuple[SourceT, JobT]] = deque()
        self._durations = deque([0.0], maxlen=_TIMED_JOBS)
        self._changed = threading.Condition()
        self._stopping = False
        self._thread = threading.Thread(target=self._run, name="pipeline", daemon=True)
        self._thread.start()

    def add(self, source: SourceT, job: JobT) -> None:
        """Queue a job, and return at once. `on_drop` is called for each one that is skipped."""
        with self._changed:
            self._jobs.append((source, job))
            is_behind = self._waiting_sec() >= self.max_backlog
            own = [each for each in self._jobs if each[0] is source]
            for skipped in own[: -1 if is_behind else -PAIRING_QUEUE]:
                self._jobs.remove(skipped)
                self._on_drop(source)
            self._changed.notify()

    def stop(self) -> None:
        """Finish the job in hand, and no other."""
        with self._changed:
            self._stopping = True
            self._changed.notify()
        self._thread.join()

    def _waiting_sec(self) -> float:
        """By the mean, as a median would overlook the keyframes. One job may have been a hiccup."""
        durations = sorted(self._durations)[: _TIMED_JOBS - 1]
        usual_sec = fmean(durations)
        # The frame after a skip is a keyframe, so skipping cannot save that one's extra time.
        return max(0.0, len(self._jobs) * usual_sec - (durations[-1] - usual_sec))

    def _run(self) -> None:
        while True:
            with self._changed:
                self._changed.wait_for(lambda: self._jobs or self._stopping)
                if self._stopping:
                    return
                job = self._jobs.popleft()
            started = time.monotonic()
            self._work(*job)
            with self._changed:
                self._durations.append(time.monotonic() - started)
