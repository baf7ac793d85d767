"""A network on OpenVINO."""

from pathlib import Path

from fruit_perception.arrays import Array
from fruit_perception.errors import InputError
from fruit_perception.inference.runtime import ov
from fruit_perception.resizing import resize


class CpuNetwork:
    def __init__(self, file: Path, threads: int) -> None:
        core = ov.Core()
        try:
            model = core.read_model(file)
        except RuntimeError as error:
            raise InputError(f"{file} is not a readable OpenVINO or ONNX network.") from error
        _, _, height, width = model.input().get_partial_shape()
        fixed = height.is_static and width.is_static
        self.fixed_size = (width.get_length(), height.get_length()) if fixed else None

        steps = ov.preprocess.PrePostProcessor(model)
        steps.input().tensor().set_element_type(ov.Type.u8).set_layout(ov.Layout("NHWC"))
        steps.input().model().set_layout(ov.Layout("NCHW"))
        steps.input().preprocess().convert_element_type(ov.Type.f32).scale(255.0)
        options = {
            "INFERENCE_NUM_THREADS": threads,
            # bfloat16, the default where a CPU has it, rounds a box's edge to four pixels.
            "INFERENCE_PRECISION_HINT": "f32",
            # The planner and the arm's controllers share these cores.
            "ENABLE_CPU_PINNING": False,
        }
        self._request = core.compile_model(steps.build(), "CPU", options).create_infer_request()

    def __call__(self, pictures: Array) -> list[Array]:
        outputs = self._request.infer([pictures], share_inputs=True, share_outputs=True)
        return list(outputs.values())

    def resized(self, picture: Array, size: tuple[int, int]) -> list[Array]:
        return self(resize(picture, size)[None])
