"""Keep libraries' thread pools asleep in a process that is ours."""

from collections.abc import Iterator
from contextlib import contextmanager

import cv2
from threadpoolctl import threadpool_limits


@contextmanager
def without_library_threads() -> Iterator[None]:
    """Our steps are small, yet each wakes OpenCV's or BLAS's threads, which then spin.

    After a single 3x3 inverse, OpenBLAS spins for a tenth of a second. OpenCV keeps its one thread.
    """
    cv2.setNumThreads(1)
    with threadpool_limits(1, "blas"):
        yield
