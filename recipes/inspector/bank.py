"""The patches on the training device. The bank fills while training already draws from it."""

from collections.abc import Mapping, Sequence

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

from recipes.inspector.patches import PLANES, REACH, SIZE, Kind, Patch


class Bank:
    def __init__(self, capacity: int, device: torch.device) -> None:
        self.device = device
        self.count = 0
        self.planes = torch.empty(capacity, PLANES, SIZE, SIZE, dtype=torch.uint8, device=device)
        self.kind = torch.empty(capacity, dtype=torch.long, device=device)
        self.stem = torch.empty(capacity, 2, 1, 1, device=device)
        self.stem_weight = torch.empty(capacity, 1, 1, 1, device=device)
        self.color_weight = torch.empty(capacity, 1, 1, 1, device=device)

    @property
    def room(self) -> int:
        return len(self.planes) - self.count

    def add(self, patches: Sequence[Patch]) -> None:
        if not (patches := patches[: self.room]):
            return
        for name in ("planes", "kind", "stem", "stem_weight", "color_weight"):
            column = getattr(self, name)[self.count : self.count + len(patches)]
            values = torch.from_numpy(np.array([getattr(patch, name) for patch in patches]))
            column.copy_(values.movedim(3, 1) if name == "planes" else values.view(column.shape))
        self.count += len(patches)

    def census(self) -> dict[str, int]:
        counts = torch.bincount(self.kind[: self.count], minlength=len(Kind))
        return {kind.name.lower(): int(counts[kind]) for kind in Kind}

    def draw(self, shares: Mapping[Kind, float], count: int) -> Tensor:
        """Random rows, with each kind in its share however many patches it has."""
        kinds = self.kind[: self.count]
        of_kind = torch.bincount(kinds)
        weights = self.by_kind(shares, kinds).flatten() / of_kind[kinds]
        return torch.multinomial(weights + 1e-12, count, replacement=True)

    def by_kind(self, values: Mapping[Kind, float], kinds: Tensor) -> Tensor:
        """A value (N, 1, 1, 1) for each of `kinds`; 0 for those that are not named."""
        table = torch.tensor([float(values.get(kind, 0)) for kind in Kind])
        return table.to(self.device, non_blocking=True)[kinds].view(-1, 1, 1, 1)

    def sample(self, rows: Tensor, points: Tensor, planes: int = PLANES) -> Tensor:
        """The first planes of patches, from 0 to 1, at points (N, 2, H, W) in fruit radii."""
        # A few patches at a time stay in a CPU's cache.
        step = len(rows) if self.device.type == "cuda" else 4
        grid = points.permute(0, 2, 3, 1) / REACH
        parts = [
            functional.grid_sample(
                self.planes[some, :planes].float(), at, "bilinear", "reflection", False
            )
            for some, at in zip(rows.split(step), grid.split(step), strict=True)
        ]
        return torch.cat(parts).div_(255)
