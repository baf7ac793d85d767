"""The shipped detector and the surface head as one network, which runs the backbone once."""

from typing import Any

from torch import Tensor, nn


class WithSurfaces(nn.Module):
    """`backbone` is the layer of `detector` whose maps `head` reads."""

    def __init__(self, detector: nn.Module, backbone: nn.Module, head: nn.Module) -> None:
        super().__init__()
        self.detector, self.head = detector, head
        self._maps: list[Any] = []
        backbone.register_forward_hook(lambda _, __, maps: self._maps.append(maps))

    def forward(self, pictures: Tensor) -> tuple[Tensor, Tensor]:
        """The detector's output and the head's, for RGB pictures (N, 3, H, W) from 0 to 1."""
        boxes = self.detector(pictures)
        maps = self._maps.pop()
        self._maps.clear()  # The detector may run twice at a new size.
        return boxes, self.head(maps)
