"""The layers that our small networks share."""

from torch import Tensor, nn
from torch.nn import functional


def layer(inputs: int, outputs: int, kernel: int = 3, stride: int = 1) -> nn.Sequential:
    """A convolution, a batch norm and a ReLU, which INT8 runs as one step."""
    convolution = nn.Conv2d(inputs, outputs, kernel, stride, (kernel - 1) // 2, bias=False)
    return nn.Sequential(convolution, nn.BatchNorm2d(outputs), nn.ReLU(inplace=True))


def doubled(features: Tensor) -> Tensor:
    """At twice the height and width, by repeating each value."""
    return functional.interpolate(features, scale_factor=2.0)
