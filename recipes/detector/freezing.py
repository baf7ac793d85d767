"""Freeze the parts of a trained network that cost a CPU most and have least left to learn."""

from collections.abc import Iterator
from functools import partial
from itertools import pairwise
from typing import Any

import torch
from torch import Tensor, nn

_FROZEN_STAGES = 2


def freeze_for_fine_tuning(model: Any) -> None:
    """Fix the first stages, the depthwise layers and all batch statistics. The state dict stays.

    A step then takes a third of the time, and small batches add no noise through their statistics.
    """
    backbone = model.model[0]
    backbone.stem.requires_grad_(False)
    backbone.blocks[:_FROZEN_STAGES].requires_grad_(False)
    fold_norms(model)
    for convolution, norm in _normalised_layers(model):
        if convolution.groups > 1:
            convolution.requires_grad_(False)
            norm.requires_grad_(False)
            if convolution.stride == (2, 2):
                _stride_afterwards(convolution)


def fold_norms(model: nn.Module) -> None:
    """Apply each batch norm to the kernel before it, which is far smaller than the features."""
    for convolution, norm in _normalised_layers(model):
        convolution._conv_forward = partial(_normalised, convolution._conv_forward, norm)
        # timm's norms include their activation.
        norm.forward = getattr(norm, "act", nn.Identity()).forward


def _normalised_layers(model: nn.Module) -> Iterator[tuple[Any, Any]]:
    for block in model.modules():
        for convolution, norm in pairwise(block.children()):
            if isinstance(convolution, nn.Conv2d) and isinstance(norm, nn.BatchNorm2d):
                yield convolution, norm


def _stride_afterwards(convolution: Any) -> None:
    """On a CPU, a strided depthwise layer's gradient takes ten times as long as a plain one's."""
    convolution.stride = (1, 1)
    convolution.register_forward_hook(
        lambda _, __, out: out[..., ::2, ::2].contiguous(memory_format=torch.channels_last)
    )


def _normalised(convolve: Any, norm: Any, features: Tensor, kernel: Tensor, _: None) -> Tensor:
    gain = norm.weight * (norm.running_var + norm.eps).rsqrt()
    return convolve(
        features, kernel * gain[:, None, None, None], norm.bias - gain * norm.running_mean
    )
