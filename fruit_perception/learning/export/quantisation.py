"""Turn an OpenVINO network into INT8."""

import logging
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from fruit_perception.core.arrays import Array
from fruit_perception.inference.runtime import ov


def quantise(network: Any, samples: Sequence[Array]) -> Any:
    """An OpenVINO model in INT8, calibrated on inputs as the network takes them.

    Whatever follows the last convolutions stays in floating point: boxes in pixels and
    scores from 0 to 1 cannot share eight bits.
    """
    # Only after the runtime module has turned their telemetry off.
    import nncf
    from openvino.passes import ConstantFolding, Manager

    nncf.set_log_level(logging.ERROR)
    # NNCF rounds a depthwise kernel behind a Reshape by column, and it then runs in floating point.
    folding = Manager()
    folding.register_pass(ConstantFolding())
    folding.run_passes(network)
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
