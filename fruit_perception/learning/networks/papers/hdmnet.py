"""Pear body, stalk and calyx: YOLOv8s with HSA and DP-FPN (HSM, HOM and SWS)."""

from collections.abc import Sequence
from typing import Any

import torch
from torch import Tensor, nn
from ultralytics.nn.modules import Conv, Index

from fruit_perception.learning.networks.design import Criterion, Design
from fruit_perception.learning.networks.layers import doubled
from fruit_perception.learning.networks.papers.hsa import Hsa
from fruit_perception.learning.networks.papers.losses import SampledNegativesLoss
from fruit_perception.learning.networks.papers.surgery import (
    follow_layer,
    replace_layer,
    with_input_channels,
)

_WIDTHS = (128, 256, 512)


class LevelAttention(nn.Module):
    """Gives a level's map, and the attention A that it learns for each place."""

    def __init__(self, width: int, scales: bool) -> None:
        super().__init__()
        self.look = nn.Conv2d(width, 1, 3, padding=1)
        self.scales = scales

    def forward(self, maps: Tensor) -> tuple[Tensor, Tensor]:
        """With HSM the map is scaled by 1 + A."""
        attention = self.look(maps).sigmoid()
        return (1 + attention) * maps if self.scales else maps, attention


class Descent(nn.Module):
    """Brings a deeper level down to a shallower one. Each comes as its map and its attention."""

    def __init__(self, deep_width: int, shallow_width: int, gated: bool) -> None:
        super().__init__()
        self.match = Conv(deep_width, shallow_width) if gated else None

    def forward(self, levels: list[tuple[Tensor, Tensor]]) -> Tensor:
        """With HOM it is added where both attend; without, concatenated as in the base."""
        (deep, deep_attention), (shallow, shallow_attention) = levels
        if self.match is None:
            return torch.cat([doubled(deep), shallow], 1)
        return shallow + doubled(self.match(deep) * deep_attention) * shallow_attention


class DpFpn(nn.Module):
    """The top-down half of the neck. Takes and gives the levels at strides 8, 16 and 32."""

    def __init__(self, blocks: Sequence[nn.Module], hsm: bool, hom: bool) -> None:
        super().__init__()
        self.attentions = nn.ModuleList(LevelAttention(width, hsm) for width in _WIDTHS)
        self.descents = nn.ModuleList(Descent(2 * width, width, hom) for width in _WIDTHS[:2])
        self.blocks = nn.ModuleList(
            with_input_channels(block, width) if hom else block
            for block, width in zip(blocks, _WIDTHS[:2], strict=True)
        )

    def forward(self, maps: list[Tensor]) -> list[Tensor]:
        levels = [attend(each) for attend, each in zip(self.attentions, maps, strict=True)]
        for index in (1, 0):
            merged = self.descents[index]([levels[index + 1], levels[index]])
            levels[index] = self.blocks[index](merged), levels[index][1]
        return [level for level, _ in levels]


class HdmNet(Design):
    """Its changes are hsa, hsm, hom and sws."""

    def build(self, class_names: Sequence[str]) -> Any:
        model: Any = Design("yolov8s", ()).build(class_names)
        if "hsa" in self.changes:
            follow_layer(model, 9, Hsa(512))
        hsm, hom = "hsm" in self.changes, "hom" in self.changes
        if hsm or hom:
            # Layers 10 to 15 were the top-down path. The later ones take 11, 12 and 15 from it.
            replace_layer(model, 10, DpFpn([model.model[15], model.model[12]], hsm, hom), [4, 6, 9])
            for index, level in {11: 2, 12: 1, 13: 0, 14: 0, 15: 0}.items():
                replace_layer(model, index, Index(level), 10)
            replace_layer(model, 20, model.model[20], [-1, 11])
        return model

    def loss(self, model: Any) -> Criterion:
        return SampledNegativesLoss(model) if "sws" in self.changes else super().loss(model)

    def adopt(self, weights: dict[str, Tensor]) -> dict[str, Tensor]:
        moved = {
            name.replace(old, new, 1): tensor
            for old, new in (
                ("model.15.", "model.10.blocks.0."),
                ("model.12.", "model.10.blocks.1."),
            )
            for name, tensor in weights.items()
            if name.startswith(old)
        }
        return {**weights, **moved}
