"""Run a network on the device that the settings name."""

from collections.abc import Callable
from pathlib import Path
from typing import Any, Protocol

from fruit_perception.core.arrays import Array


class Network(Protocol):
    """A network over RGB pictures. It was built for (N, 3, H, W) floats from 0 to 1."""

    fixed_size: tuple[int, int] | None
    """The only (width, height) that it takes, if there is only one."""

    def __call__(self, pictures: Array) -> list[Array]:
        """The outputs for uint8 pictures (N, H, W, 3). The next call may overwrite them."""

    def resized(self, picture: Array, size: tuple[int, int]) -> list[Array]:
        """The outputs for one picture (H, W, 3), scaled to (width, height) first."""


def load_network(file: Path, build_module: Callable[[], Any], device: str, threads: int) -> Network:
    """On a CPU, the OpenVINO or ONNX `file`; on a GPU, the torch module with its weights."""
    if device == "cpu":
        from fruit_perception.inference.cpu import CpuNetwork

        return CpuNetwork(file, threads)
    from fruit_perception.inference.cuda import CudaNetwork

    return CudaNetwork(build_module(), device)
