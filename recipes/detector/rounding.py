"""Train with the rounding that the INT8 network will have, so that quantising costs little."""

from functools import partial

import torch
from torch import Tensor, nn

# `quantise` gives weights seven bits: a channel's largest is half of 127 steps.
_WEIGHT_LEVELS = 63.5


def simulate_int8(model: nn.Module, inputs: bool) -> None:
    """Make each convolution round its weights, and perhaps its inputs. The state dict stays."""
    for layer in model.modules():
        if isinstance(layer, nn.Conv2d):
            layer.forward = partial(_rounded_convolution, layer, inputs)  # type: ignore[method-assign]


def round_weights(model: nn.Module) -> None:
    """Replace the kernels by those that the simulation uses. `quantise` then changes nothing."""
    with torch.no_grad():
        for layer in model.modules():
            if isinstance(layer, nn.Conv2d):
                layer.weight.copy_(_rounded_kernel(layer.weight))


def _rounded_convolution(layer: nn.Conv2d, inputs: bool, features: Tensor) -> Tensor:
    # A depthwise layer's input has a step a channel, which is fine enough to leave out.
    if inputs and layer.groups == 1 and layer.in_channels > 3:
        low, high = features.detach().amin().float(), features.detach().amax().float()
        features = _rounded(features, (high - low) / 255)
    return layer._conv_forward(features, _rounded_kernel(layer.weight), layer.bias)


def _rounded_kernel(kernel: Tensor) -> Tensor:
    """A step for each output channel, so folding the batch norm in later changes no rounding."""
    sizes = kernel.detach().abs()
    largest = sizes.amax((1, 2, 3), keepdim=True)
    # The largest weight sets the step, so it must stay.
    return torch.where(sizes == largest, kernel, _rounded(kernel, largest / _WEIGHT_LEVELS))


def _rounded(values: Tensor, step: Tensor) -> Tensor:
    """The gradient passes as if nothing had been rounded."""
    step, fixed = step.clamp(min=1e-8), values.detach()
    return values + ((fixed.float() / step).round() * step - fixed).to(values.dtype)
