"""Write a detector as ONNX, with the metadata that Ultralytics' own exports carry."""

import copy
import warnings
from pathlib import Path
from typing import Any

import onnx
import torch

from fruit_perception.learning.export.with_surfaces import WithSurfaces
from fruit_perception.stages.detect.class_map import ClassMap
from fruit_perception.stages.detect.view import STRIDE

_TRACED_SIZE = 256


def export_detector_onnx(
    model: Any,
    path: Path,
    image_size: int = 640,
    class_map: ClassMap | None = None,
    fixed: bool = False,
    network: str = "",
    surface_head: Any = None,
) -> dict[str, Any]:
    """An Ultralytics DetectionModel, for one RGB picture (1, 3, H, W) from 0 to 1.

    Its sides are any multiples of 32, unless `fixed` or a coarser stride makes it one square.
    A `surface_head` on its backbone gives a second output. Returns the metadata.
    """
    model = copy.deepcopy(model).cpu().float().eval().fuse(verbose=False)
    head = model.model[-1]
    head.export, head.dynamic, head.format = True, True, "onnx"
    free_axes = {"images": {2: "height", 3: "width"}, "output0": {2: "anchors"}}
    module, outputs = model, ["output0"]
    if surface_head is not None:
        module, outputs = WithSurfaces(model, model.model[0], surface_head), [*outputs, "surfaces"]
        free_axes["surfaces"] = {2: "rows", 3: "columns"}
    fixed = fixed or model.stride.max() > STRIDE
    side = image_size if fixed else _TRACED_SIZE
    with warnings.catch_warnings(), torch.no_grad():
        warnings.simplefilter("ignore")
        torch.onnx.export(
            module.eval(),
            (torch.zeros(1, 3, side, side),),
            str(path),
            input_names=["images"],
            output_names=outputs,
            dynamic_axes=None if fixed else free_axes,
            opset_version=17,
            dynamo=False,
        )
    metadata = {
        "task": "detect",
        "names": dict(model.names),
        "imgsz": [image_size, image_size],
        "stride": int(model.stride.max()),
        "batch": 1,
        "channels": 3,
        "end2end": False,
        "args": {"dynamic": not fixed},
        "class_map": class_map,
        "network": network,
    }
    graph = onnx.load(path)
    onnx.helper.set_model_props(graph, {key: str(value) for key, value in metadata.items()})
    onnx.save(graph, path)
    return metadata
