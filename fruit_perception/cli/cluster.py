"""Run tasks on a Ray cluster that the user has started. It needs the extra `cluster`."""

import logging
import os
import signal
from collections import deque
from collections.abc import Callable, Generator, Sequence
from typing import Any, TypeVar

from fruit_perception.cli.workers import MOST_TRIES, LostWorkerError
from fruit_perception.core.errors import InputError

T = TypeVar("T")
U = TypeVar("U")
_MOST_AT_ONCE = 2000


def map_on_cluster(
    function: Callable[[T], U],
    tasks: Sequence[T],
    address: str,
    at_once: int | None,
    needs_gpu: bool,
) -> Generator[tuple[T, U | LostWorkerError], None, None]:
    """As `map_in_processes`, with one core a task. Raises InputError if there is no cluster."""
    ray = _connected(address)
    try:
        # Without max_calls, Ray would start a new worker for each task that has a GPU.
        remote = ray.remote(
            num_cpus=1, num_gpus=int(needs_gpu), max_retries=MOST_TRIES - 1, max_calls=0
        )(function)
        waiting = deque(tasks)
        running: dict[Any, T] = {}
        while waiting or running:
            while waiting and len(running) < (at_once or _MOST_AT_ONCE):
                running[remote.remote(waiting[0])] = waiting[0]
                waiting.popleft()
            (done,), _ = ray.wait(list(running))
            try:
                result = ray.get(done)
            except ray.exceptions.RayError as error:
                result = LostWorkerError(f"Ray could not run it. {error}")
            yield running.pop(done), result
    finally:
        ray.shutdown()


def _connected(address: str) -> Any:
    # Ray takes "local" as an order to start a cluster, which would open ports.
    if address != "auto" and ":" not in address:
        raise InputError(f"--ray takes a running cluster's HOST:PORT, or auto, not {address!r}.")
    os.environ["RAY_USAGE_STATS_ENABLED"] = "0"
    try:
        import ray
    except ModuleNotFoundError as error:
        raise InputError('--ray needs Ray. In the checkout: pip install ".[cluster]"') from error
    ours = signal.getsignal(signal.SIGTERM)
    try:
        ray.init(address, logging_level=logging.ERROR, log_to_driver=False)
    except (ConnectionError, ValueError, RuntimeError) as error:
        raise InputError(f"Cannot join the Ray cluster at {address}: {error}") from error
    signal.signal(signal.SIGTERM, ours)  # Ray's own would change the exit code.
    return ray
