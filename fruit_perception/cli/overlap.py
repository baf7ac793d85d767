"""Let the steps of a stream work side by side, without changing its order."""

from collections import deque
from collections.abc import Callable, Generator, Iterable
from concurrent.futures import Future, ThreadPoolExecutor
from itertools import repeat, takewhile
from typing import Any, TypeVar

T = TypeVar("T")
U = TypeVar("U")
_AHEAD = 3
_END: Any = object()


def map_ahead(
    function: Callable[[T], U], items: Iterable[T], threads: int = 1
) -> Generator[U, None, None]:
    """As `map`, but in other threads and a few items ahead, so memory stays bounded."""
    pool = ThreadPoolExecutor(threads)
    pending: deque[Future[U]] = deque()
    try:
        for item in items:
            pending.append(pool.submit(function, item))
            if len(pending) >= _AHEAD + threads:
                yield pending.popleft().result()
        while pending:
            yield pending.popleft().result()
    finally:
        pool.shutdown(cancel_futures=True)


def run_ahead(items: Iterable[T]) -> Generator[T, None, None]:
    """The same items, produced in another thread."""
    steps = map_ahead(lambda source: next(source, _END), repeat(iter(items)))
    try:
        yield from takewhile(lambda item: item is not _END, steps)
    finally:
        steps.close()
