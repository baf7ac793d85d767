"""Turn an ONNX network into INT8, in one file that OpenVINO and ONNX Runtime both run."""

import logging
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import nncf
import onnx

from fruit_perception.core.arrays import Array
from fruit_perception.learning.export.integer_layers import prepare_for_integers


def quantise(file: Path, samples: Sequence[Array]) -> bytes:
    """The file's network in INT8, calibrated on inputs as the network takes them.

    Whatever follows the last convolutions stays in floating point: boxes in pixels and
    scores from 0 to 1 cannot share eight bits.
    """
    nncf.set_log_level(logging.ERROR)
    exact = onnx.load(file)
    rounded = nncf.quantize(
        exact,
        nncf.Dataset([{exact.graph.input[0].name: sample} for sample in samples]),
        preset=nncf.QuantizationPreset.MIXED,
        subset_size=len(samples),
        ignored_scope=nncf.IgnoredScope(names=_decoding_steps(exact), validate=False),
        # Seven-bit weights: without VNNI, sums of eight-bit products saturate.
        advanced_parameters=nncf.AdvancedQuantizationParameters(
            overflow_fix=nncf.OverflowFix.ENABLE
        ),
    )
    prepare_for_integers(rounded)
    return bytes(rounded.SerializeToString())


def compress_weights(file: Path) -> bytes:
    """The file's network with its weights in eight bits, and all else in floating point."""
    nncf.set_log_level(logging.ERROR)
    model = nncf.compress_weights(onnx.load(file))
    constants = {each.name: each for each in model.graph.initializer}
    for step in model.graph.node:
        if step.op_type == "DequantizeLinear":
            # NNCF gives a convolution's steps the shape (channels, 1, 1), which ONNX forbids.
            for name in step.input[1:]:
                del constants[name].dims[1:]
    del model.graph.value_info[:]
    return bytes(model.SerializeToString())


def _decoding_steps(model: Any) -> list[str]:
    """The operations that feed no learned convolution."""
    feeds_convolution: set[str] = set()
    steps = []
    for step in reversed(model.graph.node):
        is_learned = step.op_type == "Conv" and "dfl" not in step.name
        if is_learned or not feeds_convolution.isdisjoint(step.output):
            feeds_convolution.update(step.input)
        else:
            steps.append(step.name)
    return steps
