"""Random numbers for a whole batch at once, on its device, shaped to broadcast over images."""

import math
from dataclasses import dataclass

import torch
from torch import Tensor
from torch.nn import functional

from recipes.inspector.painting import Palette


@dataclass(frozen=True)
class Dice:
    """Every draw is (count, channels, 1, 1)."""

    count: int
    device: torch.device

    def _empty(self, channels: int) -> Tensor:
        return torch.empty(self.count, channels, 1, 1, device=self.device)

    def uniform(self, low: float, high: float, channels: int = 1) -> Tensor:
        return self._empty(channels).uniform_(low, high)

    def log_uniform(self, low: float, high: float) -> Tensor:
        return self.uniform(math.log(low), math.log(high)).exp()

    def normal(self, spread: float, channels: int = 1) -> Tensor:
        return self._empty(channels).normal_(0, spread)

    def chance(self, probability: float | Tensor, channels: int = 1) -> Tensor:
        """1 or 0."""
        return (self.uniform(0, 1, channels) < probability).float()

    def heading(self) -> Tensor:
        """A unit vector."""
        return functional.normalize(self.normal(1, 2))

    def color(self, palette: Palette) -> Tensor:
        hue, saturation, value = (self.uniform(*limits) for limits in palette)
        sector = (torch.arange(5, 0, -2, device=self.device).view(1, 3, 1, 1) + hue / 60) % 6
        return value * (1 - saturation * torch.minimum(sector, 4 - sector).clamp(0, 1))

    def noise(self, knots: int, size: int) -> Tensor:
        """A smooth field (count, 1, size, size) with a spread of about 1."""
        coarse = torch.randn(self.count, 1, knots, knots, device=self.device)
        return functional.interpolate(coarse, size, mode="bicubic", align_corners=True)


def turned(points: Tensor, heading: Tensor) -> Tensor:
    """Points (N, 2, H, W) in axes whose x lies along `heading`."""
    x, y = points.split(1, 1)
    cosine, sine = heading.split(1, 1)
    return torch.cat([cosine * x + sine * y, cosine * y - sine * x], 1)


def mean_over(values: Tensor, weights: Tensor) -> Tensor:
    total = weights.sum((2, 3), keepdim=True)
    return (values * weights).sum((2, 3), keepdim=True) / (total + 1e-3)
