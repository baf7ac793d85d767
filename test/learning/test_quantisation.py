import numpy as np
import torch
from torch import nn

from fruit_perception.inference.runtime import ov
from fruit_perception.learning.export.quantisation import quantise


def test_depthwise_kernels_have_one_step_a_channel(tmp_path):
    """With any other, OpenVINO runs them in floating point."""
    torch.manual_seed(0)
    module = nn.Sequential(nn.Conv2d(3, 8, 1), nn.Conv2d(8, 8, 5, groups=8), nn.Conv2d(8, 4, 1))
    picture = torch.rand(1, 3, 16, 16)
    torch.onnx.export(module, (picture,), tmp_path / "m.onnx", dynamo=False)
    network = quantise(ov.Core().read_model(tmp_path / "m.onnx"), [picture.numpy()])
    (layer,) = (each for each in network.get_ops() if each.get_type_name() == "GroupConvolution")
    assert layer.input_value(1).get_node().input_value(1).get_shape() == ov.Shape([8, 1, 1, 1, 1])
    rounded = ov.compile_model(network, "CPU")(picture.numpy())[0]
    assert np.allclose(rounded, module(picture).detach(), atol=0.02)
