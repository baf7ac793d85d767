"""Worker processes that cut, draw and render patches while the network trains."""

import multiprocessing
import random
from collections.abc import Callable, Sequence
from concurrent.futures import ProcessPoolExecutor, wait
from functools import partial

import cv2

from recipes.inspector.drawn import drawn_patches
from recipes.inspector.patches import Patch
from recipes.inspector.photos import photo_patches
from recipes.inspector.renders import rendered_patches
from recipes.masked import MaskedPhoto

Task = Callable[[], list[Patch]]
_DRAWINGS_A_PHOTO = 0.25
# Rendering is slow, so most of it comes after the photos are done.
_EARLY_RENDERS = 150
_HEAD_START = 200


class Supply:
    def __init__(
        self, photos: Sequence[MaskedPhoto], renders: int, workers: int, seed: int
    ) -> None:
        rng = random.Random(seed)

        def seeded(make: Callable[[int], list[Patch]], count: int) -> list[Task]:
            return [partial(make, rng.getrandbits(30)) for _ in range(count)]

        rendering = seeded(rendered_patches, renders)
        tasks: list[Task] = [partial(photo_patches, each, rng.getrandbits(30)) for each in photos]
        tasks += seeded(drawn_patches, 1 + int(_DRAWINGS_A_PHOTO * len(photos)))
        tasks += rendering[:_EARLY_RENDERS]
        rng.shuffle(tasks)
        head_start = min(_HEAD_START, len(tasks))
        tasks += rendering[_EARLY_RENDERS:]
        context = multiprocessing.get_context("spawn")
        self._pool = ProcessPoolExecutor(workers, context, cv2.setNumThreads, (1,))
        self._pending = [self._pool.submit(task) for task in tasks]
        wait(self._pending[:head_start])

    def take(self) -> list[Patch]:
        """The patches that were finished since the last call."""
        patches = []
        while self._pending and self._pending[0].done():
            patches += self._pending.pop(0).result()
        return patches

    def close(self) -> None:
        self._pool.shutdown(cancel_futures=True)
        self._pending.clear()
