"""How wrong the network is, counted only where the truth is known."""

import torch
from torch import Tensor
from torch.nn.functional import binary_cross_entropy_with_logits as cross_entropy
from torch.nn.functional import smooth_l1_loss

from fruit_perception.learning.networks.inspector import Logits
from recipes.inspector.examples import Examples


def losses(logits: Logits, truth: Examples) -> dict[str, Tensor]:
    """The terms of the loss, each with its weight applied."""
    skin, red, _ = truth.surface.unbind(1)
    red_share = (skin * red).sum((1, 2)) / (skin.sum((1, 2)) + 1e-4)
    # Cells can each be nearly right and still sum to the wrong size, so the sums count too.
    areas = (logits.outline.sigmoid().sum((2, 3)) + 1) / (truth.outline.sum((2, 3)) + 1)
    area_known = truth.outline_weight.amin((2, 3))
    return {
        "outline": 10 * cross_entropy(logits.outline, truth.outline, truth.outline_weight),
        "area": (_near_zero(areas.log()) * area_known).mean(),
        "surface": 5 * cross_entropy(logits.surface, truth.surface, truth.surface_weight),
        "red_share": (
            _near_zero(logits.red_share - red_share) * truth.surface_weight[:, 0, 0, 0]
        ).mean(),
        "verdicts": 1.5 * cross_entropy(logits.verdicts, truth.verdicts, truth.verdicts_weight),
        "stem": 0.6 * ((logits.stem - truth.stem).square() * truth.stem_weight).mean(),
    }


def _near_zero(errors: Tensor) -> Tensor:
    return smooth_l1_loss(errors, torch.zeros_like(errors), reduction="none", beta=0.02)
