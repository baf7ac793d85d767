"""The inspector's network: a small U-Net of convolutions and ReLU, which run fast in INT8."""

from pathlib import Path
from typing import NamedTuple

import torch
from safetensors.torch import load_file
from torch import Tensor, nn

from fruit_perception.learning.networks.layers import doubled, layer


class Logits(NamedTuple):
    """What the network says of a batch of 64 px patches, before any sigmoid."""

    outline: Tensor  # (N, 2, 32, 32): visible, whole
    surface: Tensor  # (N, 3, 16, 16): skin (no calyx), red, where another fruit borders it
    verdicts: Tensor  # (N, 4): is a fruit, behind foliage, behind a fruit, borders a fruit
    stem: Tensor  # (N, 2): towards the stem, and short where the picture does not tell

    @property
    def red_share(self) -> Tensor:
        """Of each patch's skin, (N,)."""
        skin, red, _ = self.surface.sigmoid().unbind(1)
        return (skin * red).sum((1, 2)) / (skin.sum((1, 2)) + 1e-4)


class InspectorNet(nn.Module):
    """Takes RGB patches (N, 3, 64, 64) from 0 to 1.

    The last layers work at 16 x 16, and each place there gives four cells of the outline.
    """

    def __init__(self) -> None:
        super().__init__()
        self.to_16 = nn.Sequential(layer(3, 16, 4, 2), layer(16, 32, 3, 2), layer(32, 32))
        self.to_8 = nn.Sequential(layer(32, 64, 3, 2), layer(64, 64))
        self.to_4 = nn.Sequential(layer(64, 96, 3, 2), layer(96, 64))
        # One look at the whole window, which is what completes a half-hidden outline.
        self.to_1 = nn.Sequential(
            nn.Conv2d(64, 192, 4, bias=False), nn.BatchNorm2d(192), nn.ReLU(), layer(192, 192, 1)
        )
        self.from_1 = layer(192, 64 * 4 * 4, 1)
        self.from_8 = layer(64, 32)
        self.from_16 = layer(32, 32)
        self.outline = nn.Sequential(nn.Conv2d(32, 2 * 4, 1), nn.PixelShuffle(2))
        self.surface = nn.Conv2d(32, 3, 1)
        self.summary = nn.Conv2d(192, 4 + 2, 1)

    def logits(self, patches: Tensor) -> Logits:
        """The outputs that training needs."""
        at_16 = self.to_16(patches)
        at_8 = self.to_8(at_16)
        at_4 = self.to_4(at_8)
        at_1 = self.to_1(at_4)
        at_4 = at_4 + self.from_1(at_1).reshape(-1, 64, 4, 4)
        at_16 = self.from_16(at_16 + doubled(self.from_8(at_8 + doubled(at_4))))
        verdicts, stem = self.summary(at_1).flatten(1).float().split([4, 2], 1)
        return Logits(self.outline(at_16).float(), self.surface(at_16).float(), verdicts, stem)

    def forward(self, patches: Tensor) -> tuple[Tensor, Tensor, Tensor]:
        """The outline maps, the surface maps, and a row of verdicts, red share and stem."""
        logits = self.logits(patches)
        summary = torch.cat([logits.verdicts.sigmoid(), logits.red_share[:, None], logits.stem], 1)
        return logits.outline.sigmoid(), logits.surface.sigmoid(), summary


def load_inspector(weights: Path) -> InspectorNet:
    """From a safetensors file, set to evaluate."""
    network = InspectorNet()
    network.load_state_dict(load_file(weights))
    return network.eval()
