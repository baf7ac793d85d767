"""A network on OpenVINO."""

from pathlib import Path
from typing import Any

import numpy as np

from fruit_perception.core.arrays import Array
from fruit_perception.core.errors import InputError
from fruit_perception.core.resizing import resize
from fruit_perception.inference.runtime import ov, shared_core


class OpenVinoNetwork:
    """A `Network` on the CPU, with the arguments and errors of `load_network`.

    It is compiled once, for any size. A copy for one size would be 7% faster, but it rounds
    differently, so results would depend on which of the two a frame meets.
    """

    def __init__(self, file: Path, threads: int, outputs: int | None = None) -> None:
        core = shared_core()
        # Mapped weights would crash a running node when an upgrade replaces their file.
        core.set_property({"ENABLE_MMAP": False})
        try:
            model = core.read_model(file)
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
        options = {
            "INFERENCE_NUM_THREADS": threads,
            # bfloat16 is a tenth faster, but results would then depend on the CPU, and OpenVINO
            # crashes on it when its instruction set is capped.
            "INFERENCE_PRECISION_HINT": "f32",
            # The planner and the arm's controllers share these cores.
            "ENABLE_CPU_PINNING": False,
        }
        try:
            compiled = core.compile_model(steps.build(), "CPU", options)
        except RuntimeError as error:
            cause = str(error).strip().rpartition("\n")[2]
            raise InputError(f"OpenVINO cannot run {file}: {cause}") from error
        self._request = compiled.create_infer_request()
        self._pixels: Array = np.empty(0, np.uint8)

    def __call__(self, pictures: Array) -> list[Array]:
        """As `Network.__call__`."""
        self._input(pictures.shape)[...] = pictures
        return self._outputs()

    def resized(self, picture: Array, size: tuple[int, int]) -> list[Array]:
        """As `Network.resized`."""
        resize(picture, size, self._input((1, size[1], size[0], 3))[0])
        return self._outputs()

    def _input(self, shape: tuple[int, ...]) -> Array:
        """Its memory is kept, as handing OpenVINO a new tensor costs more than a copy."""
        if shape != self._pixels.shape:
            self._pixels = np.empty(shape, np.uint8)
            self._request.set_input_tensor(ov.Tensor(self._pixels, shared_memory=True))
        return self._pixels

    def _outputs(self) -> list[Array]:
        return list(self._request.infer(share_outputs=True).to_dict().values())


def _keep_slices_before_gathers(model: Any) -> None:
    """OpenVINO drops a Slice before GatherElements, and fails on end-to-end -seg and -pose heads.

    A Clamp between the two prevents that, and changes no value.
    """
    for step in model.get_ops():
        if step.get_type_name() == "GatherElements":
            source = step.input_value(0)
            if source.get_node().get_type_name() == "Slice":
                step.input(0).replace_source_output(ov.opset13.clamp(source, -1e30, 1e30).output(0))
