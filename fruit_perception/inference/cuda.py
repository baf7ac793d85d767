"""A network on a GPU: half precision, with scaling and inference in one captured graph."""

import warnings
from collections.abc import Callable
from functools import lru_cache

import torch
from torch import Tensor, nn
from torch.nn.functional import interpolate

from fruit_perception.core.arrays import Array
from fruit_perception.core.errors import InputError

_KEPT_GRAPHS = 24


class CudaNetwork:
    """A `Network` on a `device` such as "cuda:0". Raises InputError if there is no such GPU."""

    fixed_size: tuple[int, int] | None = None

    def __init__(self, module: nn.Module, device: str) -> None:
        self._device = torch.device(device)
        if (self._device.index or 0) >= torch.cuda.device_count():
            raise InputError(f"There is no GPU {device!r} here. Set device to cpu.")
        self._module = module.eval().half().to(self._device, memory_format=torch.channels_last)  # type: ignore[call-overload]
        self._graph = lru_cache(_KEPT_GRAPHS)(self._capture)

    def __call__(self, pictures: Array) -> list[Array]:
        """As `Network.__call__`. The first call with a new shape waits for its capture."""
        # Batches grow in powers of two, so that a few graphs serve any number of fruit.
        count = len(pictures)
        capacity = max(16, 1 << (count - 1).bit_length()) if count > 1 else 1
        return self._graph((capacity, *pictures.shape[1:]), None)(pictures)

    def resized(self, picture: Array, size: tuple[int, int]) -> list[Array]:
        """As `Network.resized`. The GPU scales the picture."""
        return self._graph((1, *picture.shape), size)(picture[None])

    def _forward(self, pictures: Tensor, size: tuple[int, int] | None) -> list[Tensor]:
        batch = pictures.permute(0, 3, 1, 2).float() / 255
        if size:
            halved = batch.shape[3] > 2.2 * size[0]
            batch = interpolate(batch, size[::-1], mode="bilinear", antialias=halved)
        outputs = self._module(batch.half())
        return [each.float() for each in ([outputs] if torch.is_tensor(outputs) else outputs)]

    def _capture(
        self, shape: tuple[int, ...], size: tuple[int, int] | None
    ) -> Callable[[Array], list[Array]]:
        on_device = torch.zeros(shape, dtype=torch.uint8, device=self._device)
        graph = torch.cuda.CUDAGraph()
        with torch.no_grad(), torch.cuda.device(self._device):
            # Lazy set-up, such as cuDNN's, must happen before the capture.
            self._forward(on_device, size)
            with torch.cuda.graph(graph):
                outputs = self._forward(on_device, size)

        def run(pictures: Array) -> list[Array]:
            with warnings.catch_warnings():
                # A message's buffer is read-only, and it is only read.
                warnings.filterwarnings("ignore", "The given NumPy array is not writable")
                on_device[: len(pictures)].copy_(torch.from_numpy(pictures))
            graph.replay()
            return [output[: len(pictures)].cpu().numpy() for output in outputs]

        return run
