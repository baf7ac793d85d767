"""A network on OpenVINO."""

from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import Path
from typing import Any

import numpy as np

from fruit_perception.core.arrays import Array
from fruit_perception.core.errors import InputError
from fruit_perception.core.resizing import resize
from fruit_perception.inference.runtime import ov, shared_core


class _Request:
    """Keeps its input's memory, as handing OpenVINO a new tensor costs more than a copy."""

    def __init__(self, compiled: Any) -> None:
        self._request = compiled.create_infer_request()
        self.pixels: Array = np.empty(0, np.uint8)

    def reshape(self, shape: tuple[int, ...]) -> None:
        if shape != self.pixels.shape:
            self.pixels = np.empty(shape, np.uint8)
            self._request.set_input_tensor(ov.Tensor(self.pixels, shared_memory=True))

    def outputs(self) -> list[Array]:
        return list(self._request.infer(share_outputs=True).to_dict().values())


class OpenVinoNetwork:
    """A `Network` on the CPU, with the arguments and errors of `load_network`."""

    def __init__(self, file: Path, threads: int, outputs: int | None = None) -> None:
        self._core = shared_core()
        # Mapped weights would crash a running node when an upgrade replaces their file.
        self._core.set_property({"ENABLE_MMAP": False})
        try:
            model = self._core.read_model(file)
        except RuntimeError as error:
            raise InputError(f"{file} is not a readable OpenVINO or ONNX network.") from error
        model = ov.Model(model.get_results()[:outputs], model.get_parameters())
        _keep_slices_before_gathers(model)
        _, _, height, width = model.input().get_partial_shape()
        fixed = height.is_static and width.is_static
        self.fixed_size = (width.get_length(), height.get_length()) if fixed else None

        steps = ov.preprocess.PrePostProcessor(model)
        steps.input().tensor().set_element_type(ov.Type.u8).set_layout(ov.Layout("NHWC"))
        steps.input().model().set_layout(ov.Layout("NCHW"))
        steps.input().preprocess().convert_element_type(ov.Type.f32).scale(255.0)
        self._model = steps.build()
        self._options = {
            "INFERENCE_NUM_THREADS": threads,
            # bfloat16 is a tenth faster, but results would then depend on the CPU, and OpenVINO
            # crashes on it when its instruction set is capped.
            "INFERENCE_PRECISION_HINT": "f32",
            # The planner and the arm's controllers share these cores.
            "ENABLE_CPU_PINNING": False,
        }
        try:
            self._for_any_size = self._compiled(self._model)
        except RuntimeError as error:
            cause = str(error).strip().rpartition("\n")[2]
            raise InputError(f"OpenVINO cannot run {file}: {cause}") from error
        # Floating-point sums depend on the kernel, and a replay must not depend on timing.
        is_int8 = any(step.get_type_name() == "FakeQuantize" for step in model.get_ops())
        self._is_exact = is_int8 and not fixed
        self._last_shape: tuple[int, ...] = ()
        self._usual_shape: tuple[int, ...] = ()
        self._for_usual_size: Future[_Request] | None = None

    def __call__(self, pictures: Array) -> list[Array]:
        """As `Network.__call__`."""
        request = self._request(pictures.shape)
        request.pixels[...] = pictures
        return request.outputs()

    def resized(self, picture: Array, size: tuple[int, int]) -> list[Array]:
        """As `Network.resized`. An INT8 network is also compiled for a size that repeats."""
        shape = (1, size[1], size[0], 3)
        if self._is_exact and not self._usual_shape and shape == self._last_shape:
            self._specialise(shape)
        self._last_shape = shape
        request = self._request(shape)
        resize(picture, size, request.pixels[0])
        return request.outputs()

    def _request(self, shape: tuple[int, ...]) -> _Request:
        request, faster = self._for_any_size, self._for_usual_size
        if shape == self._usual_shape and faster is not None and faster.done():
            request = faster.result()
        request.reshape(shape)
        return request

    def _specialise(self, shape: tuple[int, ...]) -> None:
        """Compiled for one size it gives the same numbers 15% sooner. No frame waits for that."""
        model = self._model.clone()
        model.reshape(shape)
        compiler = ThreadPoolExecutor(1)
        self._usual_shape, self._for_usual_size = shape, compiler.submit(self._compiled, model)
        compiler.shutdown(wait=False)

    def _compiled(self, model: Any) -> _Request:
        return _Request(self._core.compile_model(model, "CPU", self._options))


def _keep_slices_before_gathers(model: Any) -> None:
    """OpenVINO drops a Slice before GatherElements, and fails on end-to-end -seg and -pose heads.

    A Clamp between the two prevents that, and changes no value.
    """
    for step in model.get_ops():
        if step.get_type_name() == "GatherElements":
            source = step.input_value(0)
            if source.get_node().get_type_name() == "Slice":
                step.input(0).replace_source_output(ov.opset13.clamp(source, -1e30, 1e30).output(0))
