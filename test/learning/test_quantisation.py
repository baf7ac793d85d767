import numpy as np
import onnx
import pytest
import torch
from torch import nn

from fruit_perception.inference import load_network
from fruit_perception.learning.export.quantisation import compress_weights, quantise

PICTURES = np.random.default_rng(0).integers(256, size=(1, 16, 16, 3), dtype=np.uint8)
INPUT = (torch.from_numpy(PICTURES).permute(0, 3, 1, 2) / 255).contiguous()


@pytest.fixture(scope="module")
def exact(tmp_path_factory):
    """The file and the output of a depthwise block whose channels differ a hundredfold in size.

    One of its channels is never active, and the depthwise layer gives only its bias there.
    """
    torch.manual_seed(0)
    first, depthwise = nn.Conv2d(3, 8, 1), nn.Conv2d(8, 8, 5, groups=8)
    sizes = torch.logspace(-1, 1, 8)
    with torch.no_grad():
        first.weight *= sizes.view(8, 1, 1, 1)
        first.bias.copy_(0.5 * sizes)
        depthwise.weight /= sizes.view(8, 1, 1, 1)
        first.bias[3], depthwise.bias[3] = -5, 1
    module = nn.Sequential(first, nn.ReLU(), depthwise, nn.ReLU(), nn.Conv2d(8, 4, 1))
    file = tmp_path_factory.mktemp("network") / "exact.onnx"
    torch.onnx.export(module, (INPUT,), file, opset_version=17, dynamo=False)
    return file, module(INPUT).detach().numpy()


@pytest.mark.parametrize("shrink", [lambda file: quantise(file, [INPUT.numpy()]), compress_weights])
def test_both_back_ends_give_what_torch_gives(shrink, exact, tmp_path):
    (tmp_path / "small.onnx").write_bytes(shrink(exact[0]))
    onnx.checker.check_model(tmp_path / "small.onnx", full_check=True)
    for device in ("openvino", "onnxruntime"):
        (output,) = load_network(tmp_path / "small.onnx", device, 1)(PICTURES)
        np.testing.assert_allclose(output, exact[1], atol=0.02)


def test_no_feature_map_keeps_a_step_a_channel(exact):
    """ONNX Runtime would run the layers round it in floating point."""
    graph = onnx.load_from_string(quantise(exact[0], [INPUT.numpy()])).graph
    shapes = {each.name: list(each.dims) for each in graph.initializer}
    roundings = [step for step in graph.node if step.op_type == "QuantizeLinear"]
    assert [shapes[step.input[1]] for step in roundings] == [[], [], []]
