"""Train with the rounding that the INT8 network will have, so that quantising costs little."""

from functools import partial

from torch import Tensor, nn

# Weights get seven bits, as in `quantise`.
_WEIGHT_LEVELS = 63


def simulate_int8(model: nn.Module) -> None:
    """Make every convolution round its weights and input. The state dict stays as it is."""
    for layer in model.modules():
        if isinstance(layer, nn.Conv2d):
            layer.forward = partial(_rounded_convolution, layer)  # type: ignore[method-assign]


def _rounded_convolution(layer: nn.Conv2d, features: Tensor) -> Tensor:
    # A step for each output channel, so folding the batch norm in later changes no rounding.
    weight_step = layer.weight.detach().abs().amax((1, 2, 3), keepdim=True) / _WEIGHT_LEVELS
    weight = _rounded(layer.weight, weight_step)
    # A depthwise layer's input has a step a channel, which is fine enough to leave out.
    if layer.groups == 1 and layer.in_channels > 3:
        low, high = features.detach().amin().float(), features.detach().amax().float()
        features = _rounded(features, (high - low) / 255)
    return layer._conv_forward(features, weight, layer.bias)


def _rounded(values: Tensor, step: Tensor) -> Tensor:
    """The gradient passes as if nothing had been rounded."""
    step = step.clamp(min=1e-8)
    return values + ((values.float() / step).round() * step - values).detach().to(values.dtype)
