"""Rewrite a quantised ONNX graph so that ONNX Runtime computes its layers in integers.

It does that only for a layer between two roundings that have the same type and one step for all
channels. OpenVINO needs neither, and computes nearly the same values before and after.
"""

from collections import defaultdict
from typing import Any

import numpy as np
from onnx import helper, numpy_helper

from fruit_perception.core.arrays import Array

_ROUND, _RESTORE = "QuantizeLinear", "DequantizeLinear"
_MOST_BIAS_STEPS = 2**30


def prepare_for_integers(model: Any) -> None:
    """Change, in place, a model as NNCF quantises it: each rounding has constants of its own."""
    graph = _Graph(model.graph)
    for rounding in graph.nodes(_ROUND):
        _make_unsigned(graph, rounding)
        _move_channel_steps_into_kernels(graph, rounding)
    _keep_small_residuals(graph)
    _round_after_copies(graph)
    for convolution in graph.nodes("Conv"):
        _keep_bias_within_32_bits(graph, convolution)
    del model.graph.value_info[:]  # These name the old types.


class _Graph:
    def __init__(self, graph: Any) -> None:
        self.steps, self._initializers = graph.node, graph.initializer
        self.constants = {each.name: each for each in graph.initializer}
        self.source = {name: node for node in graph.node for name in node.output}
        self.users = defaultdict(list)
        for node in graph.node:
            for name in node.input:
                self.users[name].append(node)

    def nodes(self, *kinds: str) -> list[Any]:
        return [node for node in self.steps if node.op_type in kinds]

    def made_by(self, name: str, kind: str) -> Any:
        """The node that gives this tensor, or None if it is of another kind."""
        node = self.source.get(name)
        return node if node is not None and node.op_type == kind else None

    def has_own_weights(self, node: Any) -> bool:
        """Whether it is a convolution with an INT8 kernel and a bias, and shares neither."""
        if node is None or node.op_type != "Conv" or len(node.input) < 3:
            return False
        kernel = self.made_by(node.input[1], _RESTORE)
        return kernel is not None and all(
            name in self.constants and len(self.users[name]) == 1
            for name in (*kernel.input[:2], node.input[2])
        )

    def remove(self, node: Any) -> None:
        """Also its constants, unless another node reads them."""
        for name in node.input:
            self.users[name].remove(node)
            if name in self.constants and not self.users[name]:
                self._initializers.remove(self.constants.pop(name))
        self.steps.remove(node)

    def __getitem__(self, name: str) -> Array:
        return numpy_helper.to_array(self.constants[name]).copy()

    def __setitem__(self, name: str, values: Any) -> None:
        self.constants[name].CopyFrom(numpy_helper.from_array(np.asarray(values), name))


def _make_unsigned(graph: _Graph, rounding: Any) -> None:
    zero = rounding.input[2]
    if graph[zero].dtype == np.int8:
        graph[zero] = (graph[zero].astype(int) + 128).astype(np.uint8)


def _move_channel_steps_into_kernels(graph: _Graph, rounding: Any) -> None:
    """A depthwise layer's input has a step a channel. The layer before it can divide by these
    steps, if only a ReLU lies between, and the depthwise kernel can multiply by them."""
    tensor, step, zero = rounding.input
    steps, relu = graph[step], graph.made_by(tensor, "Relu")
    if not steps.ndim or relu is None:
        return
    before = graph.source.get(relu.input[0])
    restorers = graph.users[rounding.output[0]]
    after = [user for each in restorers for user in graph.users[each.output[0]]]
    if before is None or len(graph.users[tensor] + graph.users[relu.input[0]]) > 2:
        return
    if not all(map(graph.has_own_weights, [before, *after])):
        return
    first, *others = (graph.source[layer.input[1]] for layer in [before, *after])
    if any(graph[kernel.input[0]].shape[:2] != (len(steps), 1) for kernel in others):
        return
    graph[first.input[1]] /= steps
    graph[before.input[2]] /= steps
    for kernel in others:
        graph[kernel.input[1]] *= steps
    graph[step], graph[zero] = np.float32(1), np.uint8(0)


def _keep_small_residuals(graph: _Graph) -> None:
    """One large channel can make a branch's step so coarse that the others round to nothing
    before they are added. OpenVINO leaves out that rounding by itself."""
    for addition in graph.nodes("Add"):
        restorers = [graph.made_by(name, _RESTORE) for name in addition.input]
        if None in restorers:
            continue
        coarse = max(restorers, key=lambda each: graph[each.input[1]].max())
        rounding = graph.made_by(coarse.input[0], _ROUND)
        if (
            rounding is not None
            and graph.made_by(rounding.input[0], "Conv") is not None
            and len(graph.users[rounding.output[0]] + graph.users[coarse.output[0]]) == 2
        ):
            addition.input[restorers.index(coarse)] = rounding.input[0]
            graph.remove(rounding)
            graph.remove(coarse)


def _round_after_copies(graph: _Graph) -> None:
    """These layers only copy values that are rounded already, but ONNX Runtime must be told."""
    for node in graph.nodes("Concat", "Resize", "MaxPool"):
        inputs = node.input if node.op_type == "Concat" else node.input[:1]
        restorers = [graph.made_by(name, _RESTORE) for name in inputs]
        if None in restorers or any(a.name == "mode" and a.s != b"nearest" for a in node.attribute):
            continue
        grids = {(graph[r.input[1]].tobytes(), graph[r.input[2]].tobytes()) for r in restorers}
        grid, name = restorers[0].input[1:], node.output[0]
        if len(grids) > 1 or graph[grid[0]].ndim:
            continue
        node.output[0] = f"{name}_copied"
        rounding = helper.make_node(_ROUND, [node.output[0], *grid], [f"{name}_rounded"])
        graph.source[name] = helper.make_node(_RESTORE, [*rounding.output, *grid], [name])
        place = list(graph.steps).index(node) + 1
        graph.steps.insert(place, graph.source[name])
        graph.steps.insert(place, rounding)


def _keep_bias_within_32_bits(graph: _Graph, layer: Any) -> None:
    """ONNX Runtime counts a bias in the input's step times the kernel's. In a channel that is
    nearly unused that would overflow, so its kernel gets a larger step."""
    features = graph.made_by(layer.input[0], _RESTORE)
    if features is None or not graph.has_own_weights(layer):
        return
    kernel, step = graph.source[layer.input[1]].input[:2]
    least = np.abs(graph[layer.input[2]]) / graph[features.input[1]].max() / _MOST_BIAS_STEPS
    steps = np.maximum(graph[step], least).astype(np.float32)
    graph[kernel] = np.rint(graph[kernel].T * (graph[step] / steps)).T.astype(np.int8)
    graph[step] = steps
