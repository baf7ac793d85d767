"""The head that names each pixel's surface, from the maps of the detector's backbone."""

from collections.abc import Sequence
from pathlib import Path

from safetensors.torch import load_file
from torch import Tensor, nn

from fruit_perception.learning.networks.layers import doubled, layer

SCORES = 5  # The four classes, and a line.


class SurfaceHead(nn.Module):
    """A small decoder of convolutions and ReLU, which run fast in INT8."""

    def __init__(self) -> None:
        super().__init__()
        self.from_32, self.from_16 = layer(128, 48, 1), layer(96, 48, 1)
        self.from_8, self.from_4 = layer(64, 32, 1), layer(32, 16)
        self.at_16 = nn.Sequential(layer(48, 48), layer(48, 32))
        self.at_8 = nn.Sequential(layer(32, 32), layer(32, 32), layer(32, 16, 1))
        self.at_4 = nn.Sequential(layer(16, 32), nn.Conv2d(32, 4 * SCORES, 1))

    def forward(self, maps: Sequence[Tensor]) -> Tensor:
        """Logits (N, 20, H / 4, W / 4), for a picture's maps at strides 4 to 32.

        Each place gives its 2 x 2 cells, in the order that `pixel_shuffle` takes.
        """
        at_4, at_8, at_16, at_32 = maps
        at_16 = self.at_16(self.from_16(at_16) + doubled(self.from_32(at_32)))
        at_8 = self.at_8(self.from_8(at_8) + doubled(at_16))
        return self.at_4(self.from_4(at_4) + doubled(at_8))


def load_surface_head(weights: Path) -> SurfaceHead:
    """From a safetensors file, set to evaluate."""
    head = SurfaceHead()
    head.load_state_dict(load_file(weights))
    return head.eval()
