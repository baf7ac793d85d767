"""The thread that runs the pipeline, so that tf, parameters and diagnostics never wait for it."""

import threading
import time
from collections import deque
from collections.abc import Callable
from statistics import median
from typing import Generic, TypeVar

from fruit_perception.settings.input import PAIRING_QUEUE

JobT = TypeVar("JobT")


class Worker(Generic[JobT]):
    """Works in order, and so rides out a hiccup. Past `max_backlog` seconds of waiting work, it
    skips to the newest job."""

    def __init__(
        self, work: Callable[[JobT], None], on_drop: Callable[[], None], max_backlog: float
    ) -> None:
        self.max_backlog = max_backlog
        self._work, self._on_drop = work, on_drop
        self._jobs: deque[JobT] = deque()
        self._durations = deque([0.0], maxlen=9)
        self._changed = threading.Condition()
        self._stopping = False
        self._thread = threading.Thread(target=self._run, name="pipeline", daemon=True)
        self._thread.start()

    def add(self, job: JobT) -> None:
        """Queue a job, and return at once. `on_drop` is called for each one that is skipped."""
        with self._changed:
            self._jobs.append(job)
            is_behind = len(self._jobs) * median(self._durations) >= self.max_backlog
            while len(self._jobs) > (1 if is_behind else PAIRING_QUEUE):
                self._jobs.popleft()
                self._on_drop()
            self._changed.notify()

    def stop(self) -> None:
        """Finish the job in hand, and no other."""
        with self._changed:
            self._stopping = True
            self._changed.notify()
        self._thread.join()

    def _run(self) -> None:
        while True:
            with self._changed:
                self._changed.wait_for(lambda: self._jobs or self._stopping)
                if self._stopping:
                    return
                job = self._jobs.popleft()
            started = time.monotonic()
            self._work(job)
            with self._changed:
                self._durations.append(time.monotonic() - started)
