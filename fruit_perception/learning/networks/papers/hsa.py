"""HDMNet's attention block for the end of the backbone, and its parts."""

from typing import Any

import torch
from torch import Tensor, nn
from torch.nn.functional import softplus


class SwitchableNorm(nn.BatchNorm2d):
    """Normalises by a learned mix of batch, layer and instance statistics."""

    running_mean: Any
    running_var: Any

    def __init__(self, width: int) -> None:
        super().__init__(width, eps=1e-3, momentum=0.03)
        self.mean_logits = nn.Parameter(torch.zeros(3))
        self.variance_logits = nn.Parameter(torch.zeros(3))

    def forward(self, maps: Tensor) -> Tensor:
        exact = maps.float()
        mean = exact.mean((2, 3), keepdim=True)
        instance = mean, (exact - mean).square().mean((2, 3), keepdim=True)
        if self.training:
            batch = _pooled(*instance, dim=0)
            for running, seen in zip((self.running_mean, self.running_var), batch, strict=True):
                running.lerp_(seen.detach().flatten(), self.momentum)
        else:
            batch = self.running_mean[:, None, None], self.running_var[:, None, None]
        means, variances = zip(batch, _pooled(*instance, dim=1), instance, strict=True)
        mean, variance = _mixed(means, self.mean_logits), _mixed(variances, self.variance_logits)
        normal = (exact - mean) / (variance + self.eps).sqrt()
        return (normal * self.weight[:, None, None] + self.bias[:, None, None]).to(maps.dtype)


def _pooled(means: Tensor, variances: Tensor, dim: int) -> tuple[Tensor, Tensor]:
    """The mean and variance of equally large groups together."""
    mean = means.mean(dim, keepdim=True)
    return mean, (variances + (means - mean).square()).mean(dim, keepdim=True)


def _mixed(values: Any, logits: Tensor) -> Any:
    shares = logits.softmax(0)
    return sum(shares[index] * value for index, value in enumerate(values))


class GlobalAttention(nn.Module):
    """GAM: a perceptron over each place's channels gates the map, and then two 7x7s gate it."""

    def __init__(self, width: int) -> None:
        super().__init__()
        narrow = width // 4
        self.channels = nn.Sequential(
            nn.Conv2d(width, narrow, 1), nn.ReLU(), nn.Conv2d(narrow, width, 1)
        )
        self.places = nn.Sequential(_convolution(width, narrow, 7), _normalised(narrow, width, 7))

    def forward(self, maps: Tensor) -> Tensor:
        maps = maps * self.channels(maps).sigmoid()
        return maps * self.places(maps).sigmoid()


class Hsa(nn.Module):
    """Three kernel sizes under global attention, and their weighted product, concatenated."""

    def __init__(self, width: int) -> None:
        super().__init__()
        quarter = width // 4
        self.reduce = _convolution(width, quarter, 1)
        self.branches = nn.ModuleList(
            nn.Sequential(_convolution(quarter, quarter, size), GlobalAttention(quarter))
            for size in (3, 7, 11)
        )
        self.logits = nn.Parameter(torch.zeros(3))

    def forward(self, maps: Tensor) -> Tensor:
        reduced = self.reduce(maps)
        branches = [branch(reduced) for branch in self.branches]
        # The product of each branch's sigmoid to the power of its weight, taken in logarithms.
        product = _mixed([-softplus(-branch) for branch in branches], self.logits).exp()
        return torch.cat([*branches, product], 1)


def _normalised(inputs: int, outputs: int, size: int) -> nn.Sequential:
    convolution = nn.Conv2d(inputs, outputs, size, padding=size // 2, bias=False)
    return nn.Sequential(convolution, SwitchableNorm(outputs))


def _convolution(inputs: int, outputs: int, size: int) -> nn.Sequential:
    return _normalised(inputs, outputs, size).append(nn.SiLU())
