"""A network on ONNX Runtime: in INT8 on a CPU, or on an NVIDIA GPU."""

from pathlib import Path
from typing import Any

import numpy as np

from fruit_perception.core.arrays import Array
from fruit_perception.core.errors import InputError
from fruit_perception.core.resizing import resize

_CPU, _CUDA = "CPUExecutionProvider", "CUDAExecutionProvider"
_ONLY_ERRORS = 3
# The two builds install into one folder, so both must go first.
_INSTALL_FOR_GPU = (
    "Install it: pip uninstall -y onnxruntime onnxruntime-gpu && "
    'pip install "onnxruntime-gpu[cuda,cudnn]". For a Jetson, see docs/deployment.md.'
)


class OnnxNetwork:
    """A `Network` with the arguments and errors of `load_network`.

    `device` is "onnxruntime" for the CPU, "cuda" or "cuda:N".
    """

    def __init__(self, file: Path, device: str, threads: int, outputs: int | None = None) -> None:
        self._is_on_gpu = device.startswith("cuda")
        self._session = _open_session(file, device, threads)
        (pictures,) = self._session.get_inputs()
        height, width = pictures.shape[2:]
        is_fixed = isinstance(height, int) and isinstance(width, int)
        self.fixed_size = (width, height) if is_fixed else None
        self._input_name = pictures.name
        self._output_names = [each.name for each in self._session.get_outputs()[:outputs]]
        self._batch: Array = np.empty((0, 3, 0, 0), np.float32)

    def __call__(self, pictures: Array) -> list[Array]:
        """As `Network.__call__`."""
        planes, count = pictures.transpose(0, 3, 1, 2), len(pictures)
        if planes.shape[1:] != self._batch.shape[1:] or count > len(self._batch):
            capacity = 1 << (count - 1).bit_length()
            self._batch = np.zeros((capacity, *planes.shape[1:]), np.float32)
        np.divide(planes, np.float32(255), out=self._batch[:count], dtype=np.float32)
        # cuDNN plans each convolution again whenever the shape changes, so a GPU gets spare rows.
        batch = self._batch if self._is_on_gpu else self._batch[:count]
        outputs = self._session.run(self._output_names, {self._input_name: batch})
        return [output[:count] for output in outputs]

    def resized(self, picture: Array, size: tuple[int, int]) -> list[Array]:
        """As `Network.resized`."""
        return self(resize(picture, size)[None])


def _open_session(file: Path, device: str, threads: int) -> Any:
    is_on_gpu = device.startswith("cuda")
    runtime = _runtime(is_on_gpu)
    options = runtime.SessionOptions()
    options.intra_op_num_threads, options.log_severity_level = threads, _ONLY_ERRORS
    # The planner and the arm's controllers share these cores.
    options.add_session_config_entry("session.force_spinning_stop", "1")
    provider: tuple[str, dict[str, str]] = (_CPU, {})
    if is_on_gpu:
        # CUDA has no INT8 convolutions here. This turns the weights into floats once, at the start.
        options.add_session_config_entry("session.disable_quant_qdq", "1")
        provider = _CUDA, _cuda_options(device)
    remedy = " Check the GPU and its driver with nvidia-smi, or set device to cpu." * is_on_gpu
    try:
        session = runtime.InferenceSession(str(file), options, [provider], enable_fallback=False)
    except Exception as error:  # Its errors have no other base class.
        cause = str(error).strip().partition("\n")[0]
        raise InputError(f"ONNX Runtime cannot run {file} ({device}): {cause}{remedy}") from error
    # If a CUDA library is missing, it only logs that, and takes the CPU.
    if provider[0] not in session.get_providers():
        raise InputError(f"ONNX Runtime could not start CUDA on {device!r}.{remedy}")
    return session


def _runtime(is_on_gpu: bool) -> Any:
    lacks_gpu = InputError(f"device cuda needs ONNX Runtime's GPU build. {_INSTALL_FOR_GPU}")
    try:
        import onnxruntime
    except ImportError as error:
        lacks_cpu = InputError("This device needs ONNX Runtime: pip install onnxruntime")
        raise (lacks_gpu if is_on_gpu else lacks_cpu) from error
    if is_on_gpu:
        if _CUDA not in onnxruntime.get_available_providers():
            raise lacks_gpu
        onnxruntime.preload_dlls()  # Those that pip installed are not on the library path.
    return onnxruntime


def _cuda_options(device: str) -> dict[str, str]:
    return {
        "device_id": device.partition(":")[2] or "0",
        # The default times every algorithm for each new shape, so results would depend on timing.
        "cudnn_conv_algo_search": "HEURISTIC",
        # Its ten bits would move many values to another INT8 step than on a CPU.
        "use_tf32": "0",
    }
