"""Endless batches of training samples, which worker processes compose and vary."""

from collections import deque
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import islice
from typing import Any

import numpy as np
from numpy.random import Generator
from torch import Tensor
from torch.utils.data import DataLoader, IterableDataset, get_worker_info

from fruit_perception.core.arrays import Array
from recipes.supply.chance import any_of

_POOL_BATCHES = 6


@dataclass
class Samples(IterableDataset[tuple[Array, ...]]):
    """Composing costs more than learning, so each composition is varied about `uses` times.

    `vary` gives a sample's arrays, of which the first is the 8-bit picture.
    """

    compose: Callable[[Generator], Any]
    vary: Callable[[Any, Generator], tuple[Array, ...]]
    batch: int
    uses: int
    seed: int

    def __iter__(self) -> Iterator[tuple[Array, ...]]:
        worker = get_worker_info()
        rng = np.random.default_rng([self.seed, worker.id if worker else 0])
        pool: deque[Any] = deque(maxlen=_POOL_BATCHES * self.batch)
        while True:
            pool.append(self.compose(rng))
            yield self.vary(pool[-1], rng)
            for _ in range(self.uses - 1 if len(pool) > self.batch else 0):
                yield self.vary(any_of(rng, pool), rng)

    def batches(self, workers: int, device: str) -> Iterator[list[Tensor]]:
        """Each of a sample's arrays stacked, on the device. 0 `workers` uses this process."""
        context = "fork" if workers else None  # Forked workers share the stock's memory.
        loader = DataLoader(
            self, self.batch, num_workers=workers, multiprocessing_context=context,
            pin_memory=device != "cpu",
        )  # fmt: skip
        for batch in loader:
            yield [each.to(device, non_blocking=True) for each in batch]

    def for_calibration(self, batches: int, size: int) -> list[Array]:
        """Inputs for INT8's ranges. Those of one farm's own light would clip another's."""
        loader = islice(DataLoader(self, size), batches)
        return [network_input(pictures).contiguous().numpy() for pictures, *_ in loader]


def network_input(pictures: Tensor) -> Tensor:
    """8-bit RGB (N, H, W, 3) as (N, 3, H, W) from 0 to 1."""
    return pictures.permute(0, 3, 1, 2) / 255
