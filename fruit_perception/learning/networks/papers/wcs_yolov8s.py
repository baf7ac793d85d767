"""Strawberry growth stages: YOLOv8s with warm-up augmentation, SE-MSDWA and CGFM."""

from collections.abc import Callable, Sequence
from typing import Any

import torch
from torch import Tensor, nn
from torch.nn.functional import scaled_dot_product_attention
from torchvision.ops import SqueezeExcitation
from ultralytics.data.augment import Compose
from ultralytics.nn.modules import Conv, DWConv

from fruit_perception.learning.networks.design import Design
from fruit_perception.learning.networks.papers.augmentations import WarmUp
from fruit_perception.learning.networks.papers.surgery import (
    follow_layer,
    replace_layer,
    with_input_channels,
)

# YOLOv8s' Concat layers, with the widths of their two inputs.
_CONCATS = {11: (512, 256), 14: (256, 128), 17: (128, 256), 20: (256, 512)}


class SeMsdwa(nn.Module):
    """Depthwise strips of three lengths, fused, under squeeze-and-excitation."""

    def __init__(self, width: int) -> None:
        super().__init__()
        self.local = nn.Sequential(DWConv(width, width, 3), Conv(width, width))
        self.strips = nn.ModuleList(
            nn.Sequential(
                nn.Conv2d(width, width, (1, length), padding=(0, length // 2), groups=width),
                nn.Conv2d(width, width, (length, 1), padding=(length // 2, 0), groups=width),
            )
            for length in (5, 9, 17)
        )
        self.mix = Conv(width, width)
        self.excite = SqueezeExcitation(width, width // 16)

    def forward(self, maps: Tensor) -> Tensor:
        local = self.local(maps)
        return self.excite(self.mix(local + sum(strip(local) for strip in self.strips)))


class SelfAttention(nn.Module):
    """Multi-head self-attention among all the places of a map."""

    def __init__(self, width: int, heads: int = 4) -> None:
        super().__init__()
        self.heads, self.head_width = heads, width // heads
        self.project_in = nn.Conv2d(width, 3 * width, 1)
        self.project_out = nn.Conv2d(width, width, 1)

    def forward(self, maps: Tensor) -> Tensor:
        by_head = self.project_in(maps).reshape(maps.shape[0], 3 * self.heads, self.head_width, -1)
        query, key, value = by_head.transpose(2, 3).contiguous().chunk(3, dim=1)
        attended = scaled_dot_product_attention(query, key, value)
        return self.project_out(attended.transpose(2, 3).reshape(maps.shape))


class Cgfm(nn.Module):
    """In the place of a Concat: each input gains the other, weighted by attention over both."""

    def __init__(self, first_width: int, second_width: int) -> None:
        super().__init__()
        self.match = Conv(first_width, second_width)
        self.attention = SelfAttention(2 * second_width)

    def forward(self, inputs: list[Tensor]) -> Tensor:
        first, second = self.match(inputs[0]), inputs[1]
        first_weight, second_weight = self.attention(torch.cat([first, second], 1)).chunk(2, dim=1)
        return torch.cat([first + second * second_weight, second + first * first_weight], 1)


class WcsYolov8s(Design):
    """Its changes are warm-up, se-msdwa and cgfm."""

    def build(self, class_names: Sequence[str]) -> Any:
        model: Any = Design("yolov8s", ()).build(class_names)
        if "se-msdwa" in self.changes:
            follow_layer(model, 9, SeMsdwa(512))
        if "cgfm" in self.changes:
            for index, widths in _CONCATS.items():
                replace_layer(model, index, Cgfm(*widths))
                with_input_channels(model.model[index + 1], 2 * widths[1])
        return model

    def augmentation(self, stock: Compose, progress: Callable[[], float]) -> Compose:
        return WarmUp(progress).applied_to(stock) if "warm-up" in self.changes else stock
