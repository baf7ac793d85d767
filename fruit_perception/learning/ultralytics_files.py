"""Open an Ultralytics .pt or .onnx file as a detector. Masks and keypoints are left out."""

import ast
from pathlib import Path
from typing import Any

from fruit_perception.core.errors import InputError
from fruit_perception.inference.detector_model import DetectorModel, unsupported_task
from fruit_perception.learning.conversion import converted_by_torch, require_torch
from fruit_perception.stages.detect.view import STRIDE

_USUAL_SIZE = 640


def open_checkpoint(path: Path) -> DetectorModel:
    """A .pt file. Raises InputError without the `train` extra, or if it is no YOLO detector."""
    require_torch(path)
    from fruit_perception.learning.networks.checkpoint import read_checkpoint

    module, image_size = read_checkpoint(path)
    names = tuple(str(name) for _, name in sorted(module.names.items()))
    network = Path(str(getattr(module, "yaml", {}).get("yaml_file", ""))).stem
    size = image_size or _USUAL_SIZE
    return converted_by_torch(DetectorModel(path, names, size, lambda: module, network))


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
        raise InputError(f"{path} can only run. Give the .pt or folder it came from.")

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
    # Masks and keypoints follow the box and the classes.
    length = 6 if end_to_end else 4 + len(names)
    values = ov.Dimension(length) if task == "detect" else ov.Dimension(length, -1)
    one, boxes = ov.Dimension(1), ov.Dimension()
    expected = [one, boxes, values] if end_to_end else [one, values, boxes]
    if not gives.compatible(ov.PartialShape(expected)):
        raise InputError(f"{path} gives {gives}, which is not the output of a YOLO detector.")
    sides = [side for side in size if isinstance(side, int)] if isinstance(size, list) else []
    return DetectorModel(
        path,
        tuple(str(names[index]) for index in range(len(names))),
        max(sides, default=_USUAL_SIZE),
        refuse_module,
        network=str(stated("network") or ""),
        class_map=class_map if isinstance(class_map, dict) else None,
        end_to_end=end_to_end,
    )
