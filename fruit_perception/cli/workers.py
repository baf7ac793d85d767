"""Run tasks in processes, and go on when one of those dies.

In the standard library's pools, a worker's death fails every task or loses its own.
"""

import multiprocessing
import os
import signal
import sys
import threading
from collections import deque
from collections.abc import Callable, Generator, Sequence
from contextlib import suppress
from multiprocessing.connection import Connection, wait
from typing import Any, TypeVar, cast

T = TypeVar("T")
U = TypeVar("U")
MOST_TRIES = 3
_CLEANING_SEC = 10


class LostWorkerError(Exception):
    """A task whose worker died at each try."""


def usable_cores() -> int:
    """How many this process may run on."""
    return len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1


def map_in_processes(
    function: Callable[[T], U], tasks: Sequence[T], processes: int
) -> Generator[tuple[T, U | LostWorkerError], None, None]:
    """Each task with its result, in the order in which they end. Closing it stops the workers."""
    # A fork would copy the locks of libraries' threads, and not the threads.
    context = multiprocessing.get_context("spawn")
    waiting = deque((task, 1) for task in tasks)
    workers: dict[Any, Any] = {}
    busy: dict[Any, tuple[T, int]] = {}
    try:
        while waiting or busy:
            while waiting and len(busy) < processes:
                pipe = next((each for each in workers if each not in busy), None)
                if pipe is None:
                    pipe, far_end = context.Pipe()
                    worker = context.Process(target=_serve, args=(function, far_end))
                    worker.start()
                    workers[pipe] = worker
                    far_end.close()
                busy[pipe] = waiting.popleft()
                with suppress(OSError):  # A dead worker shows when it is read from.
                    pipe.send(busy[pipe][0])
            for pipe in cast(list[Connection], wait(list(busy))):
                task, tries = busy.pop(pipe)
                try:
                    result = pipe.recv()
                except (EOFError, OSError):
                    (worker := workers.pop(pipe)).join()
                    if tries < MOST_TRIES:
                        waiting.append((task, tries + 1))
                        continue
                    result = LostWorkerError(
                        f"Its worker died {tries} times, last with code {worker.exitcode}. "
                        "If memory ran out, lower --jobs."
                    )
                yield task, result
    finally:
        for worker in workers.values():
            worker.terminate()
        for worker in workers.values():
            worker.join(_CLEANING_SEC)
            worker.kill()


def _serve(function: Callable[[T], U], pipe: Connection) -> None:
    # Ctrl-C reaches every process. The parent then ends the workers, which clean up.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, _leave)
    threading.Thread(target=_end_with_parent, daemon=True).start()
    with suppress(EOFError, BrokenPipeError):
        while True:
            pipe.send(function(pipe.recv()))


def _leave(number: int, _: object) -> None:
    signal.signal(number, signal.SIG_IGN)
    sys.exit(128 + number)


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os.kill(os.getpid(), signal.SIGTERM)
