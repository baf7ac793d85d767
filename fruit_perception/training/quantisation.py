"""Turn a torch network into ONNX, and that into INT8 OpenVINO."""

import copy
import warnings
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import torch

from fruit_perception.arrays import Array
from fruit_perception.inference.runtime import ov


def export_detector_onnx(model: Any, path: Path) -> None:
    """An Ultralytics DetectionModel, for one RGB picture (1, 3, H, W) from 0 to 1 of any size."""
    model = copy.deepcopy(model).cpu().float().eval().fuse(verbose=False)
    head = model.model[-1]
    head.export, head.dynamic, head.format = True, True, "onnx"
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        torch.onnx.export(
            model,
            (torch.zeros(1, 3, 256, 256),),
            str(path),
            input_names=["images"],
            output_names=["output0"],
            dynamic_axes={"images": {2: "height", 3: "width"}, "output0": {2: "anchors"}},
            opset_version=17,
            dynamo=False,
        )


def quantise(network: Any, samples: Sequence[Array]) -> Any:
    """An OpenVINO model in INT8, calibrated on inputs as the network takes them.

    Whatever follows the last convolutions stays in floating point: boxes in pixels and
    scores from 0 to 1 cannot share eight bits.
    """
    import nncf  # Only after the runtime module has turned its telemetry off.

    return nncf.quantize(
        network,
        nncf.Dataset(samples),
        preset=nncf.QuantizationPreset.MIXED,
        subset_size=len(samples),
        ignored_scope=nncf.IgnoredScope(names=_decoding_steps(network), validate=False),
        # Seven-bit weights: without VNNI, sums of eight-bit products saturate.
        advanced_parameters=nncf.AdvancedQuantizationParameters(
            overflow_fix=nncf.OverflowFix.ENABLE
        ),
    )


def _decoding_steps(network: Any) -> list[str]:
    """The operations that feed no convolution, but for the convolutions' own biases."""
    feeds_convolution: set[str] = set()
    steps = []
    for operation in reversed(network.get_ordered_ops()):
        sources = [port.get_source_output().get_node() for port in operation.inputs()]
        if operation.get_name() in feeds_convolution or _is_learned_convolution(operation):
            feeds_convolution.update(source.get_name() for source in sources)
        elif not any(map(_is_learned_convolution, sources)):
            steps.append(operation.get_friendly_name())
    return steps


def _is_learned_convolution(operation: Any) -> bool:
    kind = operation.get_type_name()
    return (
        kind in ("Convolution", "GroupConvolution") and "dfl" not in operation.get_friendly_name()
    )


def save_openvino(network: Any, path: Path) -> None:
    """Write `path` (.xml) and the .bin beside it."""
    ov.save_model(network, str(path), compress_to_fp16=False)
