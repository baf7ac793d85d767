"""Run a network on the device that the settings name.

Import this package before OpenVINO, NNCF or ONNX Runtime. Each reports its use to its maker
unless it is told otherwise before its import.
"""

import os
import platform
import sys
from pathlib import Path
from typing import Protocol

from fruit_perception.core.arrays import Array

sys.modules["openvino_telemetry"] = None  # type: ignore[assignment]
os.environ["ORT_DISABLE_TELEMETRY"] = "1"


class Network(Protocol):
    """A network over RGB pictures. It was built for (N, 3, H, W) floats from 0 to 1."""

    fixed_size: tuple[int, int] | None
    """The only (width, height) that it takes, if there is only one."""

    def __call__(self, pictures: Array) -> list[Array]:
        """The outputs for uint8 pictures (N, H, W, 3). The next call may overwrite them."""

    def resized(self, picture: Array, size: tuple[int, int]) -> list[Array]:
        """The outputs for one picture (H, W, 3), scaled to (width, height) first."""


def load_network(file: Path, device: str, threads: int, outputs: int | None = None) -> Network:
    """An ONNX `file`, or OpenVINO's .xml, on a `device` as in the settings.

    It gives its first `outputs`, by default all. Raises InputError if the file is unreadable, or
    if the device cannot be used.
    """
    if device == "cpu":
        # On Arm, OpenVINO computes INT8 networks in floating point.
        is_arm = platform.machine().lower() in ("aarch64", "arm64")
        device = "onnxruntime" if is_arm and file.suffix != ".xml" else "openvino"
    if device == "openvino":
        from fruit_perception.inference.openvino_network import OpenVinoNetwork

        return OpenVinoNetwork(file, threads, outputs)
    from fruit_perception.inference.onnx_network import OnnxNetwork

    return OnnxNetwork(file, device, threads, outputs)
