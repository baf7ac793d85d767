"""Open an Ultralytics .pt or .onnx file as a detector. Masks and keypoints are left out."""

import ast
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property, partial
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from fruit_perception.core.errors import InputError
from fruit_perception.inference.detector_model import NETWORK_FILE, DetectorModel, unsupported_task
from fruit_perception.stages.detect.view import STRIDE

_USUAL_SIZE = 640


@dataclass(frozen=True)
class _Converted(DetectorModel):
    """A file that a CPU runs after a conversion, which lasts as long as this object."""

    convert: Callable[[Path], Path] = field(kw_only=True)
    """Writes the network into a folder, and gives its file."""

    @cached_property
    def _conversion(self) -> tuple[TemporaryDirectory[str], Path]:
        folder = TemporaryDirectory()
        return folder, self.convert(Path(folder.name))

    @property
    def network_file(self) -> Path:
        return self._conversion[1]


def open_checkpoint(path: Path) -> DetectorModel:
    """A .pt file. Raises InputError without the `train` extra, or if it is no YOLO detector."""
    if not all(map(find_spec, ("ultralytics", "onnx"))):
        raise InputError(
            f'{path} needs torch: pip install ".[train]". A model folder or .onnx file does not.'
        )
    from fruit_perception.learning.networks.checkpoint import read_checkpoint

    module, image_size = read_checkpoint(path)
    names = tuple(str(name) for _, name in sorted(module.names.items()))
    network = Path(str(getattr(module, "yaml", {}).get("yaml_file", ""))).stem
    size = image_size or _USUAL_SIZE

    def convert(folder: Path) -> Path:
        from fruit_perception.learning.export.onnx_file import export_detector_onnx

        export_detector_onnx(module, folder / "model.onnx")
        return folder / "model.onnx"

    return _Converted(path, names, size, lambda: module, network, convert=convert)


def open_onnx(path: Path) -> DetectorModel:
    """An .onnx file with Ultralytics' metadata. Raises InputError if it is no YOLO detector."""
    from fruit_perception.inference.runtime import ov

    try:
        graph = ov.Core().read_model(path)
    except RuntimeError as error:
        raise InputError(f"{path} is not a readable ONNX network.") from error

    def stated(key: str) -> Any:
        """Ultralytics writes its metadata as Python literals, or as bare words."""
        if not graph.has_rt_info(["framework", key]):
            return None
        text = graph.get_rt_info(["framework", key]).astype(str)
        try:
            return ast.literal_eval(text)
        except (ValueError, SyntaxError, TypeError, RecursionError, MemoryError):
            return text

    def refuse_module() -> Any:
        raise InputError(f"{path} can only run, on a CPU. Give the .pt or folder it came from.")

    names, size, class_map = stated("names"), stated("imgsz"), stated("class_map")
    if not isinstance(names, dict) or set(names) != set(range(len(names))):
        raise InputError(f"{path} does not list its classes, as Ultralytics' exports do.")
    task = "RT-DETR" if stated("head") == "RTDETRDecoder" else stated("task") or "detect"
    if task not in ("detect", "segment", "pose"):
        raise InputError(f"{path}: {unsupported_task(task)}")
    takes, gives = graph.inputs[0].get_partial_shape(), graph.outputs[0].get_partial_shape()
    if len(graph.inputs) > 1 or not takes.compatible(ov.PartialShape([1, 3, -1, -1])):
        raise InputError(f"{path} takes {takes}, not one RGB picture. Export it with batch=1.")
    if takes[2].is_dynamic and stated("stride") not in (None, 8, 16, STRIDE):
        raise InputError(f"{path} has a stride above {STRIDE}. Export it with dynamic=False.")
    arguments = stated("args")
    has_nms = isinstance(arguments, dict) and arguments.get("nms") is True
    has_six_columns = gives.rank == 3 and gives[2] == 6
    end_to_end = bool(has_nms or stated("end2end") is True or has_six_columns)
    kind: Callable[..., DetectorModel] = DetectorModel
    if task != "detect" and gives.rank == 3:
        boxes = _only_boxes(graph, *((2, 6) if end_to_end else (1, 4 + len(names))))
        gives = boxes.output().get_partial_shape()
        kind = partial(_Converted, convert=partial(_save, boxes))
    if not gives.compatible(ov.PartialShape([1, -1, 6] if end_to_end else [1, 4 + len(names), -1])):
        raise InputError(f"{path} gives {gives}, which is not the output of a YOLO detector.")
    sides = [side for side in size if isinstance(side, int)] if isinstance(size, list) else []
    return kind(
        path,
        tuple(str(names[index]) for index in range(len(names))),
        max(sides, default=_USUAL_SIZE),
        refuse_module,
        network=str(stated("network") or ""),
        class_map=class_map if isinstance(class_map, dict) else None,
        end_to_end=end_to_end,
    )


def _only_boxes(graph: Any, axis: int, length: int) -> Any:
    """The graph with the start of its first output: masks and keypoints follow box and class."""
    from fruit_perception.inference.runtime import ov

    output = graph.get_results()[0].input_value(0)
    return ov.Model([ov.opset13.slice(output, [0], [length], [1], [axis])], graph.get_parameters())


def _save(graph: Any, folder: Path) -> Path:
    from fruit_perception.inference.runtime import ov

    ov.save_model(graph, str(folder / NETWORK_FILE), compress_to_fp16=False)
    return folder / NETWORK_FILE
